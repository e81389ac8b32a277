"""A Survivor's Identity Sheet."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.content.chronicles.pieces import ACTIONS, Attribute, Gear
from bot.content.model import Level

Slot = Literal["ready", "holster", "backpack"]
Shortage = Literal["weakened", "unreliable-gear", "medication-shortage"]

SHORTAGES: dict[Shortage, str] = {
    "weakened": "Weakened",
    "unreliable-gear": "Unreliable Gear",
    "medication-shortage": "Medication Shortage",
}
Forcing = Literal["ask", "needed", "all", "never"]
Evasion = Literal["ask", "spare", "always", "never"]
Asking = Literal["ask", "auto"]
HINDERING, IMPAIRING = 1, 2
GRADES = {HINDERING: "hindering", IMPAIRING: "impairing"}
XP_A_LEVEL = 20
LAST_LEVEL = 8
BEST_SCORE = 9
MOST_XP, MOST_ADRENALINE = 9999, 999
MOST_CONDITIONS = 20


@dataclass(slots=True)
class Item:
    """A piece of gear. `wear` is the protection that it has lost, and a `ruined` one is mended at the shelter."""

    id: int
    gear: Gear
    slot: Slot = "backpack"
    wear: int = 0
    broken: bool = False
    ruined: bool = False
    empty: bool = False

    @property
    def name(self) -> str:
        return self.gear.name

    @property
    def works(self) -> bool:
        return not (self.broken or self.ruined)

    @property
    def protection(self) -> int:
        return (self.gear.protection - self.wear) * self.works

    @property
    def label(self) -> str:
        """Its name, with whatever is the matter with it."""
        worn = f"{self.protection}/{self.gear.protection} HP" * bool(self.gear.protection)
        state = "broken" if self.broken else "ruined" if self.ruined else "empty" if self.empty else worn
        return f"{self.name} ({state})" if state else self.name


class Condition(NamedTuple):
    """It lasts `until` a rest, the Shelter Phase or a minute on the clock, and bears on all Actions or those `on`."""

    name: str
    grade: int
    source: str = ""
    until: Literal["rest", "shelter"] | int = "rest"
    on: tuple[str, ...] = ()


class Injury(NamedTuple):
    """One point off an Attribute, until a minute on the clock."""

    attribute: Attribute
    until: int


@dataclass(frozen=True, slots=True)
class Orders:
    """What a player has decided in advance. Forcing by order leaves `reserve` Stress unspent."""

    force: Forcing = "ask"
    reserve: int = 0
    evade: Evasion = "spare"
    targets: Asking = "auto"
    soak: Asking = "auto"


@dataclass(slots=True)
class Character:
    """`scores` has the Attributes and Proficiencies, and `active` the Skill of each section that has been entered.

    Brother in Arms `shares` a Skill, which others have `borrowed`. `used` has when each limited thing was last done.
    `downtime` has the Shelter Actions that are left. `max_hp`, `max_stress` and `borrowed` are kept up by `upkeep`.
    """

    id: str
    name: str
    archetype: str
    scores: dict[str, int]
    favored: list[str]
    skills: dict[Level, list[str]]
    occupation: str = ""
    habit: str = ""
    looks: str = ""
    prologue: dict[str, str] = field(default_factory=dict)
    standing: Literal["playing", "benched", "dead"] = "playing"
    level: int = 0
    xp: int = 0
    hp: int = 0
    max_hp: int = 0
    extra_hp: int = 0
    stress: int = 0
    max_stress: int = 0
    extra_stress: int = 0
    adrenaline: int = 0
    active: dict[Level, str] = field(default_factory=dict)
    shares: str = ""
    borrowed: list[str] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    shortages: list[Shortage] = field(default_factory=list)
    injuries: list[Injury] = field(default_factory=list)
    scars: int = 0
    used: dict[str, int] = field(default_factory=dict)
    orders: Orders = field(default_factory=Orders)
    downtime: list[str] = field(default_factory=list)

    @property
    def able(self) -> bool:
        return self.standing == "playing" and self.hp > 0

    @property
    def spare_stress(self) -> int:
        return self.max_stress - self.stress

    @property
    def in_effect(self) -> list[str]:
        return list(dict.fromkeys([*self.active.values(), *self.borrowed]))

    @property
    def known(self) -> list[str]:
        return [skill for section in self.skills.values() for skill in section]

    def has(self, skill: str) -> bool:
        return skill in self.active.values() or skill in self.borrowed

    def score(self, name: str) -> int:
        return max(0, self.scores[name] - sum(injury.attribute == name for injury in self.injuries))

    def dice(self, action: str) -> int:
        """Count the dice that the sheet alone gives."""
        return sum(map(self.score, ACTIONS[action])) + (action in self.favored)

    def held(self, *slots: Slot) -> list[Item]:
        return [item for item in self.items if item.slot in slots]

    def item(self, number: int) -> Item | None:
        return next((item for item in self.items if item.id == number), None)
