"""A player makes one of the moves that a round lists in its `actions`, whatever the game."""

from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from bolillero_core.api.fields import QuoteId, Request
from bolillero_core.api.resolver import Api, Caller
from bolillero_core.api.round_answers import ROUND_POST, RoundAnswer, round_response
from bolillero_core.wiring import services
from bolillero_math.game import Move

app = Api()
lambda_handler = app.handle

Count = Annotated[int, Field(ge=0, le=10_000)]
Name = Annotated[str, Field(min_length=1, max_length=64)]


class ActionRequest(Request):
    type: Name = Field(description="The `type` of one of the round's `actions`.")
    expected: Count = Field(description="The round's `step`.")
    option: Count | Name | None = Field(None, description="One of the action's `options`, if it has any.")
    quote_id: QuoteId | None = Field(None, description="The action's `quote_id`, if it has one.")


@app.operation("POST", "/v1/rounds/<round_id>/actions", Caller.PLAYER, also=ROUND_POST)
def take_action(round_id: str, body: ActionRequest) -> Response[RoundAnswer]:
    """Take one of the round's actions; with a quote_id, buy it"""
    move = Move(body.type, body.option)
    return round_response(services().engine.move(app.token(), round_id, move, body.expected, body.quote_id))
