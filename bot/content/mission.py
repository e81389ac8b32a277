"""The mission file."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationInfo, field_validator

from bot.content import limits
from bot.content.changes import Changes
from bot.content.classic import ClassicPieces
from bot.content.components import Components
from bot.content.grid import Grid
from bot.content.model import OR_KEYS, OR_TEXT, Colour, Folded, Id, Model, Several, list_means, text_means
from bot.content.names import slug
from bot.content.references import (
    AnyCell,
    CardName,
    IconName,
    Keyed,
    Known,
    Prose,
    SurvivorName,
    WallName,
    ZoneName,
    one_of,
)
from bot.content.story import Effect, Goal, Hordes, Name, Note, ObjectiveCard, Trigger, every_effect
from bot.content.western import Machine, Recruit, SpawnKind, Train

FORMAT = 1
TEAM = 6
LARGEST_TEAM = 12


def _drawable(drawing: str) -> str:
    Grid(drawing)
    return drawing


def _readable(version: int) -> int:
    if version != FORMAT:
        raise ValueError(f"This bot reads format {FORMAT}, not {version}. Upgrade the bot, or correct the number.")
    return version


Format = Annotated[int, AfterValidator(_readable)]


class Place(Model):
    """What makes one Zone more than its name. Only `dark` affects play."""

    name: str = Field("", max_length=24)
    dark: bool = False
    floor: Folded[Literal["plain", "boards", "tiles", "grass"]] = "plain"
    landmark: IconName | None = None


class ParkedCar(Model):
    """A car where the mission puts it."""

    kind: Annotated[
        Literal["police-car", "pimpmobile", "helicopter"], BeforeValidator(lambda given: slug(str(given))), OR_TEXT
    ]
    drivable: bool = True
    crate: bool = False


_CarOrKind = Annotated[ParkedCar, text_means("kind"), OR_TEXT]
Rules = Annotated[dict[str, dict[str, Any]], BeforeValidator(list_means({})), OR_KEYS]
_Cast = Annotated[Keyed[SurvivorName, Several[CardName]], BeforeValidator(list_means(())), OR_KEYS]
_Companions = Annotated[Keyed[SurvivorName, ZoneName | None], BeforeValidator(list_means(None)), OR_KEYS]
PlaceOrName = Annotated[Place, text_means("name"), OR_TEXT]
_Tokens = Annotated[Keyed[ZoneName, Folded[Colour]], BeforeValidator(list_means("red")), OR_KEYS]
_Spawns = Annotated[Keyed[ZoneName, Folded[Literal[Colour, SpawnKind]]], BeforeValidator(list_means("red")), OR_KEYS]
_Pile = Folded[Literal["dormant", "active", "inactive"]]
_Piles = Annotated[Keyed[ZoneName, _Pile], BeforeValidator(list_means("dormant")), OR_KEYS]
_Door = Folded[Literal["closed", "barred", "sealed", Colour]]
_Doors = Annotated[Keyed[WallName, _Door], BeforeValidator(list_means("closed")), OR_KEYS]


def _effects(scripts: Iterable[Trigger | Note]) -> list[Effect]:
    return [effect for script in scripts for effect in every_effect(script.do)]


def flags_set_by(effects: Iterable[Effect]) -> set[str]:
    return {slug(flag) for effect in effects if (flag := effect.flag or effect.keyword)}


def _checked_rule(name: str, given: dict[str, Any], known: Known) -> dict[str, Any]:
    return known.rules[one_of(name, known.rules, "rule")].model_validate(given, context=known).model_dump(mode="json")


def checked_rules(rules: dict[str, dict[str, Any]], known: Known) -> dict[str, dict[str, Any]]:
    """Return optional rules by id, with their parameters. The faults of each are traced to its own line."""
    named = TypeAdapter(dict[str, Annotated[Any, AfterValidator(lambda rule: _checked_rule(*rule, known))]])
    checked = named.validate_python({name: (name, given) for name, given in rules.items()})
    return {slug(name): parameters for name, parameters in checked.items()}


class Heading(Model, extra="ignore"):
    """The keys that the rest of a mission is checked against."""

    format: Format
    edition: Id
    packs: Several[Id] = Field((), max_length=limits.PACKS)
    layout: str = ""
    map: Annotated[str, AfterValidator(_drawable)]

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.map)


class Preamble(Heading):
    """A heading with the names of the rules, since those may bring components, and the Train, which brings Zones."""

    train: Any = None
    rules: Rules = Field(default_factory=dict)


class Mission(ClassicPieces, Heading, extra="forbid"):
    """A map, what stands on it, and the story. With a `layout`, its tiles have been made into the map already."""

    title: str = Field(min_length=1, max_length=60)
    summary: str = Field("", max_length=100)
    briefing: str = Field("", max_length=1200)
    victory: Prose = ""
    zones: Keyed[ZoneName, PlaceOrName] = Field(default_factory=dict)
    openings: Several[WallName] = ()
    doors: _Doors = Field(default_factory=dict)
    start: Several[ZoneName] = Field(min_length=1)
    survivors: _Cast = Field(default_factory=dict)
    team_size: int = Field(TEAM, ge=1, le=LARGEST_TEAM)
    companions: _Companions = Field(default_factory=dict)
    cars: Keyed[ZoneName, _CarOrKind] = Field(default_factory=dict)
    exit: ZoneName | None = None
    spawns: _Spawns = Field(default_factory=dict)
    objectives: _Tokens = Field(default_factory=dict)
    crates: Several[ZoneName] = ()
    corpse_piles: _Piles = Field(default_factory=dict)
    balconies: Keyed[ZoneName, ZoneName] = Field(default_factory=dict)
    machines: Keyed[AnyCell, Machine] = Field(default_factory=dict)
    train: Train | None = None
    wagon: ZoneName | None = None
    gatling: ZoneName | None = None
    bang: ZoneName | None = None
    recruits: Several[Recruit] = ()
    zombies: Hordes = Field(default_factory=dict)
    triggers: Several[Trigger] = Field((), max_length=limits.TRIGGERS)
    cards: dict[Name, ObjectiveCard] = Field(default_factory=dict, max_length=25)
    notes: dict[Name, Note] = Field(default_factory=dict, max_length=25)
    rules: Rules = Field(default_factory=dict)
    win: Several[Goal] = Field(min_length=1, max_length=8)

    @cached_property
    def indoors(self) -> set[str]:
        """The Zones that play as rooms. An alley has walls but plays as a street, and a tent is the other way round."""
        return self.grid.rooms.difference(self.alleys, self.holes, self.towers).union(self.tents)

    @cached_property
    def ways(self) -> set[frozenset[str]]:
        """The pairs of Zones that a street, an opening or a door joins."""
        borders = (*filter(self.is_unwalled, self.grid.borders), *self.openings, *self.doors)
        return {frozenset(self.grid.sides(border)) for border in borders}

    def is_unwalled(self, border: str) -> bool:
        sides = set(self.grid.sides(border))
        return sides.isdisjoint(self.grid.rooms) or sides.issubset(self.alleys)

    @cached_property
    def story(self) -> dict[str, Note]:
        """The Objective cards and the Notes, by id."""
        return {slug(name): each for name, each in (*self.cards.items(), *self.notes.items())}

    @cached_property
    def card(self) -> dict[str, ObjectiveCard]:
        return {slug(name): card for name, card in self.cards.items()}

    @cached_property
    def titles(self) -> dict[str, str]:
        return {slug(name): name for name in (*self.cards, *self.notes)}

    @cached_property
    def effects(self) -> list[Effect]:
        """Everything that the story might do."""
        return _effects((*self.triggers, *self.story.values()))

    @field_validator("rules")
    @classmethod
    def _known_rules(cls, rules: dict[str, dict[str, Any]], info: ValidationInfo) -> dict[str, dict[str, Any]]:
        known, data = info.context, info.data
        if not isinstance(known, Known):
            return rules
        if all(data.get(key) is not None for key in ("triggers", "cards", "notes")):
            scripts = (*data["triggers"], *data["cards"].values(), *data["notes"].values())
            known = replace(known, flags=flags_set_by(_effects(scripts)))
        return checked_rules(rules, known)


class Box(Model):
    """A mission with the components it is played with. A game keeps its own, whatever happens to the files.

    `packs` has what was changed in those components. A mission from a server's library is its `own`.
    """

    id: str
    mission: Mission
    components: Components
    packs: tuple[Changes, ...] = ()
    own: bool = False
    table_rules: dict[str, dict[str, Any]] = Field(default_factory=dict)
    table_size: int = 0

    @property
    def rules(self) -> dict[str, dict[str, Any]]:
        """The mission's optional rules, with those that the table chose."""
        return self.mission.rules | self.table_rules

    @property
    def playable(self) -> list[str]:
        """The Survivors whom players can choose from."""
        mission = self.mission
        able = (each.id for each in self.components.survivors if each.skills)
        return list(mission.survivors) or [name for name in able if name not in mission.companions]

    @property
    def team(self) -> list[str]:
        """The Survivors who play if nobody chooses."""
        return self.playable[: len(self.mission.survivors) or self.table_size or self.mission.team_size]
