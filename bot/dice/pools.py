"""Zombicide's own dice: attacks, Keep rolls and Armor rolls."""

import operator
from enum import Enum
from math import comb, floor
from typing import NamedTuple

from bot.dice.chances import Chances, Effort, Heap
from bot.dice.rolling import Random


class Boost(Enum):
    """The two kinds of risk dice, which differ only in what a 1 is called and what it does to the weapon."""

    ALL_OUT = "All-Out"
    STEAM = "Steam"


class Throw(NamedTuple):
    """A pool as it fell. A mishap is a 1 on a risk die, and each costs one of the weapons."""

    standard: list[int]
    risky: list[int]
    hits: int
    mishaps: int
    lost: int

    @property
    def kept(self) -> bool:
        """Whether a card passed its Keep roll, which takes a Keep value."""
        return bool(self.risky) and not self.lost


class Pool(NamedTuple):
    """Dice that hit on `accuracy` or more, of which the `risk` dice put `weapons` at stake."""

    dice: int
    accuracy: int
    risk: int = 0
    weapons: int = 1

    def throw(self, random: Random) -> Throw:
        standard, risky = six_sided(random, self.dice), six_sided(random, self.risk)
        hits, mishaps = sum(die >= self.accuracy for die in standard + risky), risky.count(1)
        return Throw(standard, risky, hits, mishaps, min(mishaps, self.weapons))

    @property
    def hits(self) -> Chances:
        return binomial(self.dice + self.risk, (7 - self.accuracy) / 6)

    @property
    def mishaps(self) -> Chances:
        return binomial(self.risk, 1 / 6)


class AttackRoll(NamedTuple):
    """An attack. Without a `weapon`, it was given as dice and Accuracy."""

    pool: Pool
    boost: Boost | None = None
    weapon: str = ""
    damage: int | None = None
    notes: tuple[str, ...] = ()
    label: str = ""


class KeepRoll(NamedTuple):
    """Cards by name, each with its Keep value. One with none is discarded without a roll."""

    cards: tuple[tuple[str, int], ...]
    boost: Boost
    notes: tuple[str, ...] = ()
    label: str = ""

    @property
    def pools(self) -> list[Pool]:
        return [Pool(0, 6, risk=keep) for _, keep in self.cards]

    @property
    def kept(self) -> Chances:
        each = ({0: pool.mishaps.between(1), 1: pool.mishaps[0]} for pool in self.pools if pool.risk)
        return Chances(sorted(Heap(Effort(), 0, operator.add).of(each).items()))


class ArmorRoll(NamedTuple):
    """A die for each zombie attack. A hit stops one."""

    pool: Pool
    notes: tuple[str, ...] = ()
    label: str = ""


TableRoll = AttackRoll | KeepRoll | ArmorRoll


def six_sided(random: Random, count: int) -> list[int]:
    return [1 + floor(random() * 6) for _ in range(count)]


def binomial(dice: int, each: float) -> Chances:
    return Chances({count: comb(dice, count) * each**count * (1 - each) ** (dice - count) for count in range(dice + 1)})
