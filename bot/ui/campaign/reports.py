"""Private answers about a campaign: where it stands, a sheet, its history and its file."""

from collections.abc import Sequence

from discord.utils import format_dt

from bot.campaign.state import Campaign
from bot.campaign.team import Page
from bot.render.campaign.sheets import holder_name, in_full, roster
from bot.render.markdown import clipped, pages, plain, quoted
from bot.render.picture.sheet import draw_sheet
from bot.services.campaigns.notices import has_controls, open_notice
from bot.store.campaigns import Deed
from bot.ui.buttons import confirmation
from bot.ui.campaign.controls import control
from bot.ui.campaign.notices import draw_notice, heading
from bot.ui.controls import Control, Kind
from bot.ui.layout import (
    IN_TIME,
    TEXT_LIMIT,
    Download,
    Message,
    drawn,
    message,
    option,
    paged,
    select,
)

_ADVICE = {
    "lobby": "Join and pick Survivors in the lobby. The sheets are made when the first mission starts.",
    "playing": "`/game status` shows the mission, and `/campaign sheet` a whole sheet.",
}


def status(campaign: Campaign) -> Message:
    """Where the campaign has an open message, this is a working copy of it."""
    if has_controls(campaign):
        return draw_notice(open_notice(campaign))
    advice = _ADVICE.get(campaign.status, "`/campaign history` tells how it went, and `/campaign new` starts another.")
    foot = f"-# Host: {plain(campaign.host.name)}. {advice}"
    return message(clipped("\n".join([heading(campaign), *roster(campaign)]), TEXT_LIMIT - len(foot)), foot)


async def sheet(campaign: Campaign, page: Page) -> Message:
    alt = f"{campaign.name(page.survivor)}'s Campaign Sheet. The text below it says the same."
    others = (
        option(campaign.name(other.survivor), other.survivor, holder_name(campaign, other))
        for other in campaign.team.pages
        if other.number != page.number
    )
    return message(
        await drawn("sheet.png", lambda: draw_sheet(campaign, page), alt),
        clipped(in_full(campaign, page), TEXT_LIMIT),
        select("Another sheet…", control(campaign, Kind.SHEET), others),
    )


def history(campaign: Campaign, deeds: Sequence[Deed], number: int = 0) -> Message:
    """Show one page: the story so far, then all that was done, oldest first."""
    epilogue = campaign.story.epilogue(campaign.team) if campaign.status == "won" else []
    story = [] if campaign.sheets_only else [*campaign.story.so_far(campaign.team), *epilogue]
    lines, day = [f"### {plain(campaign.story.outline.title)}", *(f"{quoted(text)}\n" for text in story)], None
    for deed in (deed for deed in deeds if deed.told):
        if deed.at.date() != day:
            lines.append(f"-# {format_dt(deed.at, 'D')}")
        lines += map(plain, deed.told)
        day = deed.at.date()
    here = Control(Kind.HISTORY, campaign.id, number)
    return message(*paged(pages(lines, TEXT_LIMIT - 500), here, IN_TIME, numbered=True))


def exported(campaign: Campaign, text: str) -> Message:
    unsettled = " They are as they stood before this mission." * (campaign.status in ("playing", "lost"))
    return message(
        f"Here are the sheets.{unsettled} Edit the file in any text editor; `/campaign import` reads it.",
        Download(f"{campaign.story_id if campaign.story_id.isascii() else 'sheets'}.yaml", text.encode()),
    )


def confirm_end(campaign: Campaign) -> Message:
    question = (
        f"End **{plain(campaign.story.outline.title)}** for everyone, with any mission in play? It cannot be resumed, "
        "but `/campaign export` will still give you the sheets."
    )
    return confirmation(question, "End the campaign", control(campaign, Kind.END_CAMPAIGN))
