"""Reads a YAML file and reports its faults by file, line and cause."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.content.names import hint

M = TypeVar("M", bound=BaseModel)
Where = Sequence[str | int]


class Problem(NamedTuple):
    """One fault in a file."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"


class ContentError(ValueError):
    """A file cannot be used. The message has a line for each problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


class Document:
    """A parsed file that remembers where each value stood.

    Every scalar is read as text and the schema converts it, so `no`, `on` and `10:30` mean what they say.
    """

    def __init__(self, path: Path) -> None:
        self._file = str(path)
        try:
            loader = yaml.BaseLoader(path.read_bytes())
            root = loader.get_single_node()
            if not isinstance(root, yaml.MappingNode):
                raise self._error(1, "The file must hold 'key: value' lines, starting with 'format: 1'.")
            self.data: Any = loader.construct_document(root)
        except OSError as error:
            raise self._error(0, f"The file cannot be read: {error.strerror}.") from error
        except yaml.reader.ReaderError as error:
            raise self._error(0, f"This is not plain UTF-8 text ({error.reason}). Save it as UTF-8.") from error
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from error
        self._root = root
        if repeats := list(self._repeated_keys(root)):
            raise ContentError(repeats)

    def parse(self, model: type[M], context: object = None) -> M:
        try:
            return model.model_validate(self.data, context=context)
        except ValidationError as error:
            raise self.error((details["loc"], _cause(details, model)) for details in _root_causes(error)) from error

    def error(self, faults: Iterable[tuple[Where, str]]) -> ContentError:
        """Return the error for these faults, each given as a path of keys and a cause."""
        return ContentError(self._locate(where, cause) for where, cause in faults)

    def _locate(self, where: Where, cause: str) -> Problem:
        node: yaml.Node = self._root
        line, trail = node.start_mark.line, []
        for part in where:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value.casefold() == str(part).casefold():
                        node, line = value, key.start_mark.line
                        trail.append(key.value)
                        break
        return Problem(self._file, line + 1, f"{'.'.join(trail)}: {cause}" if trail else cause)

    def _repeated_keys(self, node: yaml.Node) -> Iterator[Problem]:
        if isinstance(node, yaml.SequenceNode):
            for item in node.value:
                yield from self._repeated_keys(item)
        elif isinstance(node, yaml.MappingNode):
            seen: dict[str, int] = {}
            for key, value in node.value:
                line, name = key.start_mark.line + 1, key.value.casefold()
                if name in seen:
                    yield Problem(self._file, line, f"'{key.value}' is already on line {seen[name]}. Keep one of them.")
                seen[name] = line
                yield from self._repeated_keys(value)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> ContentError:
        problem = error.problem or ""
        if r"'\t'" in problem:
            advice = "Use spaces, not tabs."
        elif "single document" in (error.context or ""):
            problem, advice = "it holds several documents", "Give each a file of its own."
        else:
            advice = "Check the indentation and brackets, and put quotes around text that holds a colon."
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        return self._error(line, f"This is not valid YAML: {problem}. {advice}")

    def _error(self, line: int, cause: str) -> ContentError:
        return ContentError([Problem(self._file, line, cause)])


def _root_causes(error: ValidationError) -> list[ErrorDetails]:
    """Leave out "this list is too short" where it only is because its items were refused."""
    found = error.errors()
    parents = {details["loc"][:depth] for details in found for depth in range(len(details["loc"]))}
    return [details for details in found if details["type"] != "too_short" or details["loc"] not in parents]


def _cause(details: ErrorDetails, model: type[BaseModel]) -> str:
    given, where = details["input"], details["loc"]
    match details["type"]:
        case "missing":
            return f"'{where[-1]}' is missing."
        case "extra_forbidden":
            advice = hint(str(where[0]), model.model_fields) if len(where) == 1 else "Check its spelling."
            return f"This key is not known here. {advice}"
        case "value_error":
            return str(details["ctx"]["error"])
        case "model_type" | "dict_type":
            return "This must be 'key: value' pairs."
        case "string_type":
            return "This must be text. Put quotes around text that holds a colon."
        case _:
            return f"{details['msg']}, not '{given[:40]}'." if isinstance(given, str) else f"{details['msg']}."
