"""Tables to roll on."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from bot.content.model import Model, Named
from bot.content.names import slug

_FACES = {"d6": list(range(1, 7)), "d66": [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]}


def _span(written: object) -> object:
    ends = str(written).split("-")
    return ends[0], ends[-1]


class Row(Model):
    """`roll` is written as 3 or 11-13. The rules know a row by its `name`. `size` is a shelter site's."""

    roll: Annotated[tuple[int, int], BeforeValidator(_span)]
    name: str = ""
    text: str = ""
    size: int = 0

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def words(self) -> str:
        return ": ".join(filter(None, (self.name, self.text)))


class RollTable(Named):
    """Every face of its die has exactly one row."""

    die: Literal["d6", "d66"]
    rows: tuple[Row, ...]

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        for face in _FACES[self.die]:
            if sum(row.roll[0] <= face <= row.roll[1] for row in self.rows) != 1:
                raise ValueError(f"{self.name} needs exactly one row for a roll of {face}.")
        return self

    def row(self, face: int) -> Row:
        return next(row for row in self.rows if row.roll[0] <= face <= row.roll[1])
