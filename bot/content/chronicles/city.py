"""The city, who lives in it, and what there is to do there."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.content.model import Id, Named, Several

Rating = Literal["size", "disposition", "morale", "leadership", "resources"]
RATINGS: tuple[Rating, ...] = get_args(Rating)


class Location(Named):
    """`threat` is added to the district's Threat Level, and `by_day` too from dawn to dusk.

    Anyone may read `text`. The rest is for the GM: `notes`, and `searches` by category.
    """

    threat: int = 0
    by_day: int = 0
    text: str
    notes: Several[str] = ()
    searches: dict[Id, int] = Field(default_factory=dict)


class District(Named):
    """`borders` need be given on one side only. `missions` are the types that suit it."""

    threat: int = Field(ge=0, le=4)
    text: str
    borders: Several[Id] = ()
    missions: Several[Id]
    locations: tuple[Location, ...]


class MissionType(Named):
    """`{place}` in an Objective stands for its location. A `twist` is for the GM."""

    text: str
    reward: str
    main: tuple[str, ...]
    side: tuple[str, ...]
    twists: tuple[str, ...]


class Stranger(Named):
    """A non-player Survivor. `level` is a living kind of enemy."""

    level: Id
    description: str = ""
    motivation: str = ""
    gear: str = ""
    rules: str = ""
    home: str = ""


class Group(Named):
    """A community of non-player Survivors."""

    ratings: dict[Rating, Annotated[int, Field(ge=1, le=6)]]
    home: str = ""
    text: str = ""
