"""Searching a room, once a turn."""

from collections.abc import Iterator

from bot.engine.budget import is_used, use_up
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.equipment import DrawEquipment

SEARCH_DECK: Value[Figure, str] = Value("the deck that a Search draws from")
SEARCH_CARDS: Value[Figure, int] = Value("the cards that a Search draws")
SEARCHES_STREETS: Value[Figure, bool] = Value("whether a Survivor can Search outdoors")
SEARCHES_AGAIN: Value[Figure, bool] = Value("whether a Survivor can Search more than once a turn")

rule = Rule()


@record
class Searched(Event):
    """A Survivor is searching a Zone, for however many cards."""

    survivor: str
    zone: str


def _may_search(game: Game, figure: Figure) -> bool:
    return not is_used(game, figure, Search.name) or game.value_for(figure, SEARCHES_AGAIN, False)


@rule.offers
class Search(Verb):
    """Draw Equipment in a room with no zombies."""

    name = "search"
    kinds = ("search",)
    weapons_only = False

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone not in game.state.zombies and self.fits(game, figure) and _may_search(game, figure):
            yield (), ONE_ACTION

    def fits(self, game: Game, figure: Figure) -> bool:
        """Whether the Survivor stands where there is something to search."""
        return game.board.zones[figure.zone].indoors or game.value_for(figure, SEARCHES_STREETS, False)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not self.fits(game, figure):
            return f"{figure.zone} is a street. Go into a room to search."
        if figure.zone in game.state.zombies:
            return f"There are zombies in {figure.zone}. Clear them out before searching."
        return f"{game.name(figure.id)} has already searched this turn. Search again next round."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Search"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        use_up(game, Search.name)
        deck, count = game.value_for(figure, SEARCH_DECK, "equipment"), game.value_for(figure, SEARCH_CARDS, 1)
        game.then(DrawEquipment(figure.id, deck, Search.name, count, self.weapons_only))
        game.emit(Searched(figure.id, figure.zone))
