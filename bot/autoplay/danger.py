"""How much the coming Zombie Phase is likely to hurt, in the same units as everything else that is weighed."""

from collections.abc import Sequence

from bot.engine.game import Game, Viewer
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules.noise import din, noise_levels
from bot.rules.routes import destinations
from bot.rules.spawning import active_spawns

WOUND = 7.0
DEATH = 60.0

# The Wounds to reckon with from a zombie that will only arrive, and from a Spawn Zone that may draw a Rush.
_ARRIVAL = 0.13
_RUSH = 1.0


def harm(victims: Sequence[Figure], wounds: float) -> float:
    """Weigh Wounds shared among Survivors: more as they run out of Health to take them with."""
    bearable = sum(figure.health - 1 for figure in victims)
    return wounds * WOUND * (1 + 1.5 / (1 + bearable)) + DEATH * max(0.0, wounds - bearable)


def peril(game: Game, zone: str) -> float:
    """Weigh what the Survivors in a Zone stand to suffer."""
    victims = game.survivors_in(zone)
    if not victims:
        return 0
    distance, kinds = game.terrain.distances(SURVIVOR, zone), game.components.zombie
    wounds = _RUSH * (zone in active_spawns(game))
    for where, horde in game.state.zombies.items():
        steps = distance.get(where)
        for kind, count in horde.items() if steps is not None else ():
            actions = kinds[kind].actions - (steps or 0)
            if actions >= 0 and not (steps and _is_lured(game, Viewer(kind, where))):
                wounds += count * (actions or _ARRIVAL * kinds[kind].toughness)
    return harm(victims, wounds)


def _is_lured(game: Game, zombie: Viewer) -> bool:
    """Whether Noise holds a zombie where it is. Fearing such a horde would keep the team from ever slipping past."""
    if zombie.zone not in din(game) or game.survivors_in(zombie.zone):
        return False
    return zombie.zone in destinations(game, zombie, noise_levels(game))


def team_peril(game: Game) -> float:
    """Weigh the whole team's peril. Those who have yet to act can still get themselves out of trouble."""
    zones = dict.fromkeys(figure.zone for figure in game.survivors)
    stuck = {figure.zone for figure in game.survivors if figure.acted}
    return sum(peril(game, zone) * (1 if zone in stuck else 0.6) for zone in zones)
