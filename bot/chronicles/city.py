"""Where the Survivors are, and how dangerous it is there."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import get_args

from bot.chronicles.character import Shortage
from bot.chronicles.clock import is_night
from bot.chronicles.naming import RuleError, named
from bot.chronicles.state import SUPPLIES, Chronicle
from bot.content.chronicles.book import book
from bot.content.chronicles.city import District, Location

WORST_THREAT = 4
UNDERCITY = "undercity"
_USUAL_THREAT = 1


def places() -> Iterator[District | Location]:
    for district in book().districts.values():
        yield district
        yield from district.locations


def place_named(typed: str) -> tuple[str, str]:
    """Return the ids of a district and, if one was named, of a location in it."""
    place = named(typed, places(), "district or location")
    if isinstance(place, District):
        return place.id, ""
    return next(each.id for each in book().districts.values() if place in each.locations), place.id


def location(district: str, place: str) -> Location | None:
    return next(each for each in book().districts[district].locations if each.id == place) if place else None


def here(game: Chronicle) -> Location | None:
    return location(game.district, game.location)


def name_of(district: str, place: str = "") -> str:
    found = location(district, place)
    return f"{f'{found.name}, ' if found else ''}{book().districts[district].name}"


def threat_at(game: Chronicle, district: str, place: str = "") -> int:
    return max(0, min(WORST_THREAT, _unbounded(game, district, place)))


def threat(game: Chronicle) -> int:
    return threat_at(game, game.district, game.location) if game.district else _USUAL_THREAT


def set_threat(game: Chronicle, district: str, place: str, level: int) -> None:
    shift = level - _unbounded(game, district, place)
    game.threats[place or district] = game.threats.get(place or district, 0) + shift
    game.tell("world", f"is now Threat Level {level}.", name_of(district, place))


def neighbours(district: str) -> list[str]:
    districts = book().districts
    return [
        each.id for each in districts.values() if district in each.borders or each.id in districts[district].borders
    ]


def safest_route(game: Chronicle, start: str, end: str) -> list[str]:
    """Return the districts to cross, both ends included. Nobody goes underground unless they mean to."""
    paths, seen = [(0, [start])], set()
    while True:
        cost, path = heappop(paths)
        if path[-1] == end:
            return path
        if path[-1] not in seen:
            seen.add(path[-1])
            for step in neighbours(path[-1]):
                if step != UNDERCITY or step == end:
                    heappush(paths, (cost + threat_at(game, step), [*path, step]))


def set_out(game: Chronicle) -> None:
    """Begin a Mission Phase, unless one is on. Shelter Actions that were not taken lapse."""
    game.require_party()
    if game.phase == "mission":
        return
    if game.is_open(SUPPLIES):
        raise RuleError("It is not settled who goes short of supplies. /gm cover takes the default.")
    game.tell("mission", "The Mission Phase begins.")
    if game.phase == "shelter" and game.shelter is None:
        game.tell("hurt", "With no shelter, everyone is Weakened, with Unreliable Gear and a Medication Shortage.")
        for who in game.party:
            who.shortages = [*get_args(Shortage)]
    game.phase = "mission"
    for who in game.characters.values():
        who.downtime = []


def _unbounded(game: Chronicle, district: str, place: str) -> int:
    level = book().districts[district].threat + game.threats.get(district, 0)
    if found := location(district, place):
        level += found.threat + found.by_day * (not is_night(game)) + game.threats.get(place, 0)
    return level
