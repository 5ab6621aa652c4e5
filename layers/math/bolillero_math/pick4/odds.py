"""Hit rates, announced prizes and the price of a bought pick, all exact."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import floor

from bolillero_math.paytable import Prize
from bolillero_math.pick4.layout import Mix
from bolillero_math.pick4.rules import COINS, TALISMANS, Bonus, Content, Progress
from bolillero_math.pricing import price_of

MIN_OFFER = 5
"""In stakes."""


def hit(mix: Mix) -> Fraction:
    """The chance of winning with free picks alone. No order of picking does better than another."""
    return Fraction(sum(_chance(Progress(), bonus, bonus in TALISMANS) * share for bonus, share in mix.items()), 100)


@cache
def _chance(progress: Progress, bonus: Bonus, talisman_hidden: bool) -> Fraction:
    """Plays out every content that the next box could hold. A few dozen states in all, seven picks deep at most."""
    if not progress.remaining:
        return Fraction(progress.win is not None)
    coins = COINS - progress.coins
    boxes = {Content.COIN: coins, Content.BONUS: int(talisman_hidden)}
    boxes[Content.EMPTY] = progress.closed - sum(boxes.values())
    wins = sum(
        count * _chance(progress.after(content, bonus), bonus, talisman_hidden and content is not Content.BONUS)
        for content, count in boxes.items()
        if count
    )
    return Fraction(wins, progress.closed)


def fit_offers(prizes: Sequence[Prize], mean_offer: Fraction) -> tuple[int, ...]:
    """A whole offer for each row, in stakes, whose mean over the balls does not pass `mean_offer`.

    Every row gets the minimum, and the rest of the budget is shared in proportion to the multipliers.
    """
    size = sum(prize.balls for prize in prizes)
    scale = (mean_offer - MIN_OFFER) * size / sum(prize.multiplier * prize.balls for prize in prizes)
    exact = [MIN_OFFER + scale * prize.multiplier for prize in prizes]
    offers = [floor(offer) for offer in exact]
    spare = mean_offer * size - sum(offer * prize.balls for offer, prize in zip(offers, prizes, strict=True))
    # Largest remainder first. The sort is stable, so ties stay in table order.
    for row in sorted(range(len(prizes)), key=lambda row: -(exact[row] % 1)):
        if exact[row] % 1 and prizes[row].balls <= spare:
            offers[row] += 1
            spare -= prizes[row].balls
    return tuple(offers)


def pick_price(prize: int, closed: int, stake: int, extra_rtp: Fraction) -> int:
    """One pick among `closed` boxes, one of which wins. Rounded up, so it returns `extra_rtp` at most."""
    return price_of(Fraction(prize, closed), stake, extra_rtp)
