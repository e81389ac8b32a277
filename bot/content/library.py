"""Loads an edition's components and the missions played with them."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from bot.content.components import Components
from bot.content.consistency import faults
from bot.content.document import Document
from bot.content.locator import ASSETS, MISSIONS
from bot.content.mission import Box, Heading, Mission
from bot.content.names import hint, slug
from bot.content.references import Known


@cache
def load_components(edition: str) -> Components:
    """Read an edition's folder. Its files hold different keys of one model."""
    files = sorted((ASSETS / edition).glob("*.yaml"))
    return Components.model_validate({key: value for file in files for key, value in Document(file).data.items()})


def load_mission(path: Path, editions: Collection[str], rules: Mapping[str, type[BaseModel]]) -> Box:
    """Read and check a mission file, given the editions that exist and the parameters of each optional rule."""
    document = Document(path)
    heading = document.parse(Heading)
    if heading.edition not in editions:
        cause = f"There is no edition called '{heading.edition}'. {hint(heading.edition, editions)}"
        raise document.error([(["edition"], cause)])
    components = load_components(heading.edition)
    mission = document.parse(Mission, Known(heading.grid, components, rules))
    if found := list(faults(mission, components)):
        raise document.error(found)
    return Box(id=slug(path.stem) or "mission", mission=mission, components=components)


def shipped_missions() -> dict[str, Path]:
    """Return the file of each shipped mission by its id."""
    return {slug(path.stem): path for path in sorted(MISSIONS.rglob("*.yaml"))}
