"""Immutable records that rule modules define and the kernel stores without knowing them.

A record is stored under its class name, so a released record keeps its name, and a new field needs a default.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, TypeVar, dataclass_transform

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

T = TypeVar("T")

RECORDS: dict[str, type] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Make a class an immutable dataclass that can be stored wherever a `Stored` value can."""
    if cls.__name__ in RECORDS:
        raise TypeError(f"Two records are called {cls.__name__}.")
    # mypy refuses any assignment to a field. Checking at run time too would double the cost of making a record.
    made = RECORDS[cls.__name__] = dataclass(unsafe_hash=True, slots=True)(cls)
    return made


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(RECORDS[name])


def _dump(value: object) -> dict[str, object]:
    name = type(value).__name__
    return {name: _adapter(name).serializer.to_python(value, mode="json")}


def _load(stored: object) -> object:
    if not isinstance(stored, dict):
        return stored
    [(name, fields)] = stored.items()
    return _adapter(name).validate_python(fields)


Stored = Annotated[T, PlainValidator(_load), PlainSerializer(_dump)]
