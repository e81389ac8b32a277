"""Puts pydantic's errors in words that the author of a file can act on."""

from collections.abc import Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.content.model import Stray
from bot.content.names import hint

Where = Sequence[str | int]
# A path of keys, and the cause.
Fault = tuple[Where, str]


def faults_in(error: ValidationError) -> list[Fault]:
    return [(details["loc"], _cause(details)) for details in _root_causes(error)]


def _root_causes(error: ValidationError) -> list[ErrorDetails]:
    """Leave out "this list is too short" where it only is because its items were refused."""
    found = error.errors()
    parents = {details["loc"][:depth] for details in found for depth in range(len(details["loc"]))}
    return [details for details in found if details["type"] != "too_short" or details["loc"] not in parents]


def _cause(details: ErrorDetails) -> str:
    given, where = details["input"], details["loc"]
    match details["type"]:
        case "missing":
            return f"'{where[-1]}' is missing."
        case "extra_forbidden" if isinstance(given, Stray):
            if given.value == "" and len(where) > 1:
                return "This key is not known here. Check its spelling, or put quotes around text that holds a comma."
            return f"This key is not known here. {hint(str(where[-1]), given.known)}"
        case "value_error":
            return str(details["ctx"]["error"])
        case "model_type" | "dict_type":
            return "This must be 'key: value' pairs."
        case "string_type":
            return "This must be text. Put quotes around text that holds a colon."
        case "too_short" | "string_too_short":
            return "This must not be empty."
        case _:
            return f"{details['msg']}, not {given[:40]!r}." if isinstance(given, str) else f"{details['msg']}."
