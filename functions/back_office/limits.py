"""The paytables that are outside their operator's limits."""

from pydantic import BaseModel

from bolillero_core.api.resolver import Caller
from bolillero_core.paytables.limits import standing_breaches
from bolillero_core.wiring import services
from bolillero_math.review import Concern
from functions.back_office.api import app, readable_operator


class Breach(BaseModel):
    game: str
    currency: str
    stake: int
    code: Concern
    message: str
    figures: dict[str, str]


class Breaches(BaseModel):
    breaches: list[Breach]


@app.operation("GET", "/v1/admin/operators/<operator_id>/breaches", Caller.STAFF)
def list_breaches(operator_id: str) -> Breaches:
    """Each paytable on offer that breaks this operator's limits, and so could not be saved today"""
    found = standing_breaches(services().table, readable_operator(operator_id))
    return Breaches(
        breaches=[Breach(game=at.game, currency=at.currency, stake=at.stake, **vars(finding)) for at, finding in found]
    )
