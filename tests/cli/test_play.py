import json
import time
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bolillero_cli.local.serving import serving
from bolillero_cli.local.stack import running_stack
from bolillero_cli.main import app
from bolillero_cli.play.api import Api, PlayError
from bolillero_cli.play.audit import board_differences, ledger_differences
from bolillero_cli.play.player import Player
from bolillero_cli.sample_operator.ledger import Ledger, Movement
from bolillero_cli.sample_operator.wallet import wallet_app
from bolillero_math.registry import TITLES

MAX_ROUNDS_TO_A_QUOTE = 200
MAX_LOOKS = 600


@pytest.fixture(scope="module")
def stack():
    with running_stack() as running:
        yield running


def play(stack, *options, api_key=None):
    key = api_key or stack.ready.api_key
    return CliRunner().invoke(app, ["play", "--url", stack.ready.url, "--api-key", key, *options])


def player_of(stack, player_id, game="pick4"):
    request = {"game": game, "mode": "real", "currency": "PYG", "player_id": player_id}
    session = Api(stack.ready.url, stack.ready.api_key).post("/v1/sessions", request)
    return Player(Api(stack.ready.url, session["token"]))


def play_until(player, wanted):
    return next(filter(wanted, (player.play(1000) for _ in range(MAX_ROUNDS_TO_A_QUOTE))))


@contextmanager
def other_operator(stack, operator_id):
    """Yields the API key of an operator whose wallet is elsewhere, and that wallet's ledger."""
    issued = {}
    ledger = Ledger(opening_balances={"PYG": 10**8})
    with closing(ledger), serving(wallet_app(ledger, lambda: issued["wallet_secret"])) as url:
        settings = {"name": "Other", "currencies": ["PYG"], "origins": [], "wallet": {"protocol": "native", "url": url}}
        staff = Api(stack.ready.url, stack.ready.superadmin_token)
        issued |= staff.post("/v1/admin/operators", {"operator_id": operator_id, **settings})
        yield issued["api_key"], ledger


def overcharge(ledger, monkeypatch):
    debit = ledger.debit
    monkeypatch.setattr(ledger, "debit", lambda asked, kind: debit(replace(asked, amount=asked.amount + 1), kind))


def test_the_report_agrees_with_the_wallets_books(stack):
    result = play(stack, "--rounds", "10", "--json", "--player", "Ñandú [bold]&", "--currency", "usd", "--stake", "100")
    report = json.loads(result.stdout)
    books = stack.ledger.statement("Ñandú [bold]&", "USD")
    assert (result.exit_code, report["verified"], report["compared"], report["differences"]) == (0, 10, "ledger", [])
    assert len(books.entries) == 10 + report["purchases"] + report["wins"]
    assert (
        report["closing_balance"] == books.balance == books.opening_balance - 1000 - report["extras"] + report["prizes"]
    )


def test_a_crowd_plays_every_game_and_the_totals_come_to_equal_the_wallets_ledger(stack):
    result = play(stack, "--game", "all", "--rounds", "7", "--players", "3", "--currency", "BRL", "--json")
    sittings = json.loads(result.stdout)["sittings"]
    verified = {game: sum(each["verified"] for each in sittings if each["game"] == game) for game in TITLES}
    players = {each["player_id"] for each in sittings}
    assert (result.exit_code, verified, len(players)) == (0, dict.fromkeys(TITLES, 7), 3)
    assert {each["compared"] for each in sittings} == {"ledger"}

    booked = Counter()
    for entry in (entry for player in players for entry in stack.ledger.statement(player, "BRL").entries):
        booked[entry.kind or entry.type] += abs(entry.change)
    stakes, purchases, credits_ = booked["stake"], booked["purchase"], booked["credit"]
    due = {"rounds": 7 * len(TITLES), "staked": stakes, "extras": purchases, "prizes": credits_}
    due |= {"debits": stakes + purchases, "credits": credits_, "ggr": stakes + purchases - credits_}
    due |= {"closing_open_stakes": 0, "closing_pending_credits": 0}

    operator = Api(stack.ready.url, stack.ready.api_key)
    for _ in range(MAX_LOOKS):
        rows = operator.get("/v1/operator/statement", currency="BRL")["rows"]
        if (totals := {figure: sum(row[figure] for row in rows) for figure in due}) == due:
            break
        time.sleep(0.1)
    assert totals == due


