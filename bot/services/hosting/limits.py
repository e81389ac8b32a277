"""What the host allows each user and each server, so that none can crowd the others out."""

from typing import NamedTuple

from bot.services.caller import Caller, RefusedError
from bot.store.party import COMPUTER

# Of a game or a chronicle. A long mission takes some 1,500 changes, and a year of Chronicles some 3,000.
MOST_CHANGES = 50_000


class Limits(NamedTuple):
    """Taps are commands and clicks in a minute. Games are those that are on at once in one server."""

    taps_a_user: int = 120
    taps_a_server: int = 1200
    games_a_user: int = 10
    games_a_server: int = 25
    megabytes_a_server: int = 250


def require_within_length(caller: Caller, changes: int, command: str) -> None:
    """The server's storage is counted only when a game starts, so this keeps one game from filling the disk."""
    if changes >= MOST_CHANGES and caller.user != COMPUTER:
        raise RefusedError(
            f"This has had {MOST_CHANGES:,} changes, which is as many as the bot stores. Keep it with "
            f"/{command} export, use /{command} end, and start another."
        )
