"""The base of the cogs, and the one place where errors become replies."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import aiohttp
import discord
from discord.ext import commands

from bot.chronicles.naming import RuleError
from bot.cogs.desk import Desk
from bot.cogs.visit import Visit, caller_of
from bot.content.document import ContentError
from bot.dice.limits import DiceError
from bot.render.markdown import plain
from bot.services.caller import RefusedError
from bot.services.hosting.checkup import Finding
from bot.services.turns import UnsureError
from bot.store.failures import StorageError
from bot.ui import dice, mishaps
from bot.ui.advice import second_thought
from bot.ui.faults import faults
from bot.ui.privacy import contact
from bot.ui.replies import Reply


class DeskCog(commands.Cog):
    """Base of the cogs."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @asynccontextmanager
    async def visit(
        self,
        interaction: discord.Interaction,
        acknowledge: Callable[[discord.Interaction], Awaitable[Reply]] = Reply.in_place,
        *,
        playing: bool = False,
        game: int | None = 0,
    ) -> AsyncIterator[Visit]:
        """Acknowledge at once, then answer privately. Someone `playing` gets a fresh panel with any refusal.

        `game` is the one that a click names, or None for a command that may also mean the user's tutorial.
        """
        visit = Visit(self.desk, interaction, caller_of(interaction), await acknowledge(interaction))
        try:
            async with _surviving(visit):
                visit = replace(visit, caller=await self.desk.tables.seated(visit.caller, game))
                async with _refusing(visit, with_panel=playing):
                    yield visit
        finally:
            self.desk.courier.wake(visit.caller.channel)


@asynccontextmanager
async def _refusing(visit: Visit, *, with_panel: bool) -> AsyncIterator[None]:
    try:
        yield
    except (RefusedError, RuleError) as error:
        await visit.refuse(error, with_panel=with_panel)
    except UnsureError as error:
        await visit.show(second_thought(error))
    except ContentError as error:
        await visit.show(faults(error, "That cannot be played until a moderator uploads a corrected file."))
    except DiceError as error:
        await visit.show(dice.mistake(error))


@asynccontextmanager
async def _surviving(visit: Visit) -> AsyncIterator[None]:
    """A change is one transaction, so whatever fails, it was made whole or not at all."""
    desk, whole = visit.desk, "Nothing was lost, and `/turn` shows where any game stands."
    try:
        yield
    except StorageError as error:
        await visit.say(f"⚠️ The bot's database {plain(error.state)}. {whole} Tell whoever hosts the bot.")
        await desk.operator.tell(Finding.of(error))
    except Exception as error:
        if mishaps.is_discords(error):
            words = f"⚠️ Discord failed to bring you the answer. {whole}"
        else:
            error_id = mishaps.label(error)
            words = (
                f"⚠️ Something went wrong in the bot (error id {error_id}). {whole} If it happens again, give that id "
                f"to whoever hosts the bot. {contact(desk.hosting)}"
            )
            with suppress(StorageError):
                await desk.tables.games.faults.note(visit.caller.channel, error_id)
        with suppress(discord.HTTPException, OSError, aiohttp.ClientError):  # the first error is the one to log
            await visit.say(words.strip())
        raise
