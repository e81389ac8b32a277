"""Leaving a game, and ending it before it is won or lost."""

from dataclasses import replace

from bot.content.names import listed
from bot.engine.events import Announced
from bot.services import motions, posts, seats
from bot.services.caller import Caller, RefusedError
from bot.services.lobby import update_lobby
from bot.services.moves import Moves
from bot.services.tables import Tables
from bot.store.plans import Motion
from bot.store.table import Table


class Leaving:
    """Methods that take `game` refuse unless the channel's game is that one."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def leave(
        self,
        caller: Caller,
        game: int | None = None,
        *,
        lobby_only: bool = False,
        to_computer: bool = False,
        from_server: bool = False,
    ) -> Table:
        """Give up one's seat. In a running game others take over the Survivors, so it waits on nobody absent."""
        async with self._tables.hold(caller, game) as table:
            leaver = table.party.player(caller.user)
            if leaver is None:
                raise RefusedError("You are not in this game.")
            caller = caller._replace(name=leaver.name) if from_server else caller
            if lobby_only and table.game:
                raise RefusedError(
                    "The game has started since, and you are in it. /game leave hands your Survivors on."
                )
            if len(table.party.people) == 1:
                if table.game:
                    raise RefusedError("You are the only player, so leaving would end the game. Use /game end.")
                return await self._end(caller, table, f"{leaver.name} left, and the lobby is closed.")
            party = seats.without(table.party, caller.user)
            if not table.game:
                return await update_lobby(self._tables, caller, table, ("leave",), party)
            if to_computer:
                party = seats.with_computer(party, leaver.survivors)
            else:
                party = seats.inherited(table.game, party, leaver.survivors)
            shares = ((each, [name for name in leaver.survivors if name in each.survivors]) for each in party.players)
            heirs = (f"{each.name} plays {listed(map(table.game.name, share))}" for each, share in shares if share)
            news = f"{leaver.name} has left{' the server' * from_server}. From now on {listed(heirs)}."
            news += f" {party.host_name} is the host." * (from_server and party.host != table.party.host)
            moves = await Moves.of(self._tables, caller, table)
            moves.reseat(party, Announced(news))
            return await moves.commit("leave")

    async def check_end(self, caller: Caller) -> Table:
        """Refuse now what `end` would refuse, before anyone is asked to confirm."""
        async with self._tables.hold(caller) as table:
            motions.require_authority(table, caller, "end the game")
            return table

    async def end(self, caller: Caller, game: int) -> Table:
        """Among rivals this only asks, and the table that it returns is still live."""
        async with self._tables.hold(caller, game) as table:
            motions.require_authority(table, caller, "end the game")
            if motions.has_rivals(table, caller.user):
                motion = Motion(table.revision, caller.user, "to end the game with no winner", ends=True)
                return await motions.put(await Moves.of(self._tables, caller, table), motion)
            return await self._end(caller, table, f"{caller.name} has ended the game.")

    async def _end(self, caller: Caller, table: Table, why: str) -> Table:
        news = Announced(why)
        change = replace(table, status="ended"), [posts.closed(table, news)]
        return await self._tables.commit(caller, table, change, ("end",), [news])
