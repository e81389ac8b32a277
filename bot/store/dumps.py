"""One channel's games as a file. It is a database like any other, so a later release can upgrade and load it."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from bot.store import schema
from bot.store.failures import StorageError

# Each table that others hang on, with the column by which they do.
_HEADS = {"games": "game_id", "campaigns": "campaign_id", "chronicles": "chronicle_id"}
_SHARED = {"boxes": "SELECT box_hash FROM source.games", "stories": "SELECT story_hash FROM source.campaigns"}
# A lost campaign that may be replayed would be hidden for good by a newer one.
_IN_USE = (
    "SELECT 1 FROM live WHERE channel_id = ?1"
    " UNION SELECT 1 FROM campaigns WHERE channel_id = ?1 AND status = 'lost' AND NOT ironman"
)
# The triggers would miss someone who had a seat for a while and never acted.
_APPEARANCES = (
    "INSERT OR IGNORE INTO main.appearances SELECT user_id, kind, ?, name FROM source.appearances"
    " WHERE kind || 's' = ? AND id = ?"
)
_NOWHERE = (
    "UPDATE main.chronicles SET affairs = json_set(affairs, '$.places', json('{}'), '$.bulletins', json('{}'))"
    " WHERE id = ?"
)


def dump(database: Path, channel: int, target: Path) -> None:
    """Write all that has been played in a channel to a new file, secrets included."""
    with schema.opened(database) as connection:
        if not any(_ids(connection, f"main.{head}", channel) for head in _HEADS):
            raise StorageError(f"Nothing has been played in channel {channel}.", "Check the id: it is a long number.")
    schema.migrate(target)
    _carry(database, channel, target, {})


def load(file: Path, database: Path, guild: int, channel: int) -> None:
    """Add an up-to-date dump to a database, as a channel's games."""
    with schema.opened(file) as connection:
        every = " UNION ".join(f"SELECT channel_id FROM {head}" for head in _HEADS)
        channels = [each for (each,) in connection.execute(every)]
    if len(channels) != 1:
        raise StorageError("That file is not one channel's dump.", "For a backup, use `zombicide-bot restore`.")
    with schema.opened(database) as connection:
        if connection.execute(_IN_USE, (channel,)).fetchone():
            raise StorageError("Something is being played in that channel.", "End it first, or use another DATA_DIR.")
    _carry(file, channels[0], database, {"guild_id": guild, "channel_id": channel})


def _carry(source: Path, channel: int, target: Path, place: Mapping[str, int]) -> None:
    """Copy a channel's rows under new ids, in one transaction."""
    with schema.opened(target) as connection, connection:
        connection.execute("ATTACH ? AS source", (str(source),))
        connection.execute("BEGIN")
        for table, hashes in _SHARED.items():
            used = f"SELECT * FROM source.{table} WHERE hash IN ({hashes} WHERE channel_id = ?)"
            connection.execute(f"INSERT OR IGNORE INTO main.{table} {used}", (channel,))
        renumbered: dict[str, dict[int, int]] = {key: {} for key in _HEADS.values()}

        def copy(table: str, key: str, number: int) -> int:
            new = 0
            for row in connection.execute(f"SELECT * FROM source.{table} WHERE {key} = ?", (number,)).fetchall():
                values = dict(row)
                changes = {name: ids.get(values.get(name, 0)) for name, ids in renumbered.items()}
                changes |= {**place, "id": None, "interaction_id": None}
                values |= {name: value for name, value in changes.items() if name in values}
                marks = ", ".join("?" * len(values))
                new = (
                    connection.execute(f"INSERT INTO main.{table} VALUES ({marks})", [*values.values()]).lastrowid or 0
                )
            return new

        for head, key in _HEADS.items():
            for number in _ids(connection, f"source.{head}", channel):
                renumbered[key][number] = copy(head, "id", number)
                connection.execute(_APPEARANCES, (renumbered[key][number], head, number))
                for table in _dependants(connection, key):
                    copy(table, key, number)
        for number in renumbered["chronicle_id"].values():  # its threads and their messages stay behind
            connection.execute(_NOWHERE, (number,))


def _ids(connection: sqlite3.Connection, head: str, channel: int) -> list[int]:
    return [
        each for (each,) in connection.execute(f"SELECT id FROM {head} WHERE channel_id = ? ORDER BY id", (channel,))
    ]


def _dependants(connection: sqlite3.Connection, key: str) -> list[str]:
    """Return the tables whose first column is this one, in the order that they were made."""
    tables = connection.execute(
        "SELECT made.name FROM main.sqlite_schema AS made, pragma_table_info(made.name) AS first"
        " WHERE made.type = 'table' AND first.cid = 0 AND first.name = ? ORDER BY made.rowid",
        (key,),
    )
    return [name for (name,) in tables]
