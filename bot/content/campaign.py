"""The campaign file, which strings the missions of its folder into one story."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field

from bot.content.document import Document, Where
from bot.content.library import CAMPAIGN_FILE
from bot.content.locator import MISSIONS
from bot.content.mission import Box, Format
from bot.content.model import Id, Model, Several
from bot.content.names import hint, slug
from bot.content.references import Prose


class Episode(Model):
    """A mission by its id, and how it is remembered once it is won."""

    id: Id
    recap: str = Field("", max_length=220)


class Passage(Model):
    """Part of the epilogue, told if the team has all of some achievements and none of others."""

    text: Prose
    needs: Several[Id] = Field((), alias="if")
    unless: Several[Id] = ()

    def is_told(self, achieved: Collection[str]) -> bool:
        return all(name in achieved for name in self.needs) and not any(name in achieved for name in self.unless)


class Outline(Model):
    """Each item of `missions` holds those that may be played in any order.

    The death of `vital` loses the campaign, and whoever has the achievement `fatal` dies when it ends.
    """

    format: Format
    title: str = Field(min_length=1, max_length=60)
    summary: str = Field("", max_length=100)
    prologue: str = Field("", max_length=900)
    vital: Id | None = None
    fatal: str = Field("", max_length=40)
    missions: Several[Annotated[Several[Episode], Field(min_length=1, max_length=4)]] = Field(min_length=1)
    achievements: dict[Id, Annotated[str, Field(max_length=160)]] = Field(default_factory=dict)
    epilogue: Several[Passage] = ()
    defeat: Prose = ""

    @cached_property
    def episodes(self) -> dict[str, Episode]:
        return {episode.id: episode for group in self.missions for episode in group}

    def open_after(self, won: Collection[str]) -> list[str]:
        """Return the missions that may be played next. There are none once the campaign is won."""
        left = ([episode.id for episode in group if episode.id not in won] for group in self.missions)
        return next(filter(None, left), [])


def shipped_outlines() -> dict[str, Path]:
    """Return the file of each shipped campaign by its id."""
    return {slug(path.parent.name): path for path in sorted(MISSIONS.rglob(CAMPAIGN_FILE))}


def missions_beside(path: Path) -> dict[str, Path]:
    return {slug(file.stem): file for file in sorted(path.parent.glob("*.yaml")) if file.name != path.name}


def load_outline(path: Path, missions: Mapping[str, Box]) -> Outline:
    """Read a campaign file, and check it against the missions of its folder."""
    document = Document(path)
    outline = document.parse(Outline)
    if found := list(_unknown_missions(outline, missions)) or list(_unknown_names(outline, missions)):
        raise document.error(found)
    return outline


def _unknown_missions(outline: Outline, missions: Collection[str]) -> Iterator[tuple[Where, str]]:
    seen: set[str] = set()
    for row, group in enumerate(outline.missions):
        for column, episode in enumerate(group):
            where: Where = ["missions", row, column]
            if episode.id not in missions:
                yield where, f"This folder has no mission called '{episode.id}'. {hint(episode.id, missions)}"
            elif episode.id in seen:
                yield where, f"'{episode.id}' is listed twice. Keep one of them."
            seen.add(episode.id)


def _unknown_names(outline: Outline, missions: Mapping[str, Box]) -> Iterator[tuple[Where, str]]:
    boxes = [missions[mission] for mission in outline.episodes]
    survivors = boxes[0].components.survivor
    if outline.vital and outline.vital not in survivors:
        yield ["vital"], f"There is no Survivor called '{outline.vital}'. {hint(outline.vital, survivors)}"
    written = {slug(name) for box in boxes for each in box.mission.effects if (name := each.achieve or each.mark)}
    named: list[tuple[Where, str]] = [(["achievements", name], name) for name in outline.achievements]
    named += [(["fatal"], slug(outline.fatal))] * bool(outline.fatal)
    named += [(["epilogue", at], name) for at, told in enumerate(outline.epilogue) for name in told.needs + told.unless]
    for where, name in named:
        if name not in written:
            yield where, f"No mission gives the achievement '{name}'. {hint(name, sorted(written))}"
