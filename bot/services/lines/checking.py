"""Tries a line out before any of it is played, on a copy that knows no card or die to come."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.legal import check
from bot.engine.verbs import IllegalMoveError
from bot.rules.forecast import rehearse
from bot.rules.movement import Moved
from bot.services.caller import RefusedError
from bot.services.lines.matching import actions
from bot.services.lines.reading import Order

_HIT, _MISS = 5, 2
# These may unlock a door, bring a card or be turned down, so what follows them cannot be judged.
_OPEN_ENDED = frozenset(("take", "read", "loot", "load", "rally", "trade", "team"))
_SEARCHES = frozenset(("search", "search-lit", "rummage", "sniff"))
_NEED_NO_CARD = frozenset(("move", "search", "end", "noise", "take"))


class _Trial(NamedTuple):
    zones: list[str]
    fault: str = ""


def checked(game: Game, orders: Sequence[Order]) -> tuple[str, ...]:
    """Return the Zones that a line passes or aims at, or refuse one that fails alike whether its dice hit or miss."""
    lucky, unlucky = (_tried(_ready(game, orders[0].survivor), orders, face) for face in (_HIT, _MISS))
    if lucky.fault and lucky.fault == unlucky.fault:
        raise RefusedError(f"{lucky.fault} Nothing was done.")
    starts = (game.state.figures[order.survivor].zone for order in orders)
    return tuple(dict.fromkeys((*starts, *lucky.zones, *filter(None, (order.zone for order in orders)))))


def _ready(game: Game, survivor: str) -> Game:
    """Return the game as it would be if the Survivor could go now."""
    copy = game.public()
    state = copy.state
    state.pause, state.free_order = None, True
    if not state.turns or state.turns[-1].survivor != survivor:
        state.turns.clear()
        for figure in copy.team if state.figures[survivor].acted else ():
            figure.acted = False
        state.phase = "players"
    return copy


def _tried(game: Game, orders: Sequence[Order], face: int) -> _Trial:
    zones, searched = list[str](), False
    for index, get_action in actions(orders, lambda: game):  # noqa: B023 (it must see each new one)
        order = orders[index]
        if index and game.state.figures[order.survivor].acted and not game.state.turns:
            return _Trial(zones, f"{game.name(order.survivor)} has no Action left for '{order.typed}'.")
        try:
            action = get_action()
            check(game, action)
        except (RefusedError, IllegalMoveError) as error:
            sure = not searched or order.verb in _NEED_NO_CARD
            return _Trial(zones, (f"'{order.typed}': " * (len(orders) > 1) + str(error)) * sure)
        game, events = rehearse(game, action, face)
        zones += (zone for event in events if isinstance(event, Moved) for zone in event.path)
        searched |= action.verb in _SEARCHES
        if action.verb in _OPEN_ENDED:
            break
    return _Trial(zones)
