"""Each server's own missions, campaigns and packs."""

from pathlib import Path
from typing import NamedTuple

from bot.content.files import File, Kind
from bot.store.database import Database


class Listing(NamedTuple):
    """Something to play with, as lists show it. An `own` one is in the library, and a pack may be `always` in use."""

    id: str
    kind: Kind
    title: str
    edition: str
    about: str
    always: bool = False
    suffix: str = ".yaml"
    own: bool = True


class Uploads:
    """The `library` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def listings(self, guild: int) -> list[Listing]:
        rows = await self._database.rows(
            "SELECT id, kind, title, edition, about, in_use, suffix FROM library WHERE guild_id = ? ORDER BY id",
            (guild,),
        )
        return [Listing(*row)._replace(always=bool(row["in_use"])) for row in rows]

    async def files(self, guild: int) -> dict[str, File]:
        rows = await self._database.rows("SELECT id, suffix, source FROM library WHERE guild_id = ?", (guild,))
        return {name: File(Path(name + suffix), source) for name, suffix, source in rows}

    async def put(self, guild: int, listing: Listing, source: bytes) -> None:
        row = (guild, *listing[:-1], source)
        await self._database.rows("INSERT OR REPLACE INTO library VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

    async def remove(self, guild: int, name: str) -> None:
        await self._database.rows("DELETE FROM library WHERE guild_id = ? AND id = ?", (guild, name))
