"""Delivers the outbox: in order within a channel, and each channel by itself, so that a broken one delays no other."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256

import discord

from bot.store.failures import StorageError
from bot.store.games import Games
from bot.store.outbox import Nudge, Owed
from bot.ui import mishaps
from bot.ui.layout import Message
from bot.ui.nudges import draw_nudge
from bot.ui.owed import draw_apology, draw_owed

log = logging.getLogger(__name__)

# The message was deleted, has been edited too often, is that of a bot account that the host had before, or is in an
# archived thread, which a new message reopens.
_CANNOT_EDIT = (10008, 30046, 50005, 50083)
_LOCKED_THREAD = (50083, 160005)
_FIRST_WAIT = timedelta(seconds=5)
_LONGEST_WAIT = timedelta(minutes=15)
# Short enough for Discord to remember the nonce at the next try.
_SECONDS_TO_SEND = 60


class Courier:
    """Runs a task for each channel that is owed something, and lets it end when the channel is up to date."""

    def __init__(self, client: discord.Client, games: Games) -> None:
        self._client = client
        self._games, self._outbox = games, games.outbox
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        # Sent, but not yet written down. While the disk is full, this keeps a post from being sent again and again.
        self._unrecorded: dict[int, tuple[Owed, int]] = {}

    def wake(self, channel: int) -> None:
        """Deliver to a channel now, even if it is parked or backing off."""
        self._woken.add(channel)
        if channel not in self._tasks:
            self._tasks[channel] = asyncio.create_task(self._serve(channel))

    async def is_shut_out(self, channel: int) -> bool:
        """Deliver to a channel now, and return whether Discord refuses the bot there."""
        self.wake(channel)
        await asyncio.wait([self._tasks[channel]])
        return await self._outbox.is_parked(channel)

    async def wake_due(self) -> None:
        for channel in await self._outbox.channels_due(discord.utils.utcnow()):
            if channel not in self._tasks:  # or one that is failing just now would skip its back-off
                self.wake(channel)

    async def finish(self, seconds: float) -> None:
        """Let deliveries in flight end. What is left stays in the outbox for the next start."""
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=seconds)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _serve(self, channel: int) -> None:
        try:
            while channel in self._woken:
                self._woken.remove(channel)
                await self._record(channel)
                while (owed := await self._outbox.next_for(channel)) and await self._attempt(owed):
                    await self._record(channel)
        except StorageError as error:
            log.debug("The posts of channel %d wait: %s", channel, error)  # the upkeep tells the operator
        except Exception as error:  # noqa: BLE001 (it is tried again at the next tick)
            await self._games.faults.note(channel, mishaps.report(error, f"Channel {channel}'s posts cannot be read."))
        finally:
            del self._tasks[channel]

    async def _record(self, channel: int) -> None:
        if channel in self._unrecorded:
            await self._outbox.delivered(*self._unrecorded[channel])
            del self._unrecorded[channel]

    async def _attempt(self, owed: Owed) -> bool:
        """Return whether the channel's next post may follow."""
        try:
            self._unrecorded[owed.channel] = owed, await self._deliver_or_apologise(owed)
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 (whatever it was, the post is still owed)
            await self._put_off(owed, error)
            return False
        return True

    async def _put_off(self, owed: Owed, error: Exception) -> None:
        wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** min(owed.failures, 10))
        outlook = "It waits until the channel is open again" if _is_closed(error) else f"It is tried again in {wait}"
        log.warning("%s was not sent to %d (%s). %s.", owed.name, owed.channel, mishaps.in_brief(error), outlook)
        await self._outbox.failed(owed, retry_at=None if _is_closed(error) else discord.utils.utcnow() + wait)

    async def _deliver_or_apologise(self, owed: Owed) -> int:
        """One post that cannot be drawn, or that Discord finds fault with, must not hold up its game."""
        try:
            return await self._deliver(owed, await draw_owed(owed, self._games.log))
        except Exception as error:
            if isinstance(error, StorageError) or mishaps.is_discords(error) or _is_closed(error):
                raise
            error_id = mishaps.report(error, f"{owed.name} cannot be shown.")
        await self._games.faults.note(owed.channel, error_id)
        return await self._deliver(owed, draw_apology(owed, error_id))

    async def _deliver(self, owed: Owed, post: Message) -> int:
        nonce = sha256(repr((owed.channel, owed.name, owed.message)).encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(owed.channel)
        pinged = [discord.Object(user) for user in owed.post.ping]
        mentions = discord.AllowedMentions(users=pinged, roles=False, everyone=False)

        async def edited(message: int) -> bool:
            try:
                old = channel.get_partial_message(message)
                await old.edit(view=post.view, attachments=post.files(), allowed_mentions=mentions)
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
                return False
            return True

        async with asyncio.timeout(_SECONDS_TO_SEND):
            if isinstance(owed.post, Nudge) and owed.post.guild:
                with suppress(discord.HTTPException):  # the channel gets it, and its other posts never wait for a DM
                    private = await self._client.create_dm(pinged[0])
                    return (await private.send(view=draw_nudge(owed.post, owed.channel).view, nonce=nonce)).id
            if owed.message and await edited(owed.message):
                return owed.message
            sent = await channel.send(view=post.view, files=post.files(), allowed_mentions=mentions, nonce=nonce)
            if owed.failures:  # if an earlier try got through after all, the nonce has just returned that message
                await edited(sent.id)
            return sent.id


def _is_closed(error: Exception) -> bool:
    """Whether the bot is shut out. Trying again would only count against its allowance of refused requests."""
    locked = isinstance(error, discord.HTTPException) and error.code in _LOCKED_THREAD
    return locked or isinstance(error, discord.Forbidden | discord.NotFound)
