"""What a PAR sheet says, apart from the form in which it is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

Number = Fraction | float


@dataclass(frozen=True)
class Figure:
    value: Number
    places: int
    is_percent: bool = False


Cell = str | int | Figure | None
Row = Sequence[Cell]


@dataclass(frozen=True)
class Bars:
    label: str
    """Of the values."""
    bars: Sequence[tuple[str, Number]]
    logarithmic: bool = False


@dataclass(frozen=True)
class Funnel:
    """The range within which the observed return stays, as rounds go by."""

    rtp: float
    volatility: float


@dataclass(frozen=True)
class Section:
    heading: str
    """At most 31 characters, to name a worksheet."""
    note: str
    columns: Sequence[str]
    rows: Sequence[Row]
    plot: Bars | Funnel | None = None


@dataclass(frozen=True)
class Sheet:
    title: str
    rules: str
    rules_hash: str
    sections: Sequence[Section]


def share(value: Number | str, places: int = 4) -> Figure:
    return Figure(Fraction(value) if isinstance(value, str) else value, places, is_percent=True)


def one_in(chance: Number) -> Figure | None:
    return Figure(1 / chance, 2) if chance else None


def summary(rows: Sequence[tuple[str, Cell, str]], note: str) -> Section:
    """Each row is a figure's name, its value, and how it is known: an exact one gives its fraction."""
    return Section("Summary", note, ("Figure", "Value", "Exactly, or by what method"), rows)
