"""Loads all of it, by id."""

from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator

from bot.content.chronicles.city import District, Group, MissionType, Stranger
from bot.content.chronicles.pieces import Archetype, Entry, Foe, Gear, Skill
from bot.content.chronicles.tables import RollTable
from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.model import Model
from bot.content.names import slug

T = TypeVar("T")


def _by_id(pieces: list[dict[str, Any]]) -> dict[str, object]:
    return {slug(piece["name"]): piece for piece in pieces}


ById = Annotated[dict[str, T], BeforeValidator(_by_id)]


class Book(Model):
    """The files of `assets/chronicles` hold different keys of this, each as a list."""

    archetypes: ById[Archetype]
    skills: ById[Skill]
    actions: ById[Entry]
    gear: ById[Gear]
    foes: ById[Foe]
    mutations: ById[Entry]
    abilities: ById[Entry]
    districts: ById[District]
    missions: ById[MissionType]
    strangers: ById[Stranger]
    groups: ById[Group]
    tables: ById[RollTable]
    topics: ById[Entry]


@cache
def book() -> Book:
    data: dict[str, list[object]] = {}
    for file in sorted((ASSETS / "chronicles").glob("*.yaml")):
        for key, pieces in Document(file).data.items():
            data.setdefault(key, []).extend(pieces)
    return Book.model_validate(data)
