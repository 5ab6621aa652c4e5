from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bolillero_cli.seeded import SeededEntropy
from bolillero_math.bingo.draw import Draw
from bolillero_math.bingo.game import Bingo
from bolillero_math.game import Bet, InvalidBet, Move, Outcome
from tests.math.bingo.halls import CARDS, GAME, STAKE, arranged, offered, paytable
from tests.math.tables import fits

BUY, COLLECT = Move("extra_ball"), Move("collect")
TOP, MIDDLE = range(1, 6), range(6, 11)
NEARLY_TWO_LINES = range(1, 10)


def scene(state):
    return GAME.view(state, "quote").scene


def played(state, *moves):
    for move in moves:
        state = GAME.apply(state, move)
    return state


def test_a_pattern_replaces_those_it_contains_and_adds_to_the_others():
    assert arranged(TOP).win == 3 * STAKE
    assert arranged([*TOP, *MIDDLE]).win == 120 * STAKE
    assert arranged([*TOP, 7, 9, 13]).win == (3 + 4) * STAKE
    assert arranged([*TOP, *range(16, 21), *range(31, 35)], cards=3).win == 6 * STAKE


def test_the_scene_tells_when_each_win_came_and_went():
    wins = scene(played(arranged(NEARLY_TWO_LINES, [10]), BUY))["wins"]
    assert [(win["pattern"], win["at"], win["until"]) for win in wins] == [("line", 5, 31), ("double_line", 31, None)]


def test_a_round_with_nothing_to_offer_closes_at_once():
    assert GAME.outcome(arranged([1, 2, 3, 4])) == Outcome(0)
    assert GAME.outcome(arranged(NEARLY_TWO_LINES, purchases=False, gambles=False)) == Outcome(3 * STAKE)


def test_an_extra_ball_costs_its_expected_gain_over_extra_rtp_rounded_up():
    # Of 30 numbers one gains 117 stakes and one 72, and a wildcard gains 117: 11.835 stakes, or 12.59 at 94%.
    assert offered(arranged(NEARLY_TWO_LINES))["extra_ball"].price == 12_600
    assert "extra_ball" in offered(arranged(NEARLY_TWO_LINES, max_purchase=12_600))
    assert "extra_ball" not in offered(arranged(NEARLY_TWO_LINES, max_purchase=12_599))


def test_ten_extra_balls_are_the_most():
    assert "extra_ball" in offered(played(arranged(NEARLY_TWO_LINES), *[BUY] * 9))
    assert "extra_ball" not in offered(played(arranged(NEARLY_TWO_LINES), *[BUY] * 10))


def test_a_wildcard_is_any_number_not_out_and_the_order_then_skips_it():
    state = played(arranged(NEARLY_TWO_LINES, [50, 51], wildcards=[1]), BUY)
    assert list(offered(state)) == ["wildcard"]
    assert set(offered(state)["wildcard"].options) == set(range(1, 61)) - set(scene(state)["balls"])
    assert GAME.auto_move(state) == Move("wildcard", 10)
    extras = scene(played(state, Move("wildcard", 50), BUY))["extras"]
    assert [(extra["number"], extra["wildcard"]) for extra in extras] == [(50, True), (51, False)]


def test_a_double_ends_the_extra_balls_and_pays_twice_or_nothing():
    state = arranged(NEARLY_TWO_LINES, colours="rb" * 6)
    won = played(state, Move("double", "red"))
    assert list(offered(won)) == ["double", "collect"]
    assert GAME.outcome(played(won, COLLECT)) == Outcome(6 * STAKE)
    assert GAME.outcome(played(won, Move("double", "red"))) == Outcome(0)


def test_no_double_is_offered_whose_prize_would_pass_the_limit():
    state = played(arranged([*TOP, *MIDDLE]), *[Move("double", "red")] * 3)
    assert GAME.outcome(state) == Outcome(960 * STAKE)


def test_a_bingo_within_the_thirty_wins_the_jackpot_which_is_never_gambled():
    game = Bingo(paytable(gamble_limit="1000000"))
    state = arranged(CARDS[0], growth=7 * STAKE, game=game)
    assert game.outcome(state) == Outcome(5007 * STAKE, 5007 * STAKE)


def test_two_bingos_win_two_seeds_and_one_growth():
    state = arranged([*CARDS[0], *CARDS[1]], cards=2, growth=7 * STAKE)
    assert GAME.outcome(state) == Outcome(10_007 * STAKE, 10_007 * STAKE)
    assert sum(win["amount"] for win in scene(state)["wins"] if win["until"] is None) == 10_007 * STAKE


def test_a_bingo_on_an_extra_ball_is_no_jackpot():
    assert GAME.outcome(played(arranged(range(1, 15), [15]), BUY)) == Outcome(2000 * STAKE, 0)


def test_a_dealt_board_names_the_jackpot_when_a_card_is_full():
    class InOrder:
        def below(self, bound):
            return 0

    assert GAME.deal(Bet(STAKE, {"cards": [list(CARDS[1])]}), None, InOrder()).jackpot == "bingo"
    assert GAME.deal(Bet(STAKE, {"cards": [list(CARDS[2])]}), None, InOrder()).jackpot is None


