"""Strips, the screen that they show, and what triggers a feature."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from operator import add

Stops = tuple[int, ...]
Window = tuple[str, ...]
Screen = tuple[Window, ...]
"""A window for each reel, from the top row down."""

Cell = tuple[int, int]
"""Reel and row, from 0."""

Weights = tuple[Counter[Window], ...]
"""A spin of independent reels: for each, how likely every window is, as a share of that reel's total."""


@dataclass(frozen=True)
class Reels:
    strips: tuple[tuple[str, ...], ...]
    rows: int

    @cached_property
    def windows(self) -> tuple[tuple[Window, ...], ...]:
        """By reel and stop. The stop is the top row, and a strip wraps round."""
        return tuple(
            tuple(tuple(strip[(stop + row) % len(strip)] for row in range(self.rows)) for stop in range(len(strip)))
            for strip in self.strips
        )

    @cached_property
    def weights(self) -> Weights:
        return tuple(map(Counter, self.windows))

    @property
    def cycle(self) -> int:
        """How many ways the reels can stop."""
        return prod(len(strip) for strip in self.strips)

    def screen(self, stops: Stops) -> Screen:
        return tuple(windows[stop] for windows, stop in zip(self.windows, stops, strict=True))


def cells_of(screen: Screen, symbol: str | None) -> list[Cell]:
    return [(reel, row) for reel, window in enumerate(screen) for row, shown in enumerate(window) if shown == symbol]


def count_of(screen: Screen, symbol: str | None) -> int:
    return sum(window.count(symbol) for window in screen)


def by_count(values: Sequence[int], count: int, otherwise: int = 0) -> int:
    """The entry for that many symbols. The last one also serves for more."""
    return values[min(count, len(values)) - 1] if count and values else otherwise


@dataclass(frozen=True)
class Trigger:
    ways: tuple[Mapping[str, int], ...]
    """Any one is enough. Each names the fewest of some symbols that must land, anywhere."""

    @cached_property
    def needs(self) -> Mapping[str, int]:
        """For each symbol, the count past which more of it change nothing."""
        return {symbol: max(way.get(symbol, 0) for way in self.ways) for each in self.ways for symbol in each}

    def holds(self, count: Callable[[str], int]) -> bool:
        return any(all(count(symbol) >= fewest for symbol, fewest in way.items()) for way in self.ways)

    def fires(self, screen: Screen) -> bool:
        return self.holds(lambda symbol: count_of(screen, symbol))

    def cells(self, screen: Screen) -> list[Cell]:
        met = (way for way in self.ways if Trigger((way,)).fires(screen))
        return sorted({cell for way in met for symbol in way for cell in cells_of(screen, symbol)})

    def chance(self, weights: Weights) -> Fraction:
        return Fraction(sum(odds for counts, odds in count_odds(weights, self.needs) if self.holds(counts.__getitem__)))


def count_odds(weights: Weights, caps: Mapping[str, int]) -> list[tuple[Mapping[str, int], Fraction]]:
    """The chance of each set of counts on the screen. A count at its cap stands for that many or more."""
    ways = Counter({(0,) * len(caps): 1})
    for windows in weights:
        added: Counter[tuple[int, ...]] = Counter()
        for window, weight in windows.items():
            added[tuple(map(window.count, caps))] += weight
        before, ways = ways, Counter()
        for (counts, n), (more, m) in product(before.items(), added.items()):
            ways[tuple(map(min, map(add, counts, more), caps.values()))] += n * m
    total = ways.total()
    return [(dict(zip(caps, counts, strict=True)), Fraction(n, total)) for counts, n in ways.items()]
