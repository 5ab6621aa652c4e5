"""Bingo paytables and arranged rounds that the tests share."""

import json
from importlib.resources import files

from bolillero_math.bingo.draw import Draw
from bolillero_math.bingo.game import Bingo
from bolillero_math.bingo.round import full_cards
from bolillero_math.game import Bet, Board, Limits

STAKE = 1000
CARDS = tuple(tuple(range(start, start + 15)) for start in (1, 16, 31, 46))


def paytable(**changes):
    default = json.loads((files("bolillero_math") / "defaults" / "bingo.json").read_bytes())
    nested = {key: default[key] | changes[key] for key in ("pays", "jackpot") if key in changes}
    return default | changes | nested


GAME = Bingo(paytable())


def arranged(drawn, then=(), *, cards=1, wildcards=(), colours="r" * 12, growth=0, game=GAME, **limits):
    """A round on the first cards whose thirty balls mark `drawn` and nothing else, and whose next are `then`."""
    unmarked = [number for number in range(15 * cards + 1, 61) if number not in (*drawn, *then)]
    order = [*drawn, *unmarked[: 30 - len(drawn)], *then]
    order += [number for number in range(60, 0, -1) if number not in order]
    draw = Draw(CARDS[:cards], tuple(order), tuple(wildcards), colours, "ab" * 16)
    bet = Bet(STAKE, {"cards": [list(card) for card in draw.cards]}, Limits(**limits))
    return game.open(bet, Board(draw.encode(), "bingo" if full_cards(draw) else None), growth)


def offered(state, game=GAME):
    return {offer.type: offer for offer in game.offers(state)}