def test_named_games_are_played_in_two_currencies_and_shown_apart(stack):
    result = play(stack, "--game", "royal", "--game", "royal", "--rounds", "3")
    assert (result.exit_code, result.stdout.count("royal"), "pick4" in result.stdout) == (0, 2, False)
    assert "3 of 3 boards verified" in result.stdout


def test_one_overcharged_player_fails_a_crowds_run(stack, monkeypatch):
    debit = stack.ledger.debit
    monkeypatch.setattr(
        stack.ledger,
        "debit",
        lambda asked, kind: debit(replace(asked, amount=asked.amount + (asked.currency != "PYG")), kind),
    )
    result = play(stack, "--game", "royal", "--rounds", "2")
    assert (result.exit_code, result.stdout.count("should have booked"), "matches" in result.stdout) == (1, 1, False)


class ScriptedGame:
    """Stands in for the server of a game that is played through `actions`: one list of them for each step."""

    def __init__(self, *steps):
        self.steps, self.moves = steps, []

    def post(self, path, body, idempotency_key=None):
        if path != "/v1/rounds":
            self.moves.append((path, body))
        step = len(self.moves)
        actions, status = (self.steps[step], "open") if step < len(self.steps) else ([], "closed")
        bet = {"round_id": "r", "stake": 100, "cost": 400, "commitment": "c", "credit": "none", "choice": None}
        return bet | {"status": status, "step": step, "actions": actions}


def test_any_other_game_is_played_through_its_actions():
    def extra_ball(quote_id, price):
        return [{"type": "buy", "price": price, "quote_id": quote_id}, {"type": "stop", "quote_id": quote_id}]

    game = ScriptedGame(
        [{"type": "wild", "options": [0]}], extra_ball("q1", 70), extra_ball("q2", 90), [{"type": "take"}]
    )
    played = Player(game).play(100)
    assert game.moves == [
        ("/v1/rounds/r/actions", {"type": "wild", "expected": 0, "option": 0}),
        ("/v1/rounds/r/actions", {"type": "buy", "expected": 1, "quote_id": "q1"}),
        ("/v1/rounds/r/actions", {"type": "stop", "expected": 2, "quote_id": "q2"}),
        ("/v1/rounds/r/actions", {"type": "take", "expected": 3}),
    ]
    assert (played.stake, played.purchases, played.declined) == (400, (70,), True)


def test_bingo_buys_balls_and_its_saved_round_verifies_until_it_is_altered(stack):
    played = play_until(player_of(stack, "caller", "bingo"), lambda played: played.purchases)
    receipt, order = played.receipt, played.receipt["result"]["order"]
    swapped = {**receipt, "result": {**receipt["result"], "order": [*order[:58], order[59], order[58]]}}

    def verify(round_):
        return CliRunner().invoke(app, ["verify", "-"], input=json.dumps(round_))

    assert (played.stake, receipt["cost"]) == (4000, played.cost)
    assert [verify(each).exit_code for each in (receipt, swapped, {**receipt, "payout": 1})] == [0, 1, 1]
    assert "commitment" in verify(swapped).stderr


def test_an_open_round_with_no_move_is_named():
    with pytest.raises(PlayError, match="offers no move"):
        Player(ScriptedGame([])).play(100)


def test_quotes_are_bought_and_declined(stack):
    player = player_of(stack, "shopper")
    bought = play_until(player, lambda played: played.purchases)
    assert bought.receipt["cost"] == bought.cost > 1000
    if not bought.declined:
        assert play_until(player, lambda played: played.declined).receipt["payout"] == 0


def test_a_purchase_the_player_cannot_afford_is_declined(stack, monkeypatch):
    debit = stack.ledger.debit
    monkeypatch.setattr(
        stack.ledger,
        "debit",
        lambda asked, kind: debit(asked if kind == "stake" else replace(asked, amount=10**12), kind),
    )
    played = play_until(player_of(stack, "short"), lambda played: played.declined)
    assert (played.purchases, played.receipt["cost"]) == ((), 1000)
    assert stack.ledger.statement("short", "PYG").entries[-1].refusal == "INSUFFICIENT_FUNDS"


def test_lost_wallet_replies_are_recovered(stack, monkeypatch):
    lost = set()

    def losing_the_first_reply(apply):
        def call(movement, *rest):
            balance = apply(movement, *rest)
            if movement.reference not in lost:
                lost.add(movement.reference)
                raise ConnectionAbortedError
            return balance

        return call

    for name in ("debit", "credit"):
        monkeypatch.setattr(stack.ledger, name, losing_the_first_reply(getattr(stack.ledger, name)))
    result = play(stack, "--rounds", "4")
    assert (result.exit_code, "ledger matches" in result.stdout) == (0, True)
    assert len(lost) >= 4


