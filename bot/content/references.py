"""Field types for the names that a mission uses, checked against its map and its edition."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fonticon_fa6 import FA6S
from pydantic import AfterValidator, BaseModel, Field, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

from bot.content.components import Components
from bot.content.grid import Grid, cell_name, parse_cell
from bot.content.model import COLOURS, Id
from bot.content.names import slug, unknown

K = TypeVar("K")
V = TypeVar("V")

ANYWHERE = "anywhere"
ANYONE = "anyone"
ANY, ALL = "any", "all"
TRAIN_ZONES = ("Cab", "Tender", "Coach", "Caboose")
ICONS: dict[str, str] = {slug(name): glyph[-1] for name, glyph in vars(FA6S).items() if not name.startswith("_")}


class UnreadError(Exception):
    """A check needs a part of the file that has faults of its own, and must wait until those are put right."""


@dataclass(frozen=True)
class Known:
    """What a mission may refer to. A stored mission was checked already, and is read without this."""

    map: Grid | None
    components: Components
    rules: Mapping[str, type[BaseModel]]
    flags: Collection[str] | None = None
    has_train: bool = False
    # Names the rule that would bring a piece, if any would.
    bringer: Callable[[str], str | None] = lambda name: None

    @property
    def grid(self) -> Grid:
        if self.map is None:
            raise UnreadError
        return self.map

    def zone(self, name: str) -> str:
        aboard = slug(name).title()
        return aboard if self.has_train and aboard in TRAIN_ZONES else self.grid.zone(name)


def _checked(resolve: Callable[[str, Known], str]) -> AfterValidator:
    def validate(name: str, info: ValidationInfo) -> str:
        try:
            return resolve(name, info.context) if isinstance(info.context, Known) else name
        except UnreadError:
            return name

    return AfterValidator(validate)


def one_of(name: str, known: Collection[str], what: str) -> str:
    if slug(name) not in known:
        raise ValueError(unknown(what, name, known))
    return slug(name)


def _zombie(name: str, known: Known) -> str:
    zombies = known.components.zombies
    ids = {slug(word): zombie.id for zombie in zombies for word in (zombie.name, zombie.plural) if word}
    ids |= {zombie.family: zombie.family for zombie in zombies if zombie.family}
    if slug(name) not in ids and (rule := known.bringer(name)):
        raise ValueError(f"'{name}' comes with the rule '{rule}'. Add that under 'rules'.")
    return ids[one_of(name, ids, "zombie")]


def _tokens(name: str, known: Known) -> str:
    return known.grid.zone(name) if parse_cell(name) else one_of(name, ("all", *COLOURS), "colour or Zone")


def _cell(name: str, known: Known) -> str:
    known.grid.zone(name)
    return _any_cell(name)


def _any_cell(name: str) -> str:
    if not (cell := parse_cell(name)):
        raise ValueError(f"'{name}' must name a cell, like B2.")
    return cell_name(cell)


def _gathering(name: str, known: Known) -> str:
    return ANYWHERE if slug(name) == ANYWHERE else known.zone(name)


def unset_flag(flag: str) -> str:
    return f"No trigger sets the flag '{flag}'. Add 'flag: {flag}' to one, or to a card."


def _flag(name: str, known: Known) -> str:
    if known.flags is not None and name not in known.flags:
        raise ValueError(unset_flag(name))
    return name


def _no_merged_keys(given: object, handler: ValidatorFunctionWrapHandler) -> object:
    result = handler(given)
    if isinstance(given, dict) and len(result) < len(given):
        raise ValueError("Two keys here mean the same thing. A Zone answers to any of its cells; list it once.")
    return result


ZoneName = Annotated[str, _checked(lambda name, known: known.zone(name))]
CellName = Annotated[str, _checked(_cell)]
AnyCell = Annotated[str, AfterValidator(_any_cell)]
BorderName = Annotated[str, _checked(lambda name, known: known.grid.border(name))]
Gathering = Annotated[str, _checked(_gathering)]
DeckName = Annotated[str, _checked(lambda name, known: one_of(name, known.components.deck, "deck"))]
Someone = Annotated[str, _checked(lambda name, known: one_of(name, (*known.components.survivor, ANYONE), "Survivor"))]
Rallying = Annotated[str, _checked(lambda name, known: one_of(name, (*known.components.survivor, ALL), "Survivor"))]
RoleName = Annotated[str, _checked(lambda name, known: one_of(name, (*known.components.role, ANY), "class"))]
WallName = Annotated[str, _checked(lambda name, known: known.grid.wall(name))]
CardName = Annotated[str, _checked(lambda name, known: one_of(name, known.components.card, "card"))]
SurvivorName = Annotated[str, _checked(lambda name, known: one_of(name, known.components.survivor, "Survivor"))]
SkillName = Annotated[str, _checked(lambda name, known: one_of(name, known.components.skill, "Skill"))]
IconName = Annotated[str, _checked(lambda name, _: one_of(name, ICONS, "icon"))]
ZombieName = Annotated[str, _checked(_zombie)]
FlagName = Annotated[Id, _checked(_flag)]
Tokens = Annotated[str, _checked(_tokens)]
Keyed = Annotated[dict[K, V], WrapValidator(_no_merged_keys)]
Prose = Annotated[str, Field(max_length=600)]
