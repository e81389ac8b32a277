"""Whose move it is."""

from collections.abc import Collection, Sequence
from itertools import cycle

from bot.engine.game import Game
from bot.engine.hooks import Procedure
from bot.engine.state import Figure


@Procedure
def starting_zones(game: Game) -> dict[str, str]:
    """Return where each Survivor begins."""
    return dict(zip(game.state.figures, cycle(game.mission.start)))


def first_in_order(game: Game, figures: Sequence[Figure]) -> Figure:
    """Return the Survivor whose player sits nearest clockwise from the First Player, or is the First Player.

    Companions have no player, so where there are only those, someone of the team speaks for them, if need
    be from off the board.
    """
    figures = [figure for figure in figures if not figure.companion] or game.team
    figures = figures or [figure for figure in game.state.figures.values() if not figure.companion]
    seat = _first_seat(game, [figure.seat for figure in figures])
    return next(figure for figure in figures if figure.seat == seat)


@Procedure
def arbiter(game: Game, concerned: Sequence[Figure], *, for_all: bool = False) -> Figure:
    """Return whose player makes a choice that the rules leave to the players. One `for_all` may touch anyone later."""
    return first_in_order(game, concerned)


def _first_seat(game: Game, seats: Collection[int]) -> int:
    return min([seat for seat in seats if seat >= game.state.first_seat] or seats)


def yet_to_act(game: Game) -> list[Figure]:
    return [figure for figure in game.state.figures.values() if not (figure.acted or figure.fate)]


@Procedure
def may_begin(game: Game) -> list[Figure]:
    """Return who may start a turn: each player in order plays all of their Survivors, in any order."""
    return next_player(game, yet_to_act(game))


def next_player(game: Game, waiting: list[Figure]) -> list[Figure]:
    """Return those of the waiting Survivors whose player comes first. In free order, that is all of them."""
    if game.state.free_order or len(seats := {figure.seat for figure in waiting}) < 2:
        return waiting
    seat = _first_seat(game, seats)
    return [figure for figure in waiting if figure.seat == seat]


def up(game: Game) -> list[Figure]:
    """Return the Survivors who may act now. Nobody may while a question is open."""
    state = game.state
    if state.ending or state.pause:
        return []
    return [state.figures[state.turns[-1].survivor]] if state.turns else may_begin(game)


def needed(game: Game) -> list[str]:
    """Return the Survivors whose players the game is waiting for."""
    if game.state.pause:
        return list(dict.fromkeys(question.survivor for question in game.state.pause.open.values()))
    return [figure.id for figure in up(game)]


def pass_first_player(game: Game) -> None:
    """Hand the token to the next player who still has a Survivor on the board."""
    if survivors := game.team:
        game.state.first_seat += 1
        game.state.first_seat = first_in_order(game, survivors).seat
