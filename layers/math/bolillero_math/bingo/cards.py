"""The cards of a bet: read from its setup, or dealt."""

import reprlib
from collections.abc import Collection, Sequence

from bolillero_math.bingo.rules import CELLS, COLUMNS, MAX_CARDS, NUMBERS, ROWS
from bolillero_math.entropy import Entropy, sample
from bolillero_math.game import Document, InvalidBet
from bolillero_math.schema import shown

Card = tuple[int, ...]
"""Its numbers, row by row."""


def read_setup(setup: Document | None) -> tuple[Card, ...] | int:
    """The player's cards, or how many to deal."""
    if not setup:
        return MAX_CARDS
    if unknown := set(setup) - {"cards"}:
        raise InvalidBet(f"setup, {shown(min(unknown))}: is not a known key; Bingo takes cards")
    cards = setup["cards"]
    if type(cards) is not int and not isinstance(cards, list):
        raise InvalidBet("setup, cards: must be a list of cards, or how many to deal")
    count = cards if isinstance(cards, int) else len(cards)
    if not 1 <= count <= MAX_CARDS:
        raise InvalidBet(f"setup, cards: a bet has 1 to {MAX_CARDS} cards, not {shown(count)}")
    return cards if isinstance(cards, int) else _read_cards(cards)


def deal_cards(entropy: Entropy, count: int) -> tuple[Card, ...]:
    """Each card's numbers rise down its columns, from left to right, so that they are easy to find."""
    numbers = sample(entropy, range(1, NUMBERS + 1), count * CELLS)
    rising = [sorted(numbers[start : start + CELLS]) for start in range(0, len(numbers), CELLS)]
    return tuple(tuple(number for row in range(ROWS) for number in card[row::ROWS]) for card in rising)


def marks(card: Card, out: Collection[int]) -> int:
    return sum(1 << cell for cell, number in enumerate(card) if number in out)


def _read_cards(given: Sequence[object]) -> tuple[Card, ...]:
    cards: list[Card] = []
    for place, each in enumerate(given, 1):
        card = _read_card(each, f"setup, card {place}")
        for other, earlier in enumerate(cards, 1):
            if shared := set(card) & set(earlier):
                raise InvalidBet(f"setup, card {place}: {min(shared)} is repeated from card {other}")
        cards.append(card)
    return tuple(cards)


def _read_card(card: object, place: str) -> Card:
    if not isinstance(card, list):
        raise InvalidBet(f"{place}: must be a list of {CELLS} numbers")
    if card and all(isinstance(row, list) for row in card):
        if [len(row) for row in card] != [COLUMNS] * ROWS:
            raise InvalidBet(f"{place}: must be {ROWS} rows of {COLUMNS} numbers, or one list of {CELLS}")
        card = [number for row in card for number in row]
    if len(card) != CELLS:
        raise InvalidBet(f"{place}: must have {CELLS} numbers, not {len(card)}")
    for cell, number in enumerate(card):
        if type(number) is not int:
            raise InvalidBet(f"{place}: {reprlib.repr(number)} is not a whole number")
        if not 1 <= number <= NUMBERS:
            raise InvalidBet(f"{place}: {shown(number)} is out of range; the numbers are 1 to {NUMBERS}")
        if number in card[:cell]:
            raise InvalidBet(f"{place}: {number} is repeated")
    return tuple(card)
