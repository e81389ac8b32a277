"""Missions, campaigns and packs as files, which name each other by id."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from bot.content.document import Document
from bot.content.locator import MISSIONS
from bot.content.names import slug
from bot.content.pack import PIECE_KEYS

CAMPAIGN_FILE = "campaign.yaml"
SUFFIXES = (".yaml", ".yml", ".json")

Kind = Literal["mission", "campaign", "pack"]


class File(NamedTuple):
    """A file on disk or, with its `raw` contents, one that was uploaded."""

    path: Path
    raw: bytes | None = None

    @property
    def id(self) -> str:
        """Its name without the ending, or without both of those in "mall.yaml.txt"."""
        stem = Path(self.path.stem)
        return slug(stem.stem if stem.suffix.lower() in SUFFIXES else stem.name) or "mission"

    def open(self) -> Document:
        return Document(self.path, self.raw)


Folder = Mapping[str, File]


def kind_of(document: Document) -> Kind:
    """Tell by the keys. A file with too few to tell is taken for a mission."""
    if "missions" in document.keys:
        return "campaign"
    if document.keys & {"map", "layout", "start", "win"}:
        return "mission"
    return "pack" if document.keys & {"tiles", "always", *PIECE_KEYS} else "mission"


def beside(path: Path) -> dict[str, File]:
    """Return the other files in a file's folder."""
    others = (File(each) for each in sorted(path.parent.glob("*")) if each.suffix.lower() in SUFFIXES)
    return {file.id: file for file in others if file.path.name != path.name}


def shipped_missions() -> dict[str, Path]:
    """Return the file of each shipped mission by its id."""
    return {slug(path.stem): path for path in sorted(MISSIONS.rglob("*.yaml")) if path.name != CAMPAIGN_FILE}


def shipped_outlines() -> dict[str, Path]:
    """Return the file of each shipped campaign by its id."""
    return {slug(path.parent.name): path for path in sorted(MISSIONS.rglob(CAMPAIGN_FILE))}
