"""Which paytables break their operator's limits as they are now.

Saving checks one paytable. It does not check a default, or limits, stakes and currencies that change afterwards.
"""

from collections.abc import Iterator

from bolillero_core.operators.operator import Operator
from bolillero_core.paytables.contract import PaytableId
from bolillero_core.paytables.editing import band_of, paytables_of
from bolillero_core.storage.paytables import current_contracts
from bolillero_core.storage.table import Table
from bolillero_math.registry import TITLES
from bolillero_math.review import Finding, breaches


def standing_breaches(table: Table, operator: Operator) -> Iterator[tuple[PaytableId, Finding]]:
    """Of each current version, in the games that are not disabled."""
    games = (game for game in TITLES if game not in operator.settings.disabled_games)
    paytables = [each for game in games for each in paytables_of(operator, game)]
    for each, contract in current_contracts(table, paytables).items():
        if contract.takes(each.stake):
            for finding in breaches(contract.game, band_of(operator, each.currency), each.stake):
                yield each, finding
