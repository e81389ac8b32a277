"""What happened. Wording, pictures, the log and triggers are all made from events, so none may hold a secret."""

from typing import Literal

from bot.engine.records import record

Phase = Literal["setup", "players", "interlude", "activation", "spawn", "end"]


class Event:
    """Base of every event. Rule modules define their own."""

    __slots__ = ()


@record
class RoundBegan(Event):
    """A new round is about to open with its Player Phase."""

    round: int


@record
class PhaseBegan(Event):
    """A phase is about to be played. The interlude lies between the players and the zombies."""

    phase: Phase


@record
class TurnBegan(Event):
    """A Survivor is about to take the first Action of their turn."""

    survivor: str


@record
class Spent(Event):
    """A Survivor paid for an Action, with ordinary Actions or free ones."""

    survivor: str
    verb: str


@record
class TurnEnded(Event):
    """A Survivor is done for this round."""

    survivor: str


@record
class GameEnded(Event):
    """The mission is won or lost."""

    won: bool
    reason: str


@record
class Announced(Event):
    """Something that people did to the game from outside its rules, such as handing Survivors over."""

    text: str
