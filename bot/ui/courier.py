"""Delivers the outbox: in order within a channel, and each channel by itself, so that a broken one delays no other."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from http import HTTPStatus

import aiohttp
import discord

from bot.engine.game import Game
from bot.store.chronicles.table import Bulletin
from bot.store.games import Games
from bot.store.outbox import Notice, Nudge, Owed
from bot.ui.campaign.notices import draw_notice
from bot.ui.chronicles.bulletin import draw_bulletin
from bot.ui.finale import draw_finale
from bot.ui.layout import Message
from bot.ui.nudges import draw_nudge
from bot.ui.posts import draw_post

log = logging.getLogger(__name__)

# The message was deleted, has been edited too often, or is in an archived thread, which a new message reopens.
_CANNOT_EDIT = (10008, 30046, 50083)
_FIRST_WAIT = timedelta(seconds=5)
_LONGEST_WAIT = timedelta(minutes=15)


class Courier:
    """Runs a task for each channel that is owed something, and lets it end when the channel is up to date."""

    def __init__(self, client: discord.Client, games: Games) -> None:
        self._client = client
        self._outbox = games.outbox
        self._log = games.log
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()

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
                while (owed := await self._outbox.next_for(channel)) and await self._attempt(owed):
                    pass
        except Exception:
            log.exception("The outbox of channel %d could not be read or written; it will be tried again.", channel)
        finally:
            del self._tasks[channel]

    async def _attempt(self, owed: Owed) -> bool:
        """Return whether the channel's next post may follow."""
        try:
            message = await self._deliver(owed)
        except (discord.Forbidden, discord.NotFound) as error:
            log.warning("Channel %d is closed to the bot (%s). Its game waits there.", owed.channel, error.text)
            await self._outbox.failed(owed, retry_at=None)
            return False
        except Exception as error:
            if not _will_pass(error):
                log.exception("%s cannot be sent.", owed.name)
                if not owed.post.open:  # one bad post must not hold up the game, and /game log still tells it
                    await self._outbox.delivered(owed, None)
                    return True
            wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** min(owed.failures, 10))
            await self._outbox.failed(owed, retry_at=discord.utils.utcnow() + wait)
            return False
        await self._outbox.delivered(owed, message)
        return True

    async def _draw(self, owed: Owed) -> Message:
        post = owed.post
        if isinstance(post, Nudge):
            return draw_nudge(post)
        if isinstance(post, Notice):
            return draw_notice(post)
        if isinstance(post, Bulletin):
            return await draw_bulletin(post, unsent=owed.message is None)
        game, scenario, scene = post
        if scene.finale and scene.state:
            again = "" if scene.chapter else "Rematch"  # a campaign's own message says what comes next
            history = await self._log.history(game)
            return await draw_finale(game, Game(scenario, scene.state), scene.party, history, again=again)
        return await draw_post(game, scenario, scene, unsent=owed.message is None)

    async def _deliver(self, owed: Owed) -> int:
        nonce = sha256(repr((owed.channel, owed.name, owed.message)).encode()).hexdigest()[:25]
        if isinstance(owed.post, Nudge) and owed.post.guild:
            with suppress(discord.Forbidden, discord.NotFound):  # their DMs are closed, so the channel gets it
                private = await self._client.create_dm(discord.Object(owed.post.ping[0]))
                return (await private.send(view=draw_nudge(owed.post, owed.channel).view, nonce=nonce)).id
        channel = self._client.get_partial_messageable(owed.channel)
        post = await self._draw(owed)
        pinged = [discord.Object(user) for user in owed.post.ping]
        mentions = discord.AllowedMentions(users=pinged, roles=False, everyone=False)

        async def edit(message: int) -> int:
            old = channel.get_partial_message(message)
            await old.edit(view=post.view, attachments=post.files(), allowed_mentions=mentions)
            return message

        if owed.message:
            try:
                return await edit(owed.message)
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
        sent = await channel.send(view=post.view, files=post.files(), allowed_mentions=mentions, nonce=nonce)
        # If an earlier try got through after all, the nonce has just returned that older message.
        return await edit(sent.id) if owed.failures else sent.id


def _will_pass(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR or error.status == HTTPStatus.TOO_MANY_REQUESTS
    return isinstance(error, OSError | aiohttp.ClientError)
