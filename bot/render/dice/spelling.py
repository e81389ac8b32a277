"""Dice written back as they were read: in notation, and in words."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.dice.steps import Scoring, Selector, Step
from bot.dice.syntax import Dice, Extras

SIGNS = {"*": "×", ">=": "≥", "<=": "≤", "!=": "≠"}

_KINDS = {"%": "1 to 100", "66": "a tens die and a units die", "F": "Fudge dice of −1, 0 or +1"}
_RANKS = {"h": "highest", "l": "lowest", "m": "middle"}
_VALUES = {"=": "{}", "!=": "not {}", "<": "under {}", "<=": "{} or less", ">": "over {}", ">=": "{} or more"}
_OPS = {
    "keep": "keep {}",
    "drop": "drop {}",
    "reroll": "re-roll {} until there are none",
    "reroll once": "re-roll {} once",
    "explode": "explode on {}",
    "explode once": "explode once on {}",
    "add one": "add one die for {}",
    "minimum": "each at least {}",
    "maximum": "each at most {}",
}


def notation(dice: Dice) -> str:
    """Return a spelling that reads back as the same dice."""
    extras = dice.extras or Extras()
    parts = [
        f"{dice.count}d{dice.sides}",
        f"{'adv' if extras.advantage > 0 else 'dis'}{abs(extras.advantage)}" if extras.advantage else "",
        "" if extras.implode is None else f"i{extras.implode}",
        *map(str, extras.steps),
        "" if extras.botch is None else f"b{extras.botch}",
        _scoring_notation(extras.scoring) if extras.scoring else "",
    ]
    return "".join(parts)


def _scoring_notation(scoring: Scoring) -> str:
    success, double, failure = scoring
    if success and not (success.kind in (">=", "<=") and success.number):
        return f"{success.kind}{success.number}"
    words = (("t" if success and success.kind == ">=" else "tl", success), ("ds", double), ("f", failure))
    return "".join(f"{word}{selector.number}" for word, selector in words if selector)


def meaning(dice: Dice) -> str:
    """Return what is special about these dice, which for plain ones is nothing."""
    return ", ".join(filter(None, [_KINDS.get(dice.sides), *_extras(dice.extras or Extras())]))


def step_meaning(step: Step) -> str:
    return _OPS[step.op].format(listed(map(_picked, step.selectors)))


def _extras(extras: Extras) -> Iterator[str]:
    if extras.advantage:
        yield f"roll {abs(extras.advantage)} more and {step_meaning(extras.every_step[0])}"
    if extras.implode is not None:
        yield f"take off a die for each {extras.implode} or less"
    yield from map(step_meaning, extras.steps)
    wordings = ("count each {}", "{} counts twice", "{} takes one off")
    for wording, selector in zip(wordings, extras.scoring or Scoring(), strict=True):
        if selector:
            yield wording.format(_picked(selector))
    if extras.botch is not None:
        yield f"{extras.botch} or less is a botch"


def _picked(selector: Selector) -> str:
    if selector.by_rank:
        return f"the {_RANKS[selector.kind]}" + f" {selector.number}" * (selector.number != 1)
    return _VALUES[selector.kind].format(selector.number)
