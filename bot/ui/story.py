"""Reading the story's cards again."""

from bot.engine.game import Game
from bot.render.markdown import clipped
from bot.render.story import card_list, card_text
from bot.rules.reading import Reading
from bot.ui.controls import Control, Kind
from bot.ui.layout import OPTION_LIMIT, TEXT_LIMIT, Message, message, option, select

PARCHMENT = 0xC9A66B


def story(game_id: int, game: Game, card: str = "") -> Message:
    """Show a card that has been read or, for any other, what has been read and what lies on the board."""
    read = game.get(Reading).read
    others = (option(game.mission.titles[name], name) for name in read[-OPTION_LIMIT:] if name != card)
    return message(
        clipped(card_text(game, card) if card in read else card_list(game), TEXT_LIMIT),
        select("Read again…", Control(Kind.STORY, game_id), others),
        accent=PARCHMENT,
    )
