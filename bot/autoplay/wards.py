"""What must be kept clear of zombies on pain of losing: sanctuaries, the Convoy's way, and a Train to leave on."""

from collections.abc import Collection, Mapping
from math import ceil

from bot.autoplay import weights
from bot.autoplay.goals import must_depart
from bot.engine.game import Game, Viewer
from bot.engine.state import Horde
from bot.rules.posse import convoy
from bot.rules.routes import destinations
from bot.rules.western.last_stand import SANCTUARIES
from bot.rules.western.track import engine_slot, speed
from bot.rules.western.train import SLOTS_A_STEP

# The rounds from a sanctuary at which zombies are gone after.
_ALARM = 3


def breach(game: Game, zombies: Mapping[str, Horde], held: Collection[str]) -> float:
    """Weigh how soon zombies could lose the mission. Those in a Zone that is `held` stay there for a round."""
    ahead = {convoy.next_stop(game, figure.zone) or "" for figure in convoy.members(game)}
    risk = _stowaways(game, zombies) + weights.AHEAD * sum(sum(zombies.get(zone, {}).values()) for zone in ahead)
    for sanctuary in game.value(SANCTUARIES, None, ()):
        for zone, horde in zombies.items():
            for kind, count in horde.items():
                if steps := game.terrain.distances(kind, sanctuary).get(zone):
                    rounds = ceil(steps / game.components.zombie[kind].actions) + (zone in held)
                    risk += count * weights.BREACH * weights.RESPITE ** (rounds - 1)
    return risk


def foremost(game: Game) -> str | None:
    """Return the Zone of the zombies who are making for a sanctuary and will be there first, if that is soon."""
    sanctuaries, raiders = game.value(SANCTUARIES, None, ()), list[tuple[int, str]]()
    for zone, horde in game.state.zombies.items() if sanctuaries else ():
        for kind in horde:
            for goal in set(sanctuaries).intersection(destinations(game, Viewer(kind, zone), {})):
                if steps := game.terrain.distances(kind, goal).get(zone):
                    raiders.append((ceil(steps / game.components.zombie[kind].actions), zone))
    rounds, zone = min(raiders, default=(_ALARM + 1, ""))
    return zone if rounds <= _ALARM else None


def _stowaways(game: Game, zombies: Mapping[str, Horde]) -> float:
    train = game.mission.train
    if not train or not must_depart(game):
        return 0
    staying = train.parts(engine_slot(game) + SLOTS_A_STEP[speed(game)])
    aboard = ((zone, sum(zombies[zone].values())) for zone in train.zones if zone in zombies)
    return sum(count * weights.BREACH * (weights.RESPITE**2 if staying[zone] else 1) for zone, count in aboard)
