"""What the computer player does with its Posses between missions."""

from bot.campaign.posse import Trade, switched, traded
from bot.campaign.team import Page, Team
from bot.content.mission import Box

# What a class that the team would otherwise lack is worth, in Health.
_VARIETY = 1.5


def regrouped(team: Team, box: Box) -> Team:
    """Even out the Posses, so that no death ends a sheet while another has members to spare. Then pick who plays."""
    while team.pages:
        sizes = {page: len(_living(team, page)) for page in team.pages}
        poorest, richest = min(sizes, key=sizes.__getitem__), max(sizes, key=sizes.__getitem__)
        if sizes[richest] - sizes[poorest] < 2:
            break
        team = traded(team, Trade(richest.sheet.posse[-1], richest.number, poorest.number))
    for page in team.pages:
        if (best := _best_member(team, page, box)) != page.survivor:
            team = switched(team, page, best)
    return team


def _living(team: Team, page: Page) -> list[str]:
    return [name for name in page.members if name not in team.dead]


def _best_member(team: Team, page: Page, box: Box) -> str:
    """Of two who are as good, whoever plays the sheet now goes on."""
    survivor = box.components.survivor
    others = {survivor[other.survivor].role for other in team.living if other.number != page.number}

    def worth(name: str) -> float:
        return survivor[name].health + _VARIETY * (survivor[name].role not in others)

    return max(_living(team, page), key=worth, default=page.survivor)