def test_one_extra_ball_in_twenty_is_a_wildcard_and_the_colours_are_even():
    entropy = SeededEntropy("draws")
    draws = [Draw.make(CARDS, entropy) for _ in range(3000)]
    wild = Counter(extra in draw.wildcards for draw in draws for extra in range(1, 11))
    assert fits(wild, {True: Fraction(1, 20), False: Fraction(19, 20)})
    assert fits(Counter("".join(draw.colours for draw in draws)), dict.fromkeys("rb", Fraction(1, 2)))
    assert fits(Counter(draw.order[30] for draw in draws), dict.fromkeys(range(1, 61), Fraction(1, 60)))


def open_states(game, seed, cards, stake):
    """Those at which a ball is for sale, for a player who buys them all and gives wildcards any number."""
    entropy, bet = SeededEntropy(seed), Bet(stake, {"cards": cards})
    for _ in range(3):
        state = game.open(bet, game.deal(bet, None, entropy), 0)
        state = replace(state, draw=replace(state.draw, wildcards=(1 + entropy.below(10),)))
        while offers := offered(state, game):
            if wildcard := offers.get("wildcard"):
                state = game.apply(state, Move("wildcard", wildcard.options[entropy.below(len(wildcard.options))]))
            elif "extra_ball" in offers:
                yield state
                state = game.apply(state, BUY)
            else:
                break


def with_next(state, number):
    """The same round as far as the player can see, whose next extra ball is this number, or a wildcard for None."""
    hidden = [each for each in state.draw.order[30:] if each != number]
    order = (*state.draw.order[:30], *([number] if number else []), *reversed(hidden))
    wildcards = () if number else (len(state.extras) + 1,)
    return replace(state, draw=replace(state.draw, order=order, wildcards=wildcards, colours="b" * 12))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(), st.integers(1, 4), st.integers(1, 100_000), st.sampled_from(["0.5", "0.94", "0.9524"]))
def test_no_extra_ball_returns_more_than_extra_rtp_nor_is_priced_on_what_is_hidden(seed, cards, stake, extra_rtp):
    game = Bingo(paytable(extra_rtp=extra_rtp))
    for state in open_states(game, seed, cards, stake):
        left = [number for number in range(1, 61) if number not in state.out]
        plain = [game.apply(with_next(state, number), BUY).win - state.win for number in left]
        wildcard = game.apply(with_next(state, None), BUY)
        chosen = [game.apply(wildcard, Move("wildcard", number)).win - state.win for number in left]
        worth = Fraction(19 * sum(plain), 20 * len(left)) + Fraction(max(chosen), 20)

        price, step = offered(state, game)["extra_ball"].price, -(-stake // 10)
        assert min(plain) >= 0
        assert (price - step) * Fraction(extra_rtp) < worth <= price * Fraction(extra_rtp)
        assert game.apply(wildcard, game.auto_move(wildcard)).win - state.win == max(chosen)
        assert game.theory(wildcard).mean - game.theory(state).mean == worth
        for twin in (with_next(state, None), with_next(state, left[0])):
            assert game.offers(twin) == game.offers(state)
            assert game.view(twin, "quote").scene == game.view(state, "quote").scene


def test_the_property_meets_many_states():
    assert len([state for seed in range(20) for state in open_states(GAME, seed, 4, STAKE)]) > 100


def test_the_debit_is_the_stake_for_each_card():
    rows = [list(range(start, start + 5)) for start in (1, 6, 11)]
    setups = [None, {"cards": 2}, {"cards": [rows]}, {"cards": [list(card) for card in CARDS[:3]]}]
    assert [GAME.cost(Bet(STAKE, setup)) // STAKE for setup in setups] == [4, 2, 1, 3]


def test_four_dealt_cards_share_out_the_sixty_numbers():
    state = GAME.open(Bet(STAKE), GAME.deal(Bet(STAKE), None, SeededEntropy(1)), 0)
    assert sorted(number for card in scene(state)["cards"] for number in card) == list(range(1, 61))


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"cards": []}, "1 to 4 cards, not 0"),
        ({"cards": 5}, "1 to 4 cards, not 5"),
        ({"cards": True}, "must be a list of cards"),
        ({"card": 1}, "card: is not a known key"),
        ({"cards": [7]}, "card 1: must be a list of 15 numbers"),
        ({"cards": [list(range(1, 15))]}, "card 1: must have 15 numbers, not 14"),
        ({"cards": [[[1, 2, 3]] * 5]}, "card 1: must be 3 rows of 5"),
        ({"cards": [[*range(1, 15), 61]]}, "card 1: 61 is out of range"),
        ({"cards": [list(range(15))]}, "card 1: 0 is out of range"),
        ({"cards": [[*range(1, 15), 3]]}, "card 1: 3 is repeated"),
        ({"cards": [[*range(1, 15), "15"]]}, "card 1: '15' is not a whole number"),
        ({"cards": [[*range(1, 15), 15.0]]}, "card 1: 15.0 is not a whole number"),
        ({"cards": [list(range(1, 16)), list(range(15, 30))]}, "card 2: 15 is repeated from card 1"),
    ],
)
def test_invalid_cards_are_refused_by_their_fault(setup, fault):
    with pytest.raises(InvalidBet, match=fault):
        GAME.cost(Bet(STAKE, setup))


def test_a_stake_at_which_a_pay_is_no_whole_unit_is_refused():
    with pytest.raises(InvalidBet, match=r"3\.5× of 5 is not a whole minor unit"):
        Bingo(paytable(pays={"line": "3.5"})).cost(Bet(5))
