"""Makes way in a channel for what moves into it.

A channel shows the newest of each kind that it has had. What was finished there could be newer than what comes in,
so it is put away under the channel 0, and is as hidden as it would be after any new start.
"""

import sqlite3
from typing import Literal


def make_way(
    transaction: sqlite3.Connection, table: Literal["games", "campaigns", "chronicles"], number: int, channel: int
) -> None:
    """Call this before a row's channel is written. It does nothing if that stays the same."""
    moves = f"SELECT channel_id FROM {table} WHERE id = ? AND channel_id != ?"
    if not (row := transaction.execute(moves, (number, channel)).fetchone()):
        return
    transaction.execute(f"UPDATE {table} SET channel_id = 0 WHERE channel_id = ?", (channel,))
    if table == "campaigns":  # a lost mission can still be rewound, and that changes the campaign
        over = "UPDATE games SET channel_id = ? WHERE channel_id = ? AND status NOT IN ('lobby', 'playing')"
        transaction.execute(over, (0, channel))
        transaction.execute(f"{over} AND id IN (SELECT game_id FROM chapters)", (channel, row["channel_id"]))
    transaction.execute("DELETE FROM snapshots WHERE game_id IN (SELECT id FROM games WHERE channel_id = 0)")
