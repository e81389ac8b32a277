"""How a command fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.store.failures import StorageError


class Failure(SystemExit):
    """Ends the program with status 1, after printing the cause and the way out to standard error."""


@contextmanager
def storage_failures() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise Failure(str(error)) from error
