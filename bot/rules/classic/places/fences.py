"""Fences stop everything but sight and shots. One of barbwire gives way to an Abomination, for good."""

from collections.abc import Callable

from bot.content.names import listed
from bot.engine.board import Edge
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.terrain import Barrier
from bot.rules.activation import ZombiesMoved

rule = Rule()


def _in_the_way(what: str) -> Callable[[Game, Edge, str], str]:
    return lambda game, edge, goal: f"{what} runs between {listed(edge.sides)}. Shots pass it, but nobody does."


FENCE = rule.defines(Barrier("fence", _in_the_way("A fence"), see_through=True))
BARBWIRE = rule.defines(
    Barrier(
        "barbwire",
        _in_the_way("Barbwire"),
        see_through=True,
        lets_through=lambda mover, edge, into: mover.endswith("abomination"),
    )
)


@record
class WireTorn(Event):
    """An Abomination went through the barbwire on this edge, and anyone can follow."""

    edge: str


def edge_at(game: Game, border: str) -> Edge:
    edge = game.board.between(*game.mission.grid.sides(border))
    assert edge is not None
    return edge


@rule.during("setup")
def _put_up(game: Game) -> None:
    for barrier, borders in ((FENCE, game.mission.fences), (BARBWIRE, game.mission.barbwire)):
        for border in borders:
            game.set_barrier(edge_at(game, border).id, barrier.name)


@rule.reacts(ZombiesMoved)
def _tear(game: Game, event: ZombiesMoved) -> None:
    edge = game.board.between(event.origin, event.zone)
    heavy = any(game.components.zombie[kind].family for kind in event.horde)
    if edge and heavy and game.state.barriers.get(edge.id) == BARBWIRE.name:
        game.set_barrier(edge.id, None)
        game.emit(WireTorn(edge.id))
