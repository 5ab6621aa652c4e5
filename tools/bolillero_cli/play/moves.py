"""The moves that an open round allows, as the requests that make them."""

from dataclasses import dataclass

from bolillero_math.game import Document

BOXES = range(9)
GAMBLES = ("double", "ladder")


@dataclass(frozen=True)
class Move:
    route: str
    """Under the round's own."""
    body: Document
    price: int = 0

    @property
    def is_gamble(self) -> bool:
        return self.body.get("type") in GAMBLES


def allowed_moves(round_: Document) -> list[Move]:
    if round_["choice"]:
        return _picks(round_["choice"])
    return [move for action in round_["actions"] for move in _ways_to_take(action)]


def _picks(choice: Document) -> list[Move]:
    opened = {selection["index"] for selection in choice["selections"]}
    closed = [box for box in BOXES if box not in opened]
    if (quote := choice["quote"]) is None:
        return [Move("select", {"index": box}) for box in closed]
    quoted = {"quote_id": quote["quote_id"]}
    return [Move("decline", quoted), *(Move("select", {"index": box, **quoted}, quote["price"]) for box in closed)]


def _ways_to_take(action: Document) -> list[Move]:
    body = {name: action[name] for name in ("type", "quote_id") if name in action}
    bodies = [body | {"option": option} for option in action.get("options", ())] or [body]
    return [Move("actions", each, action.get("price", 0)) for each in bodies]
