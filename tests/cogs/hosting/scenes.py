"""What the tests of hosting share."""

import sqlite3
from contextlib import closing

from simcord.backend import serializers

from tests.club import Member

POST, EDIT = ("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")


def elsewhere(club, name="annex"):
    """Return a new channel, and Ann, Bob and Cat in it."""
    channel = club.guild.create_text_channel(name)
    return channel, *(Member(each.actor, channel) for each in club.members)


async def picked(member, command, typed=""):
    """Use a command with the one game that it suggests."""
    [game] = await member.suggestions(command, "game", typed)
    return await member.slash(command, game=game)


async def kick(club):
    """Simcord would delete the server too, which Discord does not."""
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.advance_time(15)


async def invite_back(club):
    backend = club.env.backend
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, backend.get_guild(club.guild.id)))
    await club.env.advance_time(15)


def contents(file, *, but=()):
    """Return the rows of every table that has any."""
    with closing(sqlite3.connect(file)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        rows = {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in tables if name not in but}
    return {name: found for name, found in rows.items() if found}
