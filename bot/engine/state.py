"""Everything about a game that changes, as plain data that round-trips through JSON."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from bot.engine.chance import Chance
from bot.engine.events import GameEnded, Phase
from bot.engine.questions import Pause
from bot.engine.records import Stored
from bot.engine.step import Step

Horde = dict[str, int]


class Item(NamedTuple):
    """One Equipment card, with the deck that it goes back to and a mark such as "empty"."""

    card: str
    deck: str
    mark: str = ""

    @property
    def key(self) -> str:
        """What an action calls this card. Cards that play alike share a key."""
        return f"{self.card}~{self.mark}" if self.mark else self.card


class Grant(NamedTuple):
    """A Skill and where it comes from: a Danger Level, a card, or whatever a rule module names."""

    skill: str
    source: str


class Deck(NamedTuple):
    """A draw pile, top card first, and its discards."""

    pile: tuple[str, ...]
    discards: tuple[str, ...] = ()


class RuleState:
    """Base of the record in which a rule module keeps its own state. It is replaced, never changed in place."""

    __slots__ = ()

    def public(self) -> Self:
        """Return this without whatever players may not know."""
        return self


@dataclass(slots=True)
class Figure:
    """A Survivor. Once `fate` is set they are off the board, and `zone` is where they left it.

    A `companion` is on the board like any Survivor, but takes no turn and goes wherever their `leader` does.
    """

    id: str
    seat: int
    zone: str
    health: int
    adrenaline: int = 0
    level: int = 0
    learned: tuple[Grant, ...] = ()
    hands: tuple[Item, ...] = ()
    backpack: tuple[Item, ...] = ()
    acted: bool = False
    fate: str = ""
    companion: bool = False
    leader: str = ""

    @property
    def inventory(self) -> tuple[Item, ...]:
        return self.hands + self.backpack

    def copy(self) -> Figure:
        return Figure(
            self.id,
            self.seat,
            self.zone,
            self.health,
            self.adrenaline,
            self.level,
            self.learned,
            self.hands,
            self.backpack,
            self.acted,
            self.fate,
            self.companion,
            self.leader,
        )


class Turn(NamedTuple):
    """What a Survivor has used of their turn. A turn lent by a rule has only the free Actions in `lent`.

    `earned` holds free Actions won during the turn. An `extra` turn is a whole one, on top of the round's.
    """

    survivor: str
    spent: int = 0
    free_spent: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    lent: tuple[str, ...] | None = None
    over: bool = False
    earned: tuple[str, ...] = ()
    extra: bool = False

    def having_spent(self, ordinary: int, free: tuple[str, ...] = ()) -> Turn:
        return Turn(self.survivor, self.spent + ordinary, self.free_spent + free, *self[3:])


@dataclass(slots=True)
class State:
    """One moment of a game. `turns` and `agenda` are stacks: the last entry is the one in hand.

    In `free_order` anyone who has yet to act may go next, and a turn that was left half done may be `set_aside`.
    """

    chance: Chance
    figures: dict[str, Figure]
    zombies: dict[str, Horde] = field(default_factory=dict)
    barriers: dict[str, str] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    rules: dict[str, Stored[RuleState]] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    agenda: list[Stored[Step]] = field(default_factory=list)
    round: int = 0
    phase: Phase = "setup"
    first_seat: int = 0
    questions_asked: int = 0
    pause: Pause | None = None
    ending: GameEnded | None = None
    free_order: bool = False
    set_aside: tuple[Turn, ...] = ()

    def copy(self) -> State:
        # By hand, because every action pays for it and deepcopy is a hundred times slower.
        return State(
            Chance(self.chance.seed, self.chance.counter, self.chance.script),
            {name: figure.copy() for name, figure in self.figures.items()},
            {zone: horde.copy() for zone, horde in self.zombies.items()},
            self.barriers.copy(),
            self.decks.copy(),
            self.rules.copy(),
            self.turns.copy(),
            self.agenda.copy(),
            self.round,
            self.phase,
            self.first_seat,
            self.questions_asked,
            self.pause,
            self.ending,
            self.free_order,
            self.set_aside,
        )

    @property
    def luck(self) -> object:
        """Something that changes with every roll, draw and shuffle, and with nothing else."""
        return self.chance.counter, self.chance.script, [deck.pile for deck in self.decks.values() if deck.pile]

    def public(self) -> State:
        """Return what a player may know: no seed, no order in the decks, nothing of what is about to happen."""
        seen = self.copy()
        seen.chance = Chance("")
        seen.decks = {name: Deck(tuple(sorted(deck.pile)), deck.discards) for name, deck in self.decks.items()}
        seen.rules = {name: piece.public() for name, piece in self.rules.items()}
        seen.agenda = []
        return seen

    def to_json(self) -> bytes:
        return _JSON.dump_json(self)

    @staticmethod
    def from_json(snapshot: bytes | str) -> State:
        return _JSON.validate_json(snapshot)


_JSON = TypeAdapter(State)
