"""What a character file may hold."""

from collections.abc import Callable, Collection
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.chronicles import creation, inventory
from bot.chronicles.character import (
    BEST_SCORE,
    LAST_LEVEL,
    MOST_ADRENALINE,
    MOST_CONDITIONS,
    MOST_XP,
    Asking,
    Evasion,
    Forcing,
    Shortage,
    Slot,
)
from bot.chronicles.harm import LONGEST_SOURCE
from bot.chronicles.levels import Gain
from bot.chronicles.naming import LONGEST_TITLE, RuleError, new_name, one_line
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS, ATTRIBUTES, PROFICIENCIES, Attribute, Gear
from bot.content.model import Folded, Level, Model, Several
from bot.content.names import hint, slug

T = TypeVar("T")

FORMAT = 1
# The keys that hold just what the sheet does. Those of `TRACKS` are left out at 0.
PLAIN = ("occupation", "habit", "looks", "level", "xp")
TRACKS = ("stress", "extra_hp", "extra_stress", "scars")
SCORES = (*ATTRIBUTES, *PROFICIENCIES)


def _one_of(noun: str, known: Callable[[], Collection[str]]) -> AfterValidator:
    def check(typed: str) -> str:
        if slug(typed) not in known():
            raise ValueError(f"There is no {noun} called '{typed[:LONGEST_TITLE]}'. {hint(typed, known())}")
        return slug(typed)

    return AfterValidator(check)


def _text(longest: int, *, is_name: bool = False) -> BeforeValidator:
    def tidy(typed: object) -> object:
        if not isinstance(typed, str):
            return typed
        try:
            return new_name(typed, longest) if is_name else one_line(typed, longest, "text")
        except RuleError as error:
            raise ValueError(str(error)) from error

    return BeforeValidator(tidy)


def _split(typed: object) -> object:
    return [each.strip() for each in typed.split(",") if each.strip()] if isinstance(typed, str) else typed


# A list, which may be typed without its brackets.
_List = Annotated[Several[T], BeforeValidator(_split)]
_Word = Annotated[T, BeforeValidator(lambda typed: slug(typed) if isinstance(typed, str) else typed)]
_Action = Annotated[str, _one_of("Action", lambda: ACTIONS)]
_Skill = Annotated[str, _one_of("Skill", lambda: book().skills)]
_Title = Annotated[str, _text(LONGEST_TITLE, is_name=True)]
_Detail = Annotated[str, _text(creation.LONGEST_DETAIL)]
_Small = Annotated[int, Field(ge=0, le=999)]


class FiledItem(Gear):
    """An item of the book needs only its name."""

    name: _Title
    wear: _Small = 0
    broken: bool = False
    ruined: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_the_book(cls, data: object) -> object:
        given = {"name": data} if isinstance(data, str) else data
        if not isinstance(given, dict):
            return given
        given = {key.casefold(): value for key, value in given.items()}
        name = given.get("name")
        known = book().gear.get(slug(name)) if isinstance(name, str) else None
        return known.model_dump(exclude_defaults=True) | given | {"name": known.name} if known else given

    @property
    def gear(self) -> Gear:
        return Gear.model_validate(self.model_dump(include=set(Gear.model_fields)))


class FiledCondition(Model):
    """It lasts so many `minutes`, or else `until` a rest or the Shelter Phase."""

    name: _Title
    grade: Folded[Literal["hindering", "impairing"]] = "hindering"
    source: Annotated[str, _text(LONGEST_SOURCE)] = ""
    until: Folded[Literal["rest", "shelter"]] = "rest"
    minutes: int = Field(default=0, ge=0, le=10**9)
    on: _List[_Action] = Field(default=(), max_length=len(ACTIONS))

    @model_validator(mode="before")
    @classmethod
    def _by_name_alone(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data


class FiledInjury(Model):
    """A serious injury, with the days that it has left to run."""

    attribute: Folded[Attribute]
    days: int = Field(ge=1, le=10**6)


class FiledOrders(Model):
    """Standing orders."""

    force: Folded[Forcing] = "ask"
    reserve: _Small = 0
    evade: Folded[Evasion] = "spare"
    targets: Folded[Asking] = "auto"
    soak: Folded[Asking] = "auto"


class CharacterFile(Model):
    """Without `hp` they are unhurt. `picked` are the active Skills of sections that hold several."""

    format: Annotated[Literal["1"], BeforeValidator(lambda typed: "1" if typed == "1.0" else typed)]
    name: Annotated[str, _text(creation.LONGEST_NAME, is_name=True)]
    archetype: Annotated[str, _one_of("archetype", lambda: book().archetypes)]
    occupation: _Detail = ""
    habit: _Detail = ""
    looks: _Detail = ""
    level: int = Field(default=0, ge=0, le=LAST_LEVEL)
    xp: int = Field(default=0, ge=0, le=MOST_XP)
    scores: dict[
        Annotated[str, _one_of("Attribute or Proficiency", lambda: SCORES)], Annotated[int, Field(ge=0, le=BEST_SCORE)]
    ]
    favored: _List[_Action]
    skills: dict[Folded[Level], _List[_Skill]]
    picked: _List[_Skill] = ()
    shares: _Skill | None = None
    to_choose: _List[_Word[Literal[Gain, "starting-gear"]]] = ()
    hp: _Small | None = None
    stress: _Small = 0
    adrenaline: int | None = Field(default=None, ge=0, le=MOST_ADRENALINE)
    extra_hp: int = Field(default=0, ge=-20, le=30)
    extra_stress: int = Field(default=0, ge=-60, le=60)
    scars: _Small = 0
    gear: dict[Folded[Slot], Annotated[_List[FiledItem], Field(max_length=inventory.HOARD)]] = Field(
        default_factory=dict
    )
    conditions: _List[FiledCondition] = Field(default=(), max_length=MOST_CONDITIONS)
    shortages: _List[_Word[Shortage]] = ()
    injuries: Several[FiledInjury] = Field(default=(), max_length=BEST_SCORE * len(ATTRIBUTES))
    orders: FiledOrders = FiledOrders()
    prologue: dict[
        Annotated[str, _one_of("part of the prologue", lambda: creation.PROLOGUE)],
        Annotated[str, _text(creation.LONGEST_PROLOGUE)],
    ] = Field(default_factory=dict)
