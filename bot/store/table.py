"""A game as it sits in a channel: who plays it, and what the channel is shown."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.content.mission import TEAM, Box
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import Stored
from bot.engine.scenario import Scenario
from bot.engine.seating import needed
from bot.engine.state import State

# The computer sits at a table like a user, under an id that Discord never gives out.
COMPUTER = 0

Status = Literal["lobby", "playing", "won", "lost", "ended"]


class Player(NamedTuple):
    """A Discord user, under the name that they joined with."""

    id: int
    name: str
    survivors: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Party:
    """The players in clockwise order, and which of them is the host."""

    host: int
    players: tuple[Player, ...]

    def player(self, user: int) -> Player | None:
        return next((player for player in self.players if player.id == user), None)

    def owner(self, survivor: str) -> Player:
        return next(player for player in self.players if survivor in player.survivors)

    @property
    def host_name(self) -> str:
        return next(player.name for player in self.players if player.id == self.host)

    @property
    def taken(self) -> list[str]:
        return [survivor for player in self.players for survivor in player.survivors]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.id != COMPUTER]

    @property
    def solo(self) -> bool:
        """Whether one person has a whole team to themselves, or shares it only with the computer."""
        return len(self.people) == 1 and len(self.taken) >= TEAM

    @property
    def spoken_for(self) -> int:
        """The Survivors picked, and one for each player who has yet to pick."""
        return sum(max(1, len(player.survivors)) for player in self.players)

    def is_complete(self, box: Box) -> bool:
        return len(self.taken) >= max(len(box.team), self.spoken_for)

    def needed(self, game: Game) -> list[int]:
        """Return the users whom the game is waiting for."""
        return list(dict.fromkeys(self.owner(survivor).id for survivor in needed(game)))


@dataclass(frozen=True, slots=True)
class Post:
    """One of a game's numbered messages: what it tells, and whom it pings when it first appears."""

    number: int = 0
    events: tuple[Stored[Event], ...] = ()
    ping: tuple[int, ...] = ()


class Chapter(NamedTuple):
    """A game's place in a campaign, with the story so far in paragraphs, and any Leader whom its lobby chose."""

    campaign: str
    number: int
    of: int
    ironman: bool
    story: tuple[str, ...]
    leader: str = ""
    achievements: tuple[str, ...] = ()
    won: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scene:
    """A post with all that it takes to draw it, and nothing that players may not see.

    `state` is None in the lobby. An `open` post has the game's controls and will be updated again. The `finale`
    sums a mission up. The outbox gives those two their game's `chapter`.
    """

    post: Post
    party: Party
    state: State | None
    open: bool
    board: bool = False
    finale: bool = False
    chapter: Chapter | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """A stored game at one revision. `game` is None until it starts, and `id` is 0 until it is stored."""

    id: int
    guild: int
    channel: int
    scenario: Scenario
    party: Party
    status: Status = "lobby"
    revision: int = 0
    game: Game | None = None
    post: Post = Post()
    chapter: Chapter | None = None

    @property
    def live(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def private(self) -> bool:
        return self.channel == private_channel(self.party.host)


def private_channel(user: int) -> int:
    """Return where a game is kept that only this user sees. Discord's own ids are never negative."""
    return -user
