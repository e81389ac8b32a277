"""Putting the table right by hand. No trigger or Skill takes a fix for play, but it may meet the mission's goals."""

from bot.engine.events import Announced
from bot.engine.game import Game
from bot.engine.records import Stored, record
from bot.engine.state import Figure, Item, RuleState
from bot.engine.step import Step
from bot.rules import abominations, decks, horde
from bot.rules.beams import carry
from bot.rules.cars.fleet import unseat
from bot.rules.companions import abandon_followers, followers
from bot.rules.equipment import SPARE
from bot.rules.inventory import Gain, expend, set_mark
from bot.rules.ko import KO, RESCUED


@record
class Announce(Step):
    """Says what is about to be fixed."""

    news: Announced

    def run(self, game: Game) -> None:
        game.emit(self.news)


@record
class PutFigure(Step):
    """Stands a Survivor in a Zone with whoever follows them, from wherever they were. With no Zone, takes them off."""

    survivor: str
    zone: str | None

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        unseat(game, figure)
        if self.zone is None:
            abandon_followers(game, figure)
            figure.fate = RESCUED
            return
        if figure.fate and figure.fate != KO:
            _stand_up(game, figure, max(1, figure.health))
        for each in (figure, *followers(game, figure)):
            each.zone = self.zone
            carry(game, each.id, self.zone)


@record
class SetHealth(Step):
    """Sets a Survivor's Health, which gets one who is knocked out back on their feet."""

    survivor: str
    health: int

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        if figure.fate == KO:
            _stand_up(game, figure, self.health)
        figure.health = self.health


@record
class ShiftZombies(Step):
    """Moves zombies between Zones. Where one of those is None, they come out of the box or go back in it."""

    zombie: str
    count: int
    origin: str | None
    zone: str | None

    def run(self, game: Game) -> None:
        dealt = abominations.DECK in game.state.decks
        unique = dealt and abominations.is_one(game, self.zombie)
        moving = {self.zombie: self.count}
        if self.origin:
            horde.remove(game.state.zombies, self.origin, moving)
        elif unique:
            decks.pull(game, abominations.DECK, self.zombie)
        if self.zone:
            horde.add(game.state.zombies, self.zone, moving)
        elif unique:
            decks.shuffle(game, abominations.DECK, (*game.state.decks[abominations.DECK].pile, self.zombie))


@record
class HandCard(Step):
    """Gives a Survivor a card out of whichever deck has one, or else a spare copy."""

    survivor: str
    card: str

    def run(self, game: Game) -> None:
        holding = (deck.id for deck in game.components.decks if self.card in deck.cards)
        deck = next((deck for deck in holding if decks.pull(game, deck, self.card)), SPARE)
        game.then(Gain(self.survivor, (Item(self.card, deck),)))


@record
class TakeCardAway(Step):
    """Discards one of a Survivor's cards."""

    survivor: str
    key: str

    def run(self, game: Game) -> None:
        expend(game, game.state.figures[self.survivor], self.key)


@record
class MarkCard(Step):
    """Sets the mark on one of a Survivor's cards, such as that it is Depleted."""

    survivor: str
    key: str
    mark: str

    def run(self, game: Game) -> None:
        set_mark(game.state.figures[self.survivor], self.key, self.mark)


@record
class PutTokens(Step):
    """Replaces what some rules keep of the board, such as where their tokens lie."""

    states: tuple[Stored[RuleState], ...]

    def run(self, game: Game) -> None:
        for state in self.states:
            game.put(state)


def _stand_up(game: Game, figure: Figure, health: int) -> None:
    figure.fate, figure.health = "", health
    figure.acted |= game.state.phase != "players"
    if figure.leader and game.state.figures[figure.leader].fate:
        figure.leader = ""
