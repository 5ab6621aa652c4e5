"""What a seat is offered now: its stakes, the contract in force at each, and the hash that stands for them all."""

import hashlib
import json
from dataclasses import dataclass

from bolillero_core.operators.operator import Operator
from bolillero_core.paytables.contract import Contract
from bolillero_core.seats import Seat
from bolillero_core.series.dealer import Dealer
from bolillero_core.series.series import DrumId
from bolillero_core.storage.paytables import model_in_force, model_lookup
from bolillero_core.storage.table import Table
from bolillero_math.registry import TITLES


@dataclass(frozen=True)
class OnOffer:
    contracts: dict[int, Contract]
    """By stake. A stake at which some prize would not be a whole minor unit is left out."""

    @classmethod
    def at(cls, dealer: Dealer, operator: Operator, seat: Seat) -> "OnOffer":
        stakes = operator.stakes(seat.currency, seat.game)
        contracts = zip(stakes, dealer.contracts_in_force([DrumId.at(seat, stake) for stake in stakes]), strict=True)
        return cls({stake: contract for stake, contract in contracts if contract.takes(stake)})

    @property
    def rules_hash(self) -> str:
        """Two sessions with the same hash have the same stakes and, at each, the same rules."""
        hashes = [(stake, contract.game.rules_hash) for stake, contract in self.contracts.items()]
        return hashlib.sha256(json.dumps(hashes).encode()).hexdigest()


def listed_stakes(table: Table, operator: Operator) -> dict[str, dict[str, list[int]]]:
    """By game on offer, and currency. A slot's are those that divide among the lines of its model."""
    games = [game for game in TITLES if operator.takes_bets(game)]
    slots = [game for game in games if TITLES[game].is_slot]
    reading = table.read([model_lookup(operator.operator_id, slot) for slot in slots])
    models = {slot: model_in_force(reading, operator.operator_id, slot).contract for slot in slots}

    def stakes(game: str, currency: str) -> list[int]:
        return [stake for stake in operator.stakes(currency, game) if game not in models or models[game].takes(stake)]

    return {game: {currency: stakes(game, currency) for currency in operator.settings.currencies} for game in games}
