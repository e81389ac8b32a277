"""The cards of every box, for rolls at a real table."""

from functools import cache
from typing import NamedTuple

from bot.content.components import Card
from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.model import Model
from bot.content.rulesets import load_components


class Armoury(NamedTuple):
    """The 2nd Edition's cards with those of Fort Hendrix, and the western ones. A few names are in both."""

    modern: tuple[Card, ...]
    western: tuple[Card, ...]


class _Cards(Model):
    cards: tuple[Card, ...]


@cache
def armoury() -> Armoury:
    return Armoury(load_components("second").cards + _cards("fort-hendrix"), load_components("undead-or-alive").cards)


def _cards(box: str) -> tuple[Card, ...]:
    return Document(ASSETS / box / "equipment.yaml").parse(_Cards).cards
