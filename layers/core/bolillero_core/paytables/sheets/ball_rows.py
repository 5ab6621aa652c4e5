"""Which games have a paytable that can be laid out as rows of balls."""

from typing import Any

from bolillero_math.drum import Drum
from bolillero_math.game import Game, InvalidPaytable


def require_drum(game: Game[Any]) -> Drum:
    if game.drum is None:
        raise InvalidPaytable(
            f"game: {game.paytable['game']} has no rows of balls to redistribute or to put in a sheet; use its JSON"
        )
    return game.drum
