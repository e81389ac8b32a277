"""Sheets as a file that people can keep, edit and bring back. It holds no seed and no user's id."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from bot.campaign import entries
from bot.campaign.checklist import stranded
from bot.campaign.entries import tallied
from bot.campaign.state import Campaign
from bot.campaign.story import Story, stories
from bot.campaign.team import Keep, Page, Team
from bot.content.causes import Fault, Where
from bot.content.document import Document
from bot.content.mission import FORMAT, LARGEST_TEAM, Box, Format
from bot.content.model import Id, Model, Several, names_of
from bot.content.names import listed, unknown
from bot.rules.sheets import Sheet

LARGEST_FILE = 32 * 1024

_PREFACE = "# Campaign Sheets. Edit them as you like, and bring them back with /campaign import.\n"


class Saved(NamedTuple):
    """What a file holds. Nobody holds its sheets yet."""

    story: Story
    ironman: bool
    sheets_only: bool
    team: Team


def _read(entry: Callable[[Box, Any], object]) -> AfterValidator:
    def validate(given: object, info: ValidationInfo) -> object:
        assert isinstance(info.context, Story)
        return entry(info.context.box, given)

    return AfterValidator(validate)


def _items(given: object) -> object:
    """Let a list be written with commas, as "none", or with counts as `{Katana: 2}`."""
    if isinstance(given, dict):
        return [f"{name} ×{count}" if count else name for name, count in given.items()]
    if isinstance(given, list) and len(given) == 1 and isinstance(given[0], str):
        given = given[0]
    return entries.split(given) if isinstance(given, str) else given


_List = Annotated[tuple[str, ...], BeforeValidator(_items)]


class _Sheet(Model):
    survivor: Annotated[str, _read(entries.survivor)]
    cxp: Annotated[str, _read(lambda box, typed: entries.number(typed, "CXP", box.components.sheet.boxes))] = "0"
    skills: Annotated[_List, _read(entries.skills)] = ()
    bonus_actions: Annotated[
        str, _read(lambda box, typed: entries.number(typed, "Bonus Actions", box.components.sheet.bonus_boxes))
    ] = "0"
    kept: Annotated[_List, _read(entries.kept_cards)] = ()
    to_roll: Annotated[_List, _read(entries.kept_cards)] = ()
    achievements: Annotated[_List, AfterValidator(entries.achievements)] = ()
    posse: Annotated[_List, _read(entries.posse)] = ()


class _Heading(Model, extra="ignore"):
    format: Format
    campaign: Id


class _File(_Heading, extra="forbid"):
    ironman: bool = False
    sheets_only: bool = False
    won: _List = ()
    achievements: Annotated[_List, AfterValidator(entries.team_achievements)] = ()
    dead: Annotated[_List, _read(entries.survivors)] = ()
    leader: Annotated[str, _read(lambda box, name: entries.survivor(box, name) if entries.split(name) else "")] = ""
    sheets: Several[_Sheet] = Field(min_length=1, max_length=LARGEST_TEAM)

    @field_validator("won")
    @classmethod
    def _in_order(cls, titles: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        story, won = info.context, list[str]()
        assert isinstance(story, Story)
        for title in titles:
            if not (mission := story.mission_named(title)):
                raise ValueError(unknown("mission", title, map(story.title, story.missions)))
            if mission not in (expected := story.outline.open_after(won)):
                advice = f"{listed(map(story.title, expected), 'or')} comes here" if expected else "It is listed twice"
                raise ValueError(f"'{title}' is out of order. {advice}.")
            won.append(mission)
        if not story.outline.open_after(won):
            raise ValueError("Every mission is won, so nothing is left to play. Take the last one out to replay it.")
        return tuple(won)


def story_id(name: str, raw: bytes, known: Collection[str]) -> str:
    """Return which of these campaigns a file is for, or raise `ContentError`."""
    document = Document(Path(name), raw)
    if (named := document.parse(_Heading).campaign) not in known:
        raise document.error([(["campaign"], unknown("campaign", named, known))])
    return named


def read(name: str, raw: bytes, story: Story | None = None) -> Saved:
    """Read a file's contents, or raise `ContentError`. With no `story`, it is for a shipped one."""
    story = story or stories()[story_id(name, raw, stories())]
    document = Document(Path(name), raw)
    file = document.parse(_File, story)
    survivors = [sheet.survivor for sheet in file.sheets]
    if twice := [at for at, survivor in enumerate(survivors) if survivor in survivors[:at]]:
        raise document.error((["sheets", at], "This Survivor has a sheet already. Keep one of them.") for at in twice)
    if set(file.dead) >= set(story.box.playable):
        raise document.error([(["dead"], "Nobody is left to play. Take someone off this list.")])
    if not file.sheets_only and (faults := list(_unknown_achievements(story, file))):
        raise document.error(faults)
    pages = (
        Page(
            number,
            each.survivor,
            sheet=Sheet(int(each.cxp), each.skills, int(each.bonus_actions), kept=each.kept, marks=each.achievements),
            rolls=tuple(map(Keep, each.to_roll)) * (each.survivor not in file.dead),
        )
        for number, each in enumerate(file.sheets, 1)
    )
    team = Team(tuple(pages), file.achievements, file.won, file.dead, file.leader)
    return Saved(story, file.ironman, file.sheets_only, _with_posses(document, file, team, story.box))


def _with_posses(document: Document, file: _File, team: Team, box: Box) -> Team:
    faults: list[Fault] = []
    for at, sheet in enumerate(file.sheets):
        for member in sheet.posse:
            try:
                entries.require_free(team, member, box)
            except entries.EntryError as error:
                faults.append((["sheets", at, "posse"], str(error)))
        team = team.with_page(team.pages[at].with_posse(sheet.posse))
    cause = "Nobody is left to play this sheet. Give it a Posse, or take someone off the list of the dead."
    if faults := faults or [(["sheets", page.number - 1], cause) for page in stranded(team, box)]:
        raise document.error(faults)
    return team


def _unknown_achievements(story: Story, file: _File) -> Iterator[Fault]:
    lists: list[tuple[Where, tuple[str, ...]]] = [(["achievements"], file.achievements)]
    lists += [(["sheets", at, "achievements"], sheet.achievements) for at, sheet in enumerate(file.sheets)]
    for where, names in lists:
        try:
            story.check(names, shared=len(where) == 1)
        except entries.EntryError as error:
            yield where, str(error)


def written(campaign: Campaign) -> str:
    """Return the file for the sheets as they stood before any mission that is not won yet."""
    team, story, components = campaign.team, campaign.story, campaign.box.components
    sheets = [
        {
            "survivor": campaign.name(page.survivor),
            "cxp": page.sheet.cxp,
            "skills": names_of(components.skill, page.sheet.skills),
            "bonus_actions": page.sheet.bonus,
            "kept": names_of(components.card, page.sheet.kept),
            **({"to_roll": names_of(components.card, page.to_roll)} if page.to_roll else {}),
            "achievements": tallied(page.sheet.marks),
            **({"posse": list(map(campaign.name, page.sheet.posse))} if campaign.has_posses else {}),
        }
        for page in team.pages
    ]
    data = {
        "format": FORMAT,
        "campaign": story.id,
        "ironman": campaign.ironman,
        "sheets_only": campaign.sheets_only,
        "won": [story.title(each) if story.is_shipped else each for each in team.won],  # a copy may have other titles
        "achievements": list(team.achievements),
        "dead": list(map(campaign.name, team.dead)),
        **({"leader": campaign.name(team.leader)} if team.leader in team.survivors else {}),
        "sheets": sheets,
    }
    return _PREFACE + yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
