"""The host's last word on any part of a sheet, and how a change is told."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from bot.campaign import entries
from bot.campaign.entries import EntryError, tallied
from bot.campaign.team import Page, Team
from bot.content.mission import Box


class Part(StrEnum):
    """What can be corrected, by its name on the sheet."""

    CXP = "CXP"
    SKILLS = "Campaign Skills"
    BONUS = "Bonus Actions"
    KEPT = "Equipment Kept"
    MARKS = "Achievements"
    SURVIVOR = "Survivor"
    ACHIEVEMENTS = "Team achievements"
    DEAD = "The dead"

    @property
    def is_shared(self) -> bool:
        return self in (Part.ACHIEVEMENTS, Part.DEAD)


def as_written(team: Team, page: Page, part: Part, box: Box) -> str:
    """Return a part as `corrected` reads it."""
    components, sheet = box.components, page.sheet
    items = {
        Part.CXP: [str(sheet.cxp)],
        Part.SKILLS: [components.skill[skill].name for skill in sheet.skills],
        Part.BONUS: [str(sheet.bonus)],
        Part.KEPT: [components.card[card].name for card in sheet.kept],
        Part.MARKS: list(sheet.marks),
        Part.SURVIVOR: [components.survivor[page.survivor].name],
        Part.ACHIEVEMENTS: list(team.achievements),
        Part.DEAD: [components.survivor[survivor].name for survivor in team.dead],
    }
    return ", ".join(tallied(items[part])) or "none"


def corrected(team: Team, page: Page, part: Part, typed: str, box: Box) -> Team:
    """Replace one part, or raise `EntryError`."""
    rules, sheet, items = box.components.sheet, page.sheet, entries.split(typed)
    match part:
        case Part.CXP:
            sheet = sheet._replace(cxp=entries.number(typed, part, rules.boxes))
        case Part.SKILLS:
            sheet = sheet._replace(skills=entries.skills(box, items))
        case Part.BONUS:
            sheet = sheet._replace(bonus=entries.number(typed, part, rules.bonus_boxes))
        case Part.KEPT:
            sheet = sheet._replace(kept=entries.kept_cards(box, items))
        case Part.MARKS:
            sheet = sheet._replace(marks=entries.achievements(items))
        case Part.SURVIVOR:
            return _recast(team, page, entries.survivor(box, typed))
        case Part.ACHIEVEMENTS:
            return replace(team, achievements=entries.team_achievements(items))
        case Part.DEAD:
            return _bereaved(team, entries.survivors(box, items))
    return team.with_sheet(page, sheet)


def _recast(team: Team, page: Page, survivor: str) -> Team:
    if survivor != page.survivor and (team.page_of(survivor) or survivor in team.dead):
        raise EntryError("That Survivor is dead or has a sheet already. Choose another.")
    return team.with_page(replace(page, survivor=survivor))


def _bereaved(team: Team, dead: tuple[str, ...]) -> Team:
    pages = (replace(page, rolls=()) if page.survivor in dead else page for page in team.pages)
    return replace(team, pages=tuple(pages), dead=dead)


def differences(old: Team, new: Team, box: Box) -> Iterator[str]:
    """Tell each part that has changed, with what it was."""
    for before, after in zip(old.pages, new.pages, strict=False):
        name = box.components.survivor[before.survivor].name
        for part in Part:
            was, now = as_written(old, before, part, box), as_written(new, after, part, box)
            if was != now and not (part.is_shared and before is not old.pages[0]):
                yield f"{part if part.is_shared else f'{name}, {part}'}: {was} → {now}"
    if len(old.pages) != len(new.pages):
        yield f"Sheets: {len(old.pages)} → {len(new.pages)}"
    if old.won != new.won:
        yield f"Missions won: {len(old.won)} → {len(new.won)}"
