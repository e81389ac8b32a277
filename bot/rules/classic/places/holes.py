"""Holes, which are easier to get into than out of, and the planks across them."""

from collections.abc import Mapping

from bot.engine.game import SIGHT, Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.rules.paths import GAIT, STOPS, Gait
from bot.rules.routes import WAYS_ON, Advance

CLIMB = 2

rule = Rule()
rule.changes(STOPS, Stage.ADD)(lambda game, _, zones: zones.union(game.mission.holes))


@rule.changes(GAIT, Stage.ADD)
def _climb_out(game: Game, figure: Figure, gait: Gait) -> Gait:
    return gait._replace(climb=CLIMB) if figure.zone in game.mission.holes else gait


@rule.changes(WAYS_ON, Stage.CLAMP)
def _stuck(game: Game, advance: Advance, ways: tuple[str, ...]) -> tuple[str, ...]:
    kind, zone, _ = advance.zombie
    return ways if zone not in game.mission.holes or game.components.zombie[kind].trait in ("climbs", "flies") else ()


@rule.changes(SIGHT, Stage.ADD)
def _along_a_plank(game: Game, viewer: Viewer, ranges: Mapping[str, int]) -> Mapping[str, int]:
    return {**ranges, **{other: 1 for edge, other in game.board.exits[viewer.zone] if edge.kind == "plank"}}
