"""Small positions in the classic edition."""

from bot.engine.agenda import resolve
from bot.render.narration import narrate
from bot.rules.activation import Activate
from bot.rules.spawning import DrawZombieCard
from tests.frontier import settle
from tests.positions import STREET, Position

# The zombie cards of Season 1, by what they do at the Blue Level or above it.
NOTHING, ONE_WALKER, ONE_FATTY, ABOMINATION = 1, 2, 12, 36
WALKERS_AGAIN, FATTIES_AGAIN, MANHOLES = 37, 39, 41


def classic(drawing=STREET, team=("amy", "doug"), **keys):
    """Return a game of one player, whose Survivors have no Skills but those that a Companion lends."""
    if "\n" not in drawing:
        drawing += "\n" + "- " * len(drawing.split())
    position = Position(drawing, **{"seats": [team], "edition": "classic"} | keys)
    for figure in position.game.team:
        figure.learned = tuple(grant for grant in figure.learned if grant.source in position.state.figures)
    return position


def quiet(position):
    """Have every zombie card show nothing."""
    return position.stack("zombies", NOTHING)


def activate(position, **only):
    """Give the zombies their Activation alone, and take the default of any question."""
    position.game, position.events, _ = resolve(position.game, Activate(dict(position.zombies), **only))
    return settle(position)


def draw(position, card, zone, level=0):
    """Resolve a zombie card for a Zone, at the Danger Level with this index."""
    position.game.team[0].level = level
    position.game, position.events, _ = resolve(position.game, DrawZombieCard(zone, str(card)))
    return position


def told(position):
    return "\n".join(narrate(position.game, position.events))
