"""Tells Discord's failures from the bot's own bugs, and gives each bug an id that is in the reply and in the log."""

import logging
import secrets
from http import HTTPStatus

import aiohttp
import discord

log = logging.getLogger(__name__)

# An interaction that has expired, or that was answered when it was first delivered.
_TOO_LATE = (10015, 10062, 40060, 50027)
# A refused token is in here since nothing must be given up for lost while the host puts a new one in.
_PASSING = (HTTPStatus.UNAUTHORIZED, HTTPStatus.TOO_MANY_REQUESTS)


def is_discords(error: BaseException) -> bool:
    """Whether a request failed through no fault in what was sent."""
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR or error.status in _PASSING or error.code in _TOO_LATE
    return isinstance(error, OSError | aiohttp.ClientError)


def label(error: BaseException) -> str:
    """Give a bug an id, which then shows wherever it is logged."""
    error.add_note(f"Error id {(error_id := secrets.token_hex(4))}")
    return error_id


def report(error: BaseException, what: str) -> str:
    """Log a bug that is being worked around, and return its id."""
    error_id = label(error)
    log.error("%s", what, exc_info=error)
    return error_id


def log_unhandled(error: BaseException, where: str) -> None:
    cause = error.original if isinstance(error, discord.app_commands.CommandInvokeError) else error
    if is_discords(cause):
        log.warning("Discord did not take the answer to %s (%s).", where, in_brief(cause))
    else:
        log.error("A bug in %s.", where, exc_info=cause)


def in_brief(error: BaseException) -> str:
    """Name a failure without its message, which may quote an address with a token in it, or a player."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__
