"""Spends Discord's daily logins slowly. It resets the token of a bot that uses them all."""

import asyncio
import logging
from time import monotonic

import discord

log = logging.getLogger(__name__)

# Of a day's logins, these may be used at once, and these are never used.
_FREE, _RESERVE = 0.1, 0.02


class Logins:
    """Discord keeps the count, so it holds across restarts and for every process on the token."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._left: int | None = None
        self._next_at = 0.0

    async def wait_for_one(self) -> None:
        *_, limit = await self._client.http.get_bot_gateway()
        # discord.py gives a connection up after a minute and asks again, which must not start the wait afresh.
        if limit["remaining"] != self._left:
            self._left = limit["remaining"]
            self._next_at = monotonic() + pause(limit["total"], limit["remaining"], limit["reset_after"] / 1000)
        if (seconds := self._next_at - monotonic()) > 0:
            log.warning("Only %d of Discord's daily logins are left, so the next waits %d s.", self._left, seconds)
            await asyncio.sleep(seconds)


def pause(total: int, left: int, seconds_to_reset: float) -> float:
    """Return how long to wait, so that the logins that are left last until Discord renews them."""
    return 0 if left > total * (1 - _FREE) else seconds_to_reset / max(1, left - total * _RESERVE)
