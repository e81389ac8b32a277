"""Which Objective cards and Notes have been read. Nothing here gives away the text of the others."""

from bot.content.story import ObjectiveCard
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.rules.doors import is_closed


@record
class Reading(RuleState):
    """The cards and Notes that have been `read`, in order, and the cards that are `gone` unread."""

    read: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()


@record
class CardRead(Event):
    """An Objective card or a Note was read out, and its effects follow."""

    survivor: str
    card: str


def unread(game: Game) -> dict[str, ObjectiveCard]:
    """Return the cards that lie face down on the board."""
    reading = game.get(Reading)
    return {name: card for name, card in game.mission.card.items() if name not in reading.read + reading.gone}


def face_up(game: Game) -> dict[str, ObjectiveCard]:
    """Return the cards that have been read, and lie on a door that is still closed."""
    cards = ((name, game.mission.card.get(name)) for name in game.get(Reading).read)
    return {name: card for name, card in cards if card and card.door and is_closed(game, card.door)}
