"""The record of a mission that is played with the real box: what it says, and its controls."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.campaign.reports import is_recorded
from bot.campaign.state import Campaign
from bot.content.names import listed
from bot.render.campaign.sheets import holder_name
from bot.ui.campaign.checklist import CHOICES_AT_ONCE, Parts, free_sheets, rewards
from bot.ui.campaign.controls import control
from bot.ui.controls import Kind
from bot.ui.layout import button, option, rows, select


def record_notes(campaign: Campaign) -> Iterator[str]:
    if missing := [campaign.name(page.survivor) for page in campaign.team.living if not is_recorded(campaign, page)]:
        yield f"📝 Nothing is recorded yet for {listed(missing)}."
    yield "-# Record a Survivor at the end, or as soon as they earn CXP: a reward can be used at once."


def record_controls(campaign: Campaign) -> Parts:
    vital, again = campaign.story.outline.vital, "Ironman has no replays" if campaign.ironman else "It can be replayed"
    sheets = (option(campaign.name(p.survivor), p.survivor, holder_name(campaign, p)) for p in campaign.team.living)
    losses = [
        option("The mission was lost", "mission", again),
        *([option(f"{campaign.name(vital)} died", "vital", "This loses the campaign")] if vital else []),
        option("Everyone was knocked out or dead", "everyone", "This loses the campaign"),
    ]
    return [
        select("Record a Survivor…", control(campaign, Kind.REPORT), sheets),
        *list(rewards(campaign))[:CHOICES_AT_ONCE],
        *rows([button("We won", control(campaign, Kind.VICTORY), ButtonStyle.success)]),
        select("We lost…", control(campaign, Kind.DEFEAT), losses),
        free_sheets(campaign),
    ]
