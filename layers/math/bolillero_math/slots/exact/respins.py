"""The screens of the respins. Once it is known which reels the paid spin held, the reels are independent again."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from bolillero_math.slots.machine import Machine
from bolillero_math.slots.reels import Weights, Window, count_odds

Kinds = list[tuple[int, Counter[Window]]]
"""A reel's windows in groups that no trigger tells apart, each with the number of scatters it shows."""


@dataclass(frozen=True)
class Opening:
    """One way for the paid spin to earn respins."""

    chance: Fraction
    held: tuple[Counter[Window] | None, ...]
    """For each reel that it holds, the windows that it may be showing."""

    def weights(self, machine: Machine, respin: int) -> Weights:
        """Of the screen after that many respins."""
        reels = zip(self.held, machine.reels.weights, strict=True)
        return tuple(held or _respun(windows, machine.scatter, respin) for held, windows in reels)


def deciding_counts(machine: Machine) -> dict[str, int]:
    """The symbols that decide whether a spin earns respins, each with the count past which more change nothing."""
    if machine.definition.respin is None or machine.scatter is None:
        return {}
    caps = Counter({machine.scatter: machine.definition.respin.scatters + 1})
    for feature in machine.features:
        caps |= Counter(feature.trigger.needs)
    return dict(caps)


def count_openings(machine: Machine) -> int:
    if machine.definition.respin is None:
        return 0
    ways = Counter({0: 1})
    for kinds in _kinds(machine):
        ways = sum((Counter({n + scatters: m for n, m in ways.items()}) for scatters, _ in kinds), Counter())
    return ways[machine.definition.respin.scatters]


def openings(machine: Machine) -> Iterator[Opening]:
    if machine.definition.respin is None:
        return
    caps = deciding_counts(machine)
    for first in _combinations(_kinds(machine), machine.definition.respin.scatters):
        weights = tuple(windows for _, windows in first)
        earning = sum(odds for counts, odds in count_odds(weights, caps) if machine.earns_respins(counts.__getitem__))
        chance = Fraction(prod(windows.total() for windows in weights), machine.reels.cycle) * earning
        if chance:
            yield Opening(chance, tuple(windows if scatters else None for scatters, windows in first))


def _kinds(machine: Machine) -> list[Kinds]:
    """The windows with no scatter are one group: they are spun again, so nothing later depends on which it was."""
    caps, reels = deciding_counts(machine), []
    for windows in machine.reels.weights:
        groups: dict[tuple[int, ...], Counter[Window]] = {}
        for window, weight in windows.items():
            key = (window.count(machine.scatter), *map(window.count, caps)) if machine.scatter in window else (0,)
            groups.setdefault(key, Counter())[window] = weight
        reels.append([(key[0], group) for key, group in groups.items()])
    return reels


def _combinations(reels: list[Kinds], scatters: int) -> Iterator[Kinds]:
    """One group from each reel, with that many scatters in all."""
    if not reels:
        yield from [[]] if scatters == 0 else []
        return
    for kind in (kind for kind in reels[0] if kind[0] <= scatters):
        yield from ([kind, *rest] for rest in _combinations(reels[1:], scatters - kind[0]))


def _respun(windows: Mapping[Window, int], scatter: str | None, times: int) -> Counter[Window]:
    """A reel that is spun until it shows a scatter, that many times at most."""
    size, bare = sum(windows.values()), sum(n for window, n in windows.items() if scatter not in window)
    caught = sum(bare**misses * size ** (times - 1 - misses) for misses in range(times))
    return Counter(
        {window: n * (caught if scatter in window else bare ** (times - 1)) for window, n in windows.items()}
    )
