"""The game's pictures as attachments."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.scenario import Scenario
from bot.engine.state import Figure
from bot.render.look import alt_text
from bot.render.picture.board import draw_board, draw_close_up
from bot.render.preview import preview
from bot.ui.layout import Picture, drawn


async def board(game: Game, events: Sequence[Event] = ()) -> Picture | str:
    return await drawn("board.png", lambda: draw_board(game, events), alt_text(game))


async def briefing_map(scenario: Scenario) -> Picture | str:
    game = preview(scenario)
    return await drawn("map.png", lambda: draw_board(game, roster=False), alt_text(game))


async def close_up(game: Game, figure: Figure) -> Picture | str:
    alt = f"The board around {game.name(figure.id)} in {figure.zone}. /look tells it in words."
    return await drawn("close-up.png", lambda: draw_close_up(game, figure), alt)
