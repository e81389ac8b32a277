"""Does what falls due: reminders, cover, defaults, and pausing a game that nobody plays."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Protocol

from bot.pacing.paces import DAY
from bot.pacing.waits import Outage
from bot.services import deadlines, reminders
from bot.services.caller import BOT, Caller
from bot.services.moves import Moves
from bot.services.tables import Tables
from bot.store.party import COMPUTER
from bot.store.table import Table

# How long the host has to take a loss back.
REWINDABLE = 7 * DAY


class Clock(Protocol):
    """Whatever else in a channel has deadlines. `times` is asked under the channel's lock, and `attend` is not."""

    async def attend(self, channel: int, at: datetime, outages: Sequence[Outage]) -> None: ...

    async def times(self, channel: int, now: float, outages: Sequence[Outage]) -> list[float]: ...


class Timekeeper:
    """It is told the time, and may be asked about any channel at any time."""

    def __init__(self, tables: Tables, *clocks: Clock) -> None:
        self._tables = tables
        self._games = tables.games
        self._clocks = clocks

    async def attend(self, channel: int, at: datetime) -> None:
        """See to all that is due in a channel, and set its timer for what comes next."""
        outages, now = await self._games.timers.outages(channel), at.timestamp()
        for clock in self._clocks:
            await clock.attend(channel, at, outages)
        async with self._tables.lock(channel):
            table = await self._games.latest(channel)
            if table and table.live:
                caller = Caller(COMPUTER, BOT, table.guild, channel, at)
                # One thing that is done may bring on another that was due too.
                while table.live and (after := await self._play_on(caller, table, outages)) is not table:
                    table = after
                table = await self._remind(caller, table, outages)
            times = await self._times(table, now, outages)
            for clock in self._clocks:
                times += await clock.times(channel, now, outages)
            # What is overdue and still undone waits for a move, which sets the timer again.
            await self._games.timers.set(channel, min((each for each in times if each > now), default=None))

    async def _play_on(self, caller: Caller, table: Table, outages: Sequence[Outage]) -> Table:
        if table.game is None:
            return table
        moves = await Moves.of(self._tables, caller, table)
        if (wait := table.wait.extended(outages)) != table.wait:
            moves.table = replace(table, wait=wait)
            moves.tell(command=("downtime",))
        await asyncio.to_thread(deadlines.enforce, moves, outages)
        return await moves.commit()

    async def _remind(self, caller: Caller, table: Table, outages: Sequence[Outage]) -> Table:
        moves = await Moves.of(self._tables, caller, table)
        if not (due := reminders.due(table.wait, moves.profiles, table.guild, moves.now, outages)):
            return table
        moves.table = replace(table, wait=table.wait.with_reminded(due, moves.now))
        moves.messages += reminders.of_game(table, due, moves.profiles, moves.now)
        return await moves.commit("remind", *(call.user for call in due))

    async def _times(self, table: Table | None, now: float, outages: Sequence[Outage]) -> list[float]:
        if table is None:
            return []
        if table.live:
            profiles = await self._games.profiles.of_all(player.id for player in table.party.people)
            returns = [player.away.until for player in table.party.people if player.away]
            return [*returns, *reminders.times(table.wait, profiles, table.guild, now, outages)]
        if table.status == "lost" and now < table.wait.moved + REWINDABLE:
            return [table.wait.moved + REWINDABLE]
        await self._games.snapshots.expire(table.channel)
        return []
