"""Bingo's money, through the real handlers."""

import json
from fractions import Fraction

import pytest

from bolillero_core.clock import DAY_MS, MINUTE_MS
from bolillero_math.registry import verify_round
from tests.bingo_boards import CARDS, JACKPOT, JACKPOT_AND_NEAR, LINE, NEAR, NONCE, NOTHING, WILD, draw, start_on
from tests.core.wallets.hub88_connection import Connection
from tests.fakes import answers, is_down, loses_reply, refuses
from tests.world import OPENING, STAKE

PAYS = {"line": "3", "vee": "4", "cross": "12", "checkers": "40", "pyramid": "60", "double_line": "100"}
PAYS |= {"frame": "500", "bingo": "1500"}
POOL = {"name": "bingo", "seed": "5000", "contribution": "0.125", "cap": "5000", "hourly_increment": "0"}
BET = ("debit", -2 * STAKE)
# In NEAR, the two numbers to go add 97 and 57 stakes. One ball in 20 is a wildcard, and takes the 97.
WORTH = [STAKE * (Fraction(19, 20) * Fraction(97 + 57, left) + Fraction(97, 20)) for left in (30, 29)]
FIRST_PRICE, SECOND_PRICE = 13_900, 14_200
"""Those over 0.7, rounded up to a tenth of the stake."""
NOT_ALLOWED = (409, "MOVE_NOT_ALLOWED")


@pytest.fixture
def player(world):
    world.set_paytable("bingo", pays=PAYS, jackpot=POOL, extra_rtp="0.7", gamble_limit="15")
    return world.player(game="bingo")


def offered(round_):
    return [action["type"] for action in round_["actions"]]


def extra_ball(round_):
    return next(action for action in round_["actions"] if action["type"] == "extra_ball")


def buy_two(player):
    return player.act(player.act(start_on(player, NEAR), "extra_ball"), "extra_ball")


def report(world, name):
    assert world.fold() == []
    [row] = world.operator("GET", f"/operator/{name}")["rows"]
    return row


def meter(player):
    player.world.fold()
    [pool] = player.get("/paytable", stake=STAKE)["jackpots"]
    return pool["amount"]


@pytest.mark.parametrize(
    ("setup", "cards"),
    [(None, 4), ({}, 4), ({"cards": 1}, 1), ({"cards": 3}, 3), ({"cards": CARDS}, 2)],
)
def test_one_debit_pays_for_all_the_cards(world, player, setup, cards):
    started = player.start(setup=setup)

    assert [(kind, call["amount"]) for kind, call in world.wallet.sent if kind == "debit"] == [("debit", cards * STAKE)]
    assert (started["stake"], started["cost"], len(started["scene"]["cards"])) == (cards * STAKE, cards * STAKE, cards)


def test_each_extra_ball_is_a_debit_and_the_win_is_one_credit_at_the_end(world, player):
    bought = buy_two(player)
    debits = [BET, ("debit", -FIRST_PRICE), ("debit", -SECOND_PRICE)]
    assert (world.moved(), bought["scene"]["win"], bought["payout"]) == (debits, 100 * STAKE, None)

    closed = player.act(bought, "collect")

    assert world.moved() == [*debits, ("credit", 100 * STAKE)]
    assert [call.get("kind") for _, call in world.wallet.sent] == ["stake", "purchase", "purchase", None]
    assert (closed["cost"], closed["balance"]) == (30_100, OPENING - 30_100 + 100 * STAKE)
    verify_round(closed.json)


def test_a_round_with_nothing_to_offer_closes_with_its_bet(world, player):
    lost = start_on(player, NOTHING)

    assert (lost["status"], lost["payout"], lost["actions"], world.moved()) == ("closed", 0, [], [BET])


