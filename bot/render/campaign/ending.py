"""How a campaign ends. A group with the real box has its own story, and is told only what the rules say."""

from bot.campaign.state import Campaign
from bot.content.names import counted, listed
from bot.render.campaign.history import mission_name, sheets_of
from bot.render.campaign.sheets import roster
from bot.render.markdown import pages, plain, quoted

# Of a message's 4,000 characters, this leaves room for the line that offers a replay.
_PART = 3600


def ending(campaign: Campaign) -> list[str]:
    """Return the last words of a campaign that is over, a message at a time."""
    story, team = campaign.story, campaign.now
    title = plain(story.outline.title)
    if campaign.status == "ended":
        return [f"## {title} has ended\nIt stopped with {counted(len(team.won), 'mission')} won."]
    if campaign.status == "won":
        heading, told = f"## 🏆 {title} is won", story.epilogue(team)
    else:
        heading, told = f"## 💀 {title} is lost\n{_cause(campaign)}", [story.outline.defeat]
    doomed = campaign.doomed
    passages = [] if campaign.sheets_only else [f"{quoted(text)}\n" for text in told if text]
    dying = f"☣️ **{plain(story.outline.fatal)}:** the journey ends here for {listed(map(campaign.name, doomed))}.\n"
    sheets = roster(campaign, cards=False) if campaign.status == "won" else []
    return pages([heading, *passages, *[dying] * bool(doomed), *sheets], _PART)


def _cause(campaign: Campaign) -> str:
    vital, where = campaign.story.outline.vital, plain(mission_name(campaign, campaign.mission))
    if vital and vital in campaign.now.dead:
        return f"{campaign.name(vital)} died in {where}."
    if campaign.stranded:
        return f"After {where}, nobody was left to play {sheets_of(campaign, campaign.stranded)}."
    return f"{where}, was lost, and Ironman has no replays." if campaign.ironman else f"Nobody was left after {where}."
