"""Skills that find, keep and carry Equipment."""

from collections.abc import Callable

from bot.content.components import Skill
from bot.engine.budget import use_up
from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Deck, Figure, Item
from bot.engine.step import Step
from bot.rules import decks, search
from bot.rules.adrenaline import GainAdrenaline, Taught
from bot.rules.equipment import DrawEquipment, Found, TakeCard, deal
from bot.rules.hits import Killed
from bot.rules.inventory import CAPACITY, HANDS, IN_HAND, Gain, free_slots, item_name, throw_away
from bot.rules.molotov import Thrown
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import SkillUsed
from bot.rules.wielding import is_dual

TWIN = "twin"
CORPSES = "corpses"

_SECOND_COCKTAIL = 4


@record
class RolledToKeep(Event):
    """A Survivor rolled to get a thrown card back."""

    survivor: str
    die: int
    kept: bool


@effect
def deep_search(rule: Rule, skill: Skill) -> None:
    rule.sets(search.SEARCH_CARDS, 2)


@effect
def search_again(rule: Rule, skill: Skill) -> None:
    rule.sets(search.SEARCHES_AGAIN, True)


@effect
def scavenger(rule: Rule, skill: Skill) -> None:
    rule.sets(search.SEARCHES_STREETS, True)


@effect
def hoard(rule: Rule, skill: Skill) -> None:
    rule.changes(CAPACITY, Stage.ADD)(lambda game, figure, slots: slots + (skill.amount or 2))


@effect
def webbing(rule: Rule, skill: Skill) -> None:
    rule.changes(IN_HAND, Stage.SET)(lambda game, figure, held: figure.inventory)


@effect
def matching_set(rule: Rule, skill: Skill) -> None:
    @rule.watches_own(Found)
    def _(game: Game, figure: Figure, found: Found) -> None:
        if found.source != search.Search.name or not found.card:
            return
        if is_dual(game, figure, game.components.card[found.card]) and decks.pull(game, found.deck, found.card):
            game.then(Gain(figure.id, (Item(found.card, found.deck),)))
            game.emit(Found(figure.id, found.card, found.deck, TWIN))


@effect
def hold_your_nose(rule: Rule, skill: Skill) -> None:
    @rule.watches(Killed)
    def _(game: Game, figure: Figure, event: Killed) -> None:
        if event.zone == figure.zone and event.zone not in game.state.zombies:
            game.then(DrawEquipment(figure.id, "equipment", CORPSES))


@effect
def destiny(rule: Rule, skill: Skill) -> None:
    @rule.intercepts(TakeCard)
    def _(game: Game, step: TakeCard) -> Step:
        figure, mark = game.state.figures[step.subject], f"{skill.id}:{step.subject}"
        if not (step.card and game.state.turns) or mark in game.state.turns[-1].used:
            return step
        choices = [Choice("keep", "Keep it"), Choice("again", "Draw again")]
        if game.components.card[step.card].ambush:
            choices.reverse()
        prompt = f"{game.name(figure.id)} draws {item_name(game, step.card)}. Use {skill.name}?"
        if game.ask(Question("destiny", figure.id, prompt, tuple(choices))) == "keep":
            return step
        use_up(game, mark)
        game.emit(SkillUsed(figure.id, skill.name))
        throw_away(game, figure, Item(step.card, step.draw.deck))
        return step.draw


@effect
def second_cocktail(rule: Rule, skill: Skill) -> None:
    @rule.watches_own(Thrown)
    def _(game: Game, figure: Figure, event: Thrown) -> None:
        [die] = game.state.chance.roll(1)
        game.emit(RolledToKeep(figure.id, die, die >= _SECOND_COCKTAIL))
        if die >= _SECOND_COCKTAIL:
            pile, discards = game.state.decks[event.deck]
            game.state.decks[event.deck], back = Deck(pile, discards[:-1]), Item(event.card, event.deck)
            if free_slots(game, figure) > HANDS - len(figure.hands):
                figure.backpack = (*figure.backpack, back)
            else:
                figure.hands = (*figure.hands, back)


def at_the_start(rule: Rule, skill: Skill, begin: Callable[[Game, Figure], None]) -> None:
    """A "Starts with" Skill that is gained in play pays out at once."""

    @rule.watches(RoundBegan)
    def _first_round(game: Game, figure: Figure, event: RoundBegan) -> None:
        if event.round == 1:
            begin(game, figure)

    @rule.watches_own(Taught)
    def _gained(game: Game, figure: Figure, event: Taught) -> None:
        if event.skill == skill.id and game.state.round:
            begin(game, figure)


@effect
def starts_with_card(rule: Rule, skill: Skill) -> None:
    at_the_start(rule, skill, lambda game, figure: deal(game, figure, skill.scope))


@effect
def starts_with_adrenaline(rule: Rule, skill: Skill) -> None:
    at_the_start(rule, skill, lambda game, figure: game.then(GainAdrenaline(figure.id, skill.amount)))
