"""Randomness as plain data: a secret seed and a count of the numbers drawn from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Chance:
    """The only source of randomness in a game. Dice in `script` are rolled first, which is how tests fix them."""

    seed: str
    counter: int = 0
    script: tuple[int, ...] = ()

    def below(self, limit: int) -> int:
        # A hash, so that the rolls players have seen tell them nothing about the next.
        self.counter += 1
        return int.from_bytes(blake2b(f"{self.seed}:{self.counter}".encode(), digest_size=8).digest()) % limit

    def roll(self, dice: int) -> tuple[int, ...]:
        scripted, self.script = self.script[:dice], self.script[dice:]
        return (*scripted, *(self.below(6) + 1 for _ in range(dice - len(scripted))))

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        return tuple(pile.pop(self.below(len(pile))) for _ in range(len(pile)))
