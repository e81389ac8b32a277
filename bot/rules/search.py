"""Searching a room, once a turn."""

from collections.abc import Iterator

from bot.engine.budget import is_used, use_up
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.equipment import DrawEquipment

SEARCH_DECK: Value[Figure, str] = Value("the deck that a Search draws from")
SEARCH_CARDS: Value[Figure, int] = Value("the cards that a Search draws")

rule = Rule()


@rule.offers
class Search(Verb):
    """Draw Equipment in a room with no zombies."""

    name = "search"
    kinds = ("search",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        indoors = game.board.zones[figure.zone].indoors
        if indoors and figure.zone not in game.state.zombies and not is_used(game, figure, self.name):
            yield (), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not game.board.zones[figure.zone].indoors:
            return f"{figure.zone} is a street. Go into a room to search."
        if figure.zone in game.state.zombies:
            return f"There are zombies in {figure.zone}. Clear them out before searching."
        return f"{game.name(figure.id)} has already searched this turn. Search again next round."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Search"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        use_up(game, self.name)
        deck, count = game.value_for(figure, SEARCH_DECK, "equipment"), game.value_for(figure, SEARCH_CARDS, 1)
        game.then(DrawEquipment(figure.id, deck, self.name, count))
