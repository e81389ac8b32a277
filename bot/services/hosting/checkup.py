"""What needs the hand of whoever hosts the bot. `doctor` prints these findings, and the running bot posts them."""

import shutil
from collections.abc import AsyncIterator, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.services.hosting.directory import Directory
from bot.services.tables import Tables
from bot.store.failures import StorageError
from bot.store.games import Games
from bot.store.table import Table
from bot.store.vault import Vault

BACKUP_EVERY = timedelta(days=1)
_SPARE_BYTES = 200 << 20
# With the courier's back-off, some twenty minutes.
_MANY_FAILURES = 8


class Finding(NamedTuple):
    """A problem and its fix. The `subject` stays the same while its figures change."""

    subject: str
    problem: str
    fix: str

    def __str__(self) -> str:
        return f"{self.problem} {self.fix}"

    @classmethod
    def of(cls, error: StorageError, during: str = "") -> "Finding":
        return cls(error.problem, f"{during} {error.problem}".strip(), error.fix)


def low_disks(vault: Vault) -> Iterator[Finding]:
    """A backup takes as much room as the database, and a restore twice that."""
    wanted = _SPARE_BYTES + 2 * (vault.database.stat().st_size if vault.database.exists() else 0)
    disks = {(folder := nearest(each)).stat().st_dev: folder for each in (vault.folder, vault.database.parent)}
    for folder in disks.values():
        if (free := shutil.disk_usage(folder).free) < wanted:
            problem = f"The disk of {folder} has only {free >> 20} MB free."
            yield Finding(f"disk {folder}", problem, f"Keep {wanted >> 20} MB free, or lower BACKUP_DAYS.")


def nearest(folder: Path) -> Path:
    """Return a folder, or the one that it would be made in."""
    return next(each for each in (folder, *folder.absolute().parents) if each.exists())


def is_backup_due(vault: Vault, now: datetime) -> bool:
    """One that is dated far ahead, by a clock that was wrong, does not count."""
    return all(abs(now - each.at) >= BACKUP_EVERY for each in vault.sound())


async def stuck_games(games: Games) -> AsyncIterator[Finding]:
    for channel, error_id in (await games.faults.standing()).items():
        yield _stuck(channel, f"has not moved since a bug (error id {error_id})")
    for channel in await games.outbox.overdue(_MANY_FAILURES):
        fix = "Check the network and Discord's status. They are sent by themselves once Discord takes them."
        yield Finding(f"posts {channel}", f"The posts for channel {channel} keep failing.", fix)


async def unplayable_games(tables: Tables) -> AsyncIterator[Finding]:
    """Open everything that is live, which is too slow for the running bot to do."""
    for _, channel in await tables.games.servers.channels():
        try:
            found = await Directory(tables).in_channel(channel)
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 (whatever it is, the other games must still be looked at)
            yield _stuck(channel, f"cannot be opened ({type(error).__name__})")
            continue
        if any(isinstance(each, Table) and not (each.wait.calls or each.wait.paused) for each in found):
            yield _stuck(channel, "is waiting for nobody")


def _stuck(channel: int, why: str) -> Finding:
    return Finding(
        f"stuck {channel}",
        f"The game in channel {channel} {why}.",
        f"Its players may get past it with /undo, /game rewind or /fix. To report it, keep the log and run "
        f"`zombicide-bot dump {channel} --out game.sqlite3`.",
    )
