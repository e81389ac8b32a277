"""The buttons that many messages share."""

from discord import ButtonStyle

from bot.ui.controls import Control, Kind
from bot.ui.layout import Message, Part, button, message, rows


def turn_button(game: int) -> Part:
    return button("Take turn", Control(Kind.PANEL, game), ButtonStyle.primary)


def back_button(game: int, survivor: str = "") -> Part:
    """For an answer that has taken the panel's place."""
    return button("Back to my panel", Control(Kind.PANEL, game, value=survivor), ButtonStyle.primary)


def resume_button(game: int) -> Part:
    """With no game, it is for the channel's campaign."""
    return button("Resume", Control(Kind.RESUME, game), ButtonStyle.success)


def confirmation(question: str, deed: str, control: Control, otherwise: str = "Keep playing") -> Message:
    """Ask before something that cannot be undone."""
    answers = [button(deed, control, ButtonStyle.danger), button(otherwise, Control(Kind.CARRY_ON))]
    return message(question, *rows(answers))
