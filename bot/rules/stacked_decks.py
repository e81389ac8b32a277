"""An optional rule: the first cards of a deck are the ones that the story needs."""

from pydantic import PositiveInt

from bot.content.model import Model, Several
from bot.content.references import CardName
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules import decks, spawning


class Stacked(Model):
    """The top cards of the Equipment deck by name, and of the zombie deck by number."""

    equipment: Several[CardName] = ()
    zombies: Several[PositiveInt] = ()


@record
class StackDeck(Step):
    """Brings cards to the top of a shuffled deck. One that the deck does not hold is passed over."""

    deck: str
    cards: tuple[str, ...]

    def run(self, game: Game) -> None:
        top = [card for card in self.cards if decks.pull(game, self.deck, card)]
        rest = game.state.decks[self.deck]
        game.state.decks[self.deck] = rest._replace(pile=(*top, *rest.pile))


def rule_for(stacked: Stacked) -> Rule:
    rule = Rule()
    steps = StackDeck("equipment", stacked.equipment), StackDeck(spawning.DECK, tuple(map(str, stacked.zombies)))
    rule.during("setup")(lambda game: game.then(*steps))
    stacks = {step.deck: step.cards for step in steps}
    rule.changes(decks.STACKED, Stage.SET)(lambda game, deck, cards: stacks.get(deck, cards))
    return rule
