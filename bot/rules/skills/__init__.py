"""What Skills do. A Skill's `effect` in the data names one of the functions here, which adds its hooks to a rule."""

from collections.abc import Callable, Iterable

from bot.content.components import Skill
from bot.engine.hooks import Rule
from bot.rules.skills import (
    actions,
    classic,
    dashing,
    fighting,
    finding,
    frontier,
    herding,
    moving,
    reacting,
    soldiering,
    surviving,
    teamwork,
)

_MODULES = (
    actions,
    classic,
    dashing,
    fighting,
    finding,
    frontier,
    herding,
    moving,
    reacting,
    soldiering,
    surviving,
    teamwork,
)
_EFFECTS: dict[str, Callable[[Rule, Skill], None]] = {
    effect.__name__: effect for module in _MODULES for effect in module.EFFECTS
} | classic.NAMED


def rule_for(skill: Skill) -> Rule:
    rule = Rule()
    _EFFECTS[skill.effect](rule, skill)
    return rule


def modules_for(skills: Iterable[Skill]) -> list[Rule]:
    """Return the rules of those Skills that reach beyond their holder. They slow every move of a game."""
    effects = {skill.effect for skill in skills}
    return [module for effect, module in teamwork.MODULES.items() if effect.__name__ in effects]
