"""The database as a file: connecting to it, checking it and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.failures import StorageError, damaged, using

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))

# "Zomb". It tells our files from any other program's.
_APPLICATION_ID = 0x5A6F6D62


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    return connection


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    with using(path), closing(connect(path)) as connection:
        yield connection


def version_of(path: Path) -> int:
    """Return how many migrations a file has had, which is 0 for none yet. Refuse one that this release cannot use."""
    with using(path):
        if not path.exists():
            return 0
    with opened(path) as connection:
        [(version, application, objects)] = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id"
        )
    if objects and application != _APPLICATION_ID:
        raise StorageError(f"{path} is not this bot's database.", "Move it away, or name another file or folder.")
    if version > len(MIGRATIONS):
        raise StorageError(f"{path} was written by a newer release of the bot.", "Upgrade the bot to open it.")
    return int(version)


def verify(path: Path) -> None:
    """Read every page of a file, and refuse it if it is damaged."""
    with opened(path) as connection:
        [(verdict,)] = connection.execute("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise damaged(path)


def migrate(path: Path) -> None:
    """Create or upgrade a file. Each migration is one transaction."""
    version = version_of(path)
    with using(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with opened(path) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {_APPLICATION_ID}"
            connection.executescript(f"BEGIN IMMEDIATE; {migration.read_text(encoding='utf-8')}; {stamp}; COMMIT")
