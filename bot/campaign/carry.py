"""From one mission to the next with nobody to ask, as the computer plays a campaign."""

from dataclasses import replace

from bot.campaign.checklist import finished
from bot.campaign.earnings import cards_held, credited, last_leader, settled
from bot.campaign.team import Page, Team
from bot.content.mission import Box
from bot.engine.game import Game
from bot.rules.sheets import Sheet, Sheets


def carried_over(game: Game, next_box: Box, seed: str) -> tuple[list[str], Sheets]:
    """Return the next mission's team and sheets, counting this one as won and taking every default.

    The dead keep a blank sheet, by which a later call knows not to recruit them.
    """
    sheets, figures = game.get(Sheets), game.state.figures
    played = [figure for figure in figures.values() if not figure.companion]
    pages = (Page(number, figure.id, sheet=sheets.of(figure.id)) for number, figure in enumerate(played, 1))
    dead = (*(name for name in sheets.sheets if name not in figures), *(f.id for f in played if f.fate == "dead"))
    team = Team(tuple(pages), sheets.achievements, sheets.played, dead, last_leader(game))
    team = settled(credited(team, cards_held(game), game.components.sheet.boxes), game.scenario.box.id)
    team = finished(team, next_box, seed)
    return team.survivors, replace(team.sheets, sheets={**team.sheets.sheets, **dict.fromkeys(dead, Sheet())})
