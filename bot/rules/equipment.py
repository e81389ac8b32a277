"""The Equipment decks: shuffling them, dealing the starting cards, and drawing during play."""

from itertools import cycle

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Item
from bot.engine.step import Step
from bot.rules import decks
from bot.rules.inventory import Gain
from bot.rules.spawning import PlaceZombies

STARTING = "starting"

rule = Rule()


@record
class Dealt(Event):
    """A Survivor starts with this card."""

    survivor: str
    card: str


@record
class Found(Event):
    """A Survivor came by a card, or by none if the deck had run out. `source` says how: "search", "crate"."""

    survivor: str
    card: str | None
    deck: str
    source: str


@record
class DrawEquipment(Step):
    """Draws cards one at a time. An ambush ends the drawing, and what came before it is kept."""

    survivor: str
    deck: str
    source: str
    count: int = 1

    @property
    def subject(self) -> str:
        return self.survivor

    def run(self, game: Game) -> None:
        card = decks.draw(game, self.deck, reshuffle=game.components.deck[self.deck].reshuffles)
        ambush = card and game.components.card[card].ambush
        if card and ambush:
            decks.discard(game, self.deck, card)
            game.then(PlaceZombies(game.state.figures[self.survivor].zone, ambush, 1))
        elif card:
            game.then(Gain(self.survivor, (Item(card, self.deck),)))
        game.emit(Found(self.survivor, card, self.deck, self.source))
        if card and not ambush and self.count > 1:
            game.then(DrawEquipment(self.survivor, self.deck, self.source, self.count - 1))


@rule.during("setup")
def _shuffle_and_deal(game: Game) -> None:
    for deck in game.components.decks:
        decks.shuffle(game, deck.id, (card for card, copies in deck.cards.items() for _ in range(copies)))
    for figure in cycle(game.survivors):
        card = decks.draw(game, STARTING)
        if card is None:
            break
        if card == game.components.first_player_card:
            game.state.first_seat = figure.seat
        game.emit(Dealt(figure.id, card))
        game.then(Gain(figure.id, (Item(card, STARTING),)))
