"""The games on offer."""

from collections.abc import Mapping
from typing import Any

from bolillero_math import bingo, pick4, royal
from bolillero_math.game import Document, Game, InvalidPaytable, InvalidReceipt, Title
from bolillero_math.schema import shown
from bolillero_math.slots.shipped import slot_titles

TITLES: Mapping[str, Title] = {
    "pick4": pick4.TITLE,
    "royal": royal.TITLE,
    "bingo": bingo.TITLE,
    **slot_titles(),
}


def load_game(paytable: Document) -> Game[Any]:
    """Raises InvalidPaytable."""
    return _title(paytable, InvalidPaytable).load(paytable)


def verify_round(receipt: Document) -> None:
    """Checks a round of any game, as the API returns it. Raises InvalidReceipt."""
    title = _title(receipt, InvalidReceipt)
    match receipt.get("status"):
        case "open" | "debit_pending":
            raise InvalidReceipt("the round has not closed yet, and its board stays hidden until it does")
        case "void":
            raise InvalidReceipt("the round is void: its bet was not accepted, so there is no board to check")
    title.verify(receipt)


def _title(document: Document, refusal: type[ValueError]) -> Title:
    name = document.get("game")
    if isinstance(name, str) and name in TITLES:
        return TITLES[name]
    fault = "is missing" if name is None else f"{shown(name)} is unknown"
    raise refusal(f"game: {fault}; the games are {', '.join(TITLES)}")
