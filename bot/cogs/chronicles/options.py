"""Types of the options of Chronicles commands, and their fixed choices."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from discord import app_commands

from bot.chronicles.creation import LONGEST_DETAIL, LONGEST_NAME
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS as _ACTIONS
from bot.content.model import Named

V = TypeVar("V", str, int)

Name = app_commands.Range[str, 1, LONGEST_NAME]
ItemName = app_commands.Range[str, 1, 40]
Title = app_commands.Range[str, 1, 60]
Detail = app_commands.Range[str, 1, LONGEST_DETAIL]
Sentence = app_commands.Range[str, 1, 200]
Prose = app_commands.Range[str, 1, 1800]
Bonus = app_commands.Range[int, -6, 6]
Small = app_commands.Range[int, 0, 20]

WHOSE = "Leave it out for your own"
PROSE = "What your Survivor says and does"
BONUS = "Dice to add or take away. A very useful tool is worth 1 more"


def choices(labels: Mapping[V, str]) -> list[app_commands.Choice[Any]]:
    """Numbers and words come out as one type, so that a command can have both."""
    return [app_commands.Choice(name=label, value=value) for value, label in labels.items()]


def by_name(pieces: Iterable[Named]) -> list[app_commands.Choice[Any]]:
    return choices({piece.id: piece.name for piece in pieces})


ACTIONS = choices({action: action.title() for action in sorted(_ACTIONS)})
DIFFICULTIES = choices({0: "DL0", 1: "DL1, challenging", 2: "DL2, hard"})
GRADES = choices({0: "None", 1: "Hindering", 2: "Impairing"})
ZOMBIES = choices({foe.id: foe.plural for foe in book().foes.values() if not foe.living})
BULKS = choices({foe.id: foe.plural for foe in book().foes.values() if foe.animal})
MUTATIONS = by_name(book().mutations.values())
DISTRICTS = by_name(book().districts.values())
