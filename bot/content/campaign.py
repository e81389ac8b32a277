"""The campaign file, which strings missions into one story."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Annotated

from pydantic import Field

from bot.content import limits
from bot.content.causes import Fault, Where
from bot.content.document import ContentError, Problem
from bot.content.draft import draft
from bot.content.files import File
from bot.content.loading import opened
from bot.content.mission import Box, Format
from bot.content.model import OR_TEXT, Id, Model, Several, text_means
from bot.content.names import hint, listed, slug, unknown
from bot.content.references import Prose, UnreadError


class Episode(Model):
    """A mission by its id, and how it is remembered once it is won."""

    id: Id
    recap: str = Field("", max_length=220)


_Episode = Annotated[Episode, text_means("id"), OR_TEXT]
_Stage = Annotated[Several[_Episode], Field(min_length=1, max_length=4)]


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
    missions: Several[_Stage] = Field(min_length=1, max_length=limits.STAGES)
    achievements: dict[Id, Annotated[str, Field(max_length=160)]] = Field(default_factory=dict)
    epilogue: Several[Passage] = Field((), max_length=limits.PASSAGES)
    defeat: Prose = ""

    @cached_property
    def episodes(self) -> dict[str, Episode]:
        return {episode.id: episode for group in self.missions for episode in group}

    def open_after(self, won: Collection[str]) -> list[str]:
        """Return the missions that may be played next. There are none once the campaign is won."""
        left = ([episode.id for episode in group if episode.id not in won] for group in self.missions)
        return next(filter(None, left), [])


def load_outline(file: File, ids: Collection[str], load: Callable[[str], Box]) -> tuple[Outline, dict[str, Box]]:
    """Read a campaign file with its missions, or raise `ContentError`. `load` gives the mission of any of the `ids`."""
    document = opened(file)
    outline, faults = document.attempt(Outline)
    read = outline or draft(Outline, document.data)
    boxes: dict[str, Box] = {}
    elsewhere: list[Problem] = []
    with suppress(UnreadError):
        for where, name in _listed(read):
            if name not in ids:
                faults.append((where, unknown("mission", name, ids)))
            elif name in boxes:
                faults.append((where, f"'{name}' is listed twice. Keep one of them."))
            else:
                try:
                    boxes[name] = load(name)
                except ContentError as error:
                    elsewhere += error.problems
                else:
                    faults += ((where, cause) for cause in unfit(boxes[name], next(iter(boxes.values()))))
        if len(boxes) == len(read.episodes):
            faults += _unknown_names(read, list(boxes.values()))
    document.require(faults, elsewhere)
    assert outline is not None
    return outline, boxes


def unfit(box: Box, first: Box) -> Iterator[str]:
    """Yield each reason why a mission cannot be played with the sheets of the campaign that `first` begins."""
    mission, cards = box.mission, box.components.survivor
    if mission.edition != first.mission.edition:
        yield f"{mission.title} is of the edition '{mission.edition}'. Use one of '{first.mission.edition}'."
        return
    if "campaign-sheets" not in mission.rules:
        yield f"{mission.title} keeps no sheets. Add 'campaign-sheets' to its rules, which the classic edition lacks."
    if mission.survivors:
        yield f"A campaign brings its own team. Remove 'survivors' from {mission.title}."
    if playable := [cards[name].name for name in mission.companions if cards[name].skills]:
        yield f"{listed(playable)} may have a sheet, so cannot be a Companion in {mission.title}. Choose another."


def _listed(outline: Outline) -> Iterator[tuple[Where, str]]:
    for row, group in enumerate(outline.missions):
        for column, episode in enumerate(group):
            yield ["missions", row, column], episode.id


def _unknown_names(outline: Outline, boxes: Sequence[Box]) -> Iterator[Fault]:
    survivors = {name for box in boxes for name in box.components.survivor}
    if outline.vital and outline.vital not in survivors:
        yield ["vital"], unknown("Survivor", outline.vital, sorted(survivors))
    written = {slug(name) for box in boxes for each in box.mission.effects if (name := each.achieve or each.mark)}
    named: list[tuple[Where, str]] = [(["achievements", name], name) for name in outline.achievements]
    named += [(["fatal"], slug(outline.fatal))] * bool(outline.fatal)
    named += [(["epilogue", at], name) for at, told in enumerate(outline.epilogue) for name in told.needs + told.unless]
    for where, name in named:
        if name not in written:
            yield where, f"No mission gives the achievement '{name}'. {hint(name, sorted(written))}"
