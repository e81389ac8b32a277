"""Against the clock: the order in which to visit several places, and whether to split the team for them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import inf
from statistics import fmean
from typing import NamedTuple

from bot.autoplay import weights

# The steps to each place, and last to where the mission ends, or 0 if it can end anywhere.
Steps = tuple[float, ...]

MOST_PLACES = 8
_SMALLEST_SQUAD = 2


class Leg(NamedTuple):
    """A squad's members and the place that it goes to first, by their indices, and the steps of its whole tour."""

    squad: tuple[int, ...]
    first: int
    steps: float


@lru_cache(64)
def tour(places: tuple[Steps, ...], team: tuple[Steps, ...], enough: float) -> tuple[Leg, ...]:
    """Return one leg for the whole team if that takes no more steps than are `enough`, and otherwise perhaps two."""
    everyone, everywhere = tuple(range(len(team))), 2 ** len(places) - 1
    whole = _legs(places, team, everyone)[everywhere]
    apart = _spread(team, everyone) > weights.APART
    if whole.steps <= enough and not apart:
        return (whole,)
    best, least = (whole,), whole.steps + weights.SPREAD * _spread(team, everyone) - weights.SPLIT * (not apart)
    halves: tuple[Leg, ...] = best
    for one, other in _halves(everyone):
        ours, theirs = _legs(places, team, one), _legs(places, team, other)
        spread = weights.SPREAD * max(_spread(team, one), _spread(team, other))
        for share in range(everywhere + 1):
            short, long = sorted((ours[share].steps, theirs[everywhere - share].steps))
            if (price := long + weights.SPARE_LEG * short + spread) < least:
                halves, least = (ours[share], theirs[everywhere - share]), price
    return halves


def _halves(everyone: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    size = len(everyone) // 2
    for one in combinations(everyone, size) if size >= _SMALLEST_SQUAD else ():
        if len(everyone) % 2 or not one[0]:
            yield one, tuple(member for member in everyone if member not in one)


def _spread(team: Sequence[Steps], squad: Sequence[int]) -> float:
    """Return about how far apart a squad's members stand."""
    columns: list[Steps] = list(zip(*(team[member] for member in squad), strict=True))
    return max(max(column) - min(column) for column in columns)


def _legs(places: tuple[Steps, ...], team: Sequence[Steps], squad: tuple[int, ...]) -> list[Leg]:
    """Return the squad's best tour of each set of places, which is written as bits. With none, it goes to the end."""
    steps = [fmean(column) for column in zip(*(team[member] for member in squad), strict=True)]
    legs = [Leg(squad, len(places), steps[-1] if any(each[-1] for each in places) else inf)]
    for rests in _tails(places)[1:]:
        total, first = min((steps[first] + rest, first) for first, rest in rests.items())
        legs.append(Leg(squad, first, total))
    return legs


@lru_cache(16)
def _tails(places: tuple[Steps, ...]) -> list[dict[int, float]]:
    """Return, for each set of places and each one of them to begin at, the fewest steps that see to them all."""
    tails: list[dict[int, float]] = [{}]
    for chosen in range(1, 2 ** len(places)):
        tails.append({})
        for first in (place for place in range(len(places)) if chosen >> place & 1):
            onward = (places[first][then] + rest for then, rest in tails[chosen - 2**first].items())
            tails[chosen][first] = weights.STOP + min(onward, default=places[first][-1])
    return tails
