import hashlib
import json

import pytest

from bolillero_math.game import InvalidReceipt, Move
from bolillero_math.registry import verify_round
from tests.math.bingo.halls import GAME, STAKE, arranged

MOVES = Move("extra_ball"), Move("extra_ball"), Move("wildcard", 10), Move("double", "red"), Move("collect")


def receipt():
    state, cost = arranged(range(1, 10), [50], wildcards=[2]), STAKE
    for move in MOVES:
        assert GAME.view(state, "quote").result is None
        cost += sum(offer.price for offer in GAME.offers(state) if offer.allows(move))
        state = GAME.apply(state, move)
    facts = {"game": "bingo", "status": "closed", "rules": GAME.rules, "rules_hash": GAME.rules_hash, "stake": STAKE}
    return json.loads(json.dumps(facts | vars(GAME.view(state, "quote")) | {"cost": cost, "payout": 240 * STAKE}))


def test_a_played_round_verifies_and_its_commitment_is_as_documented():
    round_ = receipt()
    verify_round(round_)
    cards, order = (",".join(map(str, each)) for each in (range(1, 16), round_["result"]["order"]))
    text = f"thirty-balls-v1|{cards}|{order}|2|rrrrrrrrrrrr|{'ab' * 16}"
    assert round_["commitment"] == hashlib.sha256(text.encode()).hexdigest()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda round_: round_["result"]["order"].reverse(), "commitment"),
        (lambda round_: round_["result"]["order"].pop(), "each of the numbers"),
        (lambda round_: round_["result"].update(wildcards=[]), "commitment"),
        (lambda round_: round_["result"].update(colours="b" * 12), "commitment"),
        (lambda round_: round_["result"].update(growth=STAKE), "growth"),
        (lambda round_: round_["result"].update(cards=[[1]]), "must have 15 numbers"),
        (lambda round_: round_["result"]["paytable"]["pays"].update(vee="5"), "rules_hash"),
        (lambda round_: round_["result"]["moves"][2].update(option=1), "row 3: the rules do not allow"),
        (lambda round_: round_["result"].update(moves=round_["result"]["moves"][:2]), "never chosen"),
        (lambda round_: round_["scene"]["balls"].reverse(), "scene, balls"),
        (lambda round_: round_["scene"]["extras"][0].update(number=51), "scene, extras"),
        (lambda round_: round_.update(cost=round_["cost"] + 100), "cost"),
        (lambda round_: round_.update(payout=120 * STAKE), "payout"),
        (lambda round_: round_.update(step=4), "step"),
    ],
)
def test_a_changed_round_does_not_verify(change, fault):
    round_ = receipt()
    change(round_)
    with pytest.raises(InvalidReceipt, match=fault):
        verify_round(round_)
