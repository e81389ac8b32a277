"""Choosing what to hold, and throwing cards away."""

from collections.abc import Iterator
from itertools import combinations

from bot.engine.events import Event, Spent
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import FREE, ONE_ACTION, Args, Cost, Option, Verb
from bot.rules.inventory import (
    BACKPACK,
    CAPACITY,
    HANDS,
    JOIN,
    bulky,
    card_of,
    forfeit_free_reorganize,
    item_name,
    lacks,
    may_reorganize_free,
    names,
    not_carried,
    split_keys,
    take_out,
    throw_away,
)

rule = Rule()


@record
class Reorganized(Event):
    """A Survivor now has these cards in Hand."""

    survivor: str
    hands: tuple[str, ...]


@rule.offers
class Reorganize(Verb):
    """Choose what to hold. The list leaves out arrangements with a weapon stowed and a Hand to spare."""

    name = "reorganize"
    slots = ("hands",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.backpack:
            cards = game.components.card
            weapons = sorted(item.key for item in figure.inventory if cards[item.card].is_for_a_hand)
            held = sorted(item.key for item in figure.hands if cards[item.card].is_for_a_hand)
            for hands in dict.fromkeys(combinations(weapons, min(HANDS, len(weapons)))):
                if list(hands) != held:
                    yield (JOIN.join(hands),), self._price(game, figure)

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        return None if self._fault(game, figure, args) else self._price(game, figure)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return (args and self._fault(game, figure, args)) or f"{game.name(figure.id)} has no other weapon to hold."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Hold {names(game, split_keys(args[0]))}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        chosen = tuple(take_out(figure, key) for key in split_keys(args[0]))
        rest = bulky(game, figure.inventory)
        inventions = [item for item in figure.inventory if item not in rest]
        stowable = max(0, game.value_for(figure, CAPACITY, HANDS + BACKPACK) - HANDS)
        overflow = max(0, len(rest) - stowable)
        figure.hands, figure.backpack = (*chosen, *rest[:overflow]), (*rest[overflow:], *inventions)
        forfeit_free_reorganize(game, figure.id)
        game.emit(Reorganized(figure.id, tuple(item.card for item in figure.hands)))

    def at_any_time(self, game: Game, figure: Figure) -> bool:
        return may_reorganize_free(game, figure)

    def _price(self, game: Game, figure: Figure) -> Cost:
        return FREE if may_reorganize_free(game, figure) else ONE_ACTION

    def _fault(self, game: Game, figure: Figure, args: Args) -> str | None:
        keys = split_keys(args[0])
        if not 0 < len(keys) <= HANDS:
            return "Name one or two cards to hold."
        if missing := lacks(figure, keys):
            return not_carried(game, figure, missing)
        if invention := next((key for key in keys if game.components.card[card_of(key)].invention), None):
            return f"The {item_name(game, invention)} is an Invention, which works without being held."
        if sorted(keys) == sorted(item.key for item in figure.hands):
            return f"{game.name(figure.id)} already holds {names(game, keys)}."
        return None


@rule.offers
class Discard(Verb):
    """Throw a card away, for free and in anyone's turn."""

    name = "discard"
    slots = ("card",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for key in {item.key: None for item in figure.inventory}:
            yield (key,), FREE

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return not_carried(game, figure, args[0]) if args else f"{game.name(figure.id)} carries nothing."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Discard {item_name(game, args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        throw_away(game, figure, take_out(figure, args[0]))

    def at_any_time(self, game: Game, figure: Figure) -> bool:
        return True


@rule.reacts(Spent)
def _too_late(game: Game, event: Spent) -> None:
    forfeit_free_reorganize(game, event.survivor)
