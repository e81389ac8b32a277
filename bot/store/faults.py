"""The bugs that games have run into, for whoever hosts the bot."""

from bot.store.database import Database


class Faults:
    """The `faults` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, channel: int, error_id: str) -> None:
        await self._database.rows(
            "REPLACE INTO faults SELECT channel_id, ?, sum(revision) FROM live WHERE channel_id = ? GROUP BY 1",
            (error_id, channel),
        )

    async def standing(self) -> dict[int, str]:
        """Return the error id of each channel where nothing has happened since its last bug."""
        rows = await self._database.rows(
            "SELECT channel_id, error_id FROM faults"
            " WHERE progress = (SELECT sum(revision) FROM live WHERE live.channel_id = faults.channel_id)"
        )
        return dict(map(tuple, rows))
