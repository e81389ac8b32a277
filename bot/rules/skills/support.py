"""Skills that find things and mend people."""

from bot.content.components import Skill
from bot.engine.events import Event, PhaseBegan
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure, Item
from bot.rules import decks
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.equipment import Found
from bot.rules.inventory import Gain
from bot.rules.search import SEARCH_CARDS, Search

TWIN = "twin"


@record
class Healed(Event):
    """Each of these Survivors got 1 Health back."""

    survivor: str
    patients: tuple[str, ...]


def deep_search(rule: Rule, skill: Skill) -> None:
    rule.changes(SEARCH_CARDS, Stage.SET)(lambda game, figure, cards: 2)


def matching_set(rule: Rule, skill: Skill) -> None:
    @rule.watches(Found)
    def _(game: Game, figure: Figure, found: Found) -> None:
        if found.survivor != figure.id or found.source != Search.name or not found.card:
            return
        if game.components.card[found.card].dual and decks.pull(game, found.deck, found.card):
            game.then(Gain(figure.id, (Item(found.card, found.deck),)))
            game.emit(Found(figure.id, found.card, found.deck, TWIN))


def medic(rule: Rule, skill: Skill) -> None:
    @rule.watches(PhaseBegan)
    def _(game: Game, figure: Figure, event: PhaseBegan) -> None:
        cards = game.components.survivor
        hurt = [other for other in game.survivors_in(figure.zone) if other.health < cards[other.id].health]
        if event.phase == "end" and hurt:
            for other in hurt:
                other.health += 1
            game.emit(Healed(figure.id, tuple(other.id for other in hurt)))
            game.then(GainAdrenaline(figure.id, len(hurt)))


EFFECTS = [deep_search, matching_set, medic]
