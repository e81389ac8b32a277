"""What a team sees to between missions. Every choice has a default, which `finished` takes."""

from collections import Counter
from dataclasses import replace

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
    """Return who can still take a dead Survivor's place."""
    return [survivor for survivor in box.playable if survivor not in team.dead and not team.page_of(survivor)]


def vacant(team: Team, box: Box) -> list[Page]:
    """Return the sheets that wait for a successor. With nobody left to recruit, the team goes on smaller."""
    return [page for page in team.pages if page.survivor in team.dead] if recruits(team, box) else []


def succeeded(team: Team, page: Page, survivor: str) -> Team:
    return team.with_page(Page(page.number, survivor, page.holder, Sheet(marks=page.sheet.marks)))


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
    possible = possible_leaders(box, team.survivors) if box.mission.companions and team.living else []
    return sorted(possible, key=lambda survivor: survivor != team.leader)


def caught_up(team: Team, box: Box, seed: str) -> Team:
    """Make every Keep roll, and give each of the dead the first successor who is free."""
    for page in team.living:
        team = rolled(team, page, box, seed)
    for page, recruit in zip(vacant(team, box), recruits(team, box), strict=False):
        team = succeeded(team, page, recruit)
    return team


def finished(team: Team, box: Box, seed: str) -> Team:
    """Do whatever is left before this mission."""
    team = caught_up(team, box, seed)
    for page, card in shortages(team, box):
        team = given_up(team, page, card)
    return replace(team, leader=next(iter(leaders(team, box)), ""))
