"""Takes one person out of stored JSON, and leaves its shape and everyone else's part as they are."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

# The lines of Chronicles that are their author's own words, and those in which the bot names players.
_WRITTEN = ("prose", "speech", "whisper", "note")
_NAMING = ("gm", "detail", "undo")
# Fields of the bot's own sentences about players. Story text, which may have a namesake in it, is in none of them.
_ABOUT_PLAYERS = {"Announced": "text", "Covered": "player"}
_SENTENCES = ("paused", "news")
_DELETED = "(deleted)"
# What keeps a name from being read as markup or a mention.
_ESCAPES = re.compile(r"\\(.)|\u200b")


def own_words(stored: Any) -> Iterator[str]:  # noqa: ANN401 (it is JSON)
    """Yield what the author of a log row wrote in it."""
    match stored:
        case ["plan", str(text)] | {"Said": {"text": str(text)}}:
            yield text
        case [{"topic": _}, *_] as lines:
            yield from (line["text"] for at, line in enumerate(lines) if _is_typed(line, lines[:at]))
        case [*items]:
            for item in items:
                yield from own_words(item)


def _is_typed(line: dict[str, str], earlier: Sequence[dict[str, str]]) -> bool:
    """The rules tell prose and notes too, later in a step. Those notes are the GM's secrets, whoever took it."""
    opens = all(each["topic"] == "scene" for each in earlier)
    if line["topic"] == "note":
        return not (earlier or line["lead"])
    return line["topic"] in _WRITTEN and bool(opens or line["lead"])


class Alias:
    """Puts the id `stand_in` and a blank name in the place of a user, who went by `names` and wrote `words`."""

    name = "A former player"

    def __init__(self, user: int, stand_in: int, names: Collection[str], words: Collection[str]) -> None:
        self.user, self.id, self._words = user, stand_in, {*words}
        longest_first = sorted(names, key=len, reverse=True)
        self._names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def in_prose(self, text: str) -> str:
        return self._names.sub(lambda found: self.name.lower() if found.start() else self.name, text)

    def is_named_in(self, markdown: str) -> bool:
        return bool(self._names.search(_ESCAPES.sub(r"\1", markdown)))

    def in_json(self, stored: object) -> object:
        match stored:
            case self.user:
                return self.id
            case [self.user, str(), *rest]:  # a player and their name, or their plan
                return [self.id, self.name, *map(self.in_json, rest)]
            case [int(number), self.user, str(survivor), str(), *rest]:  # a line that they typed ahead
                return [number, self.id, survivor, _DELETED, *rest]
            case [*items]:
                return [*map(self.in_json, items)]
            case dict():
                fields = {key: self._in_field(key, value) for key, value in stored.items() if key != str(self.user)}
                return self._in_line(fields) if "topic" in fields and "lead" in fields else fields
        return stored

    def _in_field(self, key: str, value: object) -> object:
        match value:
            case str() if key in _SENTENCES:
                return self.in_prose(value)
            case {"text": text, **rest} if key == "Said" and text in self._words:
                return {**rest, "text": _DELETED}
            case dict() if field := _ABOUT_PLAYERS.get(key):
                return {**value, field: self.in_prose(value[field])}
        return self.in_json(value)

    def _in_line(self, line: dict[str, object]) -> dict[str, object]:
        topic, text, lead = line["topic"], str(line["text"]), str(line["lead"])
        if topic in _WRITTEN:
            own = text in self._words
            named = topic == "whisper" or (own and topic == "prose")
            return {**line, "text": _DELETED if own else text, "lead": self.in_prose(lead) if named else lead}
        if topic == "undo" and any(words[:20] in text for words in self._words):  # it quotes what it takes back
            return {**line, "text": _DELETED}
        return {**line, "text": self.in_prose(text)} if topic in _NAMING else line
