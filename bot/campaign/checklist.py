"""What a team sees to between missions. Every choice has a default, which `finished` takes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.campaign.posse import switched
from bot.campaign.team import Keep, Page, Team
from bot.content.mission import Box
from bot.engine.chance import Chance
from bot.rules.decks import STARTING
from bot.rules.sheets import Sheet
from bot.rules.split_start import possible_leaders


def rolled(team: Team, page: Page, box: Box, seed: str) -> Team:
    """Make a sheet's Keep rolls. The dice depend on nothing that anyone does meanwhile, nor on who asks."""
    chance, cards = Chance(f"{seed}/{len(team.won)}/{page.number}"), box.components.card
    fresh = [Keep(card, chance.roll(cards[card].keep)) for card in page.to_roll]
    kept = (*page.sheet.kept, *(roll.card for roll in fresh if roll.kept))
    rolls = (*(roll for roll in page.rolls if roll.dice), *fresh)
    return team.with_page(replace(page, sheet=page.sheet._replace(kept=kept), rolls=rolls))


def recruits(team: Team, box: Box) -> list[str]:
    """Return who can still start a new sheet."""
    return list(filter(team.is_free, box.playable))


def heirs(team: Team, page: Page, box: Box) -> list[str]:
    """Return who could take a dead Survivor's place, the default first."""
    return [*page.sheet.posse, *recruits(team, box)]


def vacant(team: Team, box: Box) -> list[Page]:
    """Return the sheets that wait for a successor, and can have one."""
    return [page for page in team.pages if page.survivor in team.dead and heirs(team, page, box)]


def stranded(team: Team, box: Box) -> list[Page]:
    """Return the sheets with nobody left to play, which lose a campaign with Posses. Any other goes on smaller."""
    empty = [page for page in team.pages if page.survivor in team.dead and not page.sheet.posse]
    return empty[len(recruits(team, box)) :] if box.components.sheet.posse else []


def succeeded(team: Team, page: Page, survivor: str) -> Team:
    """A member of the Posse inherits the sheet. Anyone else starts a new one, and the old Posse goes free."""
    if survivor in page.sheet.posse:
        return switched(team, page, survivor)
    return team.with_page(Page(page.number, survivor, page.holder, Sheet(marks=page.sheet.marks)))


def with_heirs(team: Team, pages: Iterable[Page], box: Box) -> Team:
    """Give each of these sheets its default successor, while there are any."""
    for page in pages:
        if choices := heirs(team, page, box):
            team = succeeded(team, page, choices[0])
    return team


def owed_a_reward(team: Team, box: Box) -> list[Page]:
    return [page for page in team.living if box.components.sheet.owed(page.sheet.cxp, page.rewards)]


def open_skills(page: Page, box: Box) -> list[str]:
    """Return the Campaign Skills that would be new to a sheet's Survivor."""
    own = box.components.survivor[page.survivor].skills["blue"]
    return box.components.sheet.open_skills((*page.sheet.skills, *own))


def shortages(team: Team, box: Box) -> list[tuple[Page, str]]:
    """Return who goes without which card, where more are kept than the decks hold: whoever keeps the most."""
    supply = sum((Counter(deck.cards) for deck in box.components.decks if deck.id != STARTING), Counter[str]())
    losses = []
    for card, kept in Counter(card for page in team.living for card in page.sheet.kept).items():
        for _ in range(kept - supply.get(card, kept)):
            holders = (page for page in reversed(team.living) if card in page.sheet.kept)
            page = max(holders, key=lambda page: len(page.sheet.kept))
            losses.append((page, card))
            team = given_up(team, page, card)
    return losses


def given_up(team: Team, page: Page, card: str) -> Team:
    kept = list(page.sheet.kept)
    kept.remove(card)
    return team.with_sheet(page, page.sheet._replace(kept=tuple(kept)))


def leaders(team: Team, box: Box) -> list[str]:
    """Return who may lead the campaign's Companion, the default first: whoever led her last."""
    shared = box.mission.companions and not box.components.sheet.posse
    possible = possible_leaders(box, team.survivors) if shared and team.living else []
    return sorted(possible, key=lambda survivor: survivor != team.leader)


def caught_up(team: Team, box: Box, seed: str) -> Team:
    """Make every Keep roll, and give each of the dead their default successor."""
    for page in team.living:
        team = rolled(team, page, box, seed)
    return with_heirs(team, vacant(team, box), box)


def finished(team: Team, box: Box, seed: str) -> Team:
    """Do whatever is left before this mission."""
    team = caught_up(team, box, seed)
    for page, card in shortages(team, box):
        team = given_up(team, page, card)
    return replace(team, leader=next(iter(leaders(team, box)), ""))
