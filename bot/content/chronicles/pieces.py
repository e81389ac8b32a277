"""What Survivors and their enemies are made of."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from bot.content.model import Folded, Id, Level, Named, Several

Attribute = Literal["muscle", "brains", "grit"]
Proficiency = Literal["athletics", "attitude", "background", "combat", "perception", "survival"]
Rank = Literal["basic", "advanced", "master", "ultimate"]
Trait = Literal["dual", "noisy", "reload", "sniper", "opens doors", "opens doors noisily"]
Blast = Literal["molotov", "contained", "powerful", "devastating"]
Figure = Annotated[int, Field(ge=0, le=20)]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
PROFICIENCIES: tuple[Proficiency, ...] = get_args(Proficiency)
RANKS: tuple[Rank, ...] = get_args(Rank)

# A row a Proficiency, a column an Attribute.
MATRIX: dict[Proficiency, tuple[str, str, str]] = {
    "athletics": ("stunt", "sneak", "endure"),
    "attitude": ("appeal", "convince", "hearten"),
    "background": ("security", "education", "contacts"),
    "combat": ("fight", "shoot", "cool"),
    "perception": ("spot", "evaluate", "scout"),
    "survival": ("scavenge", "tinker", "heal"),
}
ACTIONS: dict[str, tuple[Attribute, Proficiency]] = {
    action: (attribute, proficiency)
    for proficiency, row in MATRIX.items()
    for attribute, action in zip(ATTRIBUTES, row, strict=True)
}


class Skill(Named):
    """The GM is shown it on rolls of the Actions in `judged`. `extra` has the moves that its Extra Action pays for."""

    rank: Rank
    text: str
    judged: Several[Id] = ()
    extra: Several[Id] = ()


class Archetype(Named):
    """A starting point for a Survivor, with a build that is ready to play."""

    occupation: str
    habit: str
    looks: str
    iconic: str
    weapon: Id
    attribute: Attribute
    proficiency: Proficiency
    skills: dict[Level, Id]
    scores: dict[str, int]
    favored: tuple[Id, Id, Id, Id]

    @property
    def favorable(self) -> list[str]:
        """The eight Actions that a new Survivor may favor."""
        return [action for action, pair in ACTIONS.items() if {self.attribute, self.proficiency} & set(pair)]


class Gear(Named):
    """Anything that can be carried. One with `damage` or a `blast` is a weapon, and with `reach` a ranged one.

    It takes `bulk` slots, and so does armor for each point of `protection`. A `component` makes a Molotov.
    """

    text: str = Field(default="", max_length=200)
    reach: tuple[Figure, Figure] | None = None
    dice: Figure = 0
    accuracy: int = Field(default=4, ge=2, le=6)
    damage: Figure = 0
    traits: Several[Folded[Trait]] = ()
    blast: Folded[Blast] | None = None
    protection: Figure = 0
    shield: bool = False
    component: bool = False
    bulk: int = Field(default=1, ge=1, le=3)

    @model_validator(mode="after")
    def _reach_in_order(self) -> Self:
        if self.reach and self.reach[0] > self.reach[1]:
            raise ValueError("Give the shortest Range first, as in [0, 1].")
        return self

    @property
    def is_weapon(self) -> bool:
        return bool(self.damage or self.blast)

    @property
    def is_armor(self) -> bool:
        return bool(self.protection) and not self.shield


class Foe(Named):
    """A type of zombie or a level of `living` enemy. One that `rushes` attacks twice, and a Crawler has no Speed."""

    plural: str
    text: str
    speed: int | None = None
    strength: int
    rushes: bool = False
    animal: bool = False
    living: bool = False
    resolve: int = 0


class Entry(Named):
    """A mutation, an ability, an Action or a rule, explained."""

    text: str
