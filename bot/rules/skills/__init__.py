"""What Skills do. A Skill's `effect` in the data names one of the functions here, which adds its hooks to a rule."""

from collections.abc import Iterable

from bot.content.components import Skill
from bot.engine.hooks import Rule
from bot.rules.skills import (  # noqa: F401 (each registers its effects)
    actions,
    classic,
    dashing,
    fighting,
    finding,
    frontier,
    herding,
    lasting,
    moving,
    reacting,
    soldiering,
    surviving,
    teamwork,
)
from bot.rules.skills.effects import EFFECTS


def rule_for(skill: Skill) -> Rule:
    rule = Rule()
    EFFECTS[skill.effect](rule, skill)
    return rule


def modules_for(skills: Iterable[Skill]) -> list[Rule]:
    """Return the rules of those Skills that reach beyond their holder. They slow every move of a game."""
    effects = {skill.effect for skill in skills}
    return [module for effect, module in teamwork.MODULES.items() if effect.__name__ in effects]
