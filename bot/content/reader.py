"""YAML, and so JSON, read within limits and without its traps."""

import re
import unicodedata
from typing import Any

import yaml

from bot.content import limits


class TrapError(yaml.MarkedYAMLError):
    """Valid YAML that is too large, or that would not mean what it seems to."""

    def __init__(self, cause: str, mark: Any) -> None:  # noqa: ANN401 (PyYAML has two kinds of mark)
        super().__init__(problem=cause, problem_mark=mark)


class TextLoader(yaml.BaseLoader):
    """Reads every scalar as text, for the schema to convert. So `no`, `on` and `10:30` mean what they say."""

    def __init__(self, raw: bytes) -> None:
        super().__init__(raw)
        self._depth = self._values = self._characters = 0
        self._sizes: dict[str, tuple[int, int]] = {}
        self._unused: dict[str, yaml.Node] = {}

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.flow_level and self.peek() == "\t":  # JSON may be indented so
            self.forward()
            super().scan_to_next_token()

    def compose_document(self) -> yaml.Node | None:
        root = super().compose_document()
        for anchor, node in self._unused.items():
            if isinstance(node, yaml.ScalarNode):
                raise _needs_quotes(f"&{anchor}", node.start_mark)
        return root

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._sizes:  # not there, or inside itself
                raise _needs_quotes(f"*{event.anchor}", event.start_mark)
            self._unused.pop(event.anchor, None)
            self._count(*self._sizes[event.anchor], event)
            return super().compose_node(parent, index)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise _needs_quotes(event.tag, event.start_mark)
        values, characters = self._values, self._characters
        self._count(1, len(getattr(event, "value", "")), event)
        self._depth += 1
        if self._depth > limits.DEPTH:
            raise TrapError(f"This is nested more than {limits.DEPTH} deep. Check its brackets.", event.start_mark)
        node = super().compose_node(parent, index)
        self._depth -= 1
        self._settle(node)
        if event.anchor:
            self._sizes[event.anchor] = self._values - values, self._characters - characters
            self._unused[event.anchor] = node
        return node

    def construct_scalar(self, node: Any) -> str:  # noqa: ANN401
        # Tools that write YAML spell a missing value out.
        return "" if node.style is None and node.value in ("null", "~") else str(super().construct_scalar(node))

    def _count(self, values: int, characters: int, event: yaml.Event) -> None:
        self._values += values
        self._characters += characters
        if self._values > limits.VALUES or self._characters > limits.CHARACTERS:
            raise TrapError(
                f"A file holds at most {limits.VALUES:,} values and {limits.CHARACTERS:,} characters, counting what "
                "each alias stands for. Split it, or use fewer aliases.",
                event.start_mark,
            )

    def _settle(self, node: yaml.Node) -> None:
        if isinstance(node, yaml.ScalarNode):
            node.value = _text(node)
        elif len(node.value) > limits.ITEMS:
            raise TrapError(f"A list holds at most {limits.ITEMS} items. Use fewer.", node.start_mark)


def _text(node: yaml.ScalarNode) -> str:
    if len(node.value) > limits.TEXT:
        raise TrapError(f"One text is at most {limits.TEXT:,} characters. Check its quotes.", node.start_mark)
    end: Any = node.end_mark
    if node.style is None and node.value and (cut := re.match(r" +(#[0-9]+)", end.buffer[end.pointer :][:80])):
        raise TrapError(f"YAML takes '{cut[1]}' for a comment. Put quotes around the text, or a space after #.", end)
    if node.style is None and node.value == "<<":
        raise TrapError("'<<' does not merge keys here. Write them out, or use an alias for the whole value.", end)
    # Escapes can make control characters, and JSON writes an emoji as two of them.
    visible = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", " ", node.value)
    return unicodedata.normalize("NFC", visible.encode("utf-16", "surrogatepass").decode("utf-16"))


def _needs_quotes(word: str, mark: object) -> TrapError:
    return TrapError(f"YAML gives '{word}' a meaning of its own. Put quotes around the text.", mark)
