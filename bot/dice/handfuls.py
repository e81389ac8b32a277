"""The exact chances of one handful of dice, with its keeps, re-rolls and explosions.

Most steps treat each die alone, so one die is worked out and the rest is addition. A step that goes by rank needs the
whole hand.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import takewhile
from math import comb
from typing import Any, Generic

from bot.dice.chances import NEGLIGIBLE, Effort, Heap, K
from bot.dice.limits import DiceError
from bot.dice.steps import Step
from bot.dice.syntax import Dice, Extras

# Values in rising order.
Hand = tuple[Any, ...]
# What a die that shows some value will come to.
Fate = Callable[[int], Mapping[K, float]]

_LOSSLESS = ("reroll", "reroll once", "minimum", "maximum")
# Dealing by rank takes time with the square of the dice.
_MOST_RANKED = 200


def merged(one: Hand, other: Hand, only: slice = slice(None)) -> Hand:
    return tuple(sorted(one + other)[only])


def dice_odds(effort: Effort, dice: Dice) -> Mapping[Any, float]:
    extras = dice.extras or Extras()
    effort.spend(len(dice.faces) * 8 * (1 + len(extras.steps)))
    die = dict.fromkeys(dice.faces, 1 / len(dice.faces))
    count, steps, sums = dice.count + abs(extras.advantage), extras.every_step, Heap(effort, 0, operator.add)
    worth: Callable[[int], int] = extras.scoring.score if extras.scoring else int
    implode = None if extras.scoring else extras.implode
    if not any(step.by_rank for step in steps):
        fate = _fate(steps, sums, die, lambda value: {worth(value): 1.0})
        if implode is not None:
            fate = partial(_imploding, sums, die, implode, fate)
        return sums.repeated(effort.mixed(die, fate), count)
    if implode is not None or any(step.op == "explode" and step.by_rank for step in steps):
        raise DiceError("The odds are not worked out for dice that explode by rank, or that implode and are ranked.")
    before = tuple(takewhile(lambda step: not step.by_rank, steps))
    after = steps[len(before) :]
    if all(step.op in _LOSSLESS for step in before) and all(map(_keeps_by_rank, after)) and count <= _MOST_RANKED:
        ranks: Hand = tuple(range(count))
        for step in after:
            ranks = step.left_of(ranks)
        single = effort.mixed(die, _fate(before, sums, die, lambda value: {value: 1.0}))
        return _sum_of_ranks(effort, single, count, ranks, worth)
    return effort.mixed(_hands(effort, die, count, before, after), lambda hand: {sum(map(worth, hand)): 1.0})


def _keeps_by_rank(step: Step) -> bool:
    return step.op in ("keep", "drop") and all(selector.by_rank for selector in step.selectors)


def _imploding(
    sums: Heap[int], die: Mapping[int, float], most: int, fate: Fate[int], value: int
) -> Mapping[int, float]:
    return sums.of([fate(value), {-face: chance for face, chance in die.items()}]) if value <= most else fate(value)


def _fate(steps: Sequence[Step], heap: Heap[K], die: Mapping[int, float], at_last: Fate[K]) -> Fate[K]:
    fate = at_last
    for step in reversed(steps):
        fate = cache(_Alone(step, heap, die, fate).fate)
    return fate


class _Alone(Generic[K]):
    """A step that treats each die alone, given what `later` steps make of a die."""

    def __init__(self, step: Step, heap: Heap[K], die: Mapping[int, float], later: Fate[K]) -> None:
        self._step, self._heap, self._die, self._later = step, heap, die, later

    def fate(self, value: int) -> Mapping[K, float]:
        op, picked = self._step.op, self._picks(value)
        if op in ("minimum", "maximum"):
            return self._later(self._step.clamped(value))
        if op in ("keep", "drop"):
            return self._later(value) if picked == (op == "keep") else {self._heap.empty: 1.0}
        if not picked:
            return self._later(value)
        return self._new if op in ("reroll", "reroll once") else self._heap.of([self._later(value), self._new])

    def _picks(self, value: int) -> bool:
        return any(selector.matches(value) for selector in self._step.selectors)

    @cached_property
    def _new(self) -> Mapping[K, float]:
        """What a die that this step rolls comes to, with any that follow from it."""
        mixed, die, later = self._heap.effort.mixed, self._die, self._later
        if self._step.op in ("reroll once", "explode once"):
            return mixed(die, later)
        stops = {face: chance for face, chance in die.items() if not self._picks(face)}
        if self._step.op == "reroll":
            return mixed(dict.fromkeys(stops, 1 / len(stops)), later)
        goes_on = mixed({face: chance for face, chance in die.items() if face not in stops}, later)
        chains = [mixed(stops, later)]
        while sum(chains[-1].values()) > NEGLIGIBLE:
            chains.append(self._heap.of([chains[-1], goes_on]))
        return mixed(dict.fromkeys(range(len(chains)), 1.0), chains.__getitem__)


def _sum_of_ranks(
    effort: Effort, die: Mapping[int, float], count: int, ranks: Hand, worth: Callable[[int], int]
) -> Mapping[int, float]:
    """Deal the dice out to each face in turn, lowest first, so that their ranks are known and no hand is listed."""
    below = [sum(rank < dealt for rank in ranks) for dealt in range(count + 1)]
    totals: dict[int, Mapping[int, float]] = {0: {0: 1.0}}  # by how many dice have been dealt
    for face in sorted(die):
        effort.spend(sum((len(sums) + 8) * (count + 1 - dealt) for dealt, sums in totals.items()))
        following: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for dealt, sums in totals.items():
            for more in range(count + 1 - dealt):
                share, ends = comb(count - dealt, more) * die[face] ** more, following[dealt + more]
                gain = worth(face) * (below[dealt + more] - below[dealt])
                for total, chance in sums.items():
                    ends[total + gain] += chance * share
        totals = dict(following)
    return totals[count]


def _hands(
    effort: Effort, die: Mapping[int, float], count: int, before: Sequence[Step], after: Sequence[Step]
) -> Mapping[Hand, float]:
    """List every hand. When only the best or worst few will be kept, the others are forgotten along the way."""
    whole, (first, *others) = Heap[Hand](effort, (), merged), after[0].selectors
    heap = whole
    if after[0].op == "keep" and first.kind in ("h", "l") and first.number and not others:
        only = slice(-first.number, None) if first.kind == "h" else slice(first.number)
        heap = Heap[Hand](effort, (), partial(merged, only=only))
    hands = heap.repeated(effort.mixed(die, _fate(before, heap, die, _held)), count)
    for step in after:
        effort.spend(sum(map(len, hands)) * 4)
        hands = effort.mixed(hands, _on_hand(step, whole, die))
    return hands


def _held(value: int) -> Mapping[Hand, float]:
    return {(value,): 1.0}


def _on_hand(step: Step, heap: Heap[Hand], die: Mapping[int, float]) -> Callable[[Hand], Mapping[Hand, float]]:
    if step.op in ("keep", "drop"):
        return lambda hand: {step.left_of(hand): 1.0}
    if not step.by_rank:
        fate = _fate([step], heap, die, _held)
        return lambda hand: heap.of(map(fate, hand))
    fresh = heap.effort.mixed(die, _held)

    def with_new_dice(hand: Hand) -> Mapping[Hand, float]:
        picked = step.pick(hand)[: 1 if step.op == "add one" else None]
        if step.op in ("reroll", "reroll once"):
            hand = tuple(value for index, value in enumerate(hand) if index not in picked)
        return heap.of([{hand: 1.0}, *[fresh] * len(picked)])

    return with_new_dice
