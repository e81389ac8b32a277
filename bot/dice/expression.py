"""Reads one expression, and stops where it can go no further."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.dice import limits, modifiers
from bot.dice.limits import DiceError
from bot.dice.steps import COMPARISONS, Scoring, Selector
from bot.dice.syntax import D66, FUDGE, Constant, Dice, Extras, Group, Negated, Node, Operation, Tagged

_OPERAND = re.compile(
    r"\s*(?:(?:([0-9]+)\s*)?d\s*([0-9]+|%|f(?![a-z]{2,}(?![a-z0-9<>=])))|([0-9]*\.[0-9]+|[0-9]+)|([-−+(]))",
    re.IGNORECASE,
)
# A dash before a word, or the start of a mention, begins a label instead.
_SIGN = re.compile(
    r"\s*(//|[<>=!]=|[+*/%×=>]|<(?![@#:]|a:)|[-−](?!\s+(?!d[0-9%f])[^\W\d]|>)|x(?=\s?[0-9(]))", re.IGNORECASE
)
_SPELLINGS = {"×": "*", "x": "*", "X": "*", "−": "-", "==": "="}
_BINDING = dict.fromkeys(COMPARISONS, 1) | {"+": 2, "-": 2} | dict.fromkeys(("*", "/", "//", "%"), 3)
_TIGHTEST = 4
_TARGET = re.compile(r"\s*([<>=!]=|[<>=])\s*([0-9]{1,9})(?![0-9.]|\s*d\s*[0-9%f])", re.IGNORECASE)
_TAG = re.compile(r"\s*\[([^\[\]]*)\]")
_PUNCTUATION = re.compile(r"\s*([,)])")
_SPECIAL_DICE: dict[str, Sequence[int]] = {"%": range(1, 101), "F": FUDGE, "66": D66}
_NOTHING_FOLLOWS = ("", "+", "-", "*", "/", ")")


class Reader:
    """Reads `text` from `place`, which it moves on. It counts the dice that it has read."""

    __slots__ = ("_counting", "_depth", "dice", "place", "text")

    def __init__(self, text: str, place: int = 0) -> None:
        self.text = text
        self.place = place
        self.dice = 0
        self._depth = 0
        # ">=4" counts dice that open a sum, or follow others that were counted. In 1d20+1d4>=15 it compares totals.
        self._counting = True

    def fault(self, message: str, place: int | None = None) -> DiceError:
        """Return an error at `place`, or else at the next thing to be read."""
        if place is None:
            place = len(self.text) - len(self.text[self.place :].lstrip())
        return DiceError(message, self.text, place)

    def expression(self, binding: int = 1) -> Node:
        left = self._operand()
        while self.place < len(self.text) and (found := _SIGN.match(self.text, self.place)):
            sign = _SPELLINGS.get(found[1], found[1])
            if _BINDING[sign] < binding:
                break
            self.place = found.end()
            left = Operation(left, sign, self.expression(_BINDING[sign] + 1))
        return left

    def _operand(self) -> Node:
        found = _OPERAND.match(self.text, self.place)
        if not found:
            raise self.fault("A number or dice should come here, as in 2d6 + 3.")
        self.place = found.end()
        count, sides, number, mark = found.groups()
        node: Node
        if mark:
            node = self._nested(mark)
        elif sides:
            node = self._dice(count or "1", sides.upper(), found)
        else:
            node = self._constant(number, found.start(3))
        while "[" in self.text and (tag := _TAG.match(self.text, self.place)):
            node, self.place = Tagged(node, tag[1].strip()), tag.end()
        return node

    def _constant(self, number: str, place: int) -> Constant:
        self._counting = False
        if len(number) > limits.DIGITS:
            raise self.fault(f"A number has at most {limits.DIGITS} digits.", place)
        return Constant(Fraction(number) if "." in number else int(number), number)

    def _dice(self, count: str, sides: str, found: re.Match[str]) -> Dice:
        faces = _SPECIAL_DICE.get(sides) or range(1, int(sides) + 1)
        if not faces or faces[-1] > limits.SIDES:
            raise self.fault(f"A die has from 1 to {limits.SIDES:,} sides.", found.start(2))
        dice = Dice(int(count), sides, faces)
        if self.text[self.place : self.place + 1] in _NOTHING_FOLLOWS:
            self._counting = False
        else:
            dice.extras = self._extras(dice)
        self.dice += dice.count + (abs(dice.extras.advantage) if dice.extras else 0)
        if self.dice > limits.DICE:
            raise self.fault(f"That is too many dice. The most is {limits.DICE:,}.", max(0, found.start(1)))
        return dice

    def _extras(self, dice: Dice) -> Extras | None:
        extras = None
        if given := self._modifiers():
            try:
                extras = modifiers.extras_of(given, dice.count, dice.faces)
            except modifiers.UnfitError as error:
                raise self.fault(str(error), error.place) from None
        if self.place == len(self.text):
            return extras
        # One die is a success or not either way, so it is left to compare with a whole sum.
        several = dice.count != 1 or (extras and extras.steps)
        target = self._counting and several and _TARGET.match(self.text, self.place)
        if target and not (extras and extras.scoring):
            self.place = target.end()
            success = Selector(_SPELLINGS.get(target[1], target[1]), int(target[2]))
            return replace(extras or Extras(), scoring=Scoring(success))
        self._counting = False
        return extras

    def _modifiers(self) -> list[modifiers.Modifier]:
        if given := modifiers.scan(self.text, self.place):
            self.place = given[-1].end
        return given

    def _nested(self, mark: str) -> Node:
        self._depth += 1
        if self._depth > limits.NESTING:
            raise self.fault(f"Brackets and signs nest at most {limits.NESTING} deep.", self.place - 1)
        node = self._group() if mark == "(" else self.expression(_TIGHTEST)
        self._depth -= 1
        return Negated(node) if mark in "-−" else node

    def _group(self) -> Node:
        members, commas = self._members()
        self._counting = False
        given = self._modifiers()
        for modifier in given:
            if modifier.word not in ("k", "p", "d"):
                raise self.fault("Brackets can only keep or drop. Put this right after the dice.", modifier.place)
        steps = modifiers.steps_of(given, 0)
        if steps and not commas and members and isinstance(dice := members[0], Dice):  # (4d6)kh3 is 4d6kh3
            extras = dice.extras or Extras()
            return replace(dice, extras=replace(extras, steps=(*extras.steps, *steps)))
        return Group(tuple(members), steps)

    def _members(self) -> tuple[list[Node], bool]:
        """Read up to the closing bracket, and return whether there was a comma."""
        members: list[Node] = []
        commas = False
        while not ((mark := _PUNCTUATION.match(self.text, self.place)) and mark[1] == ")"):
            if members:
                if not mark:
                    raise self.fault("A closing bracket should come here.")
                self.place, commas = mark.end(), True
                if (mark := _PUNCTUATION.match(self.text, self.place)) and mark[1] == ")":
                    break
            self._counting = True
            members.append(self.expression())
        self.place = mark.end()
        return members, commas
