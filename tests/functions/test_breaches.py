"""Limits that change after a paytable was saved, or that a default breaks."""

from tests.world import B2B

OPERATOR = "/operators/casino"


def breaches(world, **settings):
    assert world.admin("PATCH", OPERATOR, settings).status == 200
    found = world.admin("GET", f"{OPERATOR}/breaches")["breaches"]
    return {(each["game"], each["currency"], each["stake"], each["code"]) for each in found}


def test_the_defaults_keep_to_the_default_limits(world):
    assert breaches(world) == set()


def test_a_stake_added_past_the_maximum_prize_is_listed_for_the_games_that_it_takes_there(world):
    limits, others = {"max_prize": {"EUR": 50_000}}, ["pick4", "royal", "bingo"]
    assert breaches(world, limits=limits, stakes={"EUR": [10]}, disabled_games=others) == set()

    # No slot of ten lines takes 105.
    assert breaches(world, stakes={"EUR": [10, 100, 105, 110]}) == {
        ("libros-y-toros", "EUR", 100, "PRIZE_OVER_MAXIMUM"),
        ("libros-y-toros", "EUR", 110, "PRIZE_OVER_MAXIMUM"),
        ("feria", "EUR", 110, "PRIZE_OVER_MAXIMUM"),
    }


def test_a_narrower_band_lists_each_current_paytable_outside_it(world):
    world.set_paytable("pick4", target_rtp="0.95")

    found = breaches(world, currencies=["PYG"], stakes={"PYG": [1000, 2000]}, limits={"min_rtp": "0.9"})

    assert found == {("pick4", "PYG", 2000, "TOTAL_RTP_OUT_OF_BAND")}


def test_an_operators_staff_see_only_its_own(world):
    world.register("other")

    statuses = [world.admin("GET", f"/operators/{each}/breaches", claims=B2B).status for each in ("casino", "other")]

    assert statuses == [200, 403]
