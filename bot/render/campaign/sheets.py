"""Campaign Sheets in words."""

from collections.abc import Iterable

from bot.campaign.entries import tallied
from bot.campaign.state import Campaign
from bot.campaign.team import Keep, Page
from bot.content.model import names_of
from bot.content.names import counted
from bot.render.campaign.posse import class_name, with_classes
from bot.render.markdown import plain
from bot.render.wording import FULL_STEAM, keep_row, mishap_of


def holder_name(campaign: Campaign, page: Page) -> str:
    return page.holder.name if page.holder else "" if campaign.sheets_only else "Computer"


def byline(campaign: Campaign, page: Page) -> str:
    holder = plain(holder_name(campaign, page))
    return f"**{campaign.name(page.survivor)}**{f' ({holder})' * bool(holder)}"


def card_names(campaign: Campaign, cards: Iterable[str]) -> list[str]:
    return tallied(names_of(campaign.box.components.card, cards))


def summary(campaign: Campaign, page: Page) -> str:
    """Return a sheet on one line, without its cards."""
    sheet = page.sheet
    marks = [f"🏷️ {plain(', '.join(tallied(sheet.marks)))}"] * bool(sheet.marks)
    marks += [f"🤠 {', '.join(map(campaign.name, sheet.posse))}"] * bool(sheet.posse)
    if page.survivor in campaign.now.dead:
        return " · ".join([f"🪦 {byline(campaign, page)} is dead", *marks])
    spent = f" ({sheet.spent} spent)" * bool(sheet.spent)
    bonus = [f"{counted(sheet.bonus, 'Bonus Action')}{spent}"] * bool(sheet.bonus)
    skills = names_of(campaign.box.components.skill, sheet.skills)
    return " · ".join([f"{byline(campaign, page)} {sheet.cxp} CXP", *skills, *bonus, *marks])


def equipment(campaign: Campaign, page: Page) -> str:
    """Return a sheet's Keep rolls with every die, and whatever it keeps without a roll that is on show."""
    rolls, unrolled = [], list(page.sheet.kept)
    for roll in (roll for roll in page.rolls if roll.dice):
        kept = roll.kept and roll.card in unrolled
        if kept:
            unrolled.remove(roll.card)
        rolls.append(_roll(campaign.box.components.card[roll.card].name, roll, kept=kept))
    waiting = "to roll" if campaign.status == "between" else "held"
    return " · ".join(
        [
            *[f"🎒 {', '.join(card_names(campaign, unrolled))}"] * bool(unrolled),
            *rolls,
            *[f"🎲 {waiting}: {', '.join(card_names(campaign, page.to_roll))}"] * bool(page.to_roll),
        ]
    )


def _roll(name: str, roll: Keep, *, kept: bool) -> str:
    dice = keep_row(roll.dice)
    return f"✅ {name} {dice}" if kept else f"❌ ~~{name}~~ {dice}{' (given up)' * roll.kept}"


def keep_rule(campaign: Campaign) -> str:
    steam = mishap_of(campaign.box.components) is FULL_STEAM
    dice, face = ("Steam dice", "Depleted") if steam else ("dice", "Break")
    return f"A card rolls as many {dice} as its Keep value, and is lost on any 💥 {face}."


def roster(campaign: Campaign, *, cards: bool = True, brief: bool = False) -> list[str]:
    """Return every sheet in a line or two, then what the team has in common."""
    team, lines = campaign.now, []
    for page in team.pages:
        held = equipment(campaign, page) if cards and page in team.living else ""
        lines.append((byline if brief and held else summary)(campaign, page) + f"\n-# {held}" * bool(held))
    gone = [campaign.name(survivor) for survivor in team.dead if not team.page_of(survivor)]
    lines += [f"🏅 {plain(', '.join(team.achievements))}"] * bool(team.achievements)
    return lines + [f"🪦 {', '.join(gone)}"] * bool(gone)


def next_reward(campaign: Campaign, page: Page) -> str:
    rules, cxp = campaign.box.components.sheet, page.sheet.cxp
    if owed := rules.owed(cxp, page.rewards):
        return f"{counted(owed, 'reward')} to choose"
    return next((f"next reward at {milestone}" for milestone in rules.milestones[page.rewards :]), "")


def in_full(campaign: Campaign, page: Page) -> str:
    """Return all that the drawn sheet shows, with what each Skill does."""
    components, sheet, team = campaign.box.components, page.sheet, campaign.now
    skills = [f"\n- {components.skill[skill].name}: {components.skill[skill].text}" for skill in sheet.skills]
    cxp = filter(None, [f"{sheet.cxp} of {components.sheet.boxes}", next_reward(campaign, page)])
    about = [byline(campaign, page), class_name(campaign, page.survivor), "🪦 dead" * (page.survivor in team.dead)]
    posse = [f"**Posse:** {', '.join(with_classes(campaign, sheet.posse)) or 'nobody yet'}"] * campaign.has_posses
    lines = [
        " · ".join(filter(None, about)),
        f"**CXP:** {', '.join(cxp)}",
        f"**Campaign Skills:**{''.join(skills) or ' none'}",
        f"**Bonus Actions:** {sheet.bonus} in reserve, {sheet.spent} spent",
        f"**Equipment Kept:** {', '.join(card_names(campaign, sheet.kept)) or 'none'}",
        *[f"**Yet to roll for:** {', '.join(card_names(campaign, page.to_roll))}"] * bool(page.to_roll),
        *posse,
        f"**Achievements:** {plain(', '.join(tallied(sheet.marks))) or 'none'}",
        f"**Team achievements:** {plain(', '.join(team.achievements)) or 'none'}",
    ]
    return "\n".join(lines)
