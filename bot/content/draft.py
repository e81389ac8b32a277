"""A file with faults, read as far as it goes, so that one fault does not hide the others."""

from functools import cache
from typing import Any, TypeVar

from pydantic import ValidationError, ValidatorFunctionWrapHandler, field_validator, model_validator

from bot.content.model import Model
from bot.content.names import nearest
from bot.content.references import UnreadError

M = TypeVar("M", bound=Model)

_FAULTY = object()


def draft(model: type[M], data: dict[str, Any], context: object = None) -> M:
    """Return the keys that can be read. Using any other raises `UnreadError`, as does one that seems misspelt."""
    given, keys = {key.strip().casefold(): value for key, value in data.items()}, model.spellings()
    misspelt = {nearest(key, sorted(keys)) for key in given if key not in keys and model.is_strict()}
    needed = {key for key, field in model.model_fields.items() if field.is_required() and not given.get(key)}
    faulty = {key: _FAULTY for key in needed | misspelt.difference(given) if key}
    found: M = _lenient(model).model_validate(given | faulty, context=context)
    return found


@cache
def _lenient(model: Any) -> Any:  # noqa: ANN401 (mypy cannot follow a base class that is an argument)
    class Draft(model, extra="ignore"):  # type: ignore[misc, call-arg]
        @field_validator("*", mode="wrap")
        @classmethod
        def _or_nothing(cls, given: object, handler: ValidatorFunctionWrapHandler) -> object:
            try:
                return None if given is _FAULTY else handler(given)
            except ValidationError:
                return None

        @model_validator(mode="after")
        def _without_the_faulty(self) -> "Draft":
            partial: Any = self
            values = vars(partial)
            for key in [key for key, value in values.items() if value is None and key in partial.model_fields_set]:
                del values[key]
            return self

        def __getattr__(self, key: str) -> object:
            if key in model.model_fields:
                raise UnreadError(key)
            return super().__getattr__(key)

    return Draft


def known_part(partial: Model, key: str, otherwise: object = None) -> Any:  # noqa: ANN401
    try:
        return getattr(partial, key)
    except UnreadError:
        return otherwise