def test_repeated_requests_charge_and_pay_nothing_more(world, player):
    started = start_on(player, NEAR, "key")
    bought = player.act(started, "extra_ball")
    assert player.act(started, "extra_ball")["scene"] == start_on(player, NEAR, "key")["scene"] == bought["scene"]

    closed = player.act(bought, "collect")

    assert player.act(bought, "collect")["result"] == player.act(started, "extra_ball")["result"] == closed["result"]
    assert world.moved() == [BET, ("debit", -FIRST_PRICE), ("credit", 3 * STAKE)]
    assert len(world.wallet.sent) == 3


@pytest.mark.parametrize("cards", [CARDS[::-1], CARDS[:1], 2])
def test_a_key_cannot_be_used_again_for_other_cards(world, player, cards):
    start_on(player, NOTHING, "key")

    assert player.start("key", setup={"cards": cards}).error == (409, "IDEMPOTENCY_MISMATCH")
    assert world.moved() == [BET]


@pytest.mark.parametrize("cards", [True, 1.0])
def test_a_key_used_again_does_not_take_another_type_for_the_same_number(player, cards):
    player.start("key", setup={"cards": 1})

    assert player.start("key", setup={"cards": cards}).error == (409, "IDEMPOTENCY_MISMATCH")


def test_a_ball_is_sold_only_under_the_quote_on_offer(world, player):
    started = start_on(player, NEAR)
    bought = player.act(started, "extra_ball")

    assert player.act(bought, "extra_ball", quote_id=extra_ball(started)["quote_id"]).error == (409, "QUOTE_STALE")
    assert player.act(bought, "extra_ball", quote_id=None).error == NOT_ALLOWED
    assert player.act(bought, "extra_ball", expected=2).error == (409, "STALE_STEP")
    assert player.act(started, "collect").error == (409, "STALE_STEP")
    assert world.moved() == [BET, ("debit", -FIRST_PRICE)]


def test_a_refused_purchase_reveals_nothing_and_the_same_ball_is_quoted_again(world, player):
    started = start_on(player, NEAR)
    world.wallet.script.append(refuses("INSUFFICIENT_FUNDS"))

    assert player.act(started, "extra_ball").error == (402, "INSUFFICIENT_FUNDS")

    again = player.read(started)
    assert (again["scene"], again["step"], extra_ball(again)["price"]) == (started["scene"], 0, FIRST_PRICE)
    assert player.act(started, "extra_ball").error == (409, "QUOTE_STALE")
    assert player.act(again, "extra_ball")["scene"]["extras"] == [
        {"number": 60, "wildcard": False, "price": FIRST_PRICE}
    ]
    assert world.moved() == [BET, ("debit", -FIRST_PRICE)]


def test_a_purchase_with_no_answer_reveals_nothing_until_it_is_confirmed(world, player):
    started = start_on(player, WILD)
    world.wallet.script.append(loses_reply)

    pending = player.act(started, "extra_ball")

    assert (pending.status, pending["scene"], pending["actions"]) == (202, started["scene"], [])
    assert player.act(started, "collect").error == (409, "PAYMENT_PENDING")
    assert offered(player.recover(pending)) == ["wildcard"]
    assert world.moved() == [BET, ("debit", -FIRST_PRICE)]


def test_a_purchase_that_is_never_confirmed_is_given_back_unseen(world, player):
    started = start_on(player, NEAR)
    world.wallet.script.extend([loses_reply])
    player.act(started, "extra_ball")

    world.schedule(6 * MINUTE_MS)

    assert world.moved() == [BET, ("debit", -FIRST_PRICE), ("rollback", FIRST_PRICE)]
    assert (player.read(started)["scene"], player.read(started)["cost"]) == (started["scene"], 2 * STAKE)


def test_no_ball_shows_before_the_stake_is_confirmed(world, player):
    world.wallet.always = is_down
    pending = player.start()
    world.wallet.always = answers

    assert (pending.status, pending["scene"], pending["commitment"]) == (202, None, None)
    assert len(player.recover(pending)["scene"]["balls"]) == 30


