"""A database with its backups, and the lock that keeps a second process off it."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from filelock import FileLock, Timeout

from bot.pacing.paces import DAY
from bot.store import schema
from bot.store.failures import StorageError, using

Reason = Literal["daily", "manual", "upgrade", "replaced"]

DAYS_KEPT = 14
# However old, these stay: after a long stop they are all there is.
_ALWAYS_KEPT = 3
_STAMP = "%Y%m%d-%H%M%S"
_UNFINISHED = ".part"


class Backup(NamedTuple):
    """One that was `replaced` is the file that a restore set aside, which may be damaged."""

    at: datetime
    reason: str
    file: Path


@dataclass(frozen=True, slots=True)
class Vault:
    """All of this blocks, so the running bot calls it from a thread."""

    database: Path
    folder: Path
    days_kept: int = DAYS_KEPT

    @property
    def days_remembered(self) -> int:
        """How long deleted data can last in the backups of a bot that keeps running."""
        return max(self.days_kept, _ALWAYS_KEPT) + 1

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Be the one process that plays on the database. The system frees the lock when a process dies."""
        lock = FileLock(self.database.with_suffix(".lock"), blocking=False)
        with using(self.database.parent):
            self.database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                lock.acquire()
            except Timeout as error:
                fix = "Stop that one first, or give this one its own DATA_DIR."
                raise StorageError(f"Another bot is running on {self.database}.", fix) from error
        try:
            yield
        finally:
            lock.release()

    def prepare(self, now: datetime) -> None:
        """Make the database ready for this release, or refuse and leave it as it is."""
        if 0 < self.inspect() < len(schema.MIGRATIONS):
            self.back_up(now, "upgrade")
        schema.migrate(self.database)

    def inspect(self) -> int:
        """Return the database's version, or 0 for a first start. Refuse one that must not be played on."""
        if version := schema.version_of(self.database):
            schema.verify(self.database)
        elif self.latest():  # an empty start would look fine, until rotation had eaten every good backup
            raise StorageError(
                f"{self.database} is missing or empty, but {self.folder} has backups.",
                "Run `zombicide-bot restore`, or move those away to start afresh.",
            )
        return version

    def backups(self) -> list[Backup]:
        """Return them oldest first. Files of any other name are never touched."""
        name = re.compile(rf"{re.escape(self.database.stem)}-(\d{{8}}-\d{{6}})-([a-z]+)\.sqlite3")
        with using(self.folder, "BACKUP_DIR"):
            found = ((name.fullmatch(file.name), file) for file in self.folder.glob("*.sqlite3"))
            return sorted(
                Backup(datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC), match[2], file)
                for match, file in found
                if match
            )

    def sound(self) -> list[Backup]:
        """Return those that were checked when they were made, oldest first."""
        return [each for each in self.backups() if each.reason != "replaced"]

    def latest(self) -> Backup | None:
        return max(self.sound(), default=None)

    def is_used(self) -> bool:
        with using(self.database):
            return self.database.exists() or bool(self.backups())

    def back_up(self, now: datetime, reason: Reason) -> Path:
        """Copy the database, in use or not. Old backups go only once the new one has proved sound."""
        self.copy_to(target := self._named(now, reason))
        newest = self.sound()[-_ALWAYS_KEPT:]
        with using(self.folder, "BACKUP_DIR"):
            for each in self.backups():
                if now - each.at > timedelta(days=self.days_kept) and each not in newest:
                    _remove(each.file)
            for left in self.folder.glob(f"{self.database.stem}-*{_UNFINISHED}*"):  # by a process that was killed
                if now.timestamp() - left.stat().st_mtime > DAY:
                    left.unlink()
        return target

    def copy_to(self, target: Path, setting: str = "BACKUP_DIR") -> None:
        self.require_database()
        schema.verify(self.database)
        _copy(self.database, target, setting)

    def require_database(self) -> None:
        if not schema.version_of(self.database):
            raise StorageError(
                f"There is no database at {self.database}.", "Set DATA_DIR to the folder that the bot runs on."
            )

    def restore(self, backup: Path, now: datetime) -> Path | None:
        """Put a backup in the database's place, and return where the file that was there is kept."""
        try:
            if not schema.version_of(backup):
                raise StorageError(f"{backup} is missing or empty.", "")
            schema.verify(backup)
        except StorageError as error:
            raise StorageError(error.problem, f"Nothing was changed. Name another file in {self.folder}.") from error
        fresh, kept = self.database.with_suffix(".restored"), self._named(now, "replaced")
        with using(fresh):
            _remove(fresh)  # the journal of a restore that was killed would be played into this one
        _copy(backup, fresh, "DATA_DIR")
        schema.migrate(fresh)
        with using(self.folder, "BACKUP_DIR"):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            while kept.exists():
                kept = self._named(now := now + timedelta(seconds=1), "replaced")
            for old, aside in zip(_with_journal(self.database), _with_journal(kept), strict=True):
                if old.exists():
                    shutil.move(old, aside)
            fresh.replace(self.database)
        return kept if kept.exists() else None

    def _named(self, at: datetime, reason: Reason) -> Path:
        return self.folder / f"{self.database.stem}-{at.astimezone(UTC):{_STAMP}}-{reason}.sqlite3"


def _copy(source: Path, target: Path, setting: str) -> None:
    """No half-written file ever has the target's name."""
    part = target.with_name(f"{target.name}.{os.getpid()}{_UNFINISHED}")
    with using(target.parent, setting):
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with closing(schema.connect(source)) as original, closing(schema.connect(part)) as copy:
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file, and can be read anywhere
            schema.verify(part)
            part.replace(target)
        finally:
            _remove(part)


def _with_journal(file: Path) -> list[Path]:
    return [file.with_name(file.name + suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def _remove(file: Path) -> None:
    for each in _with_journal(file):
        each.unlink(missing_ok=True)
