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
class TurnResumed(TurnBegan):
    """A Survivor is about to go on with a turn that was set aside. No rule takes it for a new one."""


@record
class TurnSetAside(Event):
    """A turn was put by with `actions` left, so that others can play."""

    survivor: str
    actions: int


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
    """Something that people did to the game from outside its rules, such as handing Survivors over.

    `until` is a Unix time that ends the sentence, which each reader sees on their own clock. With `board`, it has
    changed the board.
    """

    text: str
    sign: str = "📣"
    until: float | None = None
    board: bool = False


@record
class Covered(Event):
    """The computer is about to play a turn for a player, or with `choice` to take a question's default."""

    player: str
    choice: str = ""


@record
class Said(Event):
    """A player gave their Survivor a line."""

    survivor: str
    text: str
