"""Who is asking, and how they are told no."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple, Self

# The name under which timers act.
BOT = "The bot"


class Caller(NamedTuple):
    """A user's request in a channel, which may be a thread of `parent`. `interaction` is Discord's id for it."""

    user: int
    name: str
    guild: int
    channel: int
    at: datetime
    interaction: int | None = None
    moderator: bool = False
    parent: int = 0
    in_private_thread: bool = False
    # A `moderator` may be one in this channel alone.
    server_moderator: bool = False
    roles: tuple[int, ...] = ()

    @property
    def second(self) -> int:
        """The Unix time as clocks count it. In whole seconds, a deadline is the very one that Discord shows."""
        return int(self.at.timestamp())

    def at_table(self, channel: int) -> Self:
        """Return the same request as if it were made in another channel."""
        return self._replace(channel=channel, parent=0, in_private_thread=False)


class RefusedError(Exception):
    """A request was refused and nothing changed. The message is plain text that says why, and what would work."""


@contextmanager
def refusing(*mistakes: type[Exception]) -> Iterator[None]:
    """Pass on as a refusal what a lower layer has put in words for players."""
    try:
        yield
    except mistakes as error:
        raise RefusedError(str(error)) from error
