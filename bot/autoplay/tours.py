"""Against the clock: the order in which to see to several places, and whether to split the team for them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nsmallest
from itertools import combinations
from math import inf
from statistics import fmean
from typing import NamedTuple

from bot.autoplay import weights

# The steps to each stop, and last to where the mission ends.
Steps = tuple[float, ...]
Squad = tuple[int, ...]

MOST_STOPS = 8
_SMALLEST_SQUAD = 2
_SHORTLIST = 60


class Stop(NamedTuple):
    """The steps `onward` from a place, its job included, and the stops that must come `before` it."""

    onward: Steps
    before: frozenset[int] = frozenset()


class Leg(NamedTuple):
    """A squad's members and its stops in order, by their indices, and the steps until it is done."""

    squad: Squad
    stops: tuple[int, ...]
    steps: float


_Tail = tuple[float, tuple[int, ...]]


@lru_cache(64)
def tour(stops: tuple[Stop, ...], team: tuple[Steps, ...], enough: float | None, *, has_end: bool) -> tuple[Leg, ...]:
    """Return one leg for the whole team if that takes no more steps than are `enough`, and otherwise perhaps two.

    With no such limit it stays together. A squad is left with no stop only if the mission `has_end`, for it to go to.
    """
    everyone = tuple(range(len(team)))
    whole, apart = _legs(stops, team, everyone)[-1], _spread(team, everyone) > weights.APART
    if enough is None or (whole.steps <= enough and not apart):
        return (whole,)

    def price(legs: Sequence[Leg]) -> float:
        spread = max(spreads[leg.squad] for leg in legs)
        return (
            max(leg.steps for leg in legs)
            + weights.SPARE_LEG * sum(leg.steps for leg in legs)
            + weights.SPREAD * spread
        )

    halves = list(_halves(everyone))
    spreads = {squad: _spread(team, squad) for pair in ((everyone,), *halves) for squad in pair}
    shares = (
        pair
        for one, other in halves
        for pair in zip(_legs(stops, team, one), reversed(_legs(stops, team, other)), strict=True)
        if has_end or all(leg.stops for leg in pair)
    )
    split = min(
        (_with_waiting(stops, team, pair) for pair in nsmallest(_SHORTLIST, shares, price)), key=price, default=()
    )
    return split if split and price(split) < price((whole, whole)) - weights.SPLIT * (not apart) else (whole,)


def _halves(everyone: Squad) -> Iterator[tuple[Squad, Squad]]:
    size = len(everyone) // 2
    for one in combinations(everyone, size) if size >= _SMALLEST_SQUAD else ():
        if len(everyone) % 2 or not one[0]:
            yield one, tuple(member for member in everyone if member not in one)


def _columns(team: Sequence[Steps], squad: Squad) -> list[Steps]:
    return list(zip(*(team[member] for member in squad), strict=True))


def _spread(team: Sequence[Steps], squad: Squad) -> float:
    """Return about how far apart a squad's members stand."""
    return max(max(column) - min(column) for column in _columns(team, squad))


def _legs(stops: tuple[Stop, ...], team: Sequence[Steps], squad: Squad) -> list[Leg]:
    """Return the squad's best tour of each set of stops, which is written as bits. With none, it goes to the end."""
    steps = [fmean(column) for column in _columns(team, squad)]
    legs = [Leg(squad, (), steps[-1])]
    for tails in _tails(stops)[1:]:
        total, order = min(((steps[order[0]] + rest, order) for rest, order in tails), default=(inf, ()))
        legs.append(Leg(squad, order, total))
    return legs


@lru_cache(4)
def _tails(stops: tuple[Stop, ...]) -> list[list[_Tail]]:
    """Return, for each set of stops, the shortest tour of them all from each one that may come first."""
    tails: list[list[_Tail]] = [[]]
    for chosen in range(1, 2 ** len(stops)):
        members = [index for index in range(len(stops)) if chosen >> index & 1]
        tails.append([])
        for first in (index for index in members if stops[index].before.isdisjoint(members)):
            onward = stops[first].onward
            rests = ((onward[order[0]] + rest, order) for rest, order in tails[chosen - 2**first])
            rest, order = min(rests, default=(inf if members[1:] else onward[-1], ()))
            tails[chosen].append((rest, (first, *order)))
    return tails


def _with_waiting(stops: Sequence[Stop], team: Sequence[Steps], legs: Sequence[Leg]) -> tuple[Leg, ...]:
    """Add the time that each squad spends at a stop that the other has yet to open. Two who wait for good never end."""
    reached: dict[int, float] = {}
    clocks, ways = [0.0 for _ in legs], [tuple(map(fmean, _columns(team, leg.squad))) for leg in legs]
    for _ in stops:
        for number, leg in enumerate(legs):
            stop = next((stop for stop in leg.stops if stop not in reached), None)
            if stop is not None and stops[stop].before.issubset(reached):
                opened = (reached[other] + weights.STOP for other in stops[stop].before)
                reached[stop] = clocks[number] = max((clocks[number] + ways[number][stop], *opened))
                ways[number] = stops[stop].onward
    stuck = inf if len(reached) < len(stops) else 0
    timed = zip(legs, clocks, ways, strict=True)
    return tuple(leg._replace(steps=max(leg.steps, clock + way[-1] + stuck)) for leg, clock, way in timed)
