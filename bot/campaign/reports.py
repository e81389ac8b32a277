"""What a group with the real box records of one Survivor's mission."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.campaign import entries
from bot.campaign.earnings import Earning
from bot.campaign.entries import EntryError, tallied
from bot.campaign.state import Campaign
from bot.campaign.team import Page
from bot.content.model import names_of
from bot.content.names import slug

DIED = "dead"
# How far a Survivor can get, with the CXP that it gives.
REACHED = {"yellow": 0, "orange": 1, "red": 2, DIED: 0}


class Report(NamedTuple):
    """A form as it was typed. An achievement after a minus is struck out. `died` is asked once, of the team."""

    reached: str = "yellow"
    cards: str = ""
    achievements: str = ""
    extra_cxp: str = ""
    bonus_spent: str = ""
    rallied: str = ""
    died: str = ""


def is_recorded(campaign: Campaign, page: Page) -> bool:
    """A reward that was chosen meanwhile is no record."""
    return any(each.survivor == page.survivor and each.kind == "cxp" for each in campaign.earned)


def report_of(campaign: Campaign, page: Page) -> Report:
    """Return what has been recorded so far or, if nothing, the cards that they started with."""
    own, cards = [each for each in campaign.earned if each.survivor == page.survivor], campaign.box.components.card
    if not is_recorded(campaign, page):
        return Report(cards=", ".join(tallied(names_of(cards, page.sheet.kept))))
    return Report(
        next((each.name for each in own if each.kind == "cxp" and each.name), Report().reached),
        ", ".join(tallied(cards[each.name].name for each in own if each.kind == "card")),
        ", ".join(tallied("-" * (each.amount < 0) + each.name for each in own if each.kind == "mark")),
        "".join(str(each.amount) for each in own if each.kind == "cxp" and not each.name),
        "".join(str(each.amount) for each in own if each.kind == "spent"),
        ", ".join(campaign.name(each.name) for each in own if each.kind == "rallied"),
    )


def recorded(campaign: Campaign, page: Page, report: Report) -> Campaign:
    """Replace a Survivor's report, or raise `EntryError`. Rewards stay for as long as the CXP still earns them."""
    survivor, rules = page.survivor, campaign.box.components.sheet
    fresh = [*_earnings(campaign, page, report), *_rallied(campaign, page, report.rallied)]
    cxp = page.sheet.cxp + sum(each.amount for each in fresh if each.kind == "cxp")
    rewards = [each for each in campaign.earned if each.survivor == survivor and each.kind in ("skill", "bonus")]
    rewards = rewards[: rules.owed(cxp, page.rewards)]
    reserve = page.sheet.bonus + sum(each.kind == "bonus" for each in rewards)
    if spent := entries.number(report.bonus_spent or "0", "Bonus Actions spent", reserve):
        fresh.append(Earning(survivor, "spent", amount=spent))
    others = (each for each in campaign.earned if each.survivor != survivor)
    return replace(campaign, earned=(*others, *fresh, *rewards))


def fallen_companions(campaign: Campaign, typed: str) -> Iterator[Earning]:
    """Yield the deaths of those who had no sheet of their own, or raise `EntryError`."""
    for companion in entries.survivors(campaign.box, entries.split(typed)):
        name = campaign.name(companion)
        if companion in campaign.team.dead:
            raise EntryError(f"{name} died in an earlier mission. Leave {name} out.")
        if campaign.team.page_of(companion):
            raise EntryError(f"{name} played a sheet, so record that death with Record a Survivor.")
        yield Earning(companion, "death")


def _rallied(campaign: Campaign, page: Page, typed: str) -> Iterator[Earning]:
    others = replace(campaign, earned=tuple(each for each in campaign.earned if each.survivor != page.survivor)).now
    for companion in entries.posse(campaign.box, entries.split(typed)):
        if companion not in page.sheet.posse:
            entries.require_free(others, companion, campaign.box)
            yield Earning(page.survivor, "rallied", companion)


def _earnings(campaign: Campaign, page: Page, report: Report) -> Iterator[Earning]:
    survivor, box = page.survivor, campaign.box
    yield Earning(survivor, "cxp", report.reached, REACHED[report.reached])
    if report.reached == DIED:
        yield Earning(survivor, "death")
    if extra := entries.number(report.extra_cxp or "0", "Extra CXP", box.components.sheet.boxes):
        yield Earning(survivor, "cxp", amount=extra)
    for card in entries.cards(box, entries.split(report.cards)):
        if box.components.card[card].keep:
            yield Earning(survivor, "card", card)
    items = entries.split(report.achievements)
    gained = entries.achievements(item for item in items if item[0] not in "-−–")
    struck = entries.achievements(item[1:] for item in items if item[0] in "-−–")
    had = entries.achievements([*page.sheet.marks, *gained])
    if missing := Counter(map(slug, struck)) - Counter(map(slug, had)):
        name = next(name for name in struck if slug(name) in missing)
        raise EntryError(
            f"{campaign.name(survivor)} has no '{name}' left to strike out. Leave the minus out to add it."
        )
    yield from (Earning(survivor, "mark", name) for name in gained)
    yield from (Earning(survivor, "mark", name, -1) for name in struck)
