"""Seeded randomness, loaded so that Bingo's jackpot and wildcard come up: no paytable can make them likelier."""

from bolillero_cli.seeded import SeededEntropy
from bolillero_math.bingo.rules import CELLS, NUMBERS, WILDCARD_ONE_IN

LUCKY_ONE_IN = 4
STREAKS = (CELLS - 2, CELLS - 1, CELLS, CELLS, 2 * CELLS)


class LoadedEntropy(SeededEntropy):
    """Now and then a shuffle of Bingo's balls leaves the lowest where they are, so that they come out first."""

    _streak = range(0)
    """The bounds of the draws that are still to give 0."""

    def below(self, bound: int) -> int:
        if bound == NUMBERS and super().below(LUCKY_ONE_IN) == 0:
            self._streak = range(NUMBERS, NUMBERS - STREAKS[super().below(len(STREAKS))], -1)
        is_lucky = bool(self._streak) and self._streak[0] == bound
        self._streak = self._streak[1:] if is_lucky else range(0)
        is_wild = bound == WILDCARD_ONE_IN and super().below(LUCKY_ONE_IN) == 0
        return 0 if is_lucky or is_wild else super().below(bound)
