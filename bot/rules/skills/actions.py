"""Skills that give more Actions."""

from bot.content.components import Skill
from bot.engine.budget import ACTIONS, FREE_ACTIONS
from bot.engine.hooks import Rule, Stage


def extra_action(rule: Rule, skill: Skill) -> None:
    rule.changes(ACTIONS, Stage.ADD)(lambda game, figure, actions: actions + 1)


def free_action(rule: Rule, skill: Skill) -> None:
    rule.changes(FREE_ACTIONS, Stage.ADD)(lambda game, figure, kinds: (*kinds, skill.scope))


EFFECTS = [extra_action, free_action]
