"""What Skills do. A Skill's `effect` in the data names one of the functions here, which adds its hooks to a rule."""

from collections.abc import Callable

from bot.content.components import Skill
from bot.engine.hooks import Rule
from bot.rules.skills import actions, fighting, moving, support

_EFFECTS: dict[str, Callable[[Rule, Skill], None]] = {
    effect.__name__: effect for module in (actions, fighting, moving, support) for effect in module.EFFECTS
}


def rule_for(skill: Skill) -> Rule:
    rule = Rule()
    _EFFECTS[skill.effect](rule, skill)
    return rule