def test_a_wallet_that_overcharges_fails_the_run(stack, monkeypatch):
    overcharge(stack.ledger, monkeypatch)
    result = play(stack, "--rounds", "1")
    assert result.exit_code == 1
    assert "the wallet has stake -1001" in result.stdout
    assert "matches" not in result.stdout


def test_extra_entries_fail_the_run_even_if_they_cancel_out(stack, monkeypatch):
    debit = stack.ledger.debit

    def debit_twice_and_make_good(asked, kind):
        debit(replace(asked, reference=f"again-{asked.reference}"), kind)
        stack.ledger.credit(Movement(asked.reference, asked.player_id, asked.currency, "phantom", asked.amount))
        return debit(asked, kind)

    monkeypatch.setattr(stack.ledger, "debit", debit_twice_and_make_good)
    result = play(stack, "--rounds", "1", "--json")
    doubled, phantom = json.loads(result.stdout)["differences"]
    assert result.exit_code == 1
    assert "the wallet has stake -1000, stake -1000" in doubled
    assert "phantom, which was not played" in phantom


def test_without_a_sample_ledger_balances_are_compared(stack, monkeypatch):
    with other_operator(stack, "other") as (api_key, ledger):
        honest = play(stack, "--rounds", "2", api_key=api_key)
        overcharge(ledger, monkeypatch)
        greedy = play(stack, "--rounds", "1", api_key=api_key)
    assert (honest.exit_code, "single movements were not compared" in honest.stdout) == (0, True)
    assert (greedy.exit_code, "The balance should be" in greedy.stdout) == (1, True)


def test_a_changed_board_commitment_or_cost_is_found(stack):
    played = player_of(stack, "wary").play(1000)
    renonced = {**played.receipt, "result": {**played.receipt["result"], "nonce": "0" * 32}}
    assert list(board_differences(played)) == []
    for altered, complaint in [
        (replace(played, receipt=renonced), "does not verify"),
        (replace(played, commitment="0" * 64), "another commitment"),
        (replace(played, stake=999), "the player agreed to"),
    ]:
        [difference] = board_differences(altered)
        assert complaint in difference


def test_an_unpaid_win_is_found_and_a_returned_debit_is_not_counted(stack):
    played = player_of(stack, "owed").play(1000)
    won = replace(played, purchases=(), receipt={"round_id": "r", "payout": 5000})

    def entry(entry_type, reference, change, **fields):
        blank = {"round_id": "r", "kind": None, "debit_reference": None}
        return blank | {"type": entry_type, "reference": reference, "change": change, **fields}

    entries = [
        entry("debit", "d1", -1000, kind="stake"),
        entry("debit", "d2", -700, kind="purchase"),
        entry("rollback", "r2", 700, debit_reference="d2"),
    ]
    assert list(ledger_differences([won], [*entries, entry("credit", "c", 5000)])) == []
    assert list(ledger_differences([won], entries)) == [
        "Round r should have booked stake -1000, credit +5000, but the wallet has stake -1000."
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--api-key", "wrong"], "401 UNAUTHORIZED"),
        (["--api-key", "two\nlines"], "holds a character"),
        (["--stake", "7"], "stake"),
        (["--currency", "XYZ"], "currency"),
        (["--game", "poker"], "--game poker is not on offer. Choose from pick4, royal"),
        (["--game", "royal", "--currency", "XYZ"], "--currency XYZ is not on offer"),
        (["--game", "royal", "--stake", "7"], "stake"),
        (["--url", "127.0.0.1:0"], "must begin with https://"),
        (["--url", "http://127.0.0.1:0"], "No answer from"),
    ],
)
def test_a_mistake_is_named(stack, options, cause):
    result = play(stack, *options)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert cause in result.stderr


def test_a_url_needs_a_key():
    result = CliRunner().invoke(app, ["play", "--url", "http://127.0.0.1:0"])
    assert result.exit_code == 2
    assert "or neither" in result.stderr


@pytest.mark.parametrize("options", [[], ["--game", "all", "--player", "ana"]])
def test_several_players_need_a_game_and_no_name(options):
    result = CliRunner().invoke(app, ["play", "--players", "2", *options])
    assert (result.exit_code, "cannot go with" in result.stderr) == (2, True)
