"""Loads an edition's components and the missions played with them."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.content.components import Components
from bot.content.consistency import faults
from bot.content.document import Document
from bot.content.locator import ASSETS, MISSIONS
from bot.content.mission import Box, Mission, Preamble
from bot.content.names import hint, slug
from bot.content.references import Known

CAMPAIGN_FILE = "campaign.yaml"


class Ruleset(NamedTuple):
    """An edition's optional rules with their parameters, the folder that each comes with, and the keys it `lacks`."""

    rules: Mapping[str, type[BaseModel]]
    expansions: Mapping[str, str]
    lacks: Collection[str]


def additions(rules: Iterable[str], expansions: Mapping[str, str]) -> tuple[Path, ...]:
    """Return the files of the components that these rules bring. `expansions` has each rule's folder.

    Any rule of an expansion brings the files in its folder, and each its own file under `with`, if it has one.
    """
    used = sorted(rule for rule in map(slug, rules) if rule in expansions)
    shared = (file for folder in sorted({expansions[rule] for rule in used}) for file in _files(folder))
    own = (ASSETS / expansions[rule] / "with" / f"{rule}.yaml" for rule in used)
    return *shared, *filter(Path.exists, own)


@cache
def load_components(edition: str, added: tuple[Path, ...] = ()) -> Components:
    """Read an edition's folder, whose files hold different keys of one model, and then any additions to it."""
    data: dict[str, Any] = {}
    for file in (*_files(edition), *added):
        for key, value in _read(file).items():
            data[key] = _merged(key, data[key], value) if key in data else value
    for other, names in data.pop("skills_from", {}).items():
        data["skills"] = [*(load_components(other).skill[slug(name)] for name in names), *data["skills"]]
    return Components.model_validate(data)


def _files(folder: str) -> list[Path]:
    return sorted((ASSETS / folder).glob("*.yaml"))


@cache
def _read(file: Path) -> dict[str, Any]:
    return dict(Document(file).data)


def _merged(key: str, old: list[Any], new: list[Any]) -> list[Any]:
    """A new piece replaces one of its name, and a zombie deck the old deck. New Survivors are the first choice."""
    if key == "zombie_cards":
        return new
    pieces = (*new, *old) if key == "survivors" else (*old, *new)
    return list({slug(piece["name"]): piece for piece in pieces}.values())


def load_mission(path: Path, editions: Mapping[str, Ruleset]) -> Box:
    """Read and check a mission file, given the editions that exist."""
    document = Document(path)
    heading = document.parse(Preamble)
    if heading.edition not in editions:
        cause = f"There is no edition called '{heading.edition}'. {hint(heading.edition, editions)}"
        raise document.error([(["edition"], cause)])
    edition = editions[heading.edition]
    components = load_components(heading.edition, additions(heading.rules, edition.expansions))
    mission = document.parse(Mission, Known(heading.grid, components, edition.rules, has_train=bool(heading.train)))
    if foreign := [key for key in edition.lacks if getattr(mission, key)]:
        raise document.error([([key], f"This edition has no '{key}'. Remove the key.") for key in foreign])
    if found := list(faults(mission, components)):
        raise document.error(found)
    return Box(id=slug(path.stem) or "mission", mission=mission, components=components)


def shipped_missions() -> dict[str, Path]:
    """Return the file of each shipped mission by its id."""
    return {slug(path.stem): path for path in sorted(MISSIONS.rglob("*.yaml")) if path.name != CAMPAIGN_FILE}
