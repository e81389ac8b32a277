"""Reads a YAML file and reports its faults by file, line and cause."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from bot.content import limits
from bot.content.causes import Fault, Where, faults_in
from bot.content.names import slug
from bot.content.reader import TextLoader, TrapError

M = TypeVar("M", bound=BaseModel)

TOO_LARGE = f"A file is at most {limits.BYTES // 1024} KB. Check that it is the right one, or split it."
_NO_BREAK = "\xa0"
_NO_BREAK_ADVICE = "This line holds a no-break space, as text copied from a web page does. Type a plain space instead."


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
    """A parsed file that remembers where each value stood."""

    def __init__(self, path: Path, upload: bytes | None = None) -> None:
        """With `upload`, that is read, and `path` only names it."""
        self._file = str(path)
        try:
            raw = _start_of(path) if upload is None else upload
            if len(raw) > limits.BYTES:
                raise self._error(0, TOO_LARGE)
            loader = TextLoader(raw)
            root = loader.get_single_node()
        except ContentError:
            raise
        except OSError as error:
            raise self._error(0, f"The file cannot be read: {error.strerror}.") from error
        except yaml.reader.ReaderError as error:
            line = raw.count(b"\n", 0, error.position) + 1 if error.encoding == "utf-8" else 0
            raise self._error(line, f"This is not plain UTF-8 text ({error.reason}). Save it as UTF-8.") from error
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from error
        except (OverflowError, ValueError) as error:
            raise self._error(0, "This is not valid YAML. Check its backslashes.") from error
        if not isinstance(root, yaml.MappingNode):
            raise self._error(1, "The file must hold 'key: value' lines, starting with 'format: 1'.")
        self._root = root
        self._key_problems = list(self._faulty_keys(root))
        self.data: dict[str, Any] = loader.construct_document(root)
        if any(problem.cause == _NO_BREAK_ADVICE for problem in self._key_problems):  # the keys after it are misplaced
            raise ContentError(self._key_problems)

    @property
    def keys(self) -> set[str]:
        return {key.strip().casefold() for key in self.data}

    def parse(self, model: type[M], context: object = None) -> M:
        parsed, faults = self.attempt(model, context)
        self.require(faults)
        assert parsed is not None
        return parsed

    def attempt(self, model: type[M], context: object = None) -> tuple[M | None, list[Fault]]:
        """Return what the file holds, or else its faults."""
        try:
            return model.model_validate(self.data, context=context), []
        except ValidationError as error:
            return None, faults_in(error)

    def require(self, faults: Iterable[Fault], elsewhere: Iterable[Problem] = ()) -> None:
        """Raise the error for these faults, the file's own and those of files that it names, if there are any."""
        if problems := [*self.error(faults).problems, *elsewhere]:
            raise ContentError(problems)

    def error(self, faults: Iterable[Fault]) -> ContentError:
        return ContentError([*self._key_problems, *(self._locate(where, cause) for where, cause in faults)])

    def _locate(self, where: Where, cause: str) -> Problem:
        node: yaml.Node = self._root
        line, trail = node.start_mark.line, []
        for part in where:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
            else:
                for key, value in _entries(node):
                    if _same(key.value, str(part)):
                        node, line = value, key.start_mark.line
                        trail.append(key.value)
                        break
        return Problem(self._file, line + 1, f"{'.'.join(trail)}: {cause}" if trail else cause)

    def _faulty_keys(self, node: yaml.Node) -> Iterator[Problem]:
        """Take out the keys that cannot stand, so that the rest can still be checked."""
        if isinstance(node, yaml.SequenceNode):
            for item in node.value:
                yield from self._faulty_keys(item)
        elif isinstance(node, yaml.MappingNode):
            seen: dict[str, int] = {}
            for key, value in list(node.value):
                line, name = key.start_mark.line + 1, str(key.value).strip().casefold()
                if not isinstance(key, yaml.ScalarNode):
                    yield Problem(self._file, line, "A key must be plain text. Check the brackets.")
                    node.value.remove((key, value))
                elif name in seen:
                    node.value.remove((key, value))
                    yield Problem(self._file, line, f"'{key.value}' is already on line {seen[name]}. Keep one of them.")
                elif _NO_BREAK in key.value:
                    yield Problem(self._file, line, _NO_BREAK_ADVICE)
                seen[name] = line
                yield from self._faulty_keys(value)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> ContentError:
        problem, mark = error.problem or "", error.problem_mark
        line = mark.line + 1 if mark else 0
        if isinstance(error, TrapError):
            return self._error(line, problem)
        # The parser may only trip some lines after such a space.
        since = min(line - 1, error.context_mark.line + 1 if error.context_mark else line)
        for number, text in enumerate(((mark and mark.buffer) or "").splitlines()[:line], 1):
            if number >= since and re.search(rf"(^\s*-?|:){_NO_BREAK}", text):
                return self._error(number, _NO_BREAK_ADVICE)
        if r"'\t'" in problem:
            advice = "Use spaces, not tabs."
        elif "'`'" in problem:
            advice = "Remove any ``` lines that were copied with it, and put quotes around text that starts with `."
        elif "single document" in (error.context or ""):
            problem, advice = "it holds several documents", "Give each a file of its own."
        else:
            advice = "Check the indentation and brackets, and put quotes around text that holds a colon or a '?'."
        return self._error(line, f"This is not valid YAML: {problem}. {advice}")

    def _error(self, line: int, cause: str) -> ContentError:
        return ContentError([Problem(self._file, line, cause)])


def _start_of(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(limits.BYTES + 1)


def _same(key: str, part: str) -> bool:
    return key.casefold() == part.casefold() or slug(key) == slug(part) != ""


def _entries(node: yaml.Node) -> Iterator[tuple[yaml.Node, yaml.Node]]:
    """Yield the keys and values of a mapping, which may be written as a list of keys."""
    if isinstance(node, yaml.MappingNode):
        yield from node.value
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from [(item, item)] if isinstance(item, yaml.ScalarNode) else _entries(item)
