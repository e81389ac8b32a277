"""Refusals, and finding things by the names that people type."""

import re
from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from bot.content.names import listed, slug, unknown

LONGEST_TITLE = 40
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class RuleError(Exception):
    """The rules do not allow it. The message is plain text that says why, and what would work."""


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_HasName)


def named(typed: str, among: Iterable[N] | Mapping[str, N], noun: str) -> N:
    """Return what has this name, or else the only one with a word that starts this way."""
    every, wanted = list(among.values() if isinstance(among, Mapping) else among), slug(typed)
    for each in every:
        if slug(each.name) == wanted:
            return each
    near = {each.name: each for each in reversed(every) if wanted and f"-{wanted}" in f"-{slug(each.name)}"}
    if len(near) == 1:
        return near.popitem()[1]
    if near:
        raise RuleError(f"'{typed}' could be {listed(sorted(near)[:5], 'or')}. Write more of the name.")
    raise RuleError(unknown(noun, typed, dict.fromkeys(each.name for each in every)))


def one_line(text: str, longest: int, noun: str) -> str:
    text = " ".join(_CONTROL.sub(" ", text).split())
    if len(text) > longest:
        raise RuleError(f"The {noun} has {len(text)} characters. Shorten it to {longest}.")
    return text


def new_name(typed: str, longest: int = LONGEST_TITLE) -> str:
    """Return a name by which something can be found again."""
    if not slug(typed):
        raise RuleError("A name needs a letter or a digit in it.")
    return one_line(typed, longest, "name")
