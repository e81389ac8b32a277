"""What the classic words of a mission's conditions mean."""

from collections import Counter

from bot.content.classic import HELICOPTER
from bot.content.names import listed
from bot.content.story import Condition
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.cars.fleet import Cars
from bot.rules.classic.airways import Flight
from bot.rules.classic.places.barricades import is_blocked
from bot.rules.classic.places.fences import edge_at
from bot.rules.inventory import names
from bot.rules.progress import Progress


def measure(game: Game, condition: Condition, party: list[Figure]) -> Progress | None:
    match condition:
        case Condition(carried=tuple(cards)):
            held = Counter(item.card for figure in party for item in figure.inventory if not figure.companion)
            return Progress(f"Carry {names(game, cards)}", (Counter(cards) & held).total(), len(cards))
        case Condition(barricaded=tuple(borders)):
            done = sum(is_blocked(game, edge_at(game, border).id) for border in borders)
            return Progress(f"Barricade {listed(borders)}", done, len(borders))
        case Condition(landed=str(zone)):
            there = game.get(Cars)[HELICOPTER].zone == zone and not game.get(Flight).aloft
            return Progress(f"Land the helicopter in {zone}", there)
    return None
