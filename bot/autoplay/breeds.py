"""How the classic edition's zombies differ: in the ways that they come, and in what killing them sets off."""

from collections.abc import Mapping
from math import ceil
from threading import Lock
from weakref import ref

from cachetools import LRUCache, cached

from bot.autoplay import weights
from bot.engine.game import Game
from bot.engine.scenario import Scenario
from bot.engine.state import Horde
from bot.engine.terrain import Terrain
from bot.rules.attacks import Attack, profile
from bot.rules.classic.airways import air_distances
from bot.rules.classic.breeds.crowz import FLIGHT

_ODD_MOVERS = ("flies", "lunges", "grabs")
_ZONES_KEPT = 20_000


def come_alike(game: Game) -> bool:
    """Whether every zombie goes where a Walker would, one Zone an Action."""
    odd = any(zombie.trait in _ODD_MOVERS for zombie in game.components.zombies)
    return not (odd or game.mission.holes or game.mission.security or game.mission.barbwire)


# A terrain belongs to one scenario. The key is weak, so as to keep neither in memory.
@cached(LRUCache(_ZONES_KEPT, len), lambda _, terrain, kind, target: (ref(terrain), kind, target), Lock())
def approach(scenario: Scenario, terrain: Terrain, kind: str, target: str) -> Mapping[str, int]:
    """Return the Actions that a zombie needs to be among those in the target, from each Zone where it ever could."""
    mission, zombie = scenario.box.mission, scenario.box.components.zombie[kind]
    if zombie.trait == "flies":
        return {zone: ceil(far / FLIGHT) for zone, far in air_distances(mission.grid, target).items()}
    stride = 1 + (zombie.trait == "lunges")
    stuck = {*mission.holes * (zombie.trait != "climbs"), *mission.security * (zombie.actions * stride == 1)}
    steps, frontier = {target: 0}, [target]
    for zone in frontier:
        for edge, other in terrain.board.exits[zone]:
            if other not in steps and other not in stuck and terrain.passable(kind, edge, zone):
                steps[other] = steps[zone] + 1
                frontier.append(other)
    if zombie.trait == "grabs" and target not in mission.towers:  # it pulls its prey the last step
        return {zone: far - (far > 1) for zone, far in steps.items()}
    return {zone: ceil(far / stride) for zone, far in steps.items()}


def crawling(game: Game, attack: Attack, dead: Horde) -> float:
    """Weigh the chance that one of the misses is a 1, and leaves a Crawler of these dead."""
    if not any(game.components.zombie[kind].breed == "skinner" for kind in dead) or attack.card(game).clean:
        return 0
    figures = profile(game, attack)
    misses = max(0, figures.dice - sum(dead.values()))
    underfoot = attack.zone == game.state.figures[attack.survivor].zone
    chance = 1 - (1 - 1 / (figures.accuracy - 1)) ** misses
    return chance * weights.KILL * (1 + underfoot)
