"""Spending the Bonus Actions on a Campaign Sheet."""

from collections.abc import Iterator

from bot.engine.budget import is_used, turn_of
from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import FREE, Args, Option, Verb
from bot.rules.ko import lying
from bot.rules.sheets import JUST_EARNED, Sheets, write

rule = Rule()


@record
class BonusSpent(Event):
    """A Survivor added a Bonus Action to their turn."""

    survivor: str


def bonus_left(game: Game, figure: Figure) -> int:
    sheet = game.get(Sheets).of(figure.id)
    return sheet.bonus - sheet.spent


@rule.offers
class SpendBonus(Verb):
    """Add a Bonus Action to one's own turn."""

    name = "bonus"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if bonus_left(game, figure) and turn_of(game, figure).lent is None:
            yield (), FREE

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if bonus_left(game, figure):
            return "A Bonus Action is spent in the Survivor's own turn."
        return f"{game.name(figure.id)} has no Bonus Action left. They come with CXP milestones, and back each mission."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Use a Bonus Action"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        sheet, turn = game.get(Sheets).of(figure.id), game.state.turns[-1]
        write(game, figure.id, sheet._replace(spent=sheet.spent + 1))
        game.state.turns[-1] = turn.having_spent(-1)
        game.emit(BonusSpent(figure.id))

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        """Waiting every turn would cost a tap each time, so it waits only when it is new or may well be wanted."""
        if not bonus_left(game, figure):
            return False
        near = {*game.sight(Viewer(SURVIVOR, figure.zone), figure)}
        return is_used(game, figure, JUST_EARNED) or bool(lying(game)) or not near.isdisjoint(game.state.zombies)
