"""An optional rule: zombies with no open path walk as if the doors were open, and pile up at them."""

from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.rules.doors import DOOR
from bot.rules.routes import first_steps, next_steps

rule = Rule()


def wished_steps(game: Game, zombie: Viewer, goals: list[str]) -> list[str]:
    """Return the first Zone of each shortest path, were every door open."""
    others = tuple((edge, barrier) for edge, barrier in game.state.barriers.items() if barrier != DOOR.name)
    return first_steps(game.scenario.terrain(game.board, others), zombie, goals)


@rule.replaces(next_steps)
def _up_to_the_door(game: Game, zombie: Viewer, goals: list[str]) -> list[str]:
    open_ways = game.terrain.neighbours(zombie.kind)[zombie.zone]
    return next_steps.default(game, zombie, goals) or [
        zone for zone in wished_steps(game, zombie, goals) if zone in open_ways
    ]
