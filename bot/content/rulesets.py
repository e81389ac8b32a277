"""What files need to know of an edition: its optional rules, and the components that come with them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.content.components import Components
from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.names import slug


class Ruleset(NamedTuple):
    """An edition's optional rules with their parameters, the folder that each comes with, and the keys it `lacks`.

    `needs` has the rule that one cannot do without, and `clashes` the reason why two cannot go together.
    """

    edition: str
    rules: Mapping[str, type[BaseModel]]
    expansions: Mapping[str, str]
    lacks: Collection[str]
    needs: Mapping[str, str]
    clashes: Mapping[tuple[str, str], str]

    def components(self, rules: Iterable[str] = ()) -> Components:
        return load_components(self.edition, additions(rules, self.expansions))

    @property
    def every_piece(self) -> Components:
        """The components with all that any expansion adds."""
        return self.components(self.expansions)

    def misfits(self, rules: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Yield each of these rules that cannot be played with the others as they are, and why."""
        named = {slug(rule): rule for rule in rules}
        for rule, needed in self.needs.items():
            if rule in named and needed not in named:
                yield named[rule], f"'{rule}' needs the rule '{needed}'. Add that too."
        for (first, second), reason in self.clashes.items():
            if first in named and second in named:
                yield named[second], f"'{first}' and '{second}' cannot go together: {reason}. Keep one of them."

    def bringer(self, zombie: str) -> str | None:
        """Return the rule that brings a kind of zombie."""
        return next((rule for rule, folder in self.expansions.items() if slug(zombie) in _breeds(rule, folder)), None)


@cache
def _breeds(rule: str, folder: str) -> set[str]:
    kinds = (kind for file in additions([rule], {rule: folder})[-1:] for kind in _read(file).get("zombies", ()))
    return {slug(name) for kind in kinds for name in (kind["name"], kind.get("plural")) if name}


def additions(rules: Iterable[str], expansions: Mapping[str, str]) -> tuple[Path, ...]:
    """Return the files of the components that these rules bring. `expansions` has each rule's folder.

    Any rule of an expansion brings the files in its folder, and each its own file under `with`, if it has one.
    """
    used = sorted(rule for rule in map(slug, rules) if rule in expansions)
    shared = (file for folder in sorted({expansions[rule] for rule in used}) for file in _files(folder))
    own = (ASSETS / expansions[rule] / "with" / f"{rule}.yaml" for rule in used)
    return *shared, *filter(Path.exists, own)


@lru_cache(16)  # a table may choose any of a thousand sets of expansions
def load_components(edition: str, added: tuple[Path, ...] = ()) -> Components:
    """Read an edition's folder, whose files hold different keys of one model, and then any additions to it."""
    data: dict[str, Any] = {}
    for file in dict.fromkeys((*_files(edition), *added)):
        for key, value in _read(file).items():
            data[key] = _merged(key, data[key], value) if key in data else value
    for other, names in data.pop("skills_from", {}).items():
        data["skills"] = [*(load_components(other).skill[slug(name)] for name in names), *data["skills"]]
    data["zombie_cards"] = [*data["zombie_cards"], *data.pop("more_zombie_cards", ())]
    for more in data.pop("more_cards", ()):
        data["decks"] = [_thickened(deck, more) if deck["name"] == more["name"] else deck for deck in data["decks"]]
    return Components.model_validate(data)


def _thickened(deck: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    return deck | {"cards": deck["cards"] | more["cards"]}


def _files(folder: str) -> list[Path]:
    return sorted((ASSETS / folder).glob("*.yaml"))


@cache
def _read(file: Path) -> dict[str, Any]:
    return dict(Document(file).data)


def _merged(key: str, old: list[Any], new: list[Any]) -> list[Any]:
    """A new piece replaces one of its name, and a zombie deck the old deck. New Survivors are the first choice."""
    if key in ("zombie_cards", "kit"):
        return new
    if key.startswith("more_"):  # shuffled in at the end, whichever deck is left by then
        return [*old, *new]
    pieces = (*new, *old) if key == "survivors" else (*old, *new)
    return list({slug(piece["name"]): piece for piece in pieces}.values())
