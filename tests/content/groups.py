"""A group's files, given as plain data or as text."""

from pathlib import Path

import pytest
import yaml

from bot.campaign.shelf import Shelf
from bot.content.document import ContentError
from bot.content.files import File

STREET = {
    "format": 1,
    "title": "Street",
    "edition": "second",
    "map": ". . .\n. . .",
    "start": "A1",
    "win": {"round": 9},
}


def text(content):
    return content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False, allow_unicode=True)


def shelf(always=(), **files):
    return Shelf({name: File(Path(f"{name}.yaml"), text(each).encode()) for name, each in files.items()}, always)


def pack(edition="second", **keys):
    return {"format": 1, "title": "Mine", **({"edition": edition} if edition else {}), **keys}


def with_pack(mine, **keys):
    """Return a small mission that uses a pack."""
    mission = STREET | {"edition": mine.get("edition", "second"), "packs": "mine"} | keys
    return shelf(mine=mine, mission={key: value for key, value in mission.items() if value}).load("mission")


def refusals(load, *args, **keys):
    with pytest.raises(ContentError) as refused:
        load(*args, **keys)
    return [str(problem) for problem in refused.value.problems]
