"""Hands and Backpack: what they hold, and how cards come and go."""

from collections.abc import Iterable

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Item, RuleState
from bot.engine.step import Step
from bot.rules import decks

HANDS = 2
BACKPACK = 3
JOIN = "+"
# The mark of a card that does nothing until it is Refilled.
DEPLETED = "depleted"

CAPACITY: Value[Figure, int] = Value("the cards that a Survivor can carry")
IN_HAND: Value[Figure, tuple[Item, ...]] = Value("the cards that count as in Hand")


@record
class FreeReorganize(RuleState):
    """Who has gained or traded cards since their last Action.

    The free reorganize that comes with a card is kept for them, so that nobody has to wait while they think.
    """

    survivors: tuple[str, ...] = ()


@record
class Discarded(Event):
    """A Survivor threw a card away, or gave it up `for_a_wound`."""

    survivor: str
    card: str
    for_a_wound: bool = False


@record
class Gain(Step):
    """Gives a Survivor cards, and has them drop whatever does not fit."""

    survivor: str
    items: tuple[Item, ...]

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        arriving = list(self.items)
        while arriving and not figure.health:  # they fell while the cards were on their way
            throw_away(game, figure, arriving.pop())
        while (excess := len(bulky(game, arriving)) - free_slots(game, figure)) > 0:
            key = self._ask_what_goes(game, figure, arriving, excess)
            new = next((item for item in arriving if item.key == key), None)
            if new:
                arriving.remove(new)
            throw_away(game, figure, new or take_out(figure, key))
        for item in arriving:
            _stow(game, figure, item)
        if bulky(game, arriving):
            grant_free_reorganize(game, figure)

    def _ask_what_goes(self, game: Game, figure: Figure, arriving: list[Item], excess: int) -> str:
        choices = drop_choices(game, figure, bulky(game, [*arriving, *figure.inventory]))
        too_many = "one card too many" if excess == 1 else f"{excess} cards too many"
        new = f"With {names(game, (item.key for item in arriving))}, " * bool(arriving)
        prompt = f"{new}{game.name(figure.id)} has {too_many}."
        return game.ask(
            Question("room", figure.id, f"{prompt} What goes?", choices, tuple(item.card for item in arriving))
        )


def is_wanted(game: Game, item: Item) -> bool:
    """Whether a goal asks for this card."""
    return any(item.card in (goal.carried or ()) for goal in game.mission.win)


def drop_choices(game: Game, figure: Figure, items: Iterable[Item]) -> tuple[Choice, ...]:
    """Return a choice for each kind of card, the most dispensable first."""

    def worth(item: Item) -> tuple[bool, ...]:
        card = game.components.card[item.card]
        outclassed = not game.state.round and decks.is_starting(item)  # at set-up, by cards that were kept
        useful = bool(card.skills) or card.guards or card.vest
        return not outclassed, is_wanted(game, item), item in figure.hands, bool(card.door), card.is_weapon, useful

    keys = dict.fromkeys(item.key for item in sorted(items, key=worth))
    return tuple(Choice(key, f"Drop {item_name(game, key)}") for key in keys)


def in_hand(game: Game, figure: Figure) -> tuple[Item, ...]:
    plain = not figure.backpack and IN_HAND not in game.scenario.hooks.changes
    return figure.hands if plain else game.value_for(figure, IN_HAND, figure.hands)


def card_of(key: str) -> str:
    return key.partition("~")[0]


def item_name(game: Game, key: str) -> str:
    """Return the name of the card that an `Item.key` stands for, or the key itself if there is no such card."""
    card, _, mark = key.partition("~")
    piece = game.components.card.get(card) or game.components.survivor.get(card)  # a Companion is traded like a card
    name = piece.name if piece else f"'{card}'"
    return f"{name} ({mark})" if mark else name


def names(game: Game, keys: Iterable[str]) -> str:
    return listed(item_name(game, key) for key in keys) or "nothing"


def split_keys(joined: str) -> list[str]:
    return [key for key in joined.split(JOIN) if key]


def join_keys(keys: Iterable[str]) -> str:
    return JOIN.join(sorted(keys))


def lacks(figure: Figure, keys: Iterable[str]) -> str | None:
    """Return the first of these cards that the Survivor does not carry, counting copies."""
    carried = [item.key for item in figure.inventory]
    for key in keys:
        if key not in carried:
            return key
        carried.remove(key)
    return None


