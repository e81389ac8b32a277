"""What can go wrong with the file, in words for whoever hosts the bot."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StorageError(Exception):
    """A file cannot be read or written. The message is one line: the `problem`, and then its `fix`.

    `state` is what is wrong without the file's name, and so may be shown to players.
    """

    def __init__(self, problem: str, fix: str, state: str = "") -> None:
        super().__init__(f"{problem} {fix}")
        self.problem, self.fix, self.state = problem, fix, state


_FULL = "cannot be written, since its disk is full", "Free some space. Nothing was lost."
_LOCKED = "is locked by another program", "Close whatever has it open, such as an SQLite shell. Nothing was lost."
_DAMAGED = "is damaged", "Stop the bot and run `zombicide-bot restore`, which keeps the damaged file."
_ACCESS = "Check its disk and permissions, or set {setting} to a writable folder."
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: ("is damaged, or is no database", _DAMAGED[1]),
    sqlite3.SQLITE_READONLY: ("is read-only", _ACCESS),
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened", _ACCESS),
    sqlite3.SQLITE_IOERR: ("cannot be read or written", "Check whether its disk is full, read-only or failing."),
}


def damaged(path: Path) -> StorageError:
    return _error(path, *_DAMAGED)


@contextmanager
def using(path: Path, setting: str = "DATA_DIR") -> Iterator[None]:
    """Turn a fault of the file or its disk into a `StorageError`. A fault in the SQL is a bug, and stays as it is."""
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code not in _CAUSES:
            raise
        raise _error(path, *_CAUSES[primary_code], setting) from error
    except OSError as error:
        cause = _FULL if error.errno == errno.ENOSPC else (f"cannot be used ({error.strerror or error})", _ACCESS)
        raise _error(path, *cause, setting) from error


def _error(path: Path, state: str, fix: str, setting: str = "") -> StorageError:
    return StorageError(f"{path} {state}.", fix.format(setting=setting), state)
