"""The public Python interface: the board game with no Discord and no database. Every other module may change."""

from bot.autoplay.player import choose
from bot.engine.legal import legal_actions
from bot.engine.play import Answer, apply, start
from bot.engine.seating import needed
from bot.engine.verbs import Action, IllegalMoveError
from bot.render.narration import narrate
from bot.rules.editions import shipped

__all__ = [
    "Action",
    "Answer",
    "IllegalMoveError",
    "apply",
    "choose",
    "legal_actions",
    "narrate",
    "needed",
    "shipped",
    "start",
]
