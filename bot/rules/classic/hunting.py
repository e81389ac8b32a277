"""Where zombies go when the way is shut: for someone they can reach, or else up to the door."""

from collections.abc import Mapping

from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.rules.horde import has_trait
from bot.rules.noise import noticed
from bot.rules.routes import destinations, first_steps, next_steps

rule = Rule()


@rule.replaces(destinations)
def _within_reach(game: Game, zombie: Viewer, noise: Mapping[str, int]) -> list[str]:
    def is_open(zone: str) -> bool:
        return zombie.zone in game.terrain.distances(zombie.kind, zone)

    goals = destinations.default(game, zombie, noise)
    if any(map(is_open, goals)) or has_trait(game, zombie.kind, "flies"):
        return goals
    prey = {figure.zone for figure in noticed(game)}
    if not prey.isdisjoint(game.sight(zombie)):
        return goals
    reachable = {zone: noise[zone] for zone in prey if is_open(zone)}
    return destinations.default(game, zombie, reachable) or goals


@rule.replaces(next_steps)
def _pile_up(game: Game, zombie: Viewer, goals: list[str]) -> list[str]:
    if ways := next_steps.default(game, zombie, goals):
        return ways
    wished = first_steps(game.scenario.terrain(game.board, ()), zombie, goals)
    return [zone for zone in wished if zone in game.terrain.neighbours(zombie.kind)[zombie.zone]]
