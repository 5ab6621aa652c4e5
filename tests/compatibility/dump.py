"""Makes the dump of a table that later releases must open: `python -m tests.compatibility.dump NAME`.

Every game has a closed round, an open one, one whose debit is unconfirmed and one whose credit is, for real money and
in demo where that can be. There are also saved paytables, a chosen model, an exclusion, pools, totals and a journal.
"""

import base64
import json
import os
import sys
from pathlib import Path

from bolillero_cli.local.in_process import InProcessDynamoDB
from bolillero_core.storage.writes import FORMAT_VERSION
from bolillero_math.registry import TITLES
from tests.fakes import answers, is_down
from tests.world import World

RELEASED = Path(__file__).parent / "released"
TRIES = 300


def finish(player, round_):
    """Takes the last thing on offer, which is never a gamble or a purchase."""
    while round_["status"] == "open":
        if choice := round_["choice"]:
            round_ = player.decline(round_) if choice["quote"] else player.pick(round_, round_["step"])
        else:
            action = round_["actions"][-1]
            round_ = player.act(round_, action["type"], action.get("options", [None])[0])
    return round_


def _leave(world, game, state, mode):
    player = world.player(f"{game}-{state}", mode, game=game)
    for _ in range(TRIES):
        world.wallet.script.clear()
        world.wallet.script += {"debit_pending": [is_down], "credit_pending": [answers, is_down]}.get(state, [])
        round_ = player.start()
        if state != "debit_pending" and (state, round_["status"]) != ("open", "open"):
            round_ = finish(player, round_)
        if state == ("credit_pending" if round_["credit"] == "pending" else round_["status"]) and round_["payout"] != 0:
            return round_["round_id"]
    raise LookupError(f"no round of {game} was left {state}")


def make_dump():
    world = World(InProcessDynamoDB())
    world.set_paytable("pick4", profile="balanced")
    world.admin("PUT", "/operators/casino/slots/libros-y-toros", {"version": 1, "model": "libros-y-toros-5-9510"})
    world.operator("POST", "/operator/blocks", {"player_id": "excluded", "blocked": True})
    states = [(state, "real") for state in ("closed", "open", "debit_pending", "credit_pending")]
    # Royal closes at its bet.
    left = [
        _leave(world, game, state, mode)
        for game in TITLES
        for state, mode in (*states, ("closed", "demo"), ("open", "demo"))
        if (game, state) != ("royal", "open")
    ]
    world.fold()
    return {
        "format": FORMAT_VERSION,
        "now_ms": world.clock.ms,
        "api_key": world.api_key,
        "secrets": world.vault.secrets,
        "summary": world.admin("GET", "/reports/summary")["rows"],
        "rounds": [world.operator("GET", f"/operator/rounds/{round_id}").json for round_id in left],
        "wallet": world.wallet.booked,
        "items": scan(world),
    }


def scan(world):
    pages = [world.dynamodb.scan(TableName=world.table_name)]
    while start := pages[-1].get("LastEvaluatedKey"):
        pages.append(world.dynamodb.scan(TableName=world.table_name, ExclusiveStartKey=start))
    return [item for page in pages for item in page["Items"]]


if __name__ == "__main__":
    os.environ["POWERTOOLS_METRICS_NAMESPACE"] = "bolillero"
    text = json.dumps(make_dump(), separators=(",", ":"), default=lambda binary: base64.b64encode(binary).decode())
    with (RELEASED / f"table-{sys.argv[1]}.json").open("x") as file:
        file.write(text.replace('},{"pk"', '},\n{"pk"') + "\n")
