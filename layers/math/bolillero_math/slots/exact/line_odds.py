"""How often each line win comes up in one spin.

Scatters that multiply tie a line's win to the rest of the screen. So a weight here is a polynomial, whose k-th
coefficient counts the ways with k scatters showing. It is packed into one integer, `bits` to a coefficient, and
multiplying two such integers then adds up the scatters of two reels.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod

from bolillero_math.slots.lines import Run
from bolillero_math.slots.machine import Machine
from bolillero_math.slots.reels import Weights, Window, by_count
from bolillero_math.slots.wilds import Wilds

_BREAK = ""
"""No symbol has this name, so it ends any run."""

Column = Mapping[str | None, int]
"""The weight of each symbol in the cell where a line crosses a reel."""


@dataclass(frozen=True)
class Yield:
    hits: Fraction = Fraction(0)
    """How many such wins there are, on average."""
    rtp: Fraction = Fraction(0)
    """What they pay on average, in total bets."""

    def __add__(self, other: "Yield") -> "Yield":
        return Yield(self.hits + other.hits, self.rtp + other.rtp)


@dataclass
class LineOdds:
    machine: Machine
    _runs: dict[tuple[str, ...], Run | None] = field(default_factory=dict)

    def of(self, weights: Weights, wilds: Wilds, free: Sequence[Fraction]) -> Iterator[tuple[Run, Yield]]:
        """Over all the lines. `free` is the chance, on each reel, that no carried wild covers a given cell."""
        machine = self.machine
        total = prod(windows.total() * chance.denominator for windows, chance in zip(weights, free, strict=True))
        bits = (total * len(machine.lines)).bit_length() if machine.definition.scatter_multipliers else 0
        columns = [
            [self._column(windows, row, wilds, chance, bits) for row in range(machine.reels.rows)]
            for windows, chance in zip(weights, free, strict=True)
        ]
        # Rows with the same odds are one, which makes most lines the same line.
        alike = Counter(
            tuple(rows.index(rows[r]) for rows, r in zip(columns, line, strict=True)) for line in machine.lines
        )
        ways: Counter[Run] = Counter()
        for line, times in alike.items():
            for run, weight in self._line([rows[row] for rows, row in zip(columns, line, strict=True)]):
                ways[run] += weight * times
        for run, packed in ways.items():
            counts = list(_unpacked(packed, bits))
            boosted = sum(n * by_count(machine.definition.scatter_multipliers, k, 1) for k, n in enumerate(counts))
            yield run, Yield(Fraction(sum(counts), total), Fraction(boosted * run.pay, total * len(machine.lines)))

    def _column(self, windows: Mapping[Window, int], row: int, wilds: Wilds, free: Fraction, bits: int) -> Column:
        column: Counter[str | None] = Counter()
        for window, weight in windows.items():
            packed = weight << bits * window.count(self.machine.scatter)
            column[wilds.symbol if wilds.expand and wilds.symbol in window else window[row]] += packed * free.numerator
            column[wilds.symbol] += packed * (free.denominator - free.numerator)
        return column

    def _line(self, columns: Sequence[Column]) -> Iterator[tuple[Run, int]]:
        for start, weight in _starts(columns, self.machine.line_pays.wild):
            if start not in self._runs:
                self._runs[start] = self.machine.line_pays.run(start + (_BREAK,) * (len(columns) - len(start)))
            if weight and (run := self._runs[start]):
                yield run, weight


def _starts(columns: Sequence[Column], wild: str | None) -> Iterator[tuple[tuple[str, ...], int]]:
    """Every way that a line can start, as far as its run goes, with its weight.

    Runs that differ only in where their later wilds stand pay alike, and one of them speaks for all.
    """
    totals = [sum(column.values()) for column in columns]
    rest = [prod(totals[reel:]) for reel in range(len(columns) + 1)]
    stand_in, leading = wild or _BREAK, 1
    for wilds, first in enumerate(columns):
        for symbol in (each for each in first if each is not None and each != wild):
            head, pure, helped = (*[stand_in] * wilds, symbol), leading * first[symbol], 0
            for more, column in enumerate([*columns[wilds + 1 :], None]):
                reel = len(head) + more
                same, joker = (column[symbol], column[wild]) if column is not None else (0, 0)
                ends = (totals[reel] - same - joker) * rest[reel + 1] if column is not None else 1
                yield head + (symbol,) * more, pure * ends
                yield head + (stand_in,) * more, helped * ends
                pure, helped = pure * same, helped * (same + joker) + pure * joker
        if not (leading := leading * first[wild]):
            return
    yield (stand_in,) * len(columns), leading


def _unpacked(packed: int, bits: int) -> Iterator[int]:
    while bits and packed >> bits:
        packed, coefficient = divmod(packed, 1 << bits)
        yield coefficient
    yield packed
