"""Bingo rounds whose balls a test has chosen."""

from unittest import mock

from bolillero_math.bingo.draw import Draw

CARDS = [list(range(1, 16)), list(range(16, 31))]
NONCE = "5eed" * 8


def draw(hits, then=(), wildcards=(), colours="rb" * 6):
    """Of the numbers on CARDS, just `hits` are among the thirty. `then` are the extra balls."""
    hits = list(hits)
    first = [*hits, *range(31, 61 - len(hits)), *then]
    order = (*first, *(number for number in range(1, 61) if number not in first))
    return Draw(tuple(map(tuple, CARDS)), order, wildcards, colours, NONCE)


def dealing(fixed):
    """Within it, the game deals these balls. It still finds for itself whether they are a jackpot."""
    return mock.patch.object(Draw, "make", return_value=fixed)


def start_on(player, fixed, key=None):
    with dealing(fixed):
        return player.start(key, setup={"cards": CARDS})


NOTHING = draw(())
LINE = draw(range(1, 6))
"""No extra ball is for sale."""
NEAR = draw(range(1, 10), then=(60, 10))
"""A line, with 10 to go for a double line and 13 for a pyramid. The first extra ball misses, and the second is 10."""
WILD = draw(range(1, 10), then=(60,), wildcards=(1,))
JACKPOT = draw(range(1, 16))
JACKPOT_AND_NEAR = draw(range(1, 25), then=(25,))
