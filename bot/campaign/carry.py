"""From one mission to the next with nobody to ask, as the computer plays a campaign."""

from collections.abc import Callable

from bot.campaign.checklist import finished, stranded
from bot.campaign.earnings import at_the_end, credited, last_leader, settled
from bot.campaign.team import Page, Team
from bot.content.mission import Box
from bot.engine.game import Game
from bot.rules.sheets import Sheets


def carried_over(
    game: Game, next_box: Box, seed: str, regroup: Callable[[Team, Box], Team] = lambda team, _: team
) -> tuple[list[str], Sheets]:
    """Return the next mission's team and sheets, counting this one as won. What `regroup` leaves takes its default."""
    team = finished(regroup(_after(game), next_box), next_box, seed)
    return team.survivors, team.sheets


def can_go_on(game: Game) -> bool:
    """Whether a win leaves every sheet someone to play, where the campaign asks for that."""
    return not stranded(_after(game), game.scenario.box)


def _after(game: Game) -> Team:
    sheets, played = game.get(Sheets), (figure for figure in game.state.figures.values() if not figure.companion)
    pages = (Page(number, figure.id, sheet=sheets.of(figure.id)) for number, figure in enumerate(played, 1))
    team = Team(tuple(pages), sheets.achievements, sheets.played, sheets.dead, last_leader(game))
    return settled(credited(team, at_the_end(game), game.components.sheet.boxes), game.scenario.box.id)
