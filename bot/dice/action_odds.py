"""The exact chances of a Chronicles pool, with and without forcing."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.dice.action_dice import HEAD, MOLOTOV, ORDINARY, ActionPool
from bot.dice.chances import Chances, Effort, Heap


class ActionOdds(NamedTuple):
    """`unforced` and `all_forced` count successes. `lasting_trouble` is Trouble that forcing cannot avoid.

    Each Stress is a mean over all rolls, with no maximum, for a player who forces only dice that reach that aim.
    """

    unforced: Chances
    all_forced: Chances
    trouble: float
    lasting_trouble: float
    stress_to_succeed: float
    stress_to_avoid_trouble: float
    stress_to_force_all: float


class _Tally(NamedTuple):
    molotovs: int = 0
    heads: int = 0
    forcible: int = 0
    useless: int = 0

    @property
    def needed(self) -> int:
        """The dice that it takes to avoid Trouble."""
        return max(0, self.heads - self.molotovs)

    def plus(self, other: "_Tally") -> "_Tally":
        return _Tally(*map(sum, zip(self, other, strict=True)))

    def turned(self, dice: int) -> "_Tally":
        """A Condition takes the highest numbers, so those that could be forced go first."""
        high = min(dice, self.forcible)
        low = min(dice - high, self.useless)
        return self.plus(_Tally(0, high + low, -high, -low))


def action_odds(pool: ActionPool) -> ActionOdds:
    effort = Effort()
    tallies = _tallies(pool, effort)

    def chances(figure: Callable[[_Tally], int]) -> Chances:
        return Chances(sorted(effort.mixed(tallies, lambda tally: {figure(tally): 1.0}).items()))

    return ActionOdds(
        unforced=chances(lambda tally: tally.molotovs),
        all_forced=chances(lambda tally: tally.molotovs + tally.forcible),
        trouble=chances(lambda tally: tally.needed).between(1),
        lasting_trouble=chances(lambda tally: tally.needed - tally.forcible).between(1),
        stress_to_succeed=chances(lambda tally: 0 if tally.molotovs else min(1, tally.forcible)).mean,
        stress_to_avoid_trouble=chances(lambda tally: tally.needed if tally.needed <= tally.forcible else 0).mean,
        stress_to_force_all=chances(lambda tally: tally.forcible).mean,
    )


def _tallies(pool: ActionPool, effort: Effort) -> Mapping[_Tally, float]:
    faces = Counter(
        _Tally(face == MOLOTOV, face == HEAD, pool.accuracy <= face < MOLOTOV, HEAD < face < pool.accuracy)
        for face in range(HEAD, MOLOTOV + 1)
    )
    die = {tally: count / faces.total() for tally, count in faces.items()}
    mastery_die = effort.mixed(die, lambda tally: die if tally.heads else {tally: 1.0})
    heap, ordinary = Heap(effort, _Tally(), _Tally.plus), min(pool.dice, ORDINARY)
    after_condition = effort.mixed(heap.repeated(die, ordinary), lambda tally: {tally.turned(pool.turned): 1.0})
    return heap.of([after_condition, *[mastery_die] * (pool.dice - ordinary)])
