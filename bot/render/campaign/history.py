"""The lines of a campaign's history. They are stored as plain text, and escaped when they are shown."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.campaign.corrections import in_brief
from bot.campaign.earnings import Earning
from bot.campaign.entries import tallied
from bot.campaign.state import Campaign
from bot.campaign.team import Page, Team
from bot.content.names import listed
from bot.render.campaign.sheets import card_names
from bot.rules.sheets import Sheet


def mission_name(campaign: Campaign, mission: str) -> str:
    return f"Mission {campaign.story.number(mission)}, {campaign.story.title(mission)}"


def outcome(campaign: Campaign, result: str) -> Iterator[str]:
    """Tell how the mission in play went: "won", with what it earned, or else "lost" or "abandoned"."""
    yield f"{mission_name(campaign, campaign.mission)}, was {result}."
    for survivor in dict.fromkeys(earning.survivor for earning in campaign.earned if result == "won"):
        own = [earning for earning in campaign.earned if earning.survivor == survivor]
        cxp = sum(earning.amount for earning in own if earning.kind == "cxp")
        if gains := [*[f"+{cxp} CXP"] * bool(cxp), *filter(None, (_gain(campaign, earning) for earning in own))]:
            yield f"{campaign.name(survivor) if survivor else 'The team'}: {', '.join(tallied(gains))}."


def _gain(campaign: Campaign, earning: Earning) -> str:
    match earning.kind:
        case "skill":
            return campaign.box.components.skill[earning.name].name
        case "rallied":
            return f"rallied {campaign.name(earning.name)}"
        case "mark" | "achievement":
            return earning.name + " struck out" * (earning.amount < 0)
        case _:
            return {"bonus": "+1 Bonus Action", "death": "died"}.get(earning.kind, "")


def chores(campaign: Campaign, before: Team) -> Iterator[str]:
    """Tell what has been done on the checklist since the sheets stood as `before`."""
    for old, new in zip(before.pages, campaign.team.pages, strict=True):
        if new.survivor in old.sheet.posse:
            gone = campaign.name(old.survivor)
            deed = f"inherited {gone}'s sheet" if old.survivor in before.dead else f"plays in place of {gone}"
            yield f"{campaign.name(new.survivor)} {deed}."
        elif old.survivor != new.survivor:
            gone = campaign.name(old.survivor) + _lost_with(campaign, before, old)
            yield f"{campaign.name(new.survivor)} succeeded {gone}."
        else:
            yield from _cards(campaign, old, new)
    if (leader := campaign.team.leader) and leader != before.leader:
        yield f"{campaign.name(leader)} is {companions(campaign)}'s Leader."


def _lost_with(campaign: Campaign, team: Team, page: Page) -> str:
    """Say what a sheet held that its successor does not get."""
    lost = replace(page, sheet=page.sheet._replace(marks=()))
    return f" ({in_brief(team, lost, campaign.box)})" * (lost.sheet != Sheet())


def finish(campaign: Campaign) -> Iterator[str]:
    """Tell how a campaign was won or lost."""
    vital, fatal = campaign.story.outline.vital, campaign.story.outline.fatal
    if vital and vital in campaign.now.dead:
        yield f"{campaign.name(vital)} died."
    if campaign.stranded:
        yield f"Nobody was left to play {sheets_of(campaign, campaign.stranded)}."
    yield f"The campaign was {campaign.status}."
    if campaign.doomed:
        yield f"{fatal}: the journey ended for {listed(map(campaign.name, campaign.doomed))}."


def _cards(campaign: Campaign, old: Page, new: Page) -> Iterator[str]:
    name, cards = campaign.name(new.survivor), campaign.box.components.card
    fresh = new.rolls[len(old.rolls) - len(old.to_roll) :] if old.to_roll and not new.to_roll else ()
    for verb, kept in (("kept", True), ("lost", False)):
        rolls = (roll for roll in fresh if roll.kept == kept)
        if told := listed(f"{cards[roll.card].name} ({' '.join(map(str, roll.dice))})" for roll in rolls):
            yield f"{name} {verb} {told}."
    gone = [*old.sheet.kept, *(roll.card for roll in fresh if roll.kept)]
    for card in new.sheet.kept:
        gone.remove(card)
    if gone:
        yield f"{name} went without {listed(card_names(campaign, gone))}."


def sheets_of(campaign: Campaign, pages: Iterable[Page]) -> str:
    return listed(f"{campaign.name(page.survivor)}'s sheet" for page in pages)


def companions(campaign: Campaign) -> str:
    return listed(map(campaign.name, campaign.box.mission.companions))