def not_carried(game: Game, figure: Figure, key: str) -> str:
    carried = [item.key for item in figure.inventory]
    which = "another" if key in carried else "any"
    return f"{game.name(figure.id)} does not have {which} {item_name(game, key)}, and carries {names(game, carried)}."


def in_backpack(game: Game, figure: Figure, key: str) -> str:
    return f"{game.name(figure.id)}'s {item_name(game, key)} is in the Backpack. Reorganize to get it in Hand."


def bulky(game: Game, items: Iterable[Item]) -> list[Item]:
    """Return the cards that take a slot. An Invention is listed with the Backpack, but takes none."""
    return [item for item in items if not game.components.card[item.card].invention]


def free_slots(game: Game, figure: Figure) -> int:
    return game.value_for(figure, CAPACITY, HANDS + BACKPACK) - len(bulky(game, figure.inventory))


def set_mark(figure: Figure, key: str, mark: str, count: int = 1, *, stowed: bool = False) -> None:
    """Mark so many of the cards with this key: those in Hand first, unless the `stowed` ones are meant."""
    matching = [index for index, item in enumerate(figure.inventory) if item.key == key]
    chosen = sorted(matching, reverse=stowed)[:count]
    items = tuple(item._replace(mark=mark) if i in chosen else item for i, item in enumerate(figure.inventory))
    figure.hands, figure.backpack = items[: len(figure.hands)], items[len(figure.hands) :]


def take_out(figure: Figure, key: str, *, from_hand: bool = False) -> Item:
    """Remove a card from the inventory. Of two alike, the one in the Backpack goes."""
    items = figure.inventory if from_hand else figure.backpack + figure.hands
    taken = next(item for item in items if item.key == key)
    put_down(figure, taken, from_hand=from_hand)
    return taken


def put_down(figure: Figure, item: Item, *, from_hand: bool = False) -> None:
    stowed = item in figure.backpack and not (from_hand and item in figure.hands)
    items = list(figure.backpack if stowed else figure.hands)
    items.remove(item)
    if stowed:
        figure.backpack = tuple(items)
    else:
        figure.hands = tuple(items)


def expend(game: Game, figure: Figure, key: str, *, from_hand: bool = False) -> Item:
    """Take a card out of the inventory and put it on its discard pile, with no event of its own."""
    item = take_out(figure, key, from_hand=from_hand)
    decks.discard(game, item.deck, item.card)
    return item


def lose_everything(game: Game, figure: Figure) -> None:
    for item in figure.inventory:
        decks.discard(game, item.deck, item.card)
    figure.hands = figure.backpack = ()


def throw_away(game: Game, figure: Figure, item: Item, *, for_a_wound: bool = False) -> None:
    decks.discard(game, item.deck, item.card)
    game.emit(Discarded(figure.id, item.card, for_a_wound))


def may_reorganize_free(game: Game, figure: Figure) -> bool:
    return figure.id in game.get(FreeReorganize).survivors


def grant_free_reorganize(game: Game, figure: Figure) -> None:
    if figure.id not in (before := game.get(FreeReorganize).survivors):
        game.put(FreeReorganize((*before, figure.id)))


def forfeit_free_reorganize(game: Game, survivor: str) -> None:
    if survivor in (before := game.get(FreeReorganize).survivors):
        game.put(FreeReorganize(tuple(name for name in before if name != survivor)))


def _stow(game: Game, figure: Figure, item: Item) -> None:
    """Put a weapon in a Hand that holds none, and anything else in the Backpack while that has room."""
    cards = game.components.card
    if cards[item.card].is_weapon and len(figure.hands) == HANDS:
        idle = next((held for held in figure.hands if not cards[held.card].is_weapon), None)
        if idle:
            figure.backpack = (*figure.backpack, take_out(figure, idle.key, from_hand=True))
    backpack_full = free_slots(game, figure) <= HANDS - len(figure.hands) and not cards[item.card].invention
    if len(figure.hands) < HANDS and (cards[item.card].is_for_a_hand or backpack_full):
        figure.hands = (*figure.hands, item)
    else:
        figure.backpack = (*figure.backpack, item)
