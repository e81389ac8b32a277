"""What only a classic mission puts on its map."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from bot.content.model import Colour, Folded, Model, Several, list_means
from bot.content.references import AnyCell, BorderName, CellName, Keyed, WallName, ZoneName

# In the order of `DIRECTIONS`.
Side = Literal["north", "east", "south", "west"]
SIDES: tuple[Side, ...] = get_args(Side)
BedColour = Literal["blue", "green"]
HELICOPTER = "helicopter"


class Gate(Model):
    """A rotating gate: its Zone, the Zone of its switch, and the two adjoining sides that start open."""

    zone: ZoneName
    switch: ZoneName
    open: tuple[Folded[Side], Folded[Side]]

    @model_validator(mode="after")
    def _round_a_corner(self) -> Self:
        if sum(map(SIDES.index, self.open)) % 2 == 0:
            raise ValueError("A gate's open sides meet at a corner, like [north, east].")
        return self


class Switch(Model):
    """It opens the doors of its colour and, unless it works only `once`, closes them again."""

    colour: Folded[Colour]
    once: bool = False


_Switch = Annotated[Switch, BeforeValidator(lambda given: {"colour": given} if isinstance(given, str) else given)]
_Sites = Annotated[Keyed[BorderName, Annotated[int, Field(ge=1, le=2)]], BeforeValidator(list_means(1))]


class ClassicPieces(Model):
    """The keys of a mission that belong to the classic edition."""

    alleys: Several[ZoneName] = ()
    double_doors: Several[WallName] = ()
    cells: Several[ZoneName] = ()
    wards: Several[ZoneName] = ()
    security: Several[ZoneName] = ()
    towers: Several[ZoneName] = ()
    gate: Gate | None = None
    switches: Keyed[ZoneName, _Switch] = Field(default_factory=dict)
    barbwire: Several[BorderName] = ()
    fences: Several[BorderName] = ()
    barricades: _Sites = Field(default_factory=dict)
    holes: Several[ZoneName] = ()
    planks: tuple[tuple[ZoneName, ZoneName], ...] = ()
    rubble: Several[AnyCell] = ()
    tents: Several[ZoneName] = ()
    manholes: Several[CellName] = ()
    beds: Keyed[CellName, Several[Folded[BedColour]]] = Field(default_factory=dict)
    event_triggers: Several[CellName] = ()
    locators: Keyed[ZoneName, Several[Annotated[int, Field(ge=1, le=6)]]] = Field(default_factory=dict)
    extra_dice: int = Field(0, ge=0, le=6)
    landing: Several[ZoneName] = ()


CLASSIC_KEYS = tuple(ClassicPieces.model_fields)
