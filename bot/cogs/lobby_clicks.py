"""The controls of a lobby."""

from typing import Any

import discord

from bot.cogs.routes import ROUTES, on
from bot.cogs.visit import Visit
from bot.content.names import listed
from bot.services.caller import RefusedError
from bot.services.hosting.directory import title
from bot.store.table import private_channel
from bot.ui.controls import Control, Kind
from bot.ui.permissions import missing_to_open_thread
from bot.ui.replies import Reply

_A_WEEK: Any = 7 * 24 * 60


@on(Kind.JOIN, Reply.if_needed)
async def _join(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.join(visit.caller, control.value, control.game)


@on(Kind.PUT_BACK, Reply.if_needed)
async def _put_back(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.put_back(visit.caller, control.value, control.game)


@on(Kind.PICK, Reply.if_needed)
async def _pick(visit: Visit, control: Control) -> None:
    kind, _, survivor = control.value.partition("/")
    await ROUTES[Kind(kind)].handle(visit, control._replace(value=survivor))


@on(Kind.TEAM, Reply.if_needed)
async def _switch_team(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.switch_team(visit.caller, control.game, int(control.value))


@on(Kind.FIRST_LEADER, Reply.if_needed)
async def _lead(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.lead(visit.caller, control.game, control.value)


@on(Kind.LEAVE, Reply.if_needed)
async def _leave(visit: Visit, control: Control) -> None:
    await visit.desk.leaving.leave(visit.caller, control.game, lobby_only=True)


@on(Kind.START, Reply.if_needed, playing=True)
async def _start(visit: Visit, control: Control) -> None:
    await visit.call_the_roll()
    await visit.desk.lobby.start(visit.caller, control.game)


@on(Kind.COMPUTER, Reply.if_needed)
async def _seat_computer(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.seat_computer(visit.caller, control.game, wanted=bool(control.number))


@on(Kind.OPTION, Reply.if_needed)
async def _toggle(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.toggle(visit.caller, control.game, control.value)


@on(Kind.REMATCH, Reply.if_needed)
async def _rematch(visit: Visit, control: Control) -> None:
    if visit.caller.channel == private_channel(visit.caller.user):
        await visit.show_panel(await visit.desk.tutorial.open(visit.caller))
    else:
        await visit.desk.lobby.rematch(visit.caller, control.game)


@on(Kind.THREAD, Reply.if_needed)
async def _move_to_thread(visit: Visit, control: Control) -> None:
    channel, table = visit.interaction.channel, await visit.desk.lobby.check_move(visit.caller, control.game)
    if not isinstance(channel, discord.TextChannel):
        raise RefusedError("A thread cannot be opened from here. The game plays just as well where it is.")
    if missing := missing_to_open_thread(visit.interaction):
        raise RefusedError(f"The bot needs {listed(missing)} for that. Ask a moderator, or play in this channel.")
    thread = await channel.create_thread(
        name=title(table), message=visit.interaction.message, auto_archive_duration=_A_WEEK
    )
    await visit.desk.lobby.move(visit.caller, thread.id, control.game)
    visit.desk.courier.wake(thread.id)
