"""Finds the way, through doors and round hordes."""

import heapq
from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple

from bot.autoplay import weights
from bot.autoplay.hazards import detours
from bot.engine.board import Edge
from bot.engine.game import Game, Viewer
from bot.engine.terrain import SURVIVOR
from bot.rules.burning_zone import Burning
from bot.rules.classic.places.barricades import is_blocked
from bot.rules.doors import is_closed, lock_on
from bot.rules.noise import noise_levels
from bot.rules.objective_cards import waits_for
from bot.rules.reading import unread
from bot.rules.routes import destinations, next_steps

# Where a route may lead: along streets only, through what is open, or also through unlocked doors.
Passage = Literal["streets", "open", "doors"]

FAR = 40  # the steps to a place with no way to it

_DOOR_STEPS = 2
_BARRICADE_STEPS = 12
_WORST_CROWD = 4


class Route(NamedTuple):
    """The way to a place from each Zone that has one: how many steps it is worth, and the Zone that comes next."""

    steps: dict[str, float]
    onward: dict[str, str]

    def way_from(self, zone: str) -> list[str]:
        way = [zone]
        while (onward := self.onward.get(way[-1], way[-1])) != way[-1]:
            way.append(onward)
        return way


NOWHERE = Route({}, {})


def crowding(game: Game) -> dict[str, float]:
    """Return the steps that fire and zombies add to a way through each Zone, where they are or are heading."""
    noise, crowds = noise_levels(game), defaultdict[str, float](float)
    for zone, horde in game.state.zombies.items():
        crowds[zone] += weights.IN_THE_WAY * sum(horde.values())
        for kind, count in horde.items():
            ends = [zone]
            for _ in range(game.components.zombie[kind].actions):
                zombie = Viewer(kind, ends[0])
                ends = next_steps(game, zombie, destinations(game, zombie, noise)) or ends[:1]
            for end in ends:
                crowds[end] += weights.CUTTING_OFF * count / len(ends)
    if fire := game.get(Burning).zone:
        crowds[fire] = _WORST_CROWD
    return crowds


def route_to(game: Game, place: str, passage: Passage, crowds: Mapping[str, float]) -> Route:
    route, queue = Route({}, {}), [(0.0, place, place)]
    shut = {card.door for card in unread(game).values() if card.door and waits_for(game, card)}
    tolls = detours(game)
    while queue:
        steps, zone, onward = heapq.heappop(queue)
        if zone not in route.steps:
            route.steps[zone], route.onward[zone] = steps, onward
            for edge, other in game.board.exits[zone]:
                if other not in route.steps and (crossing := _crossing(game, edge, other, zone, passage, shut)):
                    delay = min(_WORST_CROWD, crowds.get(other, 0)) + tolls.get(other, 0)
                    heapq.heappush(queue, (steps + crossing + delay, other, zone))
    return route


def _crossing(game: Game, edge: Edge, side: str, into: str, passage: Passage, shut: set[str]) -> int | None:
    if passage == "streets" and not _is_a_road(game, edge):
        return None
    if game.terrain.passable(SURVIVOR, edge, into):
        return 1
    if passage == "doors" and is_closed(game, edge.id) and not (edge.id in shut or lock_on(game, edge.id, side)):
        return _DOOR_STEPS
    return _BARRICADE_STEPS if passage == "doors" and is_blocked(game, edge.id) else None


def _is_a_road(game: Game, edge: Edge) -> bool:
    mission = game.mission
    if edge.id in mission.double_doors:
        return mission.indoors.isdisjoint(edge.sides)
    return edge.kind == "street" and not any(side in mission.holes or side in mission.tents for side in edge.sides)
