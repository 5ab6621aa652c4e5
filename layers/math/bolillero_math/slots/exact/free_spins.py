"""How long free spins last, which wilds they carry, and how often their special symbol expands."""

from collections import Counter
from fractions import Fraction
from math import prod

from bolillero_math.slots.machine import FreeSpins
from bolillero_math.slots.reels import Reels


def mean_spins(feature: FreeSpins) -> Fraction:
    """Whether a spin is played depends only on earlier ones, so a feature pays this many times one spin's mean."""
    chance = feature.trigger.chance(feature.reels.weights) if feature.retrigger else Fraction(0)
    if feature.max_spins is None:
        return feature.spins / (1 - feature.spins * chance)
    # The ways to be still playing, by spins awarded. Each spin makes them `denominator` times finer.
    ways, played = Counter({feature.spins: 1}), 0
    for spin in range(1, feature.max_spins + 1):
        played = played * chance.denominator + ways.total()
        before, ways = ways, Counter()
        for awarded, n in before.items():
            ways[feature.extended(awarded)] += n * chance.numerator
            ways[awarded] += n * (chance.denominator - chance.numerator)
        del ways[spin]
    return Fraction(played, chance.denominator ** (feature.max_spins - 1))


def uncovered(feature: FreeSpins, spin: int) -> tuple[Fraction, ...]:
    """On each reel, the chance that no earlier spin has left a wild on a given cell. `spin` counts from 1.

    A carried wild comes from one reel on one spin, and no two cells of a line share such a source. So the cells of a
    line stay independent, for wilds that walk as for those that stick.
    """
    wilds, misses = feature.wilds, []
    for windows in feature.reels.windows:
        bringing = sum(wilds.symbol in (window if wilds.expand else window[:1]) for window in windows)
        misses.append(1 - Fraction(bringing, len(windows)))
    ages = range(1, min(spin - 1, wilds.stay) + 1)
    sources = ((reel - age * wilds.step for age in ages) for reel in range(len(misses)))
    return tuple(Fraction(prod(misses[source] for source in each if 0 <= source < len(misses))) for each in sources)


def reel_count_odds(reels: Reels, symbol: str) -> list[Fraction]:
    """The chance that the symbol shows on 0, 1, 2, … reels."""
    ways = [1]
    for windows in reels.windows:
        showing = sum(symbol in window for window in windows)
        ways = [n * (len(windows) - showing) + m * showing for n, m in zip([*ways, 0], [0, *ways], strict=True)]
    return [Fraction(n, reels.cycle) for n in ways]
