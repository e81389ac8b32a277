"""What an edition's box holds: cards, decks, Skills, Survivors and zombies."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from bot.content.model import Count, Id, Level, Model, Named, Several

ZombieEffect = Literal["spawn", "rush", "activation", "manhole", "blue-beds", "green-beds"]


class AttackLine(Model):
    """One row of figures on a weapon card."""

    dice: Count
    accuracy: Annotated[int, Field(ge=2, le=6)]
    damage: Count
    range: tuple[int, int] = (0, 0)
    noisy: bool = False
    reload: bool = False


class Card(Named):
    """An Equipment card. On a weapon, `skills` apply to its own attacks; on anything else, while it is carried.

    `all_out` and `steam` are risk dice, and `assist` is dice for a Melee weapon in the other Hand. `matches` is dice
    for this one, by the card in the other Hand. Full Steam's bonus goes by the kind of `gun`. `blaze` and `holy` are
    the Range at which it is thrown. An `invention` takes no slot. A thrown card with `fuel` uses that up instead of
    itself. One that `guards` can be discarded to stop a Wound, from a Hand if it belongs there. A `clean` kill leaves
    no Crawler, and a `piercing` shot kills Berserkers. Each die of `explodes` or more adds another.
    """

    text: str = ""
    melee: AttackLine | None = None
    ranged: AttackLine | None = None
    blaze: tuple[int, int] | None = None
    holy: tuple[int, int] | None = None
    boom: bool = False
    dual: bool = False
    door: Literal["silent", "noisy"] | None = None
    ammo: Id | None = None
    skills: Several[Id] = ()
    food: int = 0
    water: bool = False
    ambush: Id | None = None
    light: bool = False
    repairs: bool = False
    assist: int = 0
    matches: dict[Id, Count] = Field(default_factory=dict)
    all_out: int = 0
    steam: int = 0
    steam_assist: int = 0
    steam_damage: int = 0
    gun: Literal["pistol", "rifle"] | None = None
    keep: int = 0
    armor: int | None = None
    invention: bool = False
    bottle: bool = False
    fuel: Id | None = None
    parts: tuple[Id, ...] = ()
    supply: int = 0
    guards: bool = False
    shield: bool = False
    vest: bool = False
    clean: bool = False
    piercing: bool = False
    explodes: int = 0
    ultrared: bool = False

    @property
    def is_weapon(self) -> bool:
        return bool(self.melee or self.ranged or self.blaze or self.holy)

    @property
    def is_for_a_hand(self) -> bool:
        return self.shield or self.is_weapon


class DeckList(Named):
    """A deck of Equipment cards, as copies of each card."""

    cards: dict[Id, Count]
    reshuffles: bool = False


class Skill(Named):
    """A Skill: the name of an effect in the rules, with a `scope` or an `amount` where the effect takes one."""

    text: str
    effect: str
    scope: str = ""
    amount: int = 0

    @property
    def is_a_start(self) -> bool:
        """Whether it only changes what a Survivor begins with."""
        return self.effect.startswith("starts_with")


class Role(Named):
    """A class of Survivors or Companions, with its abilities and its weapon.

    A Companion takes `slots` of their Leader's. A `dog` lends so many Melee dice, and Searches if it `sniffs`.
    """

    skills: Several[Id] = ()
    weapon: Id = ""
    slots: int = 0
    dog: int = 0
    sniffs: bool = False


class Survivor(Named):
    """An ID card. A Danger Level with several Skills is a choice of one. Someone with no Skills is only a Companion."""

    health: Count
    kid: bool = False
    role: Id | None = Field(None, alias="class")
    skills: dict[Level, Several[Id]] = Field(default_factory=dict)
    also: Several[Id] = ()
    zombivor: dict[Level, Several[Id]] = Field(default_factory=dict)

    @property
    def first_skill(self) -> str | None:
        """The Skill that they start with."""
        return self.skills["blue"][0] if self.skills else None


class Zombie(Named):
    """A kind of zombie. A lower `priority` is hit first by Ranged attacks.

    One that is `like` a standard kind counts as that for Skills. A `breed` has a kind like each of them.
    """

    plural: str = ""
    family: Id | None = None
    actions: Count = 1
    wounds: Count = 1
    toughness: Count
    adrenaline: int
    priority: int
    miniatures: Count
    trait: str = ""
    breed: Id | None = None
    like: Id | None = None
    text: str = ""

    def counted(self, count: int) -> str:
        if not self.plural:
            return self.name
        return f"{count} {self.name if count == 1 else self.plural}"


class ZombieCard(Model):
    """A card of the zombie deck, with an amount for each Danger Level. An Extra Activation acts unless it is 0.

    It has one kind of zombie, or one for each level.
    """

    number: int
    zombies: Several[Id] = Field(alias="zombie")
    amounts: tuple[int, int, int, int]
    effect: ZombieEffect = "spawn"
    grade: Literal["easy", "hard"] | None = None
    shooter: bool = False

    @property
    def zombie(self) -> str:
        """The kind at Blue, which is all there is to a card that places nothing."""
        return self.zombies[0]

    def zombie_at(self, level: int) -> str:
        return self.zombies[level % len(self.zombies)]


class SheetRules(Model):
    """What is printed on a Campaign Sheet. Where one of `skills` has several names, one of them can be chosen."""

    boxes: int = 0
    milestones: tuple[int, ...] = ()
    bonus_boxes: int = 0
    posse: bool = False
    skills: tuple[Several[Id], ...] = ()

    def owed(self, cxp: int, rewards_taken: int) -> int:
        return max(0, sum(milestone <= cxp for milestone in self.milestones) - rewards_taken)

    def open_skills(self, known: Collection[str]) -> list[str]:
        return [skill for box in self.skills if set(box).isdisjoint(known) for skill in box]


class Components(Model):
    """Everything in one edition's box. `points` is its word for what kills earn."""

    levels: dict[Level, int]
    points: str = "Adrenaline"
    first_player_card: Id | None = None
    kit: tuple[Id, ...] = ()
    cards: tuple[Card, ...]
    decks: tuple[DeckList, ...]
    skills: tuple[Skill, ...]
    classes: tuple[Role, ...] = ()
    survivors: tuple[Survivor, ...]
    zombies: tuple[Zombie, ...]
    zombie_cards: tuple[ZombieCard, ...]
    spawn_tokens: dict[str, Count] = Field(default_factory=dict)
    sheet: SheetRules = SheetRules()

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def made(self) -> tuple[Card, ...]:
        """The cards that are put together from others."""
        return tuple(card for card in self.cards if card.parts)

    @cached_property
    def deck(self) -> dict[str, DeckList]:
        return {deck.id: deck for deck in self.decks}

    @cached_property
    def skill(self) -> dict[str, Skill]:
        return {skill.id: skill for skill in self.skills}

    @cached_property
    def role(self) -> dict[str, Role]:
        return {role.id: role for role in self.classes}

    @cached_property
    def survivor(self) -> dict[str, Survivor]:
        return {survivor.id: survivor for survivor in self.survivors}

    @cached_property
    def zombie(self) -> dict[str, Zombie]:
        return {zombie.id: zombie for zombie in self.zombies}

    @cached_property
    def zombie_card(self) -> dict[str, ZombieCard]:
        return {str(card.number): card for card in self.zombie_cards}

    def lent_by(self, companion: str) -> tuple[str, ...]:
        """Return the Skills that a Companion gives their Leader: their class's or, with no class, their first."""
        survivor = self.survivor[companion]
        return self.role[survivor.role].skills if survivor.role else tuple(filter(None, [survivor.first_skill]))

    def kinds(self, name: str) -> tuple[str, ...]:
        """Return the kinds of zombie that a name covers: one kind, or a whole family."""
        return tuple(zombie.id for zombie in self.zombies if name in (zombie.id, zombie.family))
