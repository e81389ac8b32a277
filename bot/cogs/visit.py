"""An interaction that is being answered, and who it is from."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.autoplay.player import Suggestion
from bot.chronicles.naming import RuleError
from bot.cogs.desk import Desk
from bot.content.names import listed
from bot.engine.events import Event
from bot.render.lessons import touching
from bot.render.markdown import clipped, plain, quoted
from bot.services.caller import BOT, Caller, RefusedError
from bot.store.failures import StorageError
from bot.store.party import COMPUTER
from bot.store.table import Table
from bot.ui import mishaps
from bot.ui.finale import draw_finale
from bot.ui.layout import Message, text
from bot.ui.members import gone_from
from bot.ui.panel import draw_panel
from bot.ui.permissions import missing_to_post
from bot.ui.replies import Reply

_NOTICE = 500
_LESSONS_AT_ONCE = 2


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

    def require_posting(self) -> None:
        if missing := missing_to_post(self.interaction):
            raise RefusedError(
                f"The bot cannot run a game here without {listed(missing)}. "
                "Ask a moderator to grant that in this channel's permissions, or use another channel."
            )

    async def require_welcome(self) -> None:
        """Deliver a first message now, and say so if Discord refuses it."""
        if await self.desk.courier.is_shut_out(self.caller.channel):
            raise RefusedError(
                "Discord does not let the bot post here. In a private thread, mention the bot to let it in; "
                "elsewhere, ask a moderator to check its permissions. Then /game status brings the lobby up."
            )

    async def catch_up(self) -> None:
        """Bring the caller's games in line with their settings now, and not at the next tick."""
        for channel in await self.desk.tables.games.channels_of(self.caller.user, self.caller.guild):
            await self.desk.timekeeper.attend(channel, self.caller.at)
            self.desk.courier.wake(channel)

    async def show(self, message: Message) -> None:
        await self.reply.show(message)

    async def say(self, words: str) -> None:
        await self.show(text(words))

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
        except RefusedError:
            raise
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