def test_an_open_round_looks_the_same_whatever_is_still_to_come(world, player):
    other = draw(range(1, 10), then=(13,), wildcards=(1, 2), colours="b" * 12)
    shown = [start_on(player, NEAR), start_on(world.player("p2", game="bingo"), other)]

    differing = {name for name, value in shown[0].json.items() if shown[1][name] != value}

    assert differing == {"round_id", "player_id", "commitment", "actions"}
    assert [extra_ball(each)["price"] for each in shown] == [FIRST_PRICE, FIRST_PRICE]
    assert not any(NONCE in reply.text for reply in world.replies)


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"cards": [[*CARDS[0][:14], 3]]}, "card 1: 3 is repeated"),
        ({"cards": [CARDS[0], [*CARDS[1][:14], 7]]}, "card 2: 7 is repeated from card 1"),
        ({"cards": [[*CARDS[0][:14], 61]]}, "61 is out of range"),
        ({"cards": [[0, *CARDS[0][1:]]]}, "0 is out of range"),
        ({"cards": [[True, *CARDS[0][1:]]]}, "not a whole number"),
        ({"cards": [[1.0, *CARDS[0][1:]]]}, "not a whole number"),
        ({"cards": [CARDS[0][:14]]}, "must have 15 numbers, not 14"),
        ({"cards": CARDS * 3}, "1 to 4 cards, not 6"),
        ({"cards": []}, "1 to 4 cards, not 0"),
        ({"cards": 5}, "1 to 4 cards, not 5"),
        ({"cards": None}, "must be a list of cards"),
        ({"cards": 1, "lucky": 7}, "lucky"),
    ],
)
def test_invalid_cards_are_named_and_cost_nothing(world, player, setup, fault):
    refused = player.start("key", setup=setup)

    assert (refused.error, world.wallet.sent) == ((422, "INVALID_REQUEST"), [])
    assert fault in refused["detail"]
    assert start_on(player, NOTHING, "key")["status"] == "closed"


def test_a_wildcard_takes_only_a_number_that_is_not_out_and_costs_nothing_more(world, player):
    wild = player.act(start_on(player, draw(range(2, 11), wildcards=(1,))), "extra_ball")
    debits = world.moved()

    for option in (True, 1.0, [1], -1, "x" * 65):
        assert player.act(wild, "wildcard", option).error == (422, "INVALID_REQUEST")
    for move in (("wildcard", 2), ("wildcard", 61), ("wildcard", "1"), ("wildcard",), ("collect",), ("jump",)):
        assert player.act(wild, *move).error == NOT_ALLOWED

    assert player.act(wild, "wildcard", 1)["scene"]["win"] == 100 * STAKE
    assert world.moved() == debits


@pytest.mark.parametrize("fields", [{"expected": True}, {"expected": None}, {"type": ""}, {"price": 1}])
def test_a_malformed_action_names_its_field(player, fields):
    refused = player.act(start_on(player, LINE), "collect", **fields)

    assert refused.error == (422, "INVALID_REQUEST")
    assert next(iter(fields)) in refused["detail"]


def test_another_players_round_takes_no_action(world, player):
    assert world.player("p2", game="bingo").act(start_on(player, LINE), "collect").error == (404, "NOT_FOUND")


def test_doubles_move_no_money_until_the_limit_closes_the_round(world, player):
    doubled = player.act(start_on(player, NEAR), "double", "red")
    assert (doubled["scene"]["win"], offered(doubled), world.moved()) == (6 * STAKE, ["double", "collect"], [BET])

    assert player.act(doubled, "double", "black")["status"] == "closed"
    assert world.moved() == [BET, ("credit", 12 * STAKE)]


def test_a_lost_double_pays_nothing_and_cannot_be_guessed_again(world, player):
    started = start_on(player, LINE)

    assert player.act(started, "double", "black")["payout"] == 0
    assert player.act(started, "double", "red").error == (409, "STALE_STEP")
    assert world.moved() == [BET]


