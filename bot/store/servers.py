"""Each server's house rules, what it is playing, and whether the bot is still in it."""

import sqlite3
from collections.abc import Callable, Collection
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.store.database import Database

_HAVE_DATA = (
    "SELECT guild_id FROM games UNION SELECT guild_id FROM campaigns UNION SELECT guild_id FROM chronicles"
    " UNION SELECT guild_id FROM library UNION SELECT guild_id FROM servers"
)


class HouseRules(NamedTuple):
    """Where games may start, which roles may start them, and how many may be on. Empty means no restriction."""

    channels: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()
    most_games: int = 0


class Usage(NamedTuple):
    """Who hosts in each channel where something is live, and the bytes of all of the server's games, over or not."""

    hosts: dict[int, int]
    size: int


_RULES = TypeAdapter(HouseRules)
# What a game takes beside its log: its state, its seats and its indexes.
_GAME_BYTES = 10_000


class Servers:
    """A server that has removed the bot has an open outage, so its clocks stand still until the bot is back."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def rules(self, guild: int) -> HouseRules:
        return await self._database.read(lambda transaction: _rules(transaction, guild))

    async def change(self, guild: int, change: Callable[[HouseRules], HouseRules]) -> HouseRules:
        def work(transaction: sqlite3.Connection) -> HouseRules:
            rules = change(_rules(transaction, guild))
            transaction.execute("REPLACE INTO servers VALUES (?, ?)", (guild, _RULES.dump_json(rules).decode()))
            return rules

        return await self._database.transact(work)

    async def usage(self, guild: int) -> Usage:
        hosts = await self._database.rows("SELECT channel_id, host_id FROM live WHERE guild_id = ?", (guild,))
        [(size,)] = await self._database.rows(
            "SELECT total(logged + ?2) FROM (SELECT logged FROM games WHERE guild_id = ?1"
            " UNION ALL SELECT logged FROM chronicles WHERE guild_id = ?1)",
            (guild, _GAME_BYTES),
        )
        return Usage(dict(map(tuple, hosts)), int(size))

    async def channels(self, guild: int | None = None) -> list[tuple[int, int]]:
        """Return each server and channel where something is live or a lost campaign may be replayed."""
        rows = await self._database.rows(
            "SELECT guild_id, channel_id FROM live WHERE guild_id BETWEEN ?1 AND ?2 UNION SELECT guild_id, channel_id"
            " FROM campaigns WHERE guild_id BETWEEN ?1 AND ?2 AND status = 'lost' AND NOT ironman AND channel_id",
            (1, 2**63 - 1) if guild is None else (guild, guild),
        )
        return [(row["guild_id"], row["channel_id"]) for row in rows]

    async def muster(self, present: Collection[int], now: float) -> list[int]:
        """Note which servers the bot is in, and return those that it has come back to."""

        def work(transaction: sqlite3.Connection) -> list[int]:
            absences = "SELECT guild_id FROM outages WHERE ended IS NULL AND guild_id IS NOT NULL"
            absent = {guild for (guild,) in transaction.execute(absences)}
            left = {guild for (guild,) in transaction.execute(_HAVE_DATA) if guild} - absent - {*present}
            transaction.executemany("INSERT INTO outages VALUES (?, NULL, ?)", [(now, guild) for guild in left])
            for guild in (back := sorted(absent & {*present})):
                transaction.execute("UPDATE outages SET ended = ? WHERE guild_id = ? AND ended IS NULL", (now, guild))
                look = "REPLACE INTO timers SELECT channel_id, ? FROM live WHERE guild_id = ?"
                transaction.execute(look, (now, guild))
            return back

        return await self._database.transact(work)

    async def gone_before(self, at: float) -> list[int]:
        gone = "SELECT guild_id FROM outages WHERE guild_id IS NOT NULL AND ended IS NULL AND began < ?"
        return [row["guild_id"] for row in await self._database.rows(gone, (at,))]


def _rules(transaction: sqlite3.Connection, guild: int) -> HouseRules:
    row = transaction.execute("SELECT rules FROM servers WHERE guild_id = ?", (guild,)).fetchone()
    return _RULES.validate_json(row["rules"]) if row else HouseRules()
