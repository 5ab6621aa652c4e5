"""What wilds do besides standing in: they stack, expand, stick and walk."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bolillero_math.slots.reels import Cell, Screen, cells_of

Carried = Mapping[Cell, int]
"""The wilds left by earlier spins, each with the number of spins it has still to show on."""


@dataclass(frozen=True)
class Wilds:
    symbol: str | None
    expand: bool = False
    stay: int = 0
    """For how many spins after its own a wild is carried, if its feature lasts."""
    step: int = 0
    """How many reels to the right a carried wild moves before each spin: -1, 0 or 1."""

    def brought(self, screen: Screen) -> list[Cell]:
        """The cells that this screen's own wilds cover."""
        landed = cells_of(screen, self.symbol)
        if not self.expand:
            return landed
        return [(reel, row) for reel in sorted({reel for reel, _ in landed}) for row in range(len(screen[reel]))]

    def carry(self, carried: Carried, brought: Iterable[Cell], reels: int) -> Carried:
        """The wilds that the next spin starts with."""
        lives = {cell: life - 1 for cell, life in carried.items()} | dict.fromkeys(brought, self.stay)
        return {
            (reel + self.step, row): life
            for (reel, row), life in sorted(lives.items())
            if life and 0 <= reel + self.step < reels
        }

    def cover(self, screen: Screen, cells: Iterable[Cell]) -> Screen:
        windows = [list(window) for window in screen]
        for reel, row in cells:
            windows[reel][row] = self.symbol or windows[reel][row]
        return tuple(map(tuple, windows))


def stacked(strip: Sequence[str], wild: str | None, height: int) -> tuple[str, ...]:
    """The strip with each wild repeated, so that it falls as a block."""
    return tuple(symbol for symbol in strip for _ in range(height if symbol == wild else 1))
