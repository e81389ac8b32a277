"""What must be kept clear of zombies on pain of losing: sanctuaries, and a Train that the team is to leave on."""

from collections.abc import Collection, Mapping
from math import ceil

from bot.autoplay import weights
from bot.engine.game import Game
from bot.engine.state import Horde
from bot.rules.conditions import in_force
from bot.rules.western.last_stand import SANCTUARIES
from bot.rules.western.track import engine_slot, speed
from bot.rules.western.train import SLOTS_A_STEP


def breach(game: Game, zombies: Mapping[str, Horde], held: Collection[str]) -> float:
    """Weigh how soon zombies could lose the mission. Those in a Zone that is `held` stay there for a round."""
    risk = _stowaways(game, zombies)
    for sanctuary in game.value(SANCTUARIES, None, ()):
        for zone, horde in zombies.items():
            for kind, count in horde.items():
                if steps := game.terrain.distances(kind, sanctuary).get(zone):
                    rounds = ceil(steps / game.components.zombie[kind].actions) + (zone in held)
                    risk += count * weights.BREACH * weights.RESPITE ** (rounds - 1)
    return risk


def _stowaways(game: Game, zombies: Mapping[str, Horde]) -> float:
    train = game.mission.train
    if not train or not any(goal.departed for goal in in_force(game)):
        return 0
    staying = train.parts(engine_slot(game) + SLOTS_A_STEP[speed(game)])
    aboard = ((zone, sum(zombies[zone].values())) for zone in train.zones if zone in zombies)
    return sum(count * weights.BREACH * (weights.RESPITE**2 if staying[zone] else 1) for zone, count in aboard)
