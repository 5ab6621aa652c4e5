"""What a line pays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Run(NamedTuple):
    pay: int
    """In line bets."""
    symbol: str
    length: int


@dataclass(frozen=True)
class LinePays:
    pays: Mapping[str, tuple[int, ...]]
    """By symbol, for 1, 2, … in a row from the first reel. The wild stands in for these symbols and no other."""
    wild: str | None
    wild_multiplier: int

    def run(self, symbols: Sequence[str]) -> Run | None:
        """The better reading of a line: its leading wilds as themselves, or as the first symbol after them.

        A tie goes to that symbol.
        """
        wilds = next((reel for reel, symbol in enumerate(symbols) if symbol != self.wild), len(symbols))
        readings = []
        if wilds < len(symbols) and (first := symbols[wilds]) in self.pays:
            length = next((reel for reel, each in enumerate(symbols) if each not in (first, self.wild)), len(symbols))
            multiplier = self.wild_multiplier if self.wild in symbols[:length] else 1
            readings.append(Run(self.pays[first][length - 1] * multiplier, first, length))
        if wilds and symbols[0] in self.pays:
            readings.append(Run(self.pays[symbols[0]][wilds - 1], symbols[0], wilds))
        return max((run for run in readings if run.pay), key=lambda run: run.pay, default=None)
