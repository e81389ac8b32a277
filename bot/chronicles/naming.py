"""Refusals, and finding things by the names that people type."""

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from bot.content.names import hint, slug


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
    raise RuleError(f"There is no {noun} called '{typed}'. {hint(typed, dict.fromkeys(each.name for each in every))}")


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or f'{noun}s'}"
