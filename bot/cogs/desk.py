"""What every cog works with, and the one place where errors become replies."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime

import aiohttp
import discord
from discord.ext import commands

from bot.autoplay.player import Suggestion
from bot.chronicles.naming import RuleError
from bot.cogs.door import Door
from bot.content.document import ContentError
from bot.content.names import listed
from bot.dice.limits import DiceError
from bot.engine.events import Event
from bot.render.lessons import touching
from bot.render.markdown import clipped, plain, quoted
from bot.services.caller import BOT, Caller, RefusedError
from bot.services.campaigns.desk import CampaignDesk
from bot.services.catalogue import Catalogue
from bot.services.chronicles.history import History
from bot.services.chronicles.keeper import Chronicles
from bot.services.consent import Consent
from bot.services.fixing import Fixing
from bot.services.handover import Handover
from bot.services.hosting.checkup import Finding
from bot.services.hosting.moderation import Moderation
from bot.services.hosting.moving import Mover
from bot.services.hosting.privacy import Privacy
from bot.services.hosting.settings import Hosting
from bot.services.hosting.usher import Usher
from bot.services.leaving import Leaving
from bot.services.library import Library
from bot.services.lobby import Lobby
from bot.services.planning import Planning
from bot.services.preferences import Preferences
from bot.services.rewinding import Rewinding
from bot.services.rolls.roller import Roller
from bot.services.tables import Tables
from bot.services.tempo import Tempo
from bot.services.timekeeper import Timekeeper
from bot.services.turns import Turns, UnsureError
from bot.services.tutorial import Tutorial
from bot.store.failures import StorageError
from bot.store.lessons import Lessons
from bot.store.party import COMPUTER
from bot.store.table import Table
from bot.ui import dice, mishaps, reports
from bot.ui.advice import second_thought
from bot.ui.courier import Courier
from bot.ui.finale import draw_finale
from bot.ui.layout import Message
from bot.ui.library import faults
from bot.ui.members import gone_from
from bot.ui.operator import Operator
from bot.ui.panel import draw_panel
from bot.ui.permissions import missing_to_post
from bot.ui.privacy import contact
from bot.ui.replies import Reply

_NOTICE = 500
_LESSONS_AT_ONCE = 2


@dataclass(frozen=True)
class Desk:
    """The services, and the courier that posts what they commit."""

    client: discord.Client
    tables: Tables
    lobby: Lobby
    leaving: Leaving
    catalogue: Catalogue
    library: Library
    campaigns: CampaignDesk
    chronicles: Chronicles
    history: History
    turns: Turns
    planning: Planning
    rewinding: Rewinding
    fixing: Fixing
    consent: Consent
    tempo: Tempo
    handover: Handover
    preferences: Preferences
    timekeeper: Timekeeper
    tutorial: Tutorial
    roller: Roller
    courier: Courier
    lessons: Lessons
    usher: Usher
    mover: Mover
    moderation: Moderation
    privacy: Privacy
    hosting: Hosting
    operator: Operator
    door: Door

    async def call_the_roll(self, channel: int, at: datetime, here: int = COMPUTER) -> set[int]:
        """Have a channel go on without whoever has left the server, and return them. The user `here` has not."""
        guild, users = await self.usher.relied_on(channel, with_chronicle=True)
        gone = await gone_from(self.client, guild, [user for user in users if user != here])
        await self.usher.note_gone(Caller(COMPUTER, BOT, guild, channel, at), gone)
        return {*gone}


@dataclass(frozen=True)
class Visit:
    """One interaction that is being answered."""

    desk: Desk
    interaction: discord.Interaction
    caller: Caller
    reply: Reply

    async def table(self, game: int | None = None) -> Table:
        return await self.desk.tables.read(self.caller, game)

    async def call_the_roll(self) -> None:
        await self.desk.call_the_roll(self.caller.channel, self.caller.at, self.caller.user)

    async def gone(self) -> list[int]:
        """Return the channel's players who have left the server, and leave their seats as they are."""
        return await gone_from(self.desk.client, *await self.desk.usher.relied_on(self.caller.channel))

    async def clear_the_table(self) -> None:
        """End the channel's game and campaign if every one of their people has left the server."""
        desk, caller = self.desk, self.caller
        guild, users = await desk.usher.relied_on(caller.channel)
        if users and caller.user not in users and await gone_from(desk.client, guild, users) == users:
            await desk.usher.clear(Caller(COMPUTER, BOT, guild, caller.channel, caller.at))

    async def catch_up(self) -> None:
        """Bring the caller's games in line with their settings now, and not at the next tick."""
        for channel in await self.desk.tables.games.channels_of(self.caller.user, self.caller.guild):
            await self.desk.timekeeper.attend(channel, self.caller.at)
            self.desk.courier.wake(channel)

    async def show(self, message: Message) -> None:
        await self.reply.show(message)

    async def say(self, words: str) -> None:
        await self.show(reports.text(words))

    async def show_panel(
        self, table: Table, notice: str = "", focus: str = "", advice: Suggestion | None = None
    ) -> None:
        log = self.desk.tables.games.log
        if table.private and table.game and table.game.state.ending:  # no channel will sum this one up
            parting = (
                f"{quoted(table.game.state.ending.reason)}\nThat is the tutorial. `/game new` starts a real mission."
            )
            history = await log.history(table.id)
            await self.show(
                await draw_finale(table.id, table.game.public(), table.party, history, parting, "Play again")
            )
            return
        if not table.private and (missing := missing_to_post(self.interaction)):
            notice += f"\n⚠️ The channel is falling behind. A moderator must give the bot {listed(missing)} here."
        news = await log.since_last_acted(table, self.caller.user)
        lessons = await self._lessons(table, news)
        try:
            panel = await draw_panel(table, self.caller.user, news, notice.strip(), focus, advice, lessons)
        except Exception as error:  # noqa: BLE001 (a bug in telling what happened must not take the buttons away)
            notice = f"⚠️ What happened could not be told (error id {mishaps.report(error, 'A recap failed.')})."
            panel = await draw_panel(table, self.caller.user, [], notice, focus, None, [])
        await self.show(panel)
        if table.live and table.game and self.caller.user not in table.party.needed(table.game):
            await self.call_the_roll()  # a wait begins here, which must not be for someone who has gone

    async def _lessons(self, table: Table, news: list[Event]) -> list[str]:
        hand = table.party.hand(self.caller.user)
        topics = touching(table.game, hand, news) if table.live and table.game and hand else []
        with suppress(StorageError):  # the panel can be read while nothing can be written
            return await self.desk.lessons.take(self.caller.user, topics, _LESSONS_AT_ONCE)
        return []

    async def refuse(self, error: RefusedError | RuleError, *, with_panel: bool) -> None:
        notice = f"⚠️ {plain(clipped(str(error), _NOTICE))}"
        table = await self.desk.tables.find(self.caller.channel) if with_panel else None
        if table and table.status == "playing" and table.party.player(self.caller.user):
            await self.show_panel(table, notice)
        else:
            await self.say(notice)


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


def caller_of(interaction: discord.Interaction) -> Caller:
    member = interaction.user if isinstance(interaction.user, discord.Member) else None
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    return Caller(
        user=interaction.user.id,
        name=interaction.user.display_name,
        guild=interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        at=interaction.created_at,
        interaction=interaction.id,
        moderator=_moderates(interaction.permissions),
        parent=thread.parent_id if thread else 0,
        in_private_thread=bool(thread and thread.is_private()),
        server_moderator=bool(member and _moderates(member.guild_permissions)),
        roles=tuple(role.id for role in member.roles if not role.is_default()) if member else (),
    )


def _moderates(rights: discord.Permissions) -> bool:
    return rights.administrator or rights.manage_guild or rights.manage_messages
