"""Dice and short cuts that the tests of the rules outside a fight share."""

import pytest

from bot.chronicles import rolls
from bot.chronicles.naming import RuleError


def hits(successes, dice=4):
    """Return a pool with so many Molotovs, and nothing to force and no Trouble."""
    return [6] * successes + [2] * (dice - successes)


def roll(scene, who, action, dice, **given):
    return scene.do(rolls.make, who, action, rolls.Circumstances(**given), dice=dice)


def refusal(scene, deed, *given, **named):
    with pytest.raises(RuleError) as caught:
        scene.do(deed, *given, **named)
    return str(caught.value)


def public(scene):
    """Return what the last step told everyone."""
    return "\n".join(line.words for line in scene.game.lines if not line.secret)


def questions(scene, owner):
    return [prompt.text(scene.game) for prompt in scene.game.prompts.values() if prompt.owner == owner]


def gear(who):
    return [(item.label, item.slot) for item in who.items]


def conditions(who):
    return [(each.name, each.grade) for each in who.conditions]
