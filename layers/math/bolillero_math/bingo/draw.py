"""All that chance decides in a round, and the commitment to it."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from bolillero_math.bingo.cards import Card
from bolillero_math.bingo.rules import CELLS, EXTRA_BALLS, NUMBERS, RULES, WILDCARD_ONE_IN
from bolillero_math.entropy import Entropy, nonce, sample
from bolillero_math.gamble import deal_colours


@dataclass(frozen=True)
class Draw:
    cards: tuple[Card, ...]
    order: tuple[int, ...]
    wildcards: tuple[int, ...]
    """Which extra balls are wildcards, from 1."""
    colours: str
    nonce: str

    @classmethod
    def make(cls, cards: tuple[Card, ...], entropy: Entropy) -> Self:
        order = tuple(sample(entropy, range(1, NUMBERS + 1), NUMBERS))
        wildcards = tuple(extra for extra in range(1, EXTRA_BALLS + 1) if entropy.below(WILDCARD_ONE_IN) == 0)
        return cls(cards, order, wildcards, deal_colours(entropy), nonce(entropy))

    def encode(self) -> str:
        numbers = [number for card in self.cards for number in card], self.order, self.wildcards
        return "|".join((*(b64encode(bytes(each)).decode() for each in numbers), self.colours, self.nonce))

    @classmethod
    def decode(cls, secret: str) -> Self:
        *packed, colours, salt = secret.split("|")
        cells, order, wildcards = (tuple(b64decode(each)) for each in packed)
        cards = tuple(cells[start : start + CELLS] for start in range(0, len(cells), CELLS))
        return cls(cards, order, wildcards, colours, salt)

    @property
    def commitment(self) -> str:
        cards = ";".join(map(_listed, self.cards))
        text = "|".join(
            (RULES, cards, _listed(self.order), _listed(self.wildcards) or "none", self.colours, self.nonce)
        )
        return hashlib.sha256(text.encode()).hexdigest()


def _listed(numbers: Iterable[int]) -> str:
    return ",".join(map(str, numbers))
