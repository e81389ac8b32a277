"""Splits a phrase such as "dual pistols all-out at the Fatty" into its terms and a label."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from bot.content.armoury import armoury
from bot.content.components import Card
from bot.content.names import listed, slug
from bot.dice.limits import DiceError
from bot.rules.cars.driving import CAR
from bot.rules.editions import every_piece

_NUMBER = r"([0-9]{1,9})"
# A number that is no Accuracy and no count of something else.
_BARE = rf"{_NUMBER}(?![\w+]|\s*di[ce]e?\b)"
_TERMS = {
    "attack": r"attacks?(?:\s+with)?",
    "keep": r"keep",
    "armor": r"armou?r",
    "dual": r"dual|pair\s+of",
    "western": r"western",
    "classic": r"classic",
    "melee": r"melee",
    "ranged": r"ranged",
    "all-out": rf"all[\s-]?out(?:\s+{_BARE})?",
    "steam": rf"(?:full[\s-]?)?steam(?:\s+{_BARE})?",
    "fan": r"fan(?:ning|ned)?",
    "shot": rf"shot\s+{_BARE}",
    "roll bonus": rf"\+\s?{_NUMBER}\s+to\s+(?:dice\s+)?roll",
    "extra dice": rf"\+\s?{_NUMBER}\s*(?:dice|die)",
    "accuracy": rf"(?:(?:at|on)\s+)?{_NUMBER}\s?\+(?!\s?[0-9]+d|[0-9])",
    "dice": rf"{_NUMBER}\s*(?:dice|die|d6(?=\s+(?:at\s+|on\s+)?[2-6]\+(?:$|\s+[^\W\dd]|\s+dual)))",
    "number": _BARE,
}
_PATTERNS = {name: re.compile(rf"(?:{pattern})(?!\w)", re.IGNORECASE) for name, pattern in _TERMS.items()}
GAP = re.compile(r"(?:[\s,]|\band\b)*", re.IGNORECASE)
_WORD = re.compile(r"[^\s,]+")
LABEL_MARK = re.compile(r"^(?:[#!:]|-\s)\s*")
_LONGEST_NAME = 5


class Mention(NamedTuple):
    """A card's name. It may fit a card of either box, and `copies` is the number that stood before it.

    A classic card stands as the `modern` one.
    """

    modern: Card | None
    western: Card | None
    copies: int = 1


@dataclass
class Terms:
    """`words` holds each term that was used, with its number if it had one. A `marked` label had a # before it."""

    words: dict[str, int | None] = field(default_factory=dict)
    numbers: list[int] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    label: str = ""
    marked: bool = False


def split(text: str) -> Terms:
    """Read terms for as long as there are any. What is left is the label."""
    terms, place, copies = Terms(), 0, None
    classic = bool(re.match(r"[^#!:]*\bclassic\b", text, re.IGNORECASE))
    while place < len(text):
        gap = GAP.match(text, place)
        start = gap.end() if gap else place
        word = next(((name, found) for name, each in _PATTERNS.items() if (found := each.match(text, start))), None)
        mention, end = _mention(text, start, whole_only=bool(word), classic=classic)
        if mention:
            terms.mentions.append(mention._replace(copies=terms.numbers.pop()) if copies is not None else mention)
            place, copies = end, None
        elif word:
            name, found = word
            number = int(found[1]) if found.lastindex else None
            if name == "number" and number is not None:
                terms.numbers.append(number)
            else:
                terms.words[name] = number
            place, copies = found.end(), number if name == "number" else None
        else:
            break
    rest = text[place:].lstrip(" ,")
    terms.label, terms.marked = LABEL_MARK.sub("", rest), bool(LABEL_MARK.match(rest))
    return terms


def _mention(text: str, start: int, *, whole_only: bool, classic: bool) -> tuple[Mention | None, int]:
    """Find the longest name at `start`. Unless it is asked for, a `classic` weapon is the last that a name means."""
    if not text[start : start + 1].isalnum() and not re.match(r"\.[0-9]", text[start:]):
        return None, start
    ends = [word.end() for word in _WORD.finditer(text, start)][:_LONGEST_NAME]
    for end in reversed(ends):
        typed = text[start:end].rstrip(":!")
        key = _key(typed)
        if "," in typed or not slug(typed.split()[-1]):
            continue
        keys = key, key.removesuffix("s"), re.sub("ves$", "fe", key)
        old = next((Mention(card, None) for each in keys if (card := classic_weapons().get(each))), None)
        if found := (old if classic else None) or _later_card(typed, keys, whole_only=whole_only) or old:
            return found, start + len(typed)
    return None, start


def _later_card(typed: str, keys: Sequence[str], *, whole_only: bool) -> Mention | None:
    for key in keys:
        if whole := _whole_names().get(key):
            return whole
        if not whole_only and (fitting := _short_names().get(key)):
            if len(fitting) > 1:
                raise DiceError(f"'{typed}' could be {listed(sorted(fitting), 'or')}. Give more of the name.")
            return _whole_names()[_key(*fitting)]
    return None


@cache
def classic_weapons() -> dict[str, Card]:
    """Return those that a Survivor can hold."""
    components = every_piece("classic")
    innate = {CAR, *(role.weapon for role in components.classes)}
    return {_key(card.name): card for card in components.cards if card.is_weapon and card.id not in innate}


def classic_names() -> Iterator[str]:
    """Yield what to type for each classic weapon that rolls dice."""
    for key, card in classic_weapons().items():
        if card.melee or card.ranged:
            yield "Classic " * (key in _whole_names() or key in _short_names()) + card.name


def _key(name: str) -> str:
    return slug(name).replace("-", "")


@cache
def _whole_names() -> dict[str, Mention]:
    modern, western = ({_key(card.name): card for card in box} for box in armoury())
    return {key: Mention(modern.get(key), western.get(key)) for key in modern | western}


@cache
def _short_names() -> dict[str, set[str]]:
    """Return the names that a run of their words could stand for, such as "MP5" or "axe"."""
    names: dict[str, set[str]] = {}
    for card in (card for box in armoury() for card in box if card.is_weapon or card.keep):
        words = card.id.split("-")
        for first in range(len(words)):
            for last in range(first, len(words)):
                short = "".join(words[first : last + 1])
                if re.search("[a-z]{3}|[a-z][0-9]", short):
                    names.setdefault(short, set()).add(card.name)
    return names
