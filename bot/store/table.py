"""A game as it sits in a channel: who plays it, and what the channel is shown."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import Stored
from bot.engine.scenario import Scenario
from bot.engine.state import State
from bot.pacing.paces import USUAL, Pacing
from bot.pacing.waits import Wait
from bot.rules.classic import competitive
from bot.store.party import COMPUTER, Party
from bot.store.plans import Motion, Plans

Status = Literal["lobby", "playing", "won", "lost", "ended"]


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
    sums a mission up. The outbox gives those two their game's `chapter`, all its `pacing`, and an open
    one its `wait`.
    """

    post: Post
    party: Party
    state: State | None
    open: bool
    board: bool = False
    finale: bool = False
    chapter: Chapter | None = None
    pacing: Pacing = USUAL
    wait: Wait = Wait()  # noqa: RUF009 (frozen)


class Undoable(NamedTuple):
    """A user's latest moves, each by the revision before it and in words. `bar` says why undo ends there."""

    user: int = COMPUTER
    moves: tuple[tuple[int, str], ...] = ()
    bar: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """A stored game at one revision. `game` is None until it starts, and `id` is 0 until it is stored.

    The board has stood as it is since the revision `played`. Plans and reminders make revisions too.
    """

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
    pacing: Pacing = USUAL
    wait: Wait = Wait()  # noqa: RUF009 (frozen)
    plans: Plans = Plans()  # noqa: RUF009 (frozen)
    undoable: Undoable = Undoable()  # noqa: RUF009 (a tuple)
    played: int = 0

    def shows(self, revision: int) -> bool:
        """Whether what was drawn at a revision still shows the board as it is."""
        return self.played <= revision <= self.revision

    @property
    def motion(self) -> Motion | None:
        """What waits for the rivals' word, unless play has gone on since."""
        motion = self.plans.motion
        return motion if motion and self.live and self.shows(motion.number) else None

    @property
    def free_order(self) -> bool:
        """Whether players may go in any order. Rivals never do, since being quick would score."""
        return self.pacing.pace.free_order and competitive.NAME not in self.scenario.box.rules

    @property
    def live(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def private(self) -> bool:
        return self.channel == private_channel(self.party.host)


def private_channel(user: int) -> int:
    """Return where a game is kept that only this user sees. Discord's own ids are never negative."""
    return -user
