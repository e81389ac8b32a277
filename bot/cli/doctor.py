"""Looks an installation over, with the bot running or not, and changes nothing."""

import asyncio
import os
from collections.abc import Iterator
from datetime import datetime

from bot.cli.settings import PLAYGROUND
from bot.services.hosting import checkup
from bot.services.hosting.checkup import Finding
from bot.services.tables import Tables
from bot.store import schema
from bot.store.database import Database
from bot.store.failures import StorageError, damaged, using
from bot.store.games import Games
from bot.store.timers import last_beat
from bot.store.vault import Vault


def examine(vault: Vault) -> list[Finding]:
    findings: list[Finding] = []
    for check in (_folders, checkup.low_disks, _database, _latest_backup):
        try:
            with using(vault.database.parent):
                findings += check(vault)
        except StorageError as error:
            findings.append(Finding.of(error))
    return [*dict.fromkeys(findings)]


def _folders(vault: Vault) -> Iterator[Finding]:
    for setting, folder in (("DATA_DIR", vault.database.parent), ("BACKUP_DIR", vault.folder)):
        if not ((there := checkup.nearest(folder)).is_dir() and os.access(there, os.W_OK)):
            fix = f"Let the bot's user write there, or set {setting} to another folder."
            yield Finding(setting, f"{folder} is not a folder that can be written to.", fix)


def _database(vault: Vault) -> Iterator[Finding]:
    if not (version := vault.inspect()):
        return
    with schema.opened(vault.database) as connection:
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise damaged(vault.database)
        connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK")  # can it be written?
        ran_until = last_beat(connection)
    latest = vault.latest()
    is_late = ran_until - (latest.at.timestamp() if latest else 0) > 2 * checkup.BACKUP_EVERY.total_seconds()
    if is_late and vault.database.name != PLAYGROUND:  # that makes none by itself
        fix = "Run `zombicide-bot backup`, which makes one or says why it cannot."
        yield Finding("backup", f"The bot has been running with no recent backup in {vault.folder}.", fix)
    if version == len(schema.MIGRATIONS):  # an older file is left for the bot to back up and upgrade
        yield from asyncio.run(_games(vault))


async def _games(vault: Vault) -> list[Finding]:
    async with Database.open(vault.database) as database:
        games = Games(database)
        stuck = [each async for each in checkup.stuck_games(games)]
        return stuck + [each async for each in checkup.unplayable_games(Tables(games))]


def _latest_backup(vault: Vault) -> Iterator[Finding]:
    if latest := vault.latest():
        try:
            schema.verify(latest.file)
        except StorageError as error:
            yield Finding("backup", f"The latest backup is no use. {error.problem}", "Run `zombicide-bot backup`.")


def summary(vault: Vault, now: datetime) -> str:
    if not schema.version_of(vault.database):
        return f"There is no database yet. The bot can make {vault.database}."
    latest = vault.latest()
    backup = (
        f"The latest backup is {(now - latest.at).total_seconds() / 3600:.0f} hours old"
        if latest
        else "It has no backup yet"
    )
    return f"{vault.database} is sound, at {vault.database.stat().st_size / 2**20:.1f} MB. {backup}."
