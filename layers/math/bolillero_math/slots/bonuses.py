"""The bonus games. Each deals a few integers, and reads its prizes from them, in total bets.

`deals` lists what the moves can uncover, each as likely as the next. No choice of boxes changes that.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, product
from typing import ClassVar

from bolillero_math.entropy import Entropy, sample
from bolillero_math.game import Document, Offer, Option
from bolillero_math.slots.definition import WILD_BOX
from bolillero_math.slots.reels import Trigger

DIE_FACES = 6
Draws = tuple[int, ...]
Choices = Sequence[Option | None]
"""The option of each move made in the game so far."""


@dataclass(frozen=True)
class Pick:
    """The prizes are shuffled into boxes. Each wild box opened doubles the sum of the others."""

    type: ClassVar[str] = "pick"
    name: str
    trigger: Trigger
    minimum: int
    prizes: tuple[int | str, ...]
    moves: int

    def deal(self, entropy: Entropy) -> Draws:
        return tuple(sample(entropy, range(len(self.prizes)), len(self.prizes)))

    def deals(self) -> Iterable[Draws]:
        return combinations(range(len(self.prizes)), self.moves)

    def offer(self, choices: Choices) -> Offer:
        return Offer("pick", tuple(box for box in range(len(self.prizes)) if box not in choices))

    def gathered(self, draws: Draws, choices: Choices) -> int:
        opened = [self.prizes[draws[int(str(box))]] for box in choices]
        return sum(prize for prize in opened if isinstance(prize, int)) << opened.count(WILD_BOX)

    def last_move(self, draws: Draws, choices: Choices, stake: int) -> Document:
        return {"box": choices[-1], "prize": self.amounts(stake)[draws[int(str(choices[-1]))]]}

    def amounts(self, stake: int) -> list[int | str]:
        return [prize * stake if isinstance(prize, int) else prize for prize in self.prizes]


@dataclass(frozen=True)
class Wheel:
    """One spin of a wheel of equal sectors."""

    type: ClassVar[str] = "wheel"
    moves: ClassVar[int] = 1
    name: str
    trigger: Trigger
    minimum: int
    prizes: tuple[int, ...]

    def deal(self, entropy: Entropy) -> Draws:
        return (entropy.below(len(self.prizes)),)

    def deals(self) -> Iterable[Draws]:
        return ((sector,) for sector in range(len(self.prizes)))

    def offer(self, choices: Choices) -> Offer:
        return Offer("wheel")

    def gathered(self, draws: Draws, choices: Choices) -> int:
        return self.prizes[draws[0]]

    def last_move(self, draws: Draws, choices: Choices, stake: int) -> Document:
        return {"sector": draws[0], "prize": self.prizes[draws[0]] * stake}

    def amounts(self, stake: int) -> list[int]:
        return [prize * stake for prize in self.prizes]


@dataclass(frozen=True)
class Trail:
    """The board game: a piece starts on the first square of a loop, and wins each square that a die lands it on."""

    type: ClassVar[str] = "board"
    name: str
    trigger: Trigger
    minimum: int
    prizes: tuple[int, ...]
    moves: int

    def deal(self, entropy: Entropy) -> Draws:
        return tuple(1 + entropy.below(DIE_FACES) for _ in range(self.moves))

    def deals(self) -> Iterable[Draws]:
        return product(range(1, DIE_FACES + 1), repeat=self.moves)

    def offer(self, choices: Choices) -> Offer:
        return Offer("roll")

    def gathered(self, draws: Draws, choices: Choices) -> int:
        return sum(self.prizes[moved % len(self.prizes)] for moved in accumulate(draws[: len(choices)]))

    def last_move(self, draws: Draws, choices: Choices, stake: int) -> Document:
        square = sum(draws[: len(choices)]) % len(self.prizes)
        return {"die": draws[len(choices) - 1], "square": square, "prize": self.prizes[square] * stake}

    def amounts(self, stake: int) -> list[int]:
        return [prize * stake for prize in self.prizes]


Bonus = Pick | Wheel | Trail
