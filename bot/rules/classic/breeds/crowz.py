"""Crowz fly up to three Zones with their one Action."""

from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.classic.airways import air_distances
from bot.rules.classic.places.tents import hidden_tents
from bot.rules.horde import has_trait
from bot.rules.routes import WAYS_ON, Advance

FLIGHT = 3

rule = Rule()


@rule.changes(WAYS_ON, Stage.SET)
def _as_the_crow_flies(game: Game, advance: Advance, ways: tuple[str, ...]) -> tuple[str, ...]:
    """They take one line to each goal. With so many as short, splitting among them all would empty the box."""
    kind, origin, _ = advance.zombie
    if not has_trait(game, kind, "flies"):
        return ways
    grid, barred = game.mission.grid, {*game.mission.security, *hidden_tents(game)}
    near = {zone: far for zone, far in air_distances(grid, origin).items() if far <= FLIGHT and zone not in barred}
    ends = set()
    for goal in advance.goals:
        left = air_distances(grid, goal)
        ends.add(min((left[zone], far, zone) for zone, far in near.items())[-1])
    return () if origin in advance.goals else tuple(sorted(ends - {origin}))
