"""Eating food for Adrenaline, free during one's own turn."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import FREE, Args, Option, Verb
from bot.rules.adrenaline import GainAdrenaline, next_skill_at
from bot.rules.inventory import expend, item_name, names

rule = Rule()


@record
class Ate(Event):
    """A Survivor used up a food card."""

    survivor: str
    card: str


@rule.offers
class Eat(Verb):
    """Discard food for its Adrenaline."""

    name = "eat"
    slots = ("card",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for key in {item.key: None for item in figure.inventory if game.components.card[item.card].food}:
            yield (key,), FREE

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        name, food = game.name(figure.id), [key for (key,), _ in self.options(game, figure)]
        if not food:
            return f"{name} carries no food. Search a room for some."
        return f"{name} cannot eat {item_name(game, args[0])}, and has {names(game, food)} for food."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        card = game.components.card[args[0]]
        return f"Use {card.name} for {card.food} Adrenaline"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        item = expend(game, figure, args[0])
        game.emit(Ate(figure.id, item.card))
        game.then(GainAdrenaline(figure.id, game.components.card[item.card].food))

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        # Food keeps, unless it would bring a new Skill into this very turn.
        meal = sum(game.components.card[item.card].food for item in figure.inventory)
        return bool(meal and (start := next_skill_at(game, figure)) and start <= figure.adrenaline + meal)
