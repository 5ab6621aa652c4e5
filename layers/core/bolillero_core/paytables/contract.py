"""A paytable's address, and one version of it."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from bolillero_math.game import Bet, Game, InvalidBet
from bolillero_math.registry import load_game

DEFAULT_VERSION = 1


@dataclass(frozen=True)
class PaytableId:
    operator_id: str
    game: str
    currency: str
    stake: int

    def __str__(self) -> str:
        return f"{self.game}/{self.currency}/{self.stake}"


@dataclass(frozen=True)
class Contract:
    version: int
    text: str
    """The paytable, as JSON."""

    @classmethod
    def of(cls, version: int, game: Game[Any]) -> "Contract":
        return cls(version, json.dumps(game.paytable, separators=(",", ":")))

    @property
    def game(self) -> Game[Any]:
        return _load(self.text)

    def takes(self, stake: int) -> bool:
        """False if some prize would not be a whole minor unit."""
        try:
            self.game.cost(Bet(stake))
        except InvalidBet:
            return False
        return True


@dataclass(frozen=True)
class SlotModel:
    """The definition that an operator plays. It is stored whole, so that no release changes it."""

    version: int
    name: str
    text: str

    @property
    def contract(self) -> Contract:
        return Contract(DEFAULT_VERSION, self.text)


@cache
def default_contract(game: str) -> Contract:
    """What an operator has until a paytable is saved."""
    text = (files("bolillero_math") / "defaults" / f"{game}.json").read_text(encoding="utf-8")
    return Contract.of(DEFAULT_VERSION, _load(text))


@cache
def shipped_hashes(game: str) -> frozenset[str]:
    """Of the default paytable, and of the other templates that come with the game: `defaults/<game>-<name>.json`."""
    shipped = (each for each in (files("bolillero_math") / "defaults").iterdir() if each.name.startswith(game))
    return frozenset(_load(each.read_text(encoding="utf-8")).rules_hash for each in shipped)


@lru_cache(maxsize=256)
def _load(text: str) -> Game[Any]:
    return load_game(json.loads(text))
