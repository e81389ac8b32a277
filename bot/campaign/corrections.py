"""The host's last word on any part of a sheet, and how a change is told."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from bot.campaign import entries
from bot.campaign.checklist import stranded
from bot.campaign.entries import EntryError, tallied
from bot.campaign.posse import switched
from bot.campaign.team import Page, Team
from bot.content.mission import Box
from bot.content.model import names_of


class Part(StrEnum):
    """What can be corrected, by its name on the sheet."""

    CXP = "CXP"
    SKILLS = "Campaign Skills"
    BONUS = "Bonus Actions"
    KEPT = "Equipment Kept"
    MARKS = "Achievements"
    POSSE = "Posse"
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
        Part.SKILLS: names_of(components.skill, sheet.skills),
        Part.BONUS: [str(sheet.bonus)],
        Part.KEPT: names_of(components.card, sheet.kept),
        Part.MARKS: list(sheet.marks),
        Part.POSSE: names_of(components.survivor, sheet.posse),
        Part.SURVIVOR: [components.survivor[page.survivor].name],
        Part.ACHIEVEMENTS: list(team.achievements),
        Part.DEAD: names_of(components.survivor, team.dead),
    }
    return ", ".join(tallied(items[part])) or "none"


def corrected(team: Team, page: Page, part: Part, typed: str, box: Box) -> Team:
    """Replace one part, or raise `EntryError`."""
    team = _replaced(team, page, part, typed, box)
    require_someone_to_play(team, box)
    return team


def require_someone_to_play(team: Team, box: Box) -> None:
    for page in stranded(team, box):
        name = box.components.survivor[page.survivor].name
        raise EntryError(f"That would leave nobody to play {name}'s sheet, which needs a Posse or a free Survivor.")


def _replaced(team: Team, page: Page, part: Part, typed: str, box: Box) -> Team:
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
        case Part.POSSE:
            sheet = sheet._replace(posse=_posse(team, page, items, box))
        case Part.SURVIVOR:
            return _recast(team, page, entries.survivor(box, typed), box)
        case Part.ACHIEVEMENTS:
            return replace(team, achievements=entries.team_achievements(items))
        case Part.DEAD:
            return team.with_dead(entries.survivors(box, items))
    return team.with_sheet(page, sheet)


def _posse(team: Team, page: Page, items: list[str], box: Box) -> tuple[str, ...]:
    posse = entries.posse(box, items)
    for member in (name for name in posse if name not in page.sheet.posse):
        entries.require_free(team, member, box)
    return posse


def _recast(team: Team, page: Page, survivor: str, box: Box) -> Team:
    if survivor in page.sheet.posse:
        return switched(team, page, survivor)
    if survivor != page.survivor and (team.page_of(survivor) or survivor in team.dead):
        raise EntryError("That Survivor is dead or has a sheet already. Choose another.")
    if survivor != page.survivor:
        entries.require_free(team, survivor, box)
    return team.with_page(replace(page, survivor=survivor))


def forerunner(old: Team, new: Team, page: Page) -> Page | None:
    """Return what a sheet of the new team was: its Survivor's, or else the one in its place whose Survivor is gone."""
    replaced = (each for each in old.pages if each.number == page.number and not new.page_of(each.survivor))
    return old.page_of(page.survivor) or next(replaced, None)


def in_brief(team: Team, page: Page, box: Box) -> str:
    """Return all that is on a sheet, so that the history can bring it back."""
    parts = (part for part in Part if not part.is_shared and part is not Part.SURVIVOR)
    written = ((part, as_written(team, page, part, box)) for part in parts)
    return "; ".join(f"{part}: {text}" for part, text in written if text not in ("0", "none")) or "blank"


def differences(old: Team, new: Team, box: Box) -> Iterator[str]:
    """Tell each part that has changed, with what it was."""

    def name(survivor: str) -> str:
        return box.components.survivor[survivor].name if survivor else "none"

    def waiting(page: Page) -> str:
        return ", ".join(tallied(names_of(box.components.card, page.to_roll))) or "none"

    def both(before: Page, after: Page, part: Part) -> tuple[str, str]:
        return as_written(old, before, part, box), as_written(new, after, part, box)

    pairs, changes = [(forerunner(old, new, page), page) for page in new.pages], []
    for before, after in pairs:
        if before is None:
            yield f"{name(after.survivor)}: a new sheet ({in_brief(new, after, box)})"
            continue
        whose = name(before.survivor)
        changes += [(f"{whose}, {part}", *both(before, after, part)) for part in Part if not part.is_shared]
        changes.append((f"{whose}, to roll for", waiting(before), waiting(after)))
    changes += [(part, *both(old.pages[0], new.pages[0], part)) for part in Part if part.is_shared]
    changes += [("Leader", name(old.leader), name(new.leader)), ("Missions won", str(len(old.won)), str(len(new.won)))]
    yield from (f"{what}: {was} → {now}" for what, was, now in changes if was != now)
    for page in (page for page in old.pages if all(page is not before for before, _ in pairs)):
        held = f", held by {page.holder.name}," if page.holder else ""
        yield f"{name(page.survivor)}: the sheet{held} was removed ({in_brief(old, page, box)})"
