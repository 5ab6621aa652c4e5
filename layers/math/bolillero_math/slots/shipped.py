"""The slots that come with this package. A definition saved as `defaults/<game>.json` is on offer, with no code.

Its other models are `defaults/<game>-<anything>.json`.
"""

import json
from collections.abc import Iterator
from functools import cache, partial
from importlib.resources import files

from bolillero_math.game import Document, Title, deferred

LISTED_FIRST = "libros-y-toros"

_LOAD = deferred("bolillero_math.slots.game:Slot")


def slot_titles() -> dict[str, Title]:
    return {
        name: Title(name, document.get("title", name), _LOAD, partial(_verify, name), is_slot=True)
        for name, document in sorted(_definitions().items(), key=lambda each: each[0] != LISTED_FIRST)
        if document.get("game") == name
    }


def named_models(game: str) -> dict[str, Document]:
    """The definitions of one slot, by the name of their file. The default, named as the game is, comes first."""
    return {name: document for name, document in _definitions().items() if document.get("game") == game}


def models(game: str) -> Iterator[Document]:
    return iter(named_models(game).values())


@cache
def _definitions() -> dict[str, Document]:
    paths = {path.name.removesuffix(".json"): path for path in (files("bolillero_math") / "defaults").iterdir()}
    documents = {name: json.loads(path.read_bytes()) for name, path in sorted(paths.items()) if path.name != name}
    return {name: document for name, document in documents.items() if "strips" in document}


def _verify(game: str, receipt: Document) -> None:
    deferred("bolillero_math.slots.receipt:verify")(receipt, models(game))
