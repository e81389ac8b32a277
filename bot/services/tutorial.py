"""The tutorial: a game of one's own, which is in no channel and posts nothing."""

from collections.abc import Callable
from dataclasses import replace

from bot.engine import play
from bot.pacing.paces import Pace, Pacing
from bot.rules.editions import TUTORIAL, shipped
from bot.services.caller import Caller
from bot.services.moves import Moves
from bot.services.tables import Tables, entry
from bot.store.party import Party, Player
from bot.store.table import Table, private_channel


class Tutorial:
    """Each user has one at a time, wherever they open it."""

    def __init__(self, tables: Tables, new_seed: Callable[[], str]) -> None:
        self._tables = tables
        self._new_seed = new_seed

    async def open(self, caller: Caller, *, afresh: bool = False) -> Table:
        """Return the caller's tutorial where they left it, or else a new one."""
        caller, scenario = caller._replace(guild=0, channel=private_channel(caller.user)), shipped()[TUTORIAL]
        # An interaction can be logged once, and that is kept for the start.
        aside = caller._replace(interaction=None)
        async with self._tables.lock(caller.channel):
            old = await self._tables.games.latest(caller.channel)
            if old and old.status == "playing" and not afresh:
                return old
            if old and old.live:
                await self._tables.commit(aside, old, (replace(old, status="ended"), []), ("end",))
            party = Party(caller.user, (Player(caller.user, caller.name, tuple(scenario.box.team)),))
            table = Table(0, caller.guild, caller.channel, scenario, party, pacing=Pacing(Pace.LIVE))
            table = await self._tables.games.create(table, entry(aside, ("new", TUTORIAL)), [])
            moves = await Moves.of(self._tables, caller, table)
            moves.add(play.start(scenario, [scenario.box.team], self._new_seed()))
            return await moves.commit("start")
