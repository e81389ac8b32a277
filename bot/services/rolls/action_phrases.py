"""Makes a Chronicles roll of a phrase such as "pool 9 3+ hard impaired # Shoot"."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bot.content.names import nearest
from bot.dice.action_dice import USUAL_ACCURACY, ActionRoll
from bot.dice.limits import DiceError
from bot.services.rolls.phrases import checked_target
from bot.services.rolls.terms import GAP, LABEL_MARK

_DIFFICULTIES = {"dl1": 1, "dl2": 2, "challenging": 1, "hard": 2}
_CONDITIONS = {"hindered": 1, "impaired": 2}
WORDS = (*_CONDITIONS, *_DIFFICULTIES)
POOL_WORD = re.compile(r"(?:chronicles\s+pool|chronicles|pool)(?![^\W\d])", re.IGNORECASE)

_NUMBER = "[0-9]{1,9}"
_COUNT_FIRST = re.compile(rf"({_NUMBER})\s+")
_TERM = re.compile(
    rf"""(?:dl\s?(?P<difficulty>{_NUMBER})
        |(?P<word>{"|".join(WORDS)})
        |(?:accuracy\s+|at\s+|on\s+)?(?P<accuracy>{_NUMBER})\+
        |accuracy\s+(?P<named>{_NUMBER})
        |(?P<dice>-?{_NUMBER}(?:(?:\s[-+]\s?|[-+]){_NUMBER})*)(?:\s?(?:dice|die|d6))?
        )(?=$|[\s,\#!:])""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_EXAMPLE = "pool 8 3+ dl1 hindered # Shoot"


def action_roll(text: str, saved: Sequence[str] = ()) -> ActionRoll | None:
    """Return the pool that a phrase asks for, None if the text is no such phrase, or raise `DiceError`."""
    count = _COUNT_FIRST.match(text)
    opening = POOL_WORD.match(text, count.end() if count else 0)
    if not opening:
        return None
    terms, rest = _terms(text, opening.end())
    stray = bool(rest) and not LABEL_MARK.match(rest)
    if count:
        # "7 pool party" and "7 pool # a; 2d6" are notation.
        if stray or ";" in rest:
            return None
        terms["dice"].insert(0, int(count[1]))
    if not terms["dice"] and (guess := nearest(text, saved)):
        raise DiceError(f"This is not a pool or a saved roll. Did you mean {guess}?")
    # A mistyped Condition must not pass for a label, or the wrong dice would be rolled.
    if stray:
        word = rest.split()[0]
        guess = nearest(word, WORDS) if len(word) > 2 else None
        way_out = f"Did you mean {guess}? A label needs a # before it." if guess else f"Write it like this: {_EXAMPLE}."
        raise DiceError(f"'{word}' is not part of a pool. {way_out}", text, len(text) - len(rest))
    return _roll(terms, LABEL_MARK.sub("", rest))


def _terms(text: str, place: int) -> tuple[dict[str, list[int]], str]:
    """Return every number given for each part of the roll, and the text after the last."""
    terms: dict[str, list[int]] = defaultdict(list)
    while (gap := GAP.match(text, place)) and (found := _TERM.match(text, gap.end())):
        kind, place = str(found.lastgroup), found.end()
        typed = found[kind].lower()
        if kind == "word":
            terms["turned" if typed in _CONDITIONS else "difficulty"].append((_CONDITIONS | _DIFFICULTIES)[typed])
        else:
            numbers = re.findall("-?[0-9]+", typed.replace(" ", ""))
            terms["accuracy" if kind == "named" else kind].append(sum(map(int, numbers)))
    return terms, text[place:].lstrip(" ,")


def _roll(terms: dict[str, list[int]], label: str) -> ActionRoll:
    if not terms["dice"]:
        raise DiceError(f"A pool needs its number of dice, as in: pool 7. In full: {_EXAMPLE}.")
    dice, *spare = terms["dice"]
    if spare:
        raise DiceError(f"It is not clear what {spare[0]} stands for. Write an Accuracy as 3+ and a Difficulty as dl1.")
    for part in ("difficulty", "accuracy"):
        if len(set(terms[part])) > 1:
            raise DiceError(f"A roll has one {part.title()}. Leave the other out.")
    difficulty = max(terms["difficulty"], default=0)
    if difficulty > max(_DIFFICULTIES.values()):
        raise DiceError(f"There is no DL{difficulty}. Give dl1 (challenging) or dl2 (hard).")
    accuracy = checked_target(max(terms["accuracy"], default=USUAL_ACCURACY), "Accuracy")
    return ActionRoll(dice, difficulty, accuracy, max(terms["turned"], default=0), label)
