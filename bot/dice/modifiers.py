"""Reads what follows dice, such as "kh3" or "e6 t4", in the spellings of both Avrae and Dice Maiden."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.dice.steps import Op, Scoring, Selector, Step
from bot.dice.syntax import Extras


@dataclass(slots=True)
class Modifier:
    """One modifier as it was written, from `place` to `end`."""

    word: str
    kind: str
    number: int | None
    place: int
    end: int


class UnfitError(ValueError):
    """A modifier makes no sense on its dice."""

    def __init__(self, message: str, modifier: Modifier) -> None:
        super().__init__(message)
        self.place = modifier.place


# Each word's operation, and what a bare number after it selects.
_STEPS: dict[str, tuple[Op, str]] = {
    "k": ("keep", "h"),
    "p": ("drop", "="),
    "d": ("drop", "l"),
    "rr": ("reroll", "="),
    "ir": ("reroll", "<="),
    "irg": ("reroll", ">="),
    "ro": ("reroll once", "="),
    "r": ("reroll once", "<="),
    "rg": ("reroll once", ">="),
    "e": ("explode", "="),
    "!": ("explode", "="),
    "ie": ("explode", ">="),
    "eo": ("explode once", ">="),
    "ra": ("add one", "="),
    "mi": ("minimum", "="),
    "ma": ("maximum", "="),
}

_MODIFIER = re.compile(
    r"""(irg|ir|rr|ro|ra|rg|r|ie|eo|e|!(?!=)|k|p|d(?!s|is))\s?([<>]=?|=|[hl]|(?<=k)m)?\s?([0-9]{1,9})(?![0-9])
      | (mi|ma|adv|dis|tl|t|ds|f|b|i)()\s?([0-9]{1,9})(?![0-9])
      | ([kpd])([hl])()
      | (ie|eo|e|!(?![=!])|ds|b|i)()()""",
    re.IGNORECASE | re.VERBOSE,
)
_WORD_ENDS = re.compile(r"$|[\s+−*/%×()\[,;<>=#!]|-(?![^\W\ddD]|[dD][^\W\dfF])|x\s?[0-9(]")
_PROSE = re.compile(r"\s+[^\s+\-−*/%×)\[,;<>=#!]")
_SUM_GOES_ON = re.compile(r"\s*(?:$|[+\-−*/%×),;])")


def scan(text: str, place: int) -> list[Modifier]:
    """Return the modifiers from `place` on. A word after a space counts only if all of it is modifiers."""
    found: list[Modifier] = []
    while place < len(text):
        spaced = text[place] == " "
        word = _word(text, place + spaced)
        if not word or (spaced and _begins_a_label(text, word)):
            break
        found += word
        place = word[-1].end
    return found


def _word(text: str, place: int) -> list[Modifier]:
    word = []
    while place < len(text) and (match := _MODIFIER.match(text, place)):
        last, end = match.lastindex or 0, match.end()
        name, kind, number = match.group(last - 2, last - 1, last)
        word.append(Modifier(name.lower(), kind.lower() if kind else "", int(number) if number else None, place, end))
        place = end
    return word


def _begins_a_label(text: str, word: list[Modifier]) -> bool:
    end = word[-1].end
    if not _WORD_ENDS.match(text, end):
        return True  # "khopesh", "extra"
    if word[0].word == "!":
        return word[0].number is not None or not _SUM_GOES_ON.match(text, word[0].end)  # "! fire damage"
    if any(modifier.number is not None for modifier in word):
        return False
    prose = _PROSE.match(text, end)  # "I attack", "be quick"
    letters_only = len(word) > 1
    return letters_only or (prose is not None and not any(m.number is not None for m in _word(text, prose.end() - 1)))


def steps_of(modifiers: Sequence[Modifier], highest: int) -> tuple[Step, ...]:
    """Return the steps in the order written. Two in a row that do the same are one, with both selectors."""
    steps: list[Step] = []
    for modifier in modifiers:
        if modifier.word not in _STEPS:
            continue
        op, usual = _STEPS[modifier.word]
        if modifier.number is not None:
            selector = Selector(modifier.kind or usual, modifier.number)
        elif modifier.kind:
            selector = Selector(modifier.kind, 1)
        else:  # a bare "e" is Dice Maiden's alone, where it explodes once
            op, selector = "explode once" if modifier.word == "e" else op, Selector("=", highest)
        at = len(steps)
        while modifier.word == "d" and at and steps[at - 1].op == "keep":  # Dice Maiden drops before it keeps
            at -= 1
        if at and steps[at - 1].op == op and op not in ("minimum", "maximum"):
            steps[at - 1] = Step(op, (*steps[at - 1].selectors, selector))
        else:
            steps.insert(at, Step(op, (selector,)))
    return tuple(steps)


def extras_of(modifiers: Sequence[Modifier], count: int, faces: Sequence[int]) -> Extras:
    """Put modifiers together, or raise `UnfitError`."""
    steps = steps_of(modifiers, faces[-1])
    if len(modifiers) == 1 and modifiers[0].word == "k":  # by far the commonest, and it cannot be unfit
        return Extras(steps)
    for step in steps:
        if step.op in ("reroll", "explode") and _never_ends(step, faces):
            culprit = next(each for each in modifiers if _STEPS.get(each.word, [None])[0] == step.op)
            doing = "be re-rolled" if step.op == "reroll" else "explode"
            raise UnfitError(f"Every result would {doing}, so the roll would never end. Leave a face out.", culprit)
    others = {}
    for modifier in modifiers:
        if modifier.word == "d" and modifier.kind in ("", "l", "h") and (modifier.number or 1) >= count:
            raise UnfitError("That drops every die. To roll more dice, put a + before them.", modifier)
        if modifier.word not in _STEPS:
            others[modifier.word] = modifier
    if not others:
        return Extras(steps)
    advantage = sum({"adv": 1, "dis": -1}.get(each.word, 0) * (each.number or 0) for each in modifiers)
    implode, botch = (others[word].number or 1 if word in others else None for word in ("i", "b"))
    return Extras(steps, advantage, implode, _scoring(others), botch)


def _never_ends(step: Step, faces: Sequence[int]) -> bool:
    if step.op == "reroll" and any(selector.by_rank and selector.number for selector in step.selectors):
        return True
    # A die may have a million faces, but a face that no selector picks is at an end or next to one that is named.
    near = {selector.number + offset for selector in step.selectors for offset in (-1, 0, 1)}
    doubtful = faces if isinstance(faces, tuple) else [faces[0], faces[-1], *(face for face in near if face in faces)]
    by_value = [selector for selector in step.selectors if not selector.by_rank]
    return all(any(selector.matches(face) for selector in by_value) for face in doubtful)


def _scoring(given: dict[str, Modifier]) -> Scoring | None:
    def bound(word: str, kind: str) -> Selector | None:
        number = given[word].number if word in given else None
        return Selector(kind, number) if number else None  # in Dice Maiden, 0 switches the option off

    success, failure = bound("t", ">=") or bound("tl", "<="), bound("f", "<=")
    if "ds" not in given:
        return Scoring(success, None, failure) if success or failure else None
    if not success:
        raise UnfitError("Double successes need a target, as in 6d10 t7 ds10.", given["ds"])
    return Scoring(success, bound("ds", success.kind) or success, failure)
