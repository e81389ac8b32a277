"""Small positions in Undead or Alive."""

from bot.engine.game import Viewer
from bot.engine.state import Item
from bot.engine.terrain import SURVIVOR
from bot.rules.hits import Killed
from bot.rules.western.bang import NoiseToken
from tests.positions import STREET, Position

# A building of three rooms in a line, open to the street at A1, and one of a single room at E1.
TOWN = """
a b c - e -
. . . . . .
"""
OPENINGS = ["A1-A2", "A1-B1", "B1-C1", "E1-E2"]
MACHINE = {"D1": {"switch": "E1", "nozzle": "C2"}}
# The zombie cards of the gentler deck, at the Blue Level.
ONE_WALKER, ONE_BRUTE, NOTHING, ABOMINATION = range(38, 44), 54, range(61, 64), 70


def frontier(drawing=STREET, team=("henry", "jeb"), **keys):
    """Return a game of one player. Their Survivors have their class's abilities and their Blue Skill."""
    return Position(drawing, **{"seats": [team], "edition": "undead-or-alive"} | keys)


def plain(drawing=STREET, **keys):
    """Return Henry and Jeb, with no Skills but those that a Companion lends."""
    position = frontier(drawing, **keys)
    for figure in position.game.team:
        figure.learned = tuple(grant for grant in figure.learned if grant.source in position.state.figures)
    return position


def town(**keys):
    return plain(TOWN, **{"openings": OPENINGS, "start": "A2"} | keys)


def deplete(position, survivor, *cards):
    """Put these cards in the Survivor's Hands, Depleted, beside what they hold."""
    position[survivor].hands += tuple(Item(card, "equipment", "depleted") for card in cards)
    return position


def kills(position):
    return sum(sum(event.horde.values()) for event in position.saw(Killed))


def noise(position):
    token = position.game.get(NoiseToken)
    return "Boom" if token.boom else "Bang", token.zone


def sight(position, survivor):
    figure = position[survivor]
    return dict(position.game.sight(Viewer(SURVIVOR, figure.zone), figure))


def settle(position):
    """Take the default of every open question."""
    while position.questions:
        position.answer(position.questions[0].default)
    return position


def next_round(position, rounds=1):
    for _ in range(rounds):
        settle(position.end_round())
    return position


def lost_because(position):
    ending = position.state.ending
    return ending.reason if ending and not ending.won else ""
