"""Places that are worth going to."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.autoplay.routes import FAR, NOWHERE, Route
from bot.engine.budget import ACTIONS_A_TURN
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules.classic.places.barricades import HANDY
from bot.rules.classic.places.fences import BARBWIRE, FENCE
from bot.rules.classic.places.gate import BARS
from bot.rules.classic.places.tents import FLAP
from bot.rules.classic.places.towers import LADDER
from bot.rules.doors import TOOLS, is_closed, lock_on
from bot.rules.objective_cards import waits_for
from bot.rules.reading import unread

CARD, FALLEN, COMPANION, SWITCH = "the card", "the fallen Survivor", "the Companion", "the Switch"

_FIXTURES = frozenset(barrier.name for barrier in (FENCE, BARBWIRE, LADDER, FLAP, BARS))


class Lead(NamedTuple):
    """Places, and what to call one. Either `each` has a job for one Survivor, or any of them will do.

    `drive` is the way for a car that a goal wants moved, and `haul` that for the Wagon. With a `squad`, the rest of
    the team go on to the next lead. `beyond` is about the steps that the goal will take from there on.
    """

    places: list[str]
    what: str
    pressing: bool = True
    drive: Route = NOWHERE
    haul: Route = NOWHERE
    each: bool = False
    squad: tuple[str, ...] = ()
    beyond: float = 0


NO_LEAD = Lead([], "")


def opens_doors(game: Game, figure: Figure) -> bool:
    carried = tuple(item.card for item in figure.inventory if game.components.card[item.card].door)
    return bool(game.value_for(figure, TOOLS, carried)) or game.value_for(figure, HANDY, False)


def doors_left(game: Game) -> list[str]:
    """Return the edges with a barrier on them, but for those that are there for good."""
    return [edge for edge, barrier in game.state.barriers.items() if barrier not in _FIXTURES]


def nearest(game: Game, zone: str, most: int) -> tuple[str, ...]:
    """Return so many of the team, those who could be in a Zone the soonest."""
    walk = game.terrain.distances(SURVIVOR, zone)
    team = sorted(game.team, key=lambda figure: walk.get(figure.zone, FAR) + ACTIONS_A_TURN * figure.acted)
    return tuple(figure.id for figure in team[:most])


def is_forbidden(game: Game, zone: str, verb: str, *args: str) -> bool:
    """Whether the rules would refuse this to everyone, if they stood in that Zone."""

    def is_refused(figure: Figure) -> bool:
        there = game.fork()
        there.state.figures[figure.id].zone = zone
        return any(ban(there, Action(figure.id, verb, args)) for ban in game.hooks(figure).bans[verb])

    return all(map(is_refused, game.team))


def to_cards(game: Game, names: Iterable[str]) -> Lead:
    """Lead to those of these cards that can be taken now."""
    on_board, places = unread(game), list[str]()
    for card in (on_board[name] for name in names if name in on_board and not waits_for(game, on_board[name])):
        if card.zone:
            places.append(card.zone)
        elif card.door and is_closed(game, card.door):
            tool = any(opens_doors(game, figure) for figure in game.team)
            places += [side for side in game.board.edges[card.door].sides if tool or lock_on(game, card.door, side)]
    return Lead(places, CARD, each=True)
