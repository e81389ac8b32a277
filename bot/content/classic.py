"""What only a classic mission puts on its map."""

from collections import Counter
from typing import Annotated, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.content.model import OR_KEYS, OR_TEXT, Colour, Folded, Model, Several, list_means, text_means
from bot.content.names import ends
from bot.content.references import AnyCell, BorderName, CellName, Keyed, WallName, ZoneName

T = TypeVar("T")
# In the order of `DIRECTIONS`.
Side = Literal["north", "east", "south", "west"]
SIDES: tuple[Side, ...] = get_args(Side)
BedColour = Literal["blue", "green"]
HELICOPTER = "helicopter"


def _each_once(names: tuple[str, ...]) -> tuple[str, ...]:
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"{twice[0]} is listed twice. Remove one.")
    return names


def _pair(example: str) -> BeforeValidator:
    """Let two names be written as an opening is, or as a list."""

    def split(given: object) -> object:
        both = ends(given) if isinstance(given, str) else given
        if not isinstance(both, list | tuple) or len(both) != 2:
            raise ValueError(f"This takes two names, like {example}.")
        return both

    return BeforeValidator(split)


_Distinct = Annotated[Several[T], AfterValidator(_each_once)]


class Gate(Model):
    """A rotating gate: its Zone, the Zone of its switch, and the two adjoining sides that start open."""

    zone: ZoneName
    switch: ZoneName
    open: Annotated[tuple[Folded[Side], Folded[Side]], _pair("[north, east]"), OR_TEXT]

    @model_validator(mode="after")
    def _round_a_corner(self) -> Self:
        if sum(map(SIDES.index, self.open)) % 2 == 0:
            raise ValueError("A gate's open sides meet at a corner, like [north, east].")
        return self


class Switch(Model):
    """It opens the doors of its colour and, unless it works only `once`, closes them again."""

    colour: Folded[Colour]
    once: bool = False


_Switch = Annotated[Switch, text_means("colour"), OR_TEXT]
_Sites = Annotated[Keyed[BorderName, Annotated[int, Field(ge=1, le=2)]], BeforeValidator(list_means(1)), OR_KEYS]


class ClassicPieces(Model):
    """The keys of a mission that belong to the classic edition."""

    alleys: _Distinct[ZoneName] = ()
    double_doors: _Distinct[WallName] = ()
    cells: _Distinct[ZoneName] = ()
    wards: _Distinct[ZoneName] = ()
    security: _Distinct[ZoneName] = ()
    towers: _Distinct[ZoneName] = ()
    gate: Gate | None = None
    switches: Keyed[ZoneName, _Switch] = Field(default_factory=dict)
    barbwire: _Distinct[BorderName] = ()
    fences: _Distinct[BorderName] = ()
    barricades: _Sites = Field(default_factory=dict)
    holes: _Distinct[ZoneName] = ()
    planks: Several[Annotated[tuple[ZoneName, ZoneName], _pair("B2-B4"), OR_TEXT]] = ()
    rubble: _Distinct[AnyCell] = ()
    tents: _Distinct[ZoneName] = ()
    manholes: _Distinct[CellName] = ()
    beds: Keyed[CellName, Several[Folded[BedColour]]] = Field(default_factory=dict)
    event_triggers: _Distinct[CellName] = ()
    locators: Keyed[ZoneName, Several[Annotated[int, Field(ge=1, le=6)]]] = Field(default_factory=dict)
    extra_dice: int = Field(0, ge=0, le=6)
    landing: _Distinct[ZoneName] = ()


CLASSIC_KEYS = tuple(ClassicPieces.model_fields)
