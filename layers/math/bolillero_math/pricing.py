"""The price of a purchase."""

from fractions import Fraction
from math import ceil

STEPS_PER_STAKE = 10


def price_step(stake: int) -> int:
    return ceil(Fraction(stake, STEPS_PER_STAKE))


def price_of(worth: Fraction, stake: int, extra_rtp: Fraction) -> int:
    """Rounded up to a step, so that no purchase returns more than `extra_rtp`. `worth` is what it adds on average."""
    step = price_step(stake)
    return ceil(worth / extra_rtp / step) * step
