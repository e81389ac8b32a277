"""Reads a mission's goals as places to go, and finds the way there."""

import heapq
from collections.abc import Iterable
from itertools import product

from bot.content.story import Condition
from bot.engine.game import Game
from bot.engine.terrain import SURVIVOR
from bot.rules.conditions import progress
from bot.rules.doors import is_closed, lock_on
from bot.rules.objectives import Objectives, matching

DOOR_STEPS = 2


def route(game: Game) -> dict[str, int]:
    """Return the steps from each Zone to the team's next errand. It is empty if there is nowhere to be."""
    zones = {figure.zone for figure in game.survivors}
    unmet = (goal for goal in game.mission.win if not progress(game, goal).met)
    # With no tool left among them, an open way round beats waiting at a door.
    equipped = any(game.components.card[item.card].door for figure in game.survivors for item in figure.inventory)
    for goal in sorted(unmet, key=lambda goal: bool(goal.escaped or goal.gathered)):
        # What cannot be reached is locked away, and the key is likely to be an Objective.
        for places, doors in product((_places(game, goal), game.get(Objectives).left), (equipped, True)):
            steps = steps_to(game, places, doors=doors)
            if zones & steps.keys():
                return steps
    return {}


def steps_to(game: Game, places: Iterable[str], *, doors: bool = True) -> dict[str, int]:
    """Return the steps to the nearest of these places. With `doors`, closed ones are no bar unless they are locked."""
    steps: dict[str, int] = {}
    queue = sorted((0, zone) for zone in places)
    while queue:
        distance, zone = heapq.heappop(queue)
        if zone not in steps:
            steps[zone] = distance
            for edge, other in game.board.exits[zone]:
                if game.terrain.passable(SURVIVOR, edge, zone):
                    heapq.heappush(queue, (distance + 1, other))
                elif doors and is_closed(game, edge.id) and not lock_on(game, edge.id):
                    heapq.heappush(queue, (distance + DOOR_STEPS, other))
    return steps


def _places(game: Game, goal: Condition) -> list[str]:
    if goal.taken:
        return matching(game.get(Objectives).left, goal.taken)
    if goal.cleared:
        return [zone for zone in goal.cleared if zone in game.state.zombies]
    place = game.mission.exit if goal.escaped else goal.gathered
    return [place] if place else []
