"""The Equipment decks: shuffling them, dealing the starting cards, and drawing during play."""

from dataclasses import replace
from itertools import cycle

from bot.content.components import Card
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Procedure, Rule
from bot.engine.records import record
from bot.engine.state import Figure, Item
from bot.engine.step import Step
from bot.rules import decks
from bot.rules.decks import STARTING, STARTING_COPY
from bot.rules.inventory import Gain
from bot.rules.spawning import PlaceZombies

# Where an extra copy of a card comes from and goes back to: no real deck.
SPARE = "spare"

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
    """Draws cards one at a time. With `weapons_only`, anything else but an ambush is discarded and not counted."""

    survivor: str
    deck: str
    source: str
    count: int = 1
    weapons_only: bool = False

    @property
    def subject(self) -> str:
        return self.survivor

    def run(self, game: Game) -> None:
        if game.state.figures[self.survivor].fate:
            return
        card = None
        for _ in range(sum(map(len, game.state.decks[self.deck]))):
            card = decks.draw(game, self.deck, reshuffle=game.components.deck[self.deck].reshuffles)
            if card is None or self._wants(game.components.card[card]):
                break
            decks.discard(game, self.deck, card)
            card = None
        game.then(TakeCard(self, card))

    def _wants(self, card: Card) -> bool:
        return card.is_weapon or bool(card.ambush) or not self.weapons_only


@record
class TakeCard(Step):
    """Deals with a card that was drawn. An ambush ends the drawing, and what came before it is kept."""

    draw: DrawEquipment
    card: str | None

    @property
    def subject(self) -> str:
        return self.draw.survivor

    def run(self, game: Game) -> None:
        draw, card = self.draw, self.card
        ambush = card and game.components.card[card].ambush
        if card and ambush:
            decks.discard(game, draw.deck, card)
            game.then(PlaceZombies(game.state.figures[draw.survivor].zone, ambush, 1))
        elif card:
            game.then(Gain(draw.survivor, (Item(card, draw.deck),)))
        game.emit(Found(draw.survivor, card, draw.deck, draw.source))
        if card and not ambush and draw.count > 1:
            game.then(replace(draw, count=draw.count - 1))


def deal(game: Game, figure: Figure, card: str, deck: str = SPARE) -> None:
    game.emit(Dealt(figure.id, card))
    game.then(Gain(figure.id, (Item(card, deck),)))


@rule.during("setup")
def _shuffle_and_deal(game: Game) -> None:
    for deck in game.components.decks:
        decks.shuffle(game, deck.id, (card for card, copies in deck.cards.items() for _ in range(copies)))
    if any(game.mission.survivors.values()):
        for figure in game.team:
            for given in game.mission.survivors.get(figure.id, ()):
                deal(game, figure, given)
    else:
        deal_first_weapons(game)


@Procedure
def deal_first_weapons(game: Game) -> None:
    pile, team = game.state.decks[STARTING].pile, game.team
    for figure, card in zip(cycle(team), pile):
        decks.draw(game, STARTING)
        if card == game.components.first_player_card:
            game.state.first_seat = figure.seat
        deal(game, figure, card, STARTING)
    for figure in team[len(pile) :]:
        deal(game, figure, pile[game.state.chance.below(len(pile))], STARTING_COPY)
