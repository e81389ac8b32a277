"""The pack file: a group's own tiles, Equipment, Survivors and decks, and its corrections to the bot's figures."""

import re
import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from bot.content.components import ZombieEffect
from bot.content.grid import MAX_SIDE, parse_cell
from bot.content.mission import Format
from bot.content.model import OR_TEXT, Count, Folded, Id, Level, Model, Several
from bot.content.names import ends, slug
from bot.content.references import ALL, ANY, ANYONE, Keyed, RoleName, SkillName, ZombieName
from bot.content.tiles import Tile

_LONGEST_NAME = 28


def _piece_name(name: str) -> str:
    """Such a name is shown as it is, typed in turns and carried by buttons."""
    odd = [each for each in name if unicodedata.category(each)[0] not in "LMN" and each not in " '’-.&!"]
    if odd or not name[:1].isalnum():
        raise ValueError("A name starts with a letter or digit, and has only those, spaces and ' - . & !")
    if max(len(name), len(slug(name))) > _LONGEST_NAME:
        raise ValueError(f"A name has at most {_LONGEST_NAME} characters.")
    if slug(name) in (ALL, ANY, ANYONE, "none"):
        raise ValueError(f"'{name}' has a meaning of its own in missions. Choose another name.")
    return name


def _not_a_cell(name: str) -> str:
    if parse_cell(name):
        raise ValueError(f"'{name}' would be taken for a Zone in a typed turn. Choose another name.")
    return name


def _tile_id(name: str) -> str:
    if not slug(name) or re.search(r"[\s,@]", name) or len(name) > 12:
        raise ValueError("A tile's id is one word of up to 12 characters, like 1R.")
    return slug(name)


def _both_ends(given: object) -> object:
    both = ends(given) if isinstance(given, str) else given
    return both * 2 if isinstance(both, list) and len(both) == 1 else both


def _nearest_first(both: tuple[int, int]) -> tuple[int, int]:
    if both[0] > both[1]:
        raise ValueError("Give the shortest Range first, like 0-1.")
    return both


_Name = Annotated[str, AfterValidator(_piece_name)]
_Few = Annotated[int, Field(ge=0, le=9)]
_Some = Annotated[int, Field(ge=1, le=9)]
_Face = Annotated[int, Field(ge=2, le=6)]
_Amount = Annotated[int, Field(ge=0, le=99)]
_Number = Annotated[int, Field(ge=1, le=999)]
_Reach = Annotated[int, Field(ge=0, le=MAX_SIDE)]
_Range = Annotated[tuple[_Reach, _Reach], BeforeValidator(_both_ends), AfterValidator(_nearest_first), OR_TEXT]
_Skills = Annotated[Several[SkillName], Field(max_length=4)]
_Tree = Keyed[Folded[Level], Annotated[_Skills, Field(min_length=1)]]


class Melee(Model):
    """A weapon's figures in its own Zone. A correction gives only those that change."""

    dice: Annotated[int, Field(ge=1, le=12)] | None = None
    accuracy: Annotated[_Face, BeforeValidator(lambda given: str(given).removesuffix("+")), OR_TEXT] | None = None
    damage: _Some | None = None
    noisy: bool | None = None


class Ranged(Melee):
    """A weapon's figures at a Range."""

    range: _Range | None = None
    reload: bool | None = None


class Equipment(Model):
    """An Equipment card."""

    text: str | None = Field(None, max_length=200)
    melee: Melee | None = None
    ranged: Ranged | None = None
    blaze: _Range | None = None
    dual: bool | None = None
    door: Folded[Literal["silent", "noisy"]] | None = None
    ammo: Id | None = None
    skills: _Skills | None = None
    food: _Few | None = None
    light: bool | None = None
    assist: _Few | None = None
    all_out: _Few | None = None
    keep: Annotated[int, Field(ge=0, le=6)] | None = None
    holy: _Range | None = None
    boom: bool | None = None
    gun: Folded[Literal["pistol", "rifle"]] | None = None
    steam: _Few | None = None
    armor: _Face | None = None
    guards: bool | None = None
    clean: bool | None = None
    piercing: bool | None = None
    explodes: Annotated[int, Field(ge=4, le=6)] | None = None
    ultrared: bool | None = None


class IdCard(Model):
    """A Survivor. One with no `skills` can only be a Companion."""

    health: Annotated[int, Field(ge=1, le=5)] | None = None
    kid: bool | None = None
    role: RoleName | None = Field(None, alias="class")
    skills: _Tree | None = None
    also: _Skills | None = None
    zombivor: _Tree | None = None


class ZombieFigures(Model):
    """What can be corrected about a kind of zombie."""

    actions: Annotated[int, Field(ge=1, le=4)] | None = None
    wounds: _Some | None = None
    toughness: Count | None = None
    adrenaline: _Amount | None = None
    priority: _Amount | None = None
    miniatures: Count | None = None


class SpawnCard(Model):
    """A card of the zombie deck, with one kind of zombie or one for each Danger Level."""

    zombie: Annotated[Several[ZombieName], Field(min_length=1, max_length=4)] | None = None
    amounts: tuple[_Amount, _Amount, _Amount, _Amount] | None = None
    effect: Folded[ZombieEffect] | None = None
    grade: Folded[Literal["easy", "hard"]] | None = None
    shooter: bool | None = None


class Corrections(Model):
    """New figures for the bot's own pieces, wherever a mission has them."""

    equipment: Keyed[Id, Equipment] = Field(default_factory=dict)
    survivors: Keyed[Id, IdCard] = Field(default_factory=dict)
    zombies: Keyed[ZombieName, ZombieFigures] = Field(default_factory=dict)
    zombie_cards: Keyed[_Number, SpawnCard] = Field(default_factory=dict)


class PackHeading(Model, extra="ignore"):
    """The keys that the rest of a pack is checked against. Tiles alone need no edition."""

    format: Format
    edition: Id = ""


class Pack(PackHeading, extra="forbid"):
    """With `always`, every new game of its edition on the server uses it."""

    title: str = Field(min_length=1, max_length=60)
    summary: str = Field("", max_length=100)
    always: bool = False
    tiles: Keyed[Annotated[str, AfterValidator(_tile_id)], Tile] = Field(default_factory=dict, max_length=200)
    equipment: dict[_Name, Equipment] = Field(default_factory=dict, max_length=100)
    survivors: dict[Annotated[_Name, AfterValidator(_not_a_cell)], IdCard] = Field(default_factory=dict, max_length=50)
    decks: Keyed[Id, Keyed[Id, Annotated[int, Field(ge=0, le=20)]]] = Field(default_factory=dict)
    zombie_cards: Keyed[_Number, SpawnCard] = Field(default_factory=dict)
    corrections: Corrections = Corrections()


PIECE_KEYS = ("equipment", "survivors", "decks", "zombie_cards", "corrections")
