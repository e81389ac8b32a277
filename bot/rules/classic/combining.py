"""Making one card out of two, for free."""

from collections.abc import Iterator

from bot.content.components import Card
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, Item
from bot.engine.verbs import FREE, Args, Option, Verb
from bot.rules.equipment import SPARE
from bot.rules.inventory import Gain, expend, item_name, lacks, names

rule = Rule()


@record
class Combined(Event):
    """A Survivor made this card of its parts."""

    survivor: str
    card: str


def _in_supply(game: Game, card: Card) -> bool:
    held = (item for figure in game.survivors for item in figure.inventory)
    return sum(item == Item(card.id, SPARE, item.mark) for item in held) < card.supply


@rule.offers
class Combine(Verb):
    """Swap the parts of a Molotov, a Nailbat or a Sniper Rifle for the thing itself."""

    name = "combine"
    slots = ("card",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for card in game.components.made if len(figure.inventory) > 1 else ():
            if not lacks(figure, card.parts) and _in_supply(game, card):
                yield (card.id,), FREE

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        for card in game.components.made:
            if args[:1] in ((), (card.id,)) and not lacks(figure, card.parts):
                return f"All {card.supply} {card.name} cards are in someone's hands. Use one up first."
        recipes = (f"a {card.name} takes {names(game, card.parts)}" for card in game.components.made)
        return f"{game.name(figure.id)} lacks the parts: {'; '.join(recipes)}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Make a {item_name(game, args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        for part in game.components.card[args[0]].parts:
            expend(game, figure, part, from_hand=True)
        game.then(Gain(figure.id, (Item(args[0], SPARE),)))
        game.emit(Combined(figure.id, args[0]))

    def at_any_time(self, game: Game, figure: Figure) -> bool:
        return True
