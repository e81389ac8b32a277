"""A campaign's own message: the checklist between missions, the record of a real game, or its ending."""

from bot.campaign.state import Campaign
from bot.render.campaign.ending import ending
from bot.render.campaign.sheets import roster
from bot.render.markdown import clipped, plain
from bot.rules.table_options import TABLE_OPTIONS
from bot.store.outbox import Notice
from bot.ui.campaign.checklist import checklist_controls, checklist_notes, go_on_buttons
from bot.ui.campaign.real_box import record_controls, record_notes
from bot.ui.finale import LOST, WON
from bot.ui.layout import TEXT_LIMIT, Message, message, rows
from bot.ui.waiting import WAITING

_NEWS = 300


def draw_notice(notice: Notice) -> Message:
    campaign = notice.campaign
    news = f"-# ✏️ {clipped(plain(notice.news), _NEWS)}" * bool(notice.news and notice.open)
    if not campaign.live:
        return _ending(notice, news)
    at_the_table = campaign.status == "playing"
    notes = record_notes(campaign) if at_the_table else checklist_notes(campaign, open_=notice.open)
    foot = "\n".join(filter(None, [*(notes if notice.open or not at_the_table else ()), news]))
    body = "\n".join([heading(campaign), *roster(campaign)])
    if len(body + foot) > TEXT_LIMIT:  # the dice matter most here, and /campaign sheet has the rest
        body = clipped("\n".join([heading(campaign), *roster(campaign, brief=True)]), TEXT_LIMIT - len(foot))
    if not notice.open:
        return message(body, foot)
    controls = record_controls(campaign) if at_the_table else checklist_controls(campaign)
    return message(body, foot, *controls, accent=WAITING)


def heading(campaign: Campaign) -> str:
    story, won = campaign.story, campaign.team.won
    modes = [*["Ironman"] * campaign.ironman, *["with the real box"] * campaign.sheets_only]
    options = (TABLE_OPTIONS[key].title for key in campaign.options)
    about = " · ".join([plain(story.outline.title), f"{len(won)} of {len(story.missions)} won", *modes, *options])
    if campaign.status == "playing":
        title = f"Mission {story.number(campaign.mission)}: {plain(story.title(campaign.mission))}"
    elif campaign.status == "between":
        title = f"{plain(story.title(campaign.mission))} was not won" if campaign.mission else "Between missions"
    else:
        title = "Gathering the team" if campaign.live else f"The campaign is {campaign.status.replace('ended', 'over')}"
    return f"### 📋 {title}\n-# {about}"


def _ending(notice: Notice, news: str) -> Message:
    campaign = notice.campaign
    told, accent = ending(campaign)[notice.part], {"won": WON, "lost": LOST}.get(campaign.status)
    if not notice.open:
        return message(told, accent=accent)
    offer = f"<@{campaign.host.id}> may still replay that mission, from the sheets as they stood before it."
    return message(told, offer, news, *rows(go_on_buttons(campaign)[:1]), accent=accent)
