"""Rolling on the book's tables."""

import re
from collections.abc import Sequence
from typing import TypeVar

from bot.chronicles.naming import RuleError
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.chronicles.tables import Row
from bot.engine.chance import Chance

T = TypeVar("T")


def roll_face(chance: Chance, table: str) -> int:
    return int("".join(map(str, chance.roll(2 if book().tables[table].die == "d66" else 1))))


def roll_on(game: Chronicle, table: str) -> Row:
    return book().tables[table].row(roll_face(game.chance, table))


def pick(game: Chronicle, among: Sequence[T]) -> T:
    return among[game.chance.below(len(among))]


def fill(game: Chronicle, text: str) -> str:
    """Put a location of the city where a row leaves room for one."""
    locations = [each.name for district in book().districts.values() for each in district.locations]
    return text.replace("{place}", pick(game, locations)) if "{place}" in text else text


def consult(game: Chronicle, table: str, face: int | None = None, *, secret: bool = True) -> None:
    face = roll_face(game.chance, table) if face is None else face
    found = book().tables[table]
    if not re.fullmatch("[1-6]{2}" if found.die == "d66" else "[1-6]", str(face)):
        faces = "two digits from 1 to 6, as in 35" if found.die == "d66" else "1 to 6"
        raise RuleError(f"{found.name} is a {found.die.upper()} table. Give {faces}, or leave that out to roll.")
    game.tell("table", f"({face}): {fill(game, found.row(face).words)}", found.name, secret=secret)
