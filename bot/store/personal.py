"""All that is stored about one user: reading it, and taking them out of it."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.store.alias import Alias, own_words
from bot.store.table import private_channel


class _Place(NamedTuple):
    """A table that can name a user: in a column for their id and one for their name, or in its JSON or prose."""

    table: str
    key: str
    user: str = ""
    name: str = ""
    documents: tuple[str, ...] = ()
    prose: str = ""


# By the kinds in `appearances`. A test reads the whole file for whatever these miss.
_PLACES = {
    "game": (
        _Place("games", "id", "host_id", documents=("post", "affairs")),
        _Place("players", "game_id", "user_id", "name"),
        _Place("log", "game_id", "user_id", "user_name", ("command", "events")),
        _Place("snapshots", "game_id", documents=("saved",)),
        _Place("outbox", "game_id", documents=("scene",)),
    ),
    "campaign": (
        _Place("campaigns", "id", "host_id", "host_name", ("wait",)),
        _Place("sheets", "campaign_id", "holder_id", "holder_name"),
        _Place("posse_offers", "campaign_id", "user_id"),
        _Place("campaign_log", "campaign_id", "user_id", "user_name", prose="told"),
        _Place("outbox", "campaign_id", documents=("scene",)),
    ),
    "chronicle": (
        _Place("chronicles", "id", documents=("affairs",)),
        _Place("chronicle_seats", "chronicle_id", "user_id", "name"),
        _Place("chronicle_log", "chronicle_id", "user_id", "user_name", ("lines",)),
        _Place("outbox", "chronicle_id", documents=("scene",)),
    ),
}
_OWN_TABLES = ("profiles", "lessons", "saved_rolls", "appearances")
_NUDGES = "coalesce(game_id, campaign_id, chronicle_id) IS NULL"
_NUDGES_OF_A_GAME = (
    f"SELECT id, json_extract(scene, '$.text') FROM outbox WHERE {_NUDGES} AND json_extract(scene, '$.game') = ?"
)
# An absence holds for a whole server, so it names its stand-in even where they have no seat. The computer covers.
_NO_STAND_IN = (
    "UPDATE players SET stand_in = 0 WHERE stand_in = ?",
    "UPDATE profiles SET profile = replace(profile, ?1, 0) WHERE instr(profile, ?1)",
    "UPDATE chronicles SET affairs = replace(affairs, ?1, 0) WHERE instr(affairs, ?1)",
    "UPDATE outbox SET scene = replace(scene, ?1, 0) WHERE instr(scene, ?1)",
)


class Appearance(NamedTuple):
    """A game, campaign or chronicle that a user has had a part in, with what they did and wrote there."""

    kind: str
    id: int
    server: int
    channel: int
    names: list[str]
    entries: int
    words: list[str]


class Dossier(NamedTuple):
    """`settings` is their profile as it is stored."""

    user: int
    settings: dict[str, Any]
    saved_rolls: dict[str, str]
    lessons: list[str]
    appearances: list[Appearance]


def dossier(transaction: sqlite3.Connection, user: int) -> Dossier:
    profile = transaction.execute("SELECT profile FROM profiles WHERE user_id = ?", (user,)).fetchone()
    rolls = transaction.execute("SELECT name, dice FROM saved_rolls WHERE user_id = ?", (user,))
    lessons = [topic for (topic,) in transaction.execute("SELECT topic FROM lessons WHERE user_id = ?", (user,))]
    settings = json.loads(profile[0]) if profile else {}
    return Dossier(user, settings, dict(map(tuple, rolls)), lessons, [*_appearances(transaction, user)])


def channels(transaction: sqlite3.Connection, user: int) -> set[int]:
    """Return where the user has appeared, without reading any log."""
    every = " UNION ".join(
        f"SELECT channel_id FROM appearances JOIN {kind}s USING (id) WHERE user_id = ?1 AND kind = '{kind}'"
        for kind in _PLACES
    )
    return {channel for (channel,) in transaction.execute(every, (user,))}


def erase(transaction: sqlite3.Connection, user: int, stand_in: int) -> None:
    """Delete what is the user's alone. In what they share with others, they become a nameless `stand_in`."""
    for table in ("games", "timers", "faults"):
        transaction.execute(f"DELETE FROM {table} WHERE channel_id = ?", (private_channel(user),))
    for each in [*_appearances(transaction, user)]:
        alias = Alias(user, stand_in, each.names, each.words)
        if each.kind == "game":  # after its first word, a command holds what was typed
            first_word = "UPDATE log SET command = json_array(json_extract(command, '$[0]'))"
            transaction.execute(f"{first_word} WHERE game_id = ? AND user_id = ?", (each.id, user))
        for place in _PLACES[each.kind]:
            _rewrite(transaction, place, each.id, alias)
        own = [(row,) for row, text in transaction.execute(_NUDGES_OF_A_GAME, (each.id,)) if alias.is_named_in(text)]
        transaction.executemany("DELETE FROM outbox WHERE id = ?", own)
    transaction.execute(f"DELETE FROM outbox WHERE {_NUDGES} AND instr(scene, ?)", (user,))
    for table in _OWN_TABLES:
        transaction.execute(f"DELETE FROM {table} WHERE user_id = ?", (user,))
    for statement in _NO_STAND_IN:
        transaction.execute(statement, (user,))


def _appearances(transaction: sqlite3.Connection, user: int) -> Iterator[Appearance]:
    listing = "SELECT kind, id, json_group_array(name) FROM appearances WHERE user_id = ? GROUP BY kind, id"
    for kind, number, names in transaction.execute(listing, (user,)).fetchall():
        log = next(place for place in _PLACES[kind] if place.table.endswith("log"))
        where = transaction.execute(f"SELECT guild_id, channel_id FROM {kind}s WHERE id = ?", (number,)).fetchone()
        if where:
            own = f"SELECT * FROM {log.table} WHERE {log.key} = ? AND user_id = ?"
            rows = transaction.execute(own, (number, user)).fetchall()
            words = [word for row in rows for column in log.documents for word in own_words(json.loads(row[column]))]
            yield Appearance(kind, number, where[0], where[1], json.loads(names), len(rows), words)


def _rewrite(transaction: sqlite3.Connection, place: _Place, number: int, alias: Alias) -> None:
    table, key = place.table, place.key
    if place.user:
        renamed = f", {place.name} = :name" * bool(place.name)
        transaction.execute(
            f"UPDATE {table} SET {place.user} = :alias{renamed} WHERE {key} = :number AND {place.user} = :user",
            {"alias": alias.id, "name": alias.name, "number": number, "user": alias.user},
        )
    for column in filter(None, (*place.documents, place.prose)):
        filled = f"SELECT rowid, {column} FROM {table} WHERE {key} = ? AND {column} IS NOT NULL"
        for row, old in transaction.execute(filled, (number,)).fetchall():
            new = alias.in_prose(old) if column == place.prose else _in_document(old, alias)
            if new != old:
                transaction.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (new, row))


def _in_document(stored: str | bytes, alias: Alias) -> str | bytes:
    if isinstance(stored, bytes):
        return zlib.compress(str(_in_document(zlib.decompress(stored).decode(), alias)).encode())
    old = json.loads(stored)
    return stored if (new := alias.in_json(old)) == old else json.dumps(new, ensure_ascii=False)
