"""An optional rule: an Abomination card wakes those on the board and then adds another."""

from pydantic import Field

from bot.content.model import Model
from bot.engine.hooks import Rule
from bot.rules.abominations import MOST_AT_ONCE


class Fest(Model):
    """How many Abominations the board can hold."""

    most: int = Field(4, ge=2, le=4)


def rule_for(fest: Fest) -> Rule:
    rule = Rule()
    rule.sets(MOST_AT_ONCE, fest.most)
    return rule
