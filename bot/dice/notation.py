"""Reads a whole request: flags, repeats and labels around expressions, several rolls, or rolls inside prose."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from bot.dice import limits
from bot.dice.expression import Reader
from bot.dice.limits import DiceError
from bot.dice.syntax import Extras, Line, Node, Request, dice_in

_INLINE = re.compile(r"\[\[(.*?)\]\](?!\])")
# What may stand before an expression. "2 d6" is two dice, so repeats need a count or a bracket after them.
_OPENING = re.compile(
    r"""\s*(?P<flags>(?:(?:p|s|nr|ul)\s+)*)
        (?:\((?P<label>(?:(?!d[0-9%f])[^\W\d])[^()]*)\)\s*)?
        (?:(?P<times>[0-9]+)(?:\s+(?=[0-9(])|\s*\#\s*(?=[0-9(]|d[0-9%f])|(?P<x>\s*x\s*)(?=[0-9]*d[0-9%f])))?""",
    re.IGNORECASE | re.VERBOSE,
)
_NO_FLAGS: frozenset[str] = frozenset()
_BARE = re.compile(r"[0-9]*d", re.IGNORECASE)
_NEXT_ROLL = re.compile(r";(?=\s*$|\s*(?:(?:p|s|nr|ul)\s+)*(?:[-+(0-9]|d[0-9%f]))", re.IGNORECASE)
_NO_SIGN = re.compile(r"[0-9]*d[0-9%]|[0-9.]+\s*$|[0-9.]+\s*[-+*/]|\(\s*[0-9]*d[0-9%]", re.IGNORECASE)
_ADVANTAGE = re.compile(r"^(adv|dis)(?:\s+|$)|\s+(adv|dis)$", re.IGNORECASE)
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")


def tidy(text: str) -> str:
    """Return a text with single spaces and ordinary digits, or raise `DiceError` if it is too long."""
    if len(text) > limits.LENGTH:
        raise DiceError(f"That is {len(text):,} characters long. The most is {limits.LENGTH}.")
    if not text.isascii():  # as East Asian keyboards type digits and signs
        text = _FULL_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return " ".join(text.split())


@lru_cache(64)  # the largest tree takes 60 KB
def parse(text: str) -> Request:
    """Return what a text asks for, or raise `DiceError`."""
    reader = Reader(tidy(text))
    if "[[" in reader.text:
        return _in_prose(reader)
    lines = [_line(reader)]
    while reader.place < len(reader.text):
        lines.append(_line(reader))
    return Request((lines[0],)) if len(lines) == 1 else _within_limits(lines)


def _in_prose(reader: Reader) -> Request:
    whole, lines = reader.text, []
    for found in _INLINE.finditer(whole):
        reader.text, reader.place = whole[: found.end(1)], found.start(1)
        try:
            lines.append(_line(reader))
        except DiceError as error:
            raise DiceError(str(error), whole, error.place) from None
        if reader.place < len(reader.text):
            raise DiceError("Give each roll its own [[ ]].", whole, reader.place - 1)
    after = max((found.end() for found in _INLINE.finditer(whole)), default=0)
    if "[[" in whole[after:]:
        raise DiceError("This roll has no closing ]].", whole, whole.index("[[", after))
    return _within_limits(lines, tuple(_INLINE.split(whole)[::2]))


def _within_limits(lines: list[Line], prose: tuple[str, ...] = ()) -> Request:
    if sum(line.times for line in lines) > limits.ROLLS:
        raise DiceError(f"That is too many rolls. The most is {limits.ROLLS} at a time.")
    return Request(tuple(lines), prose)


def _line(reader: Reader) -> Line:
    """Read up to the start of the next roll, or to the end."""
    times, label, flags = (1, "", _NO_FLAGS) if _BARE.match(reader.text, reader.place) else _opening(reader)
    before = reader.dice
    tree = reader.expression()
    if reader.place < len(reader.text):
        label = " ".join(filter(None, [label, _with_advantage(tree, _label(reader))]))
    reader.dice += (reader.dice - before) * (times - 1)
    if reader.dice > limits.DICE:
        raise DiceError(f"With its repeats that is {reader.dice:,} dice. The most is {limits.DICE:,}.")
    return Line(tree, times, label, flags)


def _opening(reader: Reader) -> tuple[int, str, frozenset[str]]:
    found = _OPENING.match(reader.text, reader.place)
    assert found  # every part is optional
    if found["x"]:
        raise reader.fault("Use a space here to repeat the roll, or a * to multiply it.", found.start("x"))
    times = int(found["times"] or 1)
    if not 1 <= times <= limits.ROLLS:
        raise reader.fault(f"A roll can be repeated from 1 to {limits.ROLLS} times.", found.start("times"))
    reader.place = found.end()
    return times, (found["label"] or "").strip(), frozenset(found["flags"].lower().split())


def _label(reader: Reader) -> str:
    text, start = reader.text, reader.place
    next_roll = _NEXT_ROLL.search(text, start)
    label = text[start : next_roll.start() if next_roll else None]
    if label[:1] not in ("", " ", "#", ":") and not (label[0] == "!" and label[1:2] != "!"):
        problem = "This bracket was never opened." if label[0] == ")" else "This is not dice notation."
        raise reader.fault(f"{problem} If it is a label, put a space before it.")
    if label.lstrip().startswith(")") or _NO_SIGN.match(label.lstrip()):
        raise reader.fault("This does not follow on. Put a sign such as + before it, or a ; for a roll of its own.")
    reader.place = next_roll.end() if next_roll else len(text)
    return re.sub(r"^\s*(?:[#!:]|-\s)?\s*", "", label).rstrip()


def _with_advantage(tree: Node, label: str) -> str:
    """Avrae's "adv" and "dis" stand in the label, and apply to the first d20. Return the label without them."""
    found, first = _ADVANTAGE.search(label), next(iter(dice_in(tree)), None)
    if not (found and first and (first.count, first.sides) == (1, "20")):
        return label
    advantage = 1 if (found[1] or found[2]).lower() == "adv" else -1
    first.extras = replace(first.extras or Extras(), advantage=advantage)
    return label[: found.start()] + label[found.end() :]
