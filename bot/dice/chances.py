"""Probability distributions, and a budget for the work of combining them."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from math import fsum
from typing import Any, Generic, TypeVar

from bot.dice import limits
from bot.dice.limits import DiceError

K = TypeVar("K", bound=Any)
R = TypeVar("R", bound=Any)

# Outcomes less likely than this are dropped along the way, which moves no chance by as much as a billionth.
NEGLIGIBLE = 1e-16


class Chances(dict[int, float]):
    """The chance of each result, in rising order. One too rare to matter may be missing, except at either end."""

    @property
    def mean(self) -> float:
        return fsum(result * chance for result, chance in self.items())

    def between(self, low: float, high: float = float("inf")) -> float:
        """Return the chance of a result in that range. It is 0 or 1 only if no other outcome is possible."""
        inside = [chance for result, chance in self.items() if low <= result <= high]
        if len(inside) in (0, len(self)):
            return float(bool(inside))
        return min(max(fsum(inside), NEGLIGIBLE), 1 - NEGLIGIBLE)


class Effort:
    """Combines distributions, and gives up once that has taken too many steps."""

    def __init__(self) -> None:
        self._left = limits.ODDS_STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise DiceError("That has too many outcomes to work out exactly. Try fewer dice, or fewer sides.")

    def mixed(self, first: Mapping[K, float], then: Callable[[K], Mapping[R, float]]) -> dict[R, float]:
        """Return the chances at the end, when what follows depends on the first outcome."""
        ends: dict[R, float] = defaultdict(float)
        for outcome, chance in first.items():
            following = then(outcome)
            self.spend(len(following) + 8)
            for end, share in following.items():
                ends[end] += chance * share
        return ends

    def joined(self, left: Mapping[K, float], right: Mapping[K, float], join: Callable[[K, K], K]) -> dict[K, float]:
        """Return the chances of what two independent outcomes come to."""
        sums = join is operator.add and all(type(outcome) is int for outcome in (*left, *right))
        self.spend(len(left) * len(right) * (1 if sums else 12) + 8)
        ends: dict[K, float] = defaultdict(float)
        for one, chance in left.items():
            for other, share in right.items():
                ends[join(one, other)] += chance * share
        extremes = (min(ends), max(ends)) if ends else ()
        return {end: chance for end, chance in ends.items() if chance > NEGLIGIBLE or end in extremes}


class Heap(Generic[K]):
    """A way to pile outcomes up, such as adding them. `empty` is the pile of none."""

    def __init__(self, effort: Effort, empty: K, join: Callable[[K, K], K]) -> None:
        self.effort = effort
        self.empty = empty
        self._join = join

    def of(self, parts: Iterable[Mapping[K, float]]) -> dict[K, float]:
        pile = {self.empty: 1.0}
        for part in parts:
            pile = self.effort.joined(pile, part, self._join)
        return pile

    def repeated(self, part: Mapping[K, float], times: int) -> dict[K, float]:
        if times < 16 or self._join is not operator.add:  # doubling pays only while piles stay small
            return self.of([part] * times)
        half = self.repeated(part, times // 2)
        return self.of([half, half, *[part] * (times % 2)])
