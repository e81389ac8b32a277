"""Games played through the services, with no Discord."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from benchmarks.stored import server_of
from bot.autoplay.simulation import Policy
from bot.engine.play import Move
from bot.engine.scenario import Scenario
from bot.engine.verbs import Action
from bot.services.caller import Caller
from bot.services.lobby import Lobby
from bot.services.moves import Moves
from bot.services.tables import Tables, started
from bot.services.turns import Turns
from bot.store.database import Database
from bot.store.games import Games
from bot.store.table import Table

_interactions = count(1)


@contextmanager
def scratch() -> Iterator[Path]:
    """In the working folder, because the system's temporary one may be in memory."""
    with TemporaryDirectory(dir=".") as folder:
        yield Path(folder)


class Service:
    """A channel's people are numbered after it, and its games' seeds too, so that two databases can play alike."""

    def __init__(self, database: Database) -> None:
        self.database, self.games = database, Games(database)
        self._tables = Tables(self.games)

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        async with Database.open(path) as database:
            yield cls(database)

    async def gather(self, channel: int, scenario: Scenario, people: int) -> Table:
        lobby, (host, *guests) = Lobby(self._tables, str), range(channel * 10, channel * 10 + people)
        table = await lobby.open(_caller(channel, host), scenario)
        for guest in guests:
            table = await lobby.join(_caller(channel, guest))
        return table

    async def start(self, table: Table) -> Table:
        lobby = Lobby(self._tables, lambda: f"{table.channel}/{table.id}")
        return await lobby.start(_caller(table.channel, table.party.host))

    async def make(self, table: Table, move: Move, *, sure: bool = False) -> Table:
        turns, caller = Turns(self._tables), _caller(table.channel, mover(table, move))
        if isinstance(move, Action):
            return await turns.click(caller, table.id, table.revision, move, sure=sure)
        return await turns.answer(caller, table.id, move)

    async def hurry(self, table: Table, policy: Policy, most: int) -> Table:
        """Make so many moves, or play to the end, in one transaction. The channel is taken to have seen them."""
        moves = await Moves.of(self._tables, _caller(table.channel, table.party.host), table)
        while len(moves.entries) < most and moves.table.live:
            move = policy(moves.game)
            moves.play(move, mover(moves.table, move))
        table = await moves.commit()
        await self.database.rows("DELETE FROM outbox WHERE game_id = ? AND number < ?", (table.id, table.post.number))
        await self.database.rows("UPDATE outbox SET scene = NULL WHERE game_id = ?", (table.id,))
        return table


def mover(table: Table, move: Move) -> int:
    pause = started(table).state.pause
    return table.party.minder(move.survivor if isinstance(move, Action) else pause.open[move.number].survivor).id


def _caller(channel: int, user: int) -> Caller:
    return Caller(user, f"Player {user}", server_of(channel), channel, datetime.now(UTC), next(_interactions))
