"""The numbers and the patterns that the rule version fixes. A set of a card's cells is a mask, one bit a cell."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

RULES = "thirty-balls-v1"
NUMBERS = 60
DRAWN = 30
ROWS = 3
COLUMNS = 5
CELLS = ROWS * COLUMNS
FULL = (1 << CELLS) - 1
MAX_CARDS = NUMBERS // CELLS
EXTRA_BALLS = 10
EXTRA_FROM = 6
"""In stakes: extra balls are sold while a card is one number from a pattern that pays this much."""
WILDCARD_ONE_IN = 20
JACKPOT = "jackpot"
"""What a bingo within the first thirty balls is listed as."""


class Pattern(StrEnum):
    LINE = "line"
    VEE = "vee"
    CROSS = "cross"
    CHECKERS = "checkers"
    PYRAMID = "pyramid"
    DOUBLE_LINE = "double_line"
    FRAME = "frame"
    BINGO = "bingo"


@dataclass(frozen=True)
class Shape:
    pattern: Pattern
    mask: int

    @property
    def cells(self) -> list[int]:
        return [cell for cell in range(CELLS) if self.mask >> cell & 1]

    def is_within(self, mask: int) -> bool:
        return self.mask & mask == self.mask


_DRAWINGS = {
    Pattern.LINE: ("##### ..... .....", "..... ##### .....", "..... ..... #####"),
    Pattern.VEE: ("#...# .#.#. ..#..", "..#.. .#.#. #...#"),
    Pattern.CROSS: ("..#.. ##### ..#..",),
    Pattern.CHECKERS: ("#.#.# .#.#. #.#.#",),
    Pattern.PYRAMID: ("..#.. .###. #####", "##### .###. ..#.."),
    Pattern.DOUBLE_LINE: ("##### ##### .....", "##### ..... #####", "..... ##### #####"),
    Pattern.FRAME: ("##### #...# #####",),
    Pattern.BINGO: ("##### ##### #####",),
}
SHAPES = tuple(
    Shape(pattern, sum(1 << cell for cell, mark in enumerate(drawing.replace(" ", "")) if mark == "#"))
    for pattern, drawings in _DRAWINGS.items()
    for drawing in drawings
)


@cache
def paid_shapes(marked: int) -> tuple[Shape, ...]:
    """The complete shapes that no larger complete one contains."""
    complete = [shape for shape in SHAPES if shape.is_within(marked)]
    return tuple(
        shape for shape in complete if not any(shape.is_within(other.mask) for other in complete if other != shape)
    )
