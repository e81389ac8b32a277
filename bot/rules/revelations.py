"""What a move has shown the players that they did not know, after which it cannot be taken back."""

from bot.engine.agenda import Outcome
from bot.engine.events import GameEnded
from bot.engine.game import Game
from bot.rules.burning_zone import BravedFire
from bot.rules.effects import Told
from bot.rules.equipment import Found
from bot.rules.reading import CardRead
from bot.rules.resolution import Rolled
from bot.rules.spawning import ZombieCardDrawn
from bot.rules.steam.armor import ArmorRolled
from bot.rules.triggers import FiredTriggers
from bot.rules.votes import Decided

_STORY = "The story has moved on."
_TOLD = {
    **dict.fromkeys((Rolled, BravedFire, ArmorRolled), "Dice have been rolled."),
    Found: "A card has been drawn.",
    ZombieCardDrawn: "A zombie card has been drawn.",
    CardRead: "A card has been read.",
    **dict.fromkeys((Told, Decided), _STORY),
    GameEnded: "The mission is over.",
}


def revelation(before: Game, outcome: Outcome) -> str:
    """Say what came to light, if anything. The state is asked too, so a new rule's dice count before it is listed."""
    after = outcome.game
    if told := next((_TOLD[type(event)] for event in outcome.events if type(event) in _TOLD), ""):
        return told
    if after.state.luck != before.state.luck or (after.state.pause and after.state.pause.peeked):
        return "Dice have been rolled, or a card has been drawn."
    return _STORY * (after.get(FiredTriggers) != before.get(FiredTriggers))
