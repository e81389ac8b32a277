"""What only a western mission puts on its map."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from bot.content.grid import TILE, Cell, cell_of
from bot.content.model import OR_TEXT, Count, Folded, Id, Model
from bot.content.names import ends
from bot.content.references import ANY, TRAIN_ZONES, CellName, RoleName, ZoneName

Speed = Literal["stopped", "normal", "full"]
SpawnKind = Literal["starting", "mobile", "abomination"]


class Machine(Model):
    """A Steam Machine's two ends. It is `running` while its Switch is On."""

    switch: ZoneName
    nozzle: ZoneName
    running: bool = True
    broken: bool = False


class Recruit(Model):
    """Companions drawn at random. Trying to rally one who stands on a `card` reads it, and then takes a flag."""

    zone: ZoneName
    role: RoleName = Field(ANY, alias="class")
    count: Count = 1
    card: Id = ""
    until: Id = ""


class Train(Model):
    """A `track` from its rear cell to its front one, in slots of a tile. Slot 0 is just off the board."""

    track: Annotated[tuple[CellName, CellName], OR_TEXT]
    engine: int = Field(1, ge=0)
    cars: int = Field(1, ge=0, le=len(TRAIN_ZONES) - 2)
    speed: Folded[Speed] = "stopped"

    @field_validator("track", mode="before")
    @classmethod
    def _like_an_opening(cls, given: object) -> object:
        return ends(given) if isinstance(given, str) else given

    @model_validator(mode="after")
    def _fits_its_track(self) -> Self:
        if not self.cells or len(self.cells) % TILE:
            raise ValueError(f"The track must run along one row or column, for a multiple of {TILE} cells.")
        if self.engine > self.slots:
            raise ValueError(f"The track has {self.slots} slots of {TILE} cells. Put the engine in one of them.")
        return self

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        (x, y), (last_x, last_y) = (cell_of(end) for end in self.track)
        length = abs(last_x - x) + abs(last_y - y)
        if not length or (x != last_x and y != last_y):
            return ()
        return tuple((x + (last_x - x) // length * at, y + (last_y - y) // length * at) for at in range(length + 1))

    @property
    def slots(self) -> int:
        return len(self.cells) // TILE

    @property
    def zones(self) -> tuple[str, ...]:
        return TRAIN_ZONES[: 2 + self.cars]

    def slot(self, number: int) -> tuple[Cell, ...]:
        """Return a slot's cells from rear to front, or none if it is off the board."""
        return self.cells[(number - 1) * TILE : number * TILE] if number > 0 else ()

    def parts(self, engine: int) -> dict[str, tuple[Cell, ...]]:
        """Return the cells of each Zone, with the locomotive in this slot. Its front cell, the boiler, is no Zone."""
        locomotive, cars = self.slot(engine), (self.slot(engine - car) for car in range(1, self.cars + 1))
        return dict(zip(self.zones, (locomotive[1:2], locomotive[:1], *cars), strict=True))

    def covered(self, engine: int) -> set[Cell]:
        return {cell for number in range(engine - self.cars, engine + 1) for cell in self.slot(number)}


WESTERN_KEYS = ("corpse_piles", "balconies", "machines", "train", "wagon", "gatling", "bang", "recruits")