def test_the_celebration_counts_the_cards_and_the_balls_bought(player):
    def tier(round_):
        return player.act(round_, "collect")["celebration"]["tier"]

    assert tier(start_on(player, NEAR)) == "prize"
    assert tier(player.act(start_on(player, NEAR), "extra_ball")) == "credits_received"
    assert tier(start_on(player, draw(range(1, 11)))) == "ultra_win"
    assert tier(buy_two(player)) == "prize"


@pytest.mark.parametrize(
    "leave",
    [
        lambda world: world.schedule(DAY_MS + MINUTE_MS),
        lambda world: world.operator("POST", "/operator/blocks", {"player_id": "p1", "blocked": True}),
    ],
    ids=["abandoned", "excluded"],
)
def test_an_unattended_round_takes_the_best_wildcard_buys_nothing_and_is_paid(world, player, leave):
    wild = player.act(start_on(player, WILD), "extra_ball")

    leave(world)

    closed = world.operator("GET", f"/operator/rounds/{wild['round_id']}").json
    assert closed["result"]["moves"][1:] == [{"type": "wildcard", "option": 10}, {"type": "collect", "option": None}]
    assert world.moved() == [BET, ("debit", -FIRST_PRICE), ("credit", 100 * STAKE)]
    verify_round(closed)


def test_each_card_feeds_the_jackpot_and_no_extra_ball_does(world, player):
    for _ in range(3):
        player.act(buy_two(player), "collect")
    assert meter(player) == 5000 * STAKE

    start_on(player, NOTHING)

    assert meter(player) == 5001 * STAKE
    assert report(world, "statement")["closing_jackpot_liability"] == STAKE


