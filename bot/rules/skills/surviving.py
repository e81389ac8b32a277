"""Skills that heal Wounds or keep them off."""

from bot.content.components import Skill
from bot.engine.events import Event, PhaseBegan, RoundBegan
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure
from bot.rules.activation import HARMLESS
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.inventory import drop_choices, take_out, throw_away
from bot.rules.resolution import LOW_PROFILE
from bot.rules.skills.effects import effect
from bot.rules.wounds import FULL_HEALTH, RESERVES, TOUGHNESS, Wound, full_health, wounds_of

_TAKE_IT = "wound"


@record
class Healed(Event):
    """Each of these Survivors got Health back."""

    survivor: str
    patients: tuple[str, ...]


def heal(game: Game, healer: Figure, patients: list[Figure], wounds: int = 1) -> None:
    for patient in patients:
        patient.health += wounds
    game.emit(Healed(healer.id, tuple(patient.id for patient in patients)))


@effect
def medic(rule: Rule, skill: Skill) -> None:
    @rule.watches(PhaseBegan)
    def _(game: Game, figure: Figure, event: PhaseBegan) -> None:
        there = game.survivors_in(figure.zone) if event.phase == "end" else ()
        if hurt := [other for other in there if other.health < full_health(game, other)]:
            heal(game, figure, hurt)
            game.then(GainAdrenaline(figure.id, len(hurt)))


@effect
def regeneration(rule: Rule, skill: Skill) -> None:
    @rule.watches(PhaseBegan)
    def _(game: Game, figure: Figure, event: PhaseBegan) -> None:
        if event.phase == "end" and (wounds := wounds_of(game, figure)):
            heal(game, figure, [figure], wounds)


@effect
def starts_with_health(rule: Rule, skill: Skill) -> None:
    rule.sets(FULL_HEALTH, skill.amount)

    @rule.watches(RoundBegan)
    def _(game: Game, figure: Figure, event: RoundBegan) -> None:
        if event.round == 1:
            figure.health = skill.amount


@effect
def tough(rule: Rule, skill: Skill) -> None:
    rule.sets(TOUGHNESS, 1)


@effect
def low_profile(rule: Rule, skill: Skill) -> None:
    rule.sets(LOW_PROFILE, True)


@effect
def dreadnought(rule: Rule, skill: Skill) -> None:
    @rule.changes(HARMLESS, Stage.ADD)
    def _(game: Game, figure: Figure, kinds: tuple[str, ...]) -> tuple[str, ...]:
        return (
            *kinds,
            *(kind.id for kind in game.components.zombies if skill.scope in (kind.like, *kind.id.split("-"))),
        )


@effect
def parry_with_cards(rule: Rule, skill: Skill) -> None:
    rule.changes(RESERVES, Stage.SET)(lambda game, figure, wounds: len(figure.inventory))

    @rule.intercepts(Wound)
    def _(game: Game, step: Wound) -> Wound:
        figure = game.state.figures[step.survivor]
        while step.wounds and figure.inventory and step.wounds - len(figure.inventory) < figure.health:
            choices = drop_choices(game, figure, figure.inventory)
            if step.wounds < figure.health:
                choices = (Choice(_TAKE_IT, "Keep the cards"), *choices)
            prompt = f"{game.name(figure.id)} would lose {step.wounds} of {figure.health} Health. Drop a card instead?"
            key = game.ask(Question("parry", figure.id, prompt, choices))
            if key == _TAKE_IT:
                break
            throw_away(game, figure, take_out(figure, key), for_a_wound=True)
            step = step.with_one_stopped()
        return step
