"""The vocabulary of goals, triggers and Objective cards."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.content.model import Colour, Count, Folded, Id, Level, Model, OneWord, Several
from bot.content.references import (
    BorderName,
    CardName,
    DeckName,
    Gathering,
    Keyed,
    Prose,
    Rallying,
    RoleName,
    SkillName,
    Someone,
    Tokens,
    WallName,
    ZombieName,
    ZoneName,
)

Hordes = Keyed[ZoneName, Keyed[ZombieName, Count]]
Zones = Annotated[Several[ZoneName], Field(min_length=1)]
TOP_READING = 20
Reading = Annotated[int, Field(ge=1, le=TOP_READING)]
All = Folded[Literal["all"]]
Name = Annotated[str, Field(min_length=1, max_length=30, pattern=r"[^\W_]")]


class Condition(OneWord):
    """Something that is or is not so."""

    taken: Tokens | None = None
    escaped: All | None = None
    gathered: Gathering | None = None
    cleared: Zones | None = None
    rallied: All | None = None
    parked: ZoneName | None = None
    killed: ZombieName | None = None
    flag: Id | None = None
    round: Count | None = None
    danger: Folded[Level] | None = None
    read: Id | None = None
    burned: ZoneName | None = None
    occupied: ZoneName | None = None
    spawning: Folded[Colour] | None = None
    achieved: Name | None = None
    marked: Name | None = None
    played: Id | None = None
    gauge: Reading | None = None
    shut: Zones | None = None
    blessed: Zones | None = None
    herded: All | None = None
    destroyed: All | None = None
    aboard: All | None = None
    departed: All | None = None
    loaded: All | None = None
    hauled: ZoneName | None = None
    saved: Count | None = None
    leads: Count | None = None
    is_a: RoleName | None = None
    carried: Annotated[Several[CardName], Field(min_length=1)] | None = None
    barricaded: Annotated[Several[BorderName], Field(min_length=1)] | None = None
    landed: ZoneName | None = None


class Goal(Condition):
    """A condition to win by. It counts only `after` one flag is set, and is met for good once `until` is."""

    text: str = Field("", max_length=80)
    after: Id = ""
    until: Id = ""


class Guarded(Model):
    """Something that happens only while all of `conditions` hold, and none of `unless`."""

    conditions: Several[Condition] = Field((), alias="if")
    unless: Several[Condition] = ()


class Cue(OneWord):
    """Something that happens."""

    taken: Tokens | None = None
    opened: WallName | None = None
    entered: ZoneName | None = None
    searched: ZoneName | None = None
    rallied: Rallying | None = None
    killed: ZombieName | None = None
    round: Count | None = None
    danger: Folded[Level] | None = None
    gathered: Gathering | None = None
    burned: ZoneName | None = None
    forced: Count | None = None
    died: Someone | None = None
    gauge: Reading | None = None


class VoteOption(Guarded):
    """One thing that the team may decide on."""

    label: str = Field(min_length=1, max_length=40)
    detail: str = Field("", max_length=100)
    do: Several["Effect"] = ()


class Vote(Model):
    """A decision for the players."""

    ask: str = Field(min_length=1, max_length=200)
    options: Several[VoteOption] = Field(min_length=2, max_length=4)


class Effect(OneWord, Guarded):
    """Something that the story does. `to` is whom it concerns, if Survivors."""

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
    keyword: Name | None = None
    note: Id | None = None
    vote: Vote | None = None
    draw: DeckName | None = None
    wound: Count | None = None
    heal: Count | None = None
    zombie_card: Zones | None = None
    blaze: Zones | None = None
    clear: Zones | None = None
    remove: Zones | None = None
    achieve: Name | None = None
    mark: Name | None = None
    unmark: Name | None = None
    cxp: Count | None = None
    boom: ZoneName | None = None
    stoke: Count | None = None
    vent: Count | None = None
    rupture: Zones | None = None
    mend: Zones | None = None
    refill: All | None = None
    bless: Zones | None = None
    spawn_token: ZoneName | None = None
    train: Folded[Literal["normal", "full"]] | None = None
    recruit: RoleName | None = None
    rally: ZoneName | None = None
    dismiss: Count | None = None
    to: Folded[Literal["survivor", "zone", "everyone"]] = "survivor"


class Trigger(Guarded):
    """When the cue happens, do the effects in order."""

    when: Cue
    do: Several[Effect] = Field(min_length=1)
    repeat: bool = False


class Note(Model):
    """A text that is secret until it is read, and what it does then. `keep` stays in view `until` a flag is set."""

    text: str = Field(min_length=1, max_length=900)
    do: Several[Effect] = ()
    keep: str = Field("", max_length=120)
    until: Id = ""


class ObjectiveCard(Note, Guarded):
    """A Note that lies on the board. `wait` says why it cannot be taken yet."""

    zone: ZoneName | None = None
    door: WallName | None = None
    wait: str = Field("", max_length=120)
    guards_crate: bool = False

    @model_validator(mode="after")
    def _lies_somewhere(self) -> Self:
        if bool(self.zone) == bool(self.door):
            raise ValueError("Give this card either a 'zone' or a 'door'. One with neither belongs under 'notes'.")
        return self


VoteOption.model_rebuild()


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yield these effects, and those of their votes."""
    for effect in effects:
        yield effect
        for option in effect.vote.options if effect.vote else ():
            yield from every_effect(option.do)
