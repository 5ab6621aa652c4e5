"""Bingo in the back office: a game with a jackpot and no drum."""

from fractions import Fraction

import pytest

from tests.math.royal.test_game import shipped
from tests.world import STAKE

BINGO, SERIES = (f"/operators/casino/{kind}/bingo/PYG/{STAKE}" for kind in ("paytables", "series"))
DEFAULT = shipped("bingo")
MAX_ROUNDS = 100


def paying(**pays):
    return DEFAULT | {"pays": DEFAULT["pays"] | pays}


def offer(round_, kind):
    return next((each for each in round_["actions"] if each["type"] == kind), None)


def act(player, round_, kind, **fields):
    return player.post(f"/rounds/{round_['round_id']}/actions", {"type": kind, "expected": round_["step"], **fields})


def test_a_raised_prize_moves_the_return_by_its_odds_and_is_saved_and_audited(world):
    current = world.admin("GET", BINGO)
    [frame] = [row for row in current["metrics"]["patterns"] if row["pattern"] == "frame"]
    raised = paying(frame=str(int(frame["multiplier"]) + 10))

    proposed = world.admin("POST", f"{BINGO}/preview", {"paytable": raised})
    saved = world.admin("PUT", BINGO, {"version": 1, "paytable": raised})

    before, after = (Fraction(each["metrics"]["base_rtp"]) for each in (current, proposed))
    assert after - before == 10 * Fraction(frame["odds"]) > 0
    assert (current["has_drum"], current["phases"], current["profiles"]) == (False, [], {})
    assert saved.json == proposed.json | {"version": 2}
    hashes = [each["rules_hash"] for each in world.admin("GET", f"{BINGO}/versions")["versions"]]
    assert hashes == [saved["rules_hash"], current["rules_hash"]] != hashes[::-1]
    [record] = [each for each in world.audit() if each["action"] == "paytable.save"]
    assert (record["before"]["paytable"], record["after"]["paytable"]) == (DEFAULT, raised)


@pytest.mark.parametrize(
    ("proposal", "cause"),
    [
        ({"redistribute": 50}, "bingo has no rows of balls"),
        ({"profile": "classic"}, "profile: only"),
        ({"paytable": paying(double_line="3")}, "pays, double_line: must be above"),
        ({"paytable": DEFAULT | {"extra_rtp": "0.99"}}, "extra_rtp: must not pass the total return"),
    ],
)
def test_a_proposal_that_bingo_cannot_take_is_refused_with_its_cause(world, proposal, cause):
    refused = world.admin("POST", f"{BINGO}/preview", proposal)

    assert refused.error == (422, "INVALID_PAYTABLE")
    assert cause in refused["detail"]


def test_a_template_reaches_the_other_stakes_and_spares_the_customised(world):
    world.set_paytable("bingo", gamble_limit="200")

    rolled = world.admin("POST", "/rollouts", {"template": DEFAULT | {"gamble_limit": "500"}, "apply": True})

    assert {each["verdict"] for each in rolled["paytables"]} == {"updated", "customised"}
    tables = (world.admin("GET", path)["paytable"] for path in (BINGO, BINGO.replace(str(STAKE), "2000")))
    assert [table["gamble_limit"] for table in tables] == ["200", "500"]


def test_every_card_feeds_a_pool_that_staff_see_and_there_is_no_series_to_regenerate(world):
    world.player(game="bingo").start(setup={"cards": 3})
    world.fold()

    drum = world.admin("GET", SERIES, query={"mode": "real"})
    regenerated = world.admin("POST", f"{SERIES}/regenerate", {"number": 1, "mode": "real", "reason": "Why not"})

    [pool] = drum["pools"]
    assert (drum["has_drum"], drum["series"]["balls"]) == (False, None)
    assert Fraction(pool["contributed"]) == 3 * Fraction(DEFAULT["jackpot"]["contribution"])
    assert regenerated["code"] == "MOVE_NOT_ALLOWED"


def test_reports_count_the_cards_and_the_extra_balls(world):
    player, rounds, price = world.player(game="bingo"), [], 0
    while not price and len(rounds) < MAX_ROUNDS:
        round_ = player.start()
        if extra := offer(round_, "extra_ball"):
            round_, price = act(player, round_, "extra_ball", quote_id=extra["quote_id"]), extra["price"]
        if wildcard := offer(round_, "wildcard"):
            round_ = act(player, round_, "wildcard", option=wildcard["options"][0])
        rounds.append(act(player, round_, "collect") if round_["status"] == "open" else round_)
    world.fold()

    [row] = world.admin("GET", "/reports/summary")["rows"]

    assert (row["game"], row["staked"]) == ("bingo", 4 * STAKE * len(rounds))
    assert row["extras"] == price > 0
    assert row["prizes"] == sum(each["payout"] for each in rounds)
    assert world.admin("GET", f"/rounds/{round_['round_id']}")["scene"]["extras"][0]["price"] == price
