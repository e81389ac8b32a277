"""The vocabulary of goals and triggers."""

from typing import Annotated, Literal

from pydantic import Field

from bot.content.model import Colour, Count, Folded, Id, Level, Model, OneWord, Several
from bot.content.references import (
    CardName,
    Keyed,
    Prose,
    SkillName,
    SurvivorName,
    Tokens,
    WallName,
    ZombieName,
    ZoneName,
)

Hordes = Keyed[ZoneName, Keyed[ZombieName, Count]]


class Condition(OneWord):
    """Something that is or is not so. As a goal, `text` is how players read it."""

    taken: Tokens | None = None
    escaped: Folded[Literal["all"]] | None = None
    gathered: ZoneName | None = None
    cleared: Annotated[Several[ZoneName], Field(min_length=1)] | None = None
    rallied: Folded[Literal["all"]] | None = None
    parked: ZoneName | None = None
    killed: ZombieName | None = None
    flag: Id | None = None
    round: Count | None = None
    danger: Folded[Level] | None = None
    text: str = Field("", max_length=80)


class Cue(OneWord):
    """Something that happens."""

    taken: Tokens | None = None
    opened: WallName | None = None
    entered: ZoneName | None = None
    searched: ZoneName | None = None
    rallied: SurvivorName | None = None
    killed: ZombieName | None = None
    round: Count | None = None
    danger: Folded[Level] | None = None


class Effect(OneWord):
    """Something that a trigger does."""

    say: Prose | None = None
    tip: Prose | None = None
    unlock: Folded[Colour] | None = None
    open: WallName | None = None
    activate: Folded[Colour] | None = None
    deactivate: Folded[Colour] | None = None
    spawn: Hordes | None = None
    noise: Keyed[ZoneName, Count] | None = None
    give: CardName | None = None
    teach: SkillName | None = None
    adrenaline: Count | None = None
    flag: Id | None = None
    lose: Prose | None = None


class Trigger(Model):
    """When the cue happens and every condition holds, do the effects in order."""

    when: Cue
    conditions: Several[Condition] = Field((), alias="if")
    do: Several[Effect] = Field(min_length=1)
    repeat: bool = False
