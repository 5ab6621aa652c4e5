"""Which paytables break their operator's limits as they are now.

Saving checks one paytable. It does not check a default, or limits, stakes and currencies that change afterwards.
"""

from collections.abc import Iterator

from bolillero_core.operators.operator import Operator
from bolillero_core.paytables.contract import PaytableId
from bolillero_core.paytables.editing import band_of
from bolillero_core.storage.paytables import current_contract, paytable_lookups
from bolillero_core.storage.table import Table
from bolillero_math.registry import TITLES
from bolillero_math.review import Finding, breaches


def standing_breaches(table: Table, operator: Operator) -> Iterator[tuple[PaytableId, Finding]]:
    """Of each current version, in the games that are not disabled."""
    paytables = [
        PaytableId(operator.operator_id, game, currency, stake)
        for game in TITLES
        if game not in operator.settings.disabled_games
        for currency in operator.settings.currencies
        for stake in operator.stakes(currency, game)
    ]
    reading = table.read([lookup for each in paytables for lookup in paytable_lookups(each)])
    for each in paytables:
        contract = current_contract(reading, each)
        if contract.takes(each.stake):
            yield from (
                (each, found) for found in breaches(contract.game, band_of(operator, each.currency), each.stake)
            )
