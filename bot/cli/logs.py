"""The log, which holds ids and causes but no token and nothing that a player typed."""

import logging
import sqlite3
import traceback
from collections.abc import Iterator

import discord

from bot.store.failures import StorageError
from bot.ui.mishaps import in_brief


class Discreet(logging.Formatter):
    """Writes a traceback without the exception's message, which often quotes its input."""

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {record.getMessage()}"
        error = record.exc_info[1] if record.exc_info else None
        return "\n".join([line, *_told(error)])


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.getLogger().addHandler(handler)
    logging.getLogger().setLevel(logging.WARNING)
    logging.getLogger("bot").setLevel(level)
    # Below INFO the libraries write out whole payloads and statements.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger("bot").level))


def _told(error: BaseException | None) -> Iterator[str]:
    if error is not None:
        yield from _told(error.__cause__ or (None if error.__suppress_context__ else error.__context__))
        yield "".join(["Traceback:\n", *traceback.format_tb(error.__traceback__)]).rstrip()
        yield f"{type(error).__name__}{_detail(error)}"
        yield from getattr(error, "__notes__", ())


def _detail(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException):
        return f": {in_brief(error)}"
    return f": {error}" if isinstance(error, StorageError | sqlite3.Error | AttributeError | NameError) else ""
