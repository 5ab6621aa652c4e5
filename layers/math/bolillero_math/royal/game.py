"""Royal as the round engine plays it: a board that offers no move."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from bolillero_math.entropy import Entropy, nonce
from bolillero_math.game import (
    Bet,
    Board,
    Document,
    InvalidBet,
    InvalidPaytable,
    JackpotTerms,
    Move,
    Offer,
    Outcome,
    Theory,
    View,
)
from bolillero_math.paytable import DrumPaytable, hash_rules
from bolillero_math.phases import expectation, played_odds
from bolillero_math.schema import format_ratio, parse

RULES = "one-ball-v1"


class RoyalPaytable(DrumPaytable):
    game: Literal["royal"]


@dataclass(frozen=True)
class Round:
    stake: int
    multiplier: str
    jackpot: str | None
    nonce: str
    growth: int


def commitment(multiplier: str, jackpot: str | None, nonce: str) -> str:
    return hashlib.sha256(f"{RULES}|{multiplier}|{nonce}|{jackpot or 'none'}".encode()).hexdigest()


class Royal:
    rules = RULES

    def __init__(self, paytable: Document) -> None:
        self._table = parse(RoyalPaytable, dict(paytable), InvalidPaytable)
        self.ball_values = tuple(prize.multiplier for prize in self._table.prizes)
        self.drum = self._table.drum

    @cached_property
    def rules_hash(self) -> str:
        return hash_rules({**self.paytable, "rules": RULES})

    @property
    def paytable(self) -> Document:
        return self._table.canonical()

    @cached_property
    def jackpots(self) -> Mapping[str, JackpotTerms]:
        return self._table.jackpot_terms(self.ball_values)

    def metrics(self) -> Document:
        table = self._table
        return {
            "base_rtp": str(table.mean_multiplier),
            "total_rtp": str(table.mean_multiplier + table.contributions),
            "hit_paid": str(table.mean(multiplier > 0 for multiplier in self.ball_values)),
            "hit_profit": str(table.mean(multiplier > 1 for multiplier in self.ball_values)),
        }

    def prize_list(self, stake: int) -> list[Document]:
        return self._table.prize_list(self.ball_values, stake)

    def largest_prize(self, stake: int) -> int:
        return self._table.largest_prize(self.ball_values, stake)

    def cost(self, bet: Bet) -> int:
        if bet.setup:
            raise InvalidBet("setup: Royal takes none")
        if bet.stake < 1:
            raise InvalidBet("stake: must be at least one minor unit")
        for multiplier in self.ball_values:
            if bet.stake % multiplier.denominator:
                raise InvalidBet(f"stake: {format_ratio(multiplier)}× of {bet.stake} is not a whole minor unit")
        return bet.stake

    def deal(self, bet: Bet, row: int | None, entropy: Entropy) -> Board:
        if row is None:
            raise ValueError("a Royal round starts with a ball")
        return Board(f"{format_ratio(self.ball_values[row])}|{nonce(entropy)}", self._table.prizes[row].jackpot)

    def open(self, bet: Bet, board: Board, growth: int) -> Round:
        multiplier, _, salt = board.secret.partition("|")
        return Round(bet.stake, multiplier, board.jackpot, salt, growth)

    def offers(self, state: Round) -> tuple[Offer, ...]:
        return ()

    def apply(self, state: Round, move: Move) -> Round:
        raise ValueError("Royal has no moves")

    def auto_move(self, state: Round) -> Move:
        raise ValueError("Royal has no moves")

    def outcome(self, state: Round) -> Outcome:
        payout = int(Fraction(state.multiplier) * state.stake) + state.growth
        return Outcome(payout, payout if state.jackpot else 0)

    def theory(self, state: Round) -> Theory:
        return Theory(self._per_stake.mean * state.stake, self._per_stake.variance * state.stake**2)

    def view(self, state: Round, quote_id: str) -> View:
        result = {
            "multiplier": state.multiplier,
            "jackpot": state.jackpot,
            "growth": state.growth,
            "nonce": state.nonce,
        }
        return View(step=0, commitment=commitment(state.multiplier, state.jackpot, state.nonce), result=result)

    @cached_property
    def _per_stake(self) -> Theory:
        """Over the balls that are played, which windows and an early regeneration can make differ from the table."""
        odds = played_odds(self.drum)
        mean, square = (expectation(odds, [value**power for value in self.ball_values]) for power in (1, 2))
        return Theory(mean + self._table.contributions, square - mean**2)
