"""A fight as everyone sees it, for its picture and its summary."""

from typing import Literal, NamedTuple

from bot.content.model import Level


class SurvivorSeen(NamedTuple):
    """`attacks` are those on their way. At 0 `hp` they are unconscious."""

    name: str
    hp: int
    max_hp: int
    stress: int
    max_stress: int
    adrenaline: int
    section: Level
    weapon: str
    distance: Literal["contact", "away", "fled"]
    to_act: bool
    attacks: int = 0


class PackSeen(NamedTuple):
    """Enemies that are alike, with the Hit Points left to each. `kind` is an id in the book.

    `traits` are mutations and abilities, in words. In an assault, those outside are `at` an opening's name.
    """

    name: str
    kind: str
    health: tuple[int, ...]
    max_hp: int
    speed: int | None
    strength: int
    living: bool = False
    traits: tuple[str, ...] = ()
    at: str = ""


class OpeningSeen(NamedTuple):
    """A door or window of a shelter under assault."""

    name: str
    hp: int
    max_hp: int


class Glance(NamedTuple):
    """`packs` are in targeting order. In Opening Shots they are at `range`. `attacks` is what they deal a round."""

    title: str
    stage: str
    survivors: tuple[SurvivorSeen, ...]
    packs: tuple[PackSeen, ...]
    attacks: int
    range: int = 0
    dark: bool = False
    openings: tuple[OpeningSeen, ...] = ()
