"""Observation towers: out of the zombies' reach, with the view from their base and one more Range."""

from collections.abc import Mapping

from bot.engine.game import SIGHT, Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.scenario import SKILLS
from bot.engine.state import Figure, Grant
from bot.engine.terrain import SURVIVOR, Barrier

_LONGER_RANGE = Grant("1-max-range", "tower")

rule = Rule()

LADDER = rule.defines(
    Barrier(
        "ladder",
        lambda game, edge, goal: "Only Survivors climb a ladder.",
        lets_through=lambda mover, edge, into: mover == SURVIVOR,
    )
)


def base_of(game: Game, tower: str) -> str:
    return next(other for edge, other in game.board.exits[tower] if edge.kind == "opening")


@rule.during("setup")
def _ladders(game: Game) -> None:
    for tower in game.mission.towers:
        for edge, _ in game.board.exits[tower]:
            game.set_barrier(edge.id, LADDER.name)


@rule.changes(SIGHT, Stage.CLAMP)
def _as_from_the_base(game: Game, viewer: Viewer, ranges: Mapping[str, int]) -> Mapping[str, int]:
    bases = {tower: base_of(game, tower) for tower in game.mission.towers}
    if viewer.zone in bases:
        return game.sight(viewer._replace(zone=bases[viewer.zone]))
    return {**ranges, **{tower: ranges[base] for tower, base in bases.items() if base in ranges}}


@rule.changes(SKILLS, Stage.ADD)
def _high_ground(game: Game, figure: Figure, skills: tuple[Grant, ...]) -> tuple[Grant, ...]:
    return (*skills, _LONGER_RANGE) if figure.zone in game.mission.towers else skills
