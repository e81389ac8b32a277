"""Leaving through the Exit."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import FREE, Args, Option, Verb
from bot.rules.companions import at_heel, stranded
from bot.rules.conditions import in_force, progress

rule = Rule()


@record
class Escaped(Event):
    """A Survivor left the board alive."""

    survivor: str
    zone: str


def still_to_do(game: Game) -> list[str]:
    """Return the goals that keep the Exit shut, so that nobody can strand the team by leaving early."""
    others = (progress(game, goal) for goal in in_force(game) if not goal.escaped)
    left_behind = (f"Rally {game.name(figure.id)} in {figure.zone}" for figure in stranded(game))
    return [*(goal.text for goal in others if not goal.met), *left_behind]


def _is_the_plan(game: Game) -> bool:
    return any(goal.escaped for goal in in_force(game))


@rule.offers
class Escape(Verb):
    """End the turn by leaving through an Exit that holds no zombies."""

    name = "escape"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        here = figure.zone == game.mission.exit and figure.zone not in game.state.zombies
        if here and _is_the_plan(game) and not still_to_do(game):
            yield (), FREE

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not game.mission.exit:
            return "This mission has no Exit."
        if figure.zone != game.mission.exit:
            return f"The Exit is in {game.mission.exit}. Move there first."
        if unmet := still_to_do(game):
            return f"Nobody leaves until the job is done: {'; '.join(unmet)}."
        if not _is_the_plan(game):
            return "No goal asks anyone to leave. Play on."
        return f"There are zombies in {figure.zone}. Clear the Exit first."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Escape"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        for leaving in (figure, *at_heel(game, figure)):
            leaving.fate = "escaped"
            game.emit(Escaped(leaving.id, leaving.zone))

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return figure.zone == game.mission.exit
