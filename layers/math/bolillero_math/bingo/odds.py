"""Exact odds of the first thirty balls. They do not depend on which numbers the cards hold."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import comb, lcm
from operator import mul

from bolillero_math.bingo.rules import CELLS, DRAWN, NUMBERS, SHAPES

Measure = Callable[[int], Fraction | int]
"""Of a card's marked cells. It may depend only on which shapes are complete."""


@cache
def census() -> Mapping[int, tuple[int, ...]]:
    """The 32,768 markings of a card, by the cells that their complete shapes cover, then by how many are marked.

    A set of markings is one integer with a bit for each, so that sorting them takes a few milliseconds of a cold start.
    """
    groups = {0: _markings_with(0)}
    for shape in SHAPES:
        complete, split = _markings_with(shape.mask), dict[int, int]()
        for covered, markings in groups.items():
            for key, part in ((covered | shape.mask, markings & complete), (covered, markings & ~complete)):
                if part:
                    split[key] = split.get(key, 0) | part
        groups = split
    sizes = _markings_by_size()
    return {covered: tuple((markings & size).bit_count() for size in sizes) for covered, markings in groups.items()}


def mean(measure: Measure, cards: int = 1) -> Fraction:
    """The expected product of the measure over that many cards. They share no number, so they are not independent."""
    values = [Fraction(measure(covered)) for covered in census()]
    scale = lcm(*(value.denominator for value in values))
    scaled = [int(value * scale) for value in values]
    by_size = [sum(map(mul, scaled, counts)) for counts in zip(*census().values(), strict=True)]
    joint = [1]
    for _ in range(cards):
        joint = _convolve(joint, by_size)
    elsewhere = NUMBERS - cards * CELLS
    total = sum(weight * comb(elsewhere, DRAWN - marked) for marked, weight in enumerate(joint[: DRAWN + 1]))
    return Fraction(total, comb(NUMBERS, DRAWN) * scale**cards)


def _convolve(left: Sequence[int], right: Sequence[int]) -> list[int]:
    product = [0] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            product[i + j] += a * b
    return product


def _markings_with(mask: int) -> int:
    markings = 1
    for cell in range(CELLS):
        markings = markings << (1 << cell) | (0 if mask >> cell & 1 else markings)
    return markings


def _markings_by_size() -> list[int]:
    sizes = [1]
    for cell in range(CELLS):
        sizes = [same | fewer << (1 << cell) for same, fewer in zip([*sizes, 0], [0, *sizes], strict=True)]
    return sizes
