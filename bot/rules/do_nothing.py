"""Ending a turn early."""

from collections.abc import Iterator

from bot.engine.budget import turn_of
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.rounds import end_turn
from bot.engine.state import Figure, Turn
from bot.engine.verbs import FREE, Args, Option, Verb

rule = Rule()


@record
class Waited(Event):
    """A Survivor let a whole turn go by."""

    survivor: str
    zone: str


@rule.offers
class EndTurn(Verb):
    """Give up the Actions that are left."""

    name = "end"
    fits_lent_turn = True

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        yield (), FREE

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "End turn"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        if turn_of(game, figure) == Turn(figure.id):
            game.emit(Waited(figure.id, figure.zone))
        end_turn(game)
