"""The rivals' answer to a motion."""

from bot.content.names import listed
from bot.engine.events import Announced
from bot.services.caller import Caller, RefusedError
from bot.services.fixing import Fix, make
from bot.services.motions import undecided, with_motion
from bot.services.moves import Moves
from bot.services.rewinding import Rewinding
from bot.services.tables import Tables, require_player
from bot.store.plans import Motion
from bot.store.table import Table


class Consent:
    """The last team's yes carries a motion out, in the same transaction."""

    def __init__(self, tables: Tables, rewinding: Rewinding) -> None:
        self._tables = tables
        self._rewinding = rewinding

    async def agree(self, caller: Caller, game: int, number: int) -> Table:
        async with self._tables.hold(caller, game) as table:
            motion = _open_motion(table, caller.user, number)
            if caller.user not in (rival.id for rival in undecided(table, motion)):
                waited_for = listed((rival.name for rival in undecided(table, motion)), "or")
                raise RefusedError(f"Your team has had its say. That is for {waited_for} to agree to.")
            motion = motion._replace(agreed=(*motion.agreed, caller.user))
            moves = await Moves.of(self._tables, caller, table)
            moves.table = with_motion(table, motion)
            if not undecided(table, motion):
                await self._carry_out(moves, motion)
            return await moves.commit("agree", number)

    async def refuse(self, caller: Caller, game: int, number: int) -> Table:
        """Any player can turn a motion down, its author too."""
        async with self._tables.hold(caller, game) as table:
            motion, moves = _open_motion(table, caller.user, number), await Moves.of(self._tables, caller, table)
            moves.table = with_motion(table, None)
            moves.tell(Announced(f"{caller.name} said no to the request {motion.request}.", "🗳️"))
            return await moves.commit("refuse", number)

    async def _carry_out(self, moves: Moves, motion: Motion) -> None:
        names = {player.id: player.name for player in moves.party.players}
        who = f"With {listed(names[user] for user in motion.agreed)} agreeing, {names[motion.author]}"
        if motion.ends:
            moves.end(Announced(f"{who} has ended the game."))
        elif motion.step:
            make(moves, Fix(motion.step, motion.deed), who)
        elif motion.back_to is None:
            await self._rewinding.take_back(moves, who)
        else:
            await self._rewinding.go_back(moves, moves.table, motion.back_to, who)


def _open_motion(table: Table, user: int, number: int) -> Motion:
    require_player(table, user)
    if not (table.motion and table.motion.number == number):
        raise RefusedError("That has been settled or replaced, or play has gone on since. It can be asked for again.")
    return table.motion
