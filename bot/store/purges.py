"""Deleting for good: a server's finished games, or all that it has stored."""

import sqlite3

# Each takes the server. Campaigns go before games, since they and their earnings name those.
_FINISHED = (
    "DELETE FROM chronicles WHERE guild_id = ? AND NOT live",
    "DELETE FROM campaigns WHERE guild_id = ? AND (status IN ('won', 'ended') OR status = 'lost' AND ironman)",
    (
        "DELETE FROM games WHERE guild_id = ? AND status NOT IN ('lobby', 'playing')"
        " AND NOT EXISTS (SELECT 1 FROM campaigns WHERE game_id = games.id)"
        " AND NOT EXISTS (SELECT 1 FROM earnings WHERE game_id = games.id)"
    ),
)
_EVERYTHING = (
    (
        "DELETE FROM timers WHERE channel_id IN (SELECT channel_id FROM games WHERE guild_id = ?1"
        " UNION SELECT channel_id FROM live WHERE guild_id = ?1)"
    ),
    "DELETE FROM chronicles WHERE guild_id = ?",
    "DELETE FROM campaigns WHERE guild_id = ?",
    "DELETE FROM games WHERE guild_id = ?",
    "DELETE FROM outbox WHERE guild_id = ?",
    "DELETE FROM library WHERE guild_id = ?",
    "DELETE FROM servers WHERE guild_id = ?",
    "DELETE FROM outages WHERE guild_id = ?",
    "UPDATE profiles SET profile = json_remove(profile, '$.away.\"' || ?1 || '\"') WHERE instr(profile, ?1)",
)
_ORPHANS = (
    "DELETE FROM boxes WHERE hash NOT IN (SELECT box_hash FROM games)",
    "DELETE FROM stories WHERE hash NOT IN (SELECT story_hash FROM campaigns WHERE story_hash IS NOT NULL)",
    "DELETE FROM faults WHERE channel_id NOT IN (SELECT channel_id FROM live)",
    (
        "DELETE FROM appearances WHERE id NOT IN (SELECT id FROM games) AND kind = 'game'"
        " OR id NOT IN (SELECT id FROM campaigns) AND kind = 'campaign'"
        " OR id NOT IN (SELECT id FROM chronicles) AND kind = 'chronicle'"
    ),
)


def delete_finished(transaction: sqlite3.Connection, guild: int) -> int:
    """Return how many games, campaigns and chronicles went. What a campaign still needs stays."""
    return _delete(transaction, _FINISHED, guild)


def delete_server(transaction: sqlite3.Connection, guild: int) -> None:
    _delete(transaction, _EVERYTHING, guild)


def _delete(transaction: sqlite3.Connection, statements: tuple[str, ...], guild: int) -> int:
    deleted = sum(transaction.execute(statement, (guild,)).rowcount for statement in statements)
    for statement in _ORPHANS:
        transaction.execute(statement)
    return deleted