def test_the_jackpot_takes_its_growth_when_drawn_and_is_never_gambled(world, player):
    world.set_paytable("bingo", gamble_limit="20000")
    for _ in range(8):
        start_on(player, NOTHING)
    world.fold()

    first = start_on(player, JACKPOT_AND_NEAR)
    second = start_on(world.player("p2", game="bingo"), JACKPOT)

    assert (first["scene"]["win"], offered(first)) == ((5002 + 3) * STAKE, ["extra_ball", "collect"])
    assert player.act(first, "double", "red").error == NOT_ALLOWED
    assert (second["status"], second["payout"], second["jackpot"]) == ("closed", 5000 * STAKE, "bingo")
    closed = player.act(player.act(first, "extra_ball"), "collect")
    _, credit = world.wallet.sent[-1]
    assert (credit["amount"], credit["jackpot"]) == (5102 * STAKE, 5002 * STAKE)
    assert (closed["celebration"]["jackpot"], closed["celebration"]["stops_auto"]) == ("bingo", True)
    row = report(world, "statement")
    assert (row["jackpots"], row["closing_jackpot_liability"]) == (10_002 * STAKE, STAKE // 2)
    verify_round(closed.json)


def test_a_bingo_on_an_extra_ball_is_no_jackpot(world, player):
    world.ledger.open_account("rich", "PYG", 10**7)
    rich = world.player("rich", game="bingo")

    closed = rich.act(start_on(rich, draw(range(1, 15), then=(15,))), "extra_ball")

    assert (closed["payout"], closed["jackpot"], world.wallet.sent[-1][1]["jackpot"]) == (1500 * STAKE, None, 0)


@pytest.mark.parametrize(
    ("settings", "offers"),
    [
        ({"market": {"purchases": False}}, ["double", "collect"]),
        ({"market": {"gambles": False}}, ["extra_ball", "collect"]),
        ({"market": {"purchases": False, "gambles": False}}, []),
        ({"limits": {"max_purchase": {"PYG": FIRST_PRICE - 1}}}, ["double", "collect"]),
        ({"limits": {"max_purchase": {"PYG": FIRST_PRICE}}}, ["extra_ball", "double", "collect"]),
    ],
)
def test_the_operator_decides_what_may_be_offered(world, player, settings, offers):
    assert world.admin("PATCH", "/operators/casino", settings).status == 200

    started = start_on(player, NEAR)

    assert offered(started) == offers
    for move in (("extra_ball",), ("double", "red")):
        if move[0] not in offers:
            assert player.act(started, *move, quote_id="any").error == NOT_ALLOWED
    closed = player.act(started, "collect") if offers else started
    assert world.moved() == [BET, ("credit", 3 * STAKE)]
    verify_round(closed.json)


def test_an_open_round_keeps_its_rules_and_the_next_takes_the_new_ones(world, player):
    started = start_on(player, NEAR)
    world.set_paytable("bingo", pays=PAYS | {"double_line": "110"}, extra_rtp="0.6")

    closed = player.act(player.act(player.act(started, "extra_ball"), "extra_ball"), "collect")
    following = start_on(player, draw(range(1, 11)))

    assert (closed["cost"], closed["payout"], closed["rules_hash"]) == (30_100, 100 * STAKE, started["rules_hash"])
    assert following["scene"]["win"] == 110 * STAKE
    assert following["rules_hash"] == player.get("/paytable", stake=STAKE)["rules_hash"] != started["rules_hash"]


def test_demo_and_real_show_the_same_rules_hash_before_and_after_a_change(world, player):
    demo = world.player(game="bingo", mode="demo")

    def hashes(each):
        return each.get("/session")["rules_hash"], start_on(each, NOTHING)["rules_hash"]

    before = hashes(demo)
    assert hashes(player) == before
    world.set_paytable("bingo", gamble_limit="16")
    after = hashes(demo)
    assert hashes(player) == after
    assert not {*before} & {*after}


def test_reports_are_exact(world, player):
    start_on(player, NOTHING)
    player.act(buy_two(player), "collect")
    player.act(player.act(start_on(player, LINE), "double", "red"), "collect")
    player.act(start_on(player, NEAR), "extra_ball")

    row, extras = report(world, "summary"), FIRST_PRICE + SECOND_PRICE

    figures = [row[name] for name in ("game", "rounds", "staked", "extras", "prizes", "open_stakes")]
    assert figures == ["bingo", 3, 6 * STAKE, extras, 106 * STAKE, 2 * STAKE + FIRST_PRICE]
    expected = 6 * STAKE * Fraction(player.get("/paytable", stake=STAKE)["rtp"]) + sum(WORTH)
    assert Fraction(row["theoretical_rtp"]) == round(expected / (6 * STAKE + extras), 7)
    assert Fraction(row["actual_rtp"]) == Fraction(106 * STAKE, 6 * STAKE + extras)
    statement = report(world, "statement")
    assert statement["credits"] - statement["debits"] == sum(change for _, change in world.moved())


def test_a_new_session_resumes_the_round_and_a_replay_shows_it(world, player):
    wild = player.act(start_on(player, WILD), "extra_ball")

    resumed = world.player(game="bingo").get("/session")["round"]
    link = world.operator("GET", f"/operator/rounds/{wild['round_id']}")["replay_url"]
    replay = world.request("GET", "/v1/replay", bearer=link.partition("#token=")[2])

    assert (resumed["scene"], resumed["actions"]) == (wild["scene"], wild["actions"])
    assert (replay["round"]["scene"], NONCE in json.dumps(replay.json)) == (wild["scene"], False)


def test_hub88_lists_the_game_and_books_a_bet_for_the_cards_and_for_each_ball(world):
    hub = Connection(world)
    player = hub.launched(game_code="bingo")

    closed = player.act(buy_two(player), "collect")

    assert {"game_code": "bingo", "name": "Bingo", "enabled": True}.items() <= next(
        game for game in hub.ask("/game/list").json if game["game_code"] == "bingo"
    ).items()
    amounts = [2 * STAKE, *(extra["price"] for extra in closed["scene"]["extras"]), closed["payout"]]
    assert hub.calls() == ["bet", "bet", "bet", "win"]
    assert [call["amount"] for _, call in hub.wallet.sent] == [amount * 100_000 for amount in amounts]
    assert [call["round_closed"] for _, call in hub.wallet.sent] == [False, False, False, True]
