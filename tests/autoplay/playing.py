"""Lets the computer play a position."""

from bot.autoplay.player import choose
from bot.engine.events import TurnEnded
from bot.engine.verbs import Action

OUT = {"escaped": "all"}
PAIR = [["ned", "amy"]]
APART = [["ned"], ["amy"]]


def turn(position):
    """Play one Survivor's turn, and return its actions as typed words."""
    words = []
    while not position.state.ending and not (words and position.saw(TurnEnded)):
        move = choose(position.game)
        if isinstance(move, Action):
            words.append(_typed(move))
        position.play(move)
    return words


def _typed(action):
    return " ".join((action.verb, *action.args)).strip()


def first(position):
    return _typed(choose(position.game))


def wins_by(position, last_round):
    while not position.state.ending and position.state.round <= last_round:
        position.play(choose(position.game))
    return bool(position.state.ending and position.state.ending.won)
