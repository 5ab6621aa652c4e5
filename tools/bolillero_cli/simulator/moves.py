"""Chooses a move from a round's public answer, as a page would. It knows `choice` and `actions`, and no game."""

from random import Random

from bolillero_math.game import Document, Move

BOXES = 9
BUYING_CHANCE = 0.8


def choose_move(dice: Random, round_: Document) -> tuple[Move, str | None]:
    """A move that the open round allows, and the id of the quote that it answers."""
    if choice := round_["choice"]:
        quote_id = choice["quote"] and choice["quote"]["quote_id"]
        if quote_id and dice.random() > BUYING_CHANCE:
            return Move("decline"), quote_id
        opened = {selection["index"] for selection in choice["selections"]}
        return Move("select", dice.choice([box for box in range(BOXES) if box not in opened])), quote_id
    priced = [action for action in round_["actions"] if action.get("price")]
    free = [action for action in round_["actions"] if not action.get("price")]
    action = dice.choice(priced if priced and dice.random() < BUYING_CHANCE else free)
    return Move(action["type"], dice.choice(action.get("options", [None]))), action.get("quote_id")
