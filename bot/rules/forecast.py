"""What the zombies would do if they activated now, from nothing but what the players can see."""

from typing import NamedTuple

from bot.engine import play
from bot.engine.agenda import resolve
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import record
from bot.engine.rounds import BeginPhase
from bot.engine.step import Step
from bot.rules.wounds import Eliminated, Wounded


class Forecast(NamedTuple):
    """The board afterwards, and how it came to that. No zombie card is drawn, and every choice takes its default."""

    game: Game
    events: list[Event]

    @property
    def wounds(self) -> dict[str, int]:
        """The Wounds that each Survivor who is hurt would take."""
        taken: dict[str, int] = {}
        for event in self.events:
            if isinstance(event, Wounded) and event.wounds:
                taken[event.survivor] = taken.get(event.survivor, 0) + event.wounds
        return taken

    @property
    def deaths(self) -> list[Eliminated]:
        return [event for event in self.events if isinstance(event, Eliminated)]


@record
class Halt(Step):
    """Ends a forecast."""

    def run(self, game: Game) -> None:
        game.wait(self)


def forecast(game: Game, *steps: Step) -> Forecast:
    """Play the zombies' activation on a copy of the game, or else `steps`."""
    game = game.public()
    game.state.turns.clear()
    game, events, _ = resolve(game, *(steps or (BeginPhase("interlude"), BeginPhase("activation"))), Halt())
    while game.team and (game.state.pause or game.state.ending):
        if pause := game.state.pause:
            number, question = next(iter(pause.open.items()))
            game, more, _ = play.apply(game, play.Answer(number, question.default))
        else:  # the first death would end the game, but the rest is worth knowing
            game.state.ending = None
            game, more, _ = resolve(game)
        events += more
    return Forecast(game, events)
