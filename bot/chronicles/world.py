"""The state of all that is not a Survivor or a fight."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.chronicles.character import Item


@dataclass(slots=True)
class Opening:
    """A door or a window, named with its number."""

    name: str
    kind: Literal["door", "window"]
    hp: int
    max_hp: int


@dataclass(slots=True)
class Shelter:
    """`assets` are rows of their table, by id. Gear that is left here is in `store`."""

    name: str
    site: str
    size: int
    district: str
    openings: list[Opening] = field(default_factory=list)
    assets: list[str] = field(default_factory=list)
    store: list[Item] = field(default_factory=list)


@dataclass(slots=True)
class Objective:
    """A milestone of a mission."""

    name: str
    main: bool = False
    done: bool = False


@dataclass(slots=True)
class Mission:
    """`kind` is a type in the book. The `twist` is the GM's secret."""

    title: str
    kind: str
    district: str
    location: str
    objectives: list[Objective]
    twist: str = ""

    @property
    def succeeded(self) -> bool:
        return all(objective.done for objective in self.objectives if objective.main)


class Goal(NamedTuple):
    """One Prolonged Action. A Search `finds` something of a category. It may be for one Survivor `only`."""

    name: str
    target: int
    finds: str = ""
    only: str = ""


@dataclass(slots=True)
class Task:
    """Prolonged Actions in a row, the first of which has `done` successes.

    A round of rolls takes `minutes`, and a new one begins when one of those who have `rolled` rolls again.
    """

    id: int
    action: str
    goals: list[Goal]
    difficulty: int = 0
    minutes: int = 0
    done: int = 0
    rolled: list[str] = field(default_factory=list)


class Rumor(NamedTuple):
    """Only the GM knows whether it is `true`."""

    text: str
    true: bool


class Ruling(NamedTuple):
    """The GM's word on a roll."""

    successes: int
    trouble: bool = False


@dataclass(slots=True)
class Settings:
    """Stress is Brains and Grit times `stress_factor`. Yellow, Orange and Red begin at `thresholds`."""

    stress_factor: int = 2
    thresholds: tuple[int, int, int] = (7, 19, 43)
    ask_split: Literal["always", "danger", "never"] = "danger"
