"""What every content schema shares."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from bot.content.names import hint, listed, slug

T = TypeVar("T")


def _fold(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


class Shorthand:
    """Tells the JSON Schema of the other `forms` in which a value may be written, given its full one."""

    def __init__(self, forms: Callable[[JsonSchemaValue], list[JsonSchemaValue]]) -> None:
        self._forms = forms

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        full = handler(core)
        return {"anyOf": [full, *self._forms(full)]}


OR_TEXT = Shorthand(lambda _: [{"type": "string"}])
OR_KEYS = Shorthand(
    lambda full: [{"type": "string"}, {"type": "array", "items": {"anyOf": [{"type": "string"}, full]}}]
)


def text_means(key: str) -> BeforeValidator:
    """Let a mapping be written as just the value of this key."""
    return BeforeValidator(lambda given: {key: given} if isinstance(given, str) else given)


def list_means(default: object) -> Callable[[object], object]:
    """Let a mapping be written as a list of keys, of which any may still carry a value."""

    def expand(given: object) -> object:
        mapping: dict[object, object] = {}
        for item in given if isinstance(given, list) else [given]:
            for key, value in item.items() if isinstance(item, dict) else [(str(item), default)]:
                if key in mapping:
                    raise ValueError(f"'{key}' is listed twice.")
                mapping[key] = default if value == "" else value
        return mapping

    return expand


Folded = Annotated[T, BeforeValidator(_fold)]
Several = Annotated[tuple[T, ...], BeforeValidator(_as_list), Shorthand(lambda full: [full.get("items", {})])]
Id = Annotated[str, AfterValidator(slug), Field(min_length=1)]
Count = Annotated[int, Field(ge=1, le=99)]
Level = Literal["blue", "yellow", "orange", "red"]
Colour = Literal["red", "blue", "green"]

LEVELS: tuple[Level, ...] = get_args(Level)
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Stray(NamedTuple):
    """The value of an unknown key, with the keys that could have been meant."""

    value: object
    known: list[str]


class Model(BaseModel):
    """An immutable mapping whose keys may be in any letter case. A key with no value counts as left out."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, serialize_by_alias=True)

    @classmethod
    def spellings(cls) -> set[str]:
        return {field.alias or name for name, field in cls.model_fields.items()}

    def with_keys(self, **keys: object) -> Self:
        """Return a copy with other values. Unlike `model_copy`, it drops what was worked out from the old ones."""
        copy = self.model_copy(update=keys)
        for cached in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[cached]
        return copy

    @classmethod
    def is_strict(cls) -> bool:
        """Whether it is the whole of a mapping, and not a look at some of its keys."""
        return cls.model_config.get("extra") == "forbid"

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        # An unknown key stays to be refused, since text cut short at a comma leaves one with no value.
        known = cls.spellings()
        folded = {_fold(key): value for key, value in data.items()}
        strays = {key: Stray(value, sorted(known)) for key, value in folded.items() if key not in known}
        return {key: value for key, value in folded.items() if value not in ("", None)} | strays


class Named(Model):
    """Something that others refer to by its name."""

    name: str = Field(max_length=40)
    stand_in: bool = False

    @cached_property
    def id(self) -> str:
        return slug(self.name)


def names_of(pieces: Mapping[str, Named], ids: Iterable[str]) -> list[str]:
    return [pieces[each].name for each in ids]


class OneWord(Model):
    """A mapping that uses exactly one word of a vocabulary. The words are the fields that default to None."""

    @classmethod
    def vocabulary(cls) -> list[str]:
        return [name for name, field in cls.model_fields.items() if field.default is None]

    @model_validator(mode="before")
    @classmethod
    def _known_words(cls, data: object) -> object:
        for key, value in data.items() if isinstance(data, dict) else ():
            if (value.value if isinstance(value, Stray) else value) != "" and _fold(key) not in cls.spellings():
                raise ValueError(f"'{key}' is not a word that can be used here. {hint(key, cls.vocabulary())}")
        return data

    @model_validator(mode="after")
    def _exactly_one(self) -> Self:
        used = [word for word in self.vocabulary() if getattr(self, word) is not None]
        if not used:
            raise ValueError(f"Use one of {listed(self.vocabulary(), 'or')}.")
        if len(used) > 1:
            raise ValueError(f"Give {listed(used)} a list item each.")
        return self

    @cached_property
    def word(self) -> str:
        return next(word for word in self.vocabulary() if getattr(self, word) is not None)
