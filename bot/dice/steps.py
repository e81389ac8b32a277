"""What can be done to dice once they are rolled: keep, drop, re-roll, explode, clamp and count."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar, get_args

Number = int | Fraction
N = TypeVar("N", bound=Number)

COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(slots=True)
class Selector:
    """Picks values by comparing each with `number`, or by rank: the highest, lowest or middle ("h", "l", "m") ones."""

    kind: str
    number: int

    @property
    def by_rank(self) -> bool:
        return self.kind not in COMPARISONS

    def matches(self, value: Number) -> bool:
        return COMPARISONS[self.kind](value, self.number)

    def pick(self, values: Sequence[Number]) -> list[int]:
        """Return the indexes of the values that are meant."""
        kind, number = self.kind, self.number
        if kind in COMPARISONS:
            return [index for index, value in enumerate(values) if self.matches(value)]
        ranked = sorted(range(len(values)), key=values.__getitem__)
        if kind == "h":
            return ranked[: -number - 1 : -1]
        skipped = max(0, len(values) - number) // 2 if kind == "m" else 0
        return ranked[skipped : skipped + number]


Op = Literal["keep", "drop", "reroll", "reroll once", "explode", "explode once", "add one", "minimum", "maximum"]

_SPELLINGS = dict(zip(get_args(Op), ("k", "p", "rr", "ro", "e", "eo", "ra", "mi", "ma"), strict=True))


@dataclass(slots=True)
class Step:
    """One operation, on whatever any of its selectors picks."""

    op: Op
    selectors: tuple[Selector, ...]

    @property
    def by_rank(self) -> bool:
        """Whether a die's fate depends on the other dice."""
        return self.op == "add one" or any(selector.by_rank for selector in self.selectors)

    def pick(self, values: Sequence[Number]) -> list[int]:
        if len(self.selectors) == 1:
            return self.selectors[0].pick(values)
        return list(dict.fromkeys(index for selector in self.selectors for index in selector.pick(values)))

    def survivors(self, values: Sequence[Number]) -> list[int]:
        """Return the indexes that a keep or a drop leaves."""
        picked = self.pick(values)
        return picked if self.op == "keep" else sorted(set(range(len(values))).difference(picked))

    def left_of(self, hand: tuple[N, ...]) -> tuple[N, ...]:
        """Return the values that a keep or a drop leaves, in their order."""
        return tuple(hand[index] for index in sorted(self.survivors(hand)))

    def clamped(self, value: int) -> int:
        bound = self.selectors[0].number
        return max(value, bound) if self.op == "minimum" else min(value, bound)

    def __str__(self) -> str:
        # A bare number means "equal to", except after "k" and "eo".
        written = "".join(f"{_SPELLINGS[self.op]}{each.kind}{each.number}" for each in self.selectors)
        return written if self.op in ("keep", "explode once") else re.sub("(?<![<>])=", "", written)


class Scoring(NamedTuple):
    """Counts dice instead of adding them up. A `double` is a success that counts twice, and a failure takes one off."""

    success: Selector | None = None
    double: Selector | None = None
    failure: Selector | None = None

    def score(self, value: int) -> int:
        success = bool(self.success and self.success.matches(value))
        double = success and bool(self.double and self.double.matches(value))
        return success + double - bool(self.failure and self.failure.matches(value))
