"""Skills that change an attack."""

from bot.content.components import Skill
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.attacks import ACCURACY, DICE, DUAL, FREE_AIM, REROLLS, Attack


def extra_die(rule: Rule, skill: Skill) -> None:
    rule.changes(DICE, Stage.ADD)(lambda game, attack, dice: dice + attack.is_a(game, skill.scope))


def roll_bonus(rule: Rule, skill: Skill) -> None:
    rule.changes(ACCURACY, Stage.ADD)(lambda game, attack, accuracy: accuracy - attack.is_a(game, skill.scope))


def reroll(rule: Rule, skill: Skill) -> None:
    @rule.changes(REROLLS, Stage.ADD)
    def _(game: Game, attack: Attack, sources: tuple[str, ...]) -> tuple[str, ...]:
        return (*sources, skill.name) if attack.is_a(game, skill.scope) else sources


def sniper(rule: Rule, skill: Skill) -> None:
    rule.changes(FREE_AIM, Stage.SET)(lambda game, attack, free_aim: True)


def ambidextrous(rule: Rule, skill: Skill) -> None:
    rule.changes(DUAL, Stage.SET)(lambda game, card, dual: True)


EFFECTS = [extra_die, roll_bonus, reroll, sniper, ambidextrous]
