"""What the owner should know about a paytable before saving it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor
from typing import Any

from bolillero_math.counting import counting_edge
from bolillero_math.drum import Drum
from bolillero_math.game import Game
from bolillero_math.phases import expectation, phase_odds, played_odds
from bolillero_math.schema import percent

MIN_MEASURED_ROUNDS = 1_000_000


class Concern(StrEnum):
    TOTAL_RTP_OUT_OF_BAND = "TOTAL_RTP_OUT_OF_BAND"
    EXTRA_RTP_OUT_OF_BAND = "EXTRA_RTP_OUT_OF_BAND"
    PRIZE_OVER_MAXIMUM = "PRIZE_OVER_MAXIMUM"
    MAX_WIN_NOT_MEASURED = "MAX_WIN_NOT_MEASURED"
    PHASE_OVER_100 = "PHASE_OVER_100"
    PLAYED_RTP_DIFFERS = "PLAYED_RTP_DIFFERS"
    COUNTING_EDGE = "COUNTING_EDGE"
    CAP_HOLDS_GROWTH_BACK = "CAP_HOLDS_GROWTH_BACK"


_REFUSED = (
    Concern.TOTAL_RTP_OUT_OF_BAND,
    Concern.EXTRA_RTP_OUT_OF_BAND,
    Concern.PRIZE_OVER_MAXIMUM,
    Concern.MAX_WIN_NOT_MEASURED,
)


@dataclass(frozen=True)
class Band:
    """From `min_rtp`, and under `max_rtp`."""

    min_rtp: Fraction = Fraction(1, 2)
    max_rtp: Fraction = Fraction(1)
    max_prize: int | None = None
    """Minor units."""

    def admits(self, rtp: Fraction) -> bool:
        return self.min_rtp <= rtp < self.max_rtp


@dataclass(frozen=True)
class Finding:
    code: Concern
    message: str
    figures: dict[str, str]
    """Those of the message, exactly, for a page that words it in another language."""

    @property
    def blocks_saving(self) -> bool:
        return self.code in _REFUSED


def review(game: Game[Any], band: Band, stake: int) -> list[Finding]:
    return [*breaches(game, band, stake), *(_uneven(game, game.drum) if game.drum else ()), *_held_back(game)]


def breaches(game: Game[Any], band: Band, stake: int) -> Iterator[Finding]:
    """The findings that forbid saving."""
    total = "The total return", Fraction(game.metrics()["total_rtp"])
    if band.admits(total[1]):
        total = "What players can win, from the balls played and under the caps,", _winnable(game)
    returns = {
        Concern.TOTAL_RTP_OUT_OF_BAND: total,
        Concern.EXTRA_RTP_OUT_OF_BAND: ("extra_rtp", game.paytable.get("extra_rtp")),
    }
    for concern, (name, stated) in returns.items():
        if stated is not None and not band.admits(rtp := Fraction(stated)):
            allowed = f"from {percent(band.min_rtp)} to under {percent(band.max_rtp)}"
            message = f"{name} is {percent(rtp, 4)}, and this operator's band is {allowed}."
            yield _finding(concern, message, rtp=rtp, min_rtp=band.min_rtp, max_rtp=band.max_rtp)
    largest = game.largest_prize(stake)
    if band.max_prize is not None and largest > band.max_prize:
        message = f"The largest prize, growth included, is {largest:,}, over this operator's {band.max_prize:,}."
        yield _finding(Concern.PRIZE_OVER_MAXIMUM, message, prize=largest, max_prize=band.max_prize)
    if _max_win_cost(game) is None:
        message = (
            "What the maximum win takes from the return has not been measured for these rules. "
            f"Run `bolillero slot simulate FILE --rounds {MIN_MEASURED_ROUNDS} --record`, or more rounds."
        )
        yield _finding(Concern.MAX_WIN_NOT_MEASURED, message, rounds=MIN_MEASURED_ROUNDS)


def _uneven(game: Game[Any], drum: Drum) -> Iterator[Finding]:
    values, phases = game.ball_values, phase_odds(drum)
    for phase, odds in phases.items():
        if len(drum.phases) > 1 and (rtp := expectation(odds, values)) > 1:
            message = f"Balls {phase.start + 1:,} to {phase.stop:,} return {percent(rtp)}, which is over 100%."
            yield _finding(Concern.PHASE_OVER_100, message, from_ball=phase.start + 1, to_ball=phase.stop, rtp=rtp)
    if (played := expectation(played_odds(drum), values)) != Fraction(game.metrics()["base_rtp"]):
        message = f"The series ends at ball {drum.played:,}, and the balls up to there return {percent(played)}."
        yield _finding(Concern.PLAYED_RTP_DIFFERS, message, to_ball=drum.played, rtp=played)
    jackpot_rows = [row for row, prize in enumerate(game.paytable["prizes"]) if prize.get("jackpot")]
    if edge := counting_edge(drum, values, jackpot_rows):
        message = (
            f"To a player who counts balls and jackpots, {percent(edge.share)} of the balls are worth "
            f"{percent(edge.rtp)} on average, at other players' cost. Independent draws remove that edge."
        )
        if any(len(window) < drum.size for window in drum.windows):
            message += " The figures leave this table's windows out."
        yield _finding(Concern.COUNTING_EDGE, message, share=edge.share, rtp=edge.rtp)


def _held_back(game: Game[Any]) -> Iterator[Finding]:
    for name, payable in _payable_growth(game).items():
        if payable < (contribution := game.jackpots[name].contribution):
            message = (
                f"{name} takes {percent(contribution, 4)} of each stake, and its cap lets players win only "
                f"{percent(payable, 4)}. The rest piles up in the pool, so the total return is overstated."
            )
            yield _finding(
                Concern.CAP_HOLDS_GROWTH_BACK, message, jackpot=name, contribution=contribution, payable=payable
            )


def _winnable(game: Game[Any]) -> Fraction:
    base = expectation(played_odds(game.drum), game.ball_values) if game.drum else Fraction(game.metrics()["base_rtp"])
    return base + sum(_payable_growth(game).values()) - (_max_win_cost(game) or 0)


def _max_win_cost(game: Game[Any]) -> Fraction | None:
    """A slot's return is before its maximum win, whose cost only a simulation gives. None if there has been none."""
    if "max_win" not in game.paytable:
        return Fraction(0)
    measured = game.metrics()["measured"]
    return Fraction(measured["max_win_cost"]) if measured and measured["rounds"] >= MIN_MEASURED_ROUNDS else None


def _payable_growth(game: Game[Any]) -> dict[str, Fraction]:
    """Each jackpot's contribution, or as much of it as gets out if every win takes the whole cap."""
    return {
        name: min(game.jackpots[name].contribution, chance * floor(game.jackpots[name].cap))
        for name, chance in _jackpot_odds(game).items()
    }


def _jackpot_odds(game: Game[Any]) -> dict[str, Fraction]:
    if game.drum is None:
        return {prize["jackpot"]: Fraction(prize["odds"]) for prize in game.prize_list(1) if prize["jackpot"]}
    rows = zip(game.paytable["prizes"], played_odds(game.drum), game.ball_values, strict=True)
    # A ball's value is its seed times the chance that, once drawn, it is won.
    return {
        name: chance * value / game.jackpots[name].seed
        for prize, chance, value in rows
        if (name := prize.get("jackpot"))
    }


def _finding(code: Concern, message: str, **figures: Fraction | int | str) -> Finding:
    return Finding(code, message, {name: str(figure) for name, figure in figures.items()})
