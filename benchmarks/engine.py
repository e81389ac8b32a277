"""Picking a random legal action and applying it, against python-chess doing the same."""

import random
from collections.abc import Iterator
from itertools import cycle, islice

import chess

from benchmarks.ratio import Row, medians
from benchmarks.shelves import shelves
from bot.autoplay.simulation import random_policy
from bot.content.mission import TEAM
from bot.engine import play
from bot.engine.scenario import Scenario

_MOVES = 1000
_TARGET = 0.25


def _zombicide(missions: list[Scenario]) -> Iterator[None]:
    """Yield after each move, which includes any Zombie Phase that it brings on. Set-ups are made once, in advance."""
    starts = [
        play.start(scenario, [scenario.box.team], str(seed)).game
        for seed in range(40)
        for scenario in missions
        if len(scenario.box.team) == TEAM
    ]
    pick = random_policy("bench")
    for game in cycle(starts):
        while not game.state.ending:
            game = play.apply(game, pick(game)).game
            yield


def _chess() -> Iterator[None]:
    chance = random.Random(1)
    while True:
        board = chess.Board()
        while board.ply() < 200 and (moves := list(board.legal_moves)):
            board.push(chance.choice(moves))
            yield


def measure() -> Iterator[Row]:
    for shelf, missions in shelves().items():
        yield _against_chess(f"Engine, {shelf}", _zombicide(missions))


def _against_chess(what: str, games: Iterator[None]) -> Row:
    peer = _chess()
    ours, theirs = medians(lambda: list(islice(games, _MOVES)), lambda: list(islice(peer, _MOVES)), rounds=31)
    detail = f"{ours / _MOVES * 1e6:.0f} µs against {theirs / _MOVES * 1e6:.0f} µs"
    return Row(
        f"{what}: rate against python-chess", f"{theirs / ours:.2f}×", f"≥ {_TARGET}×", theirs / ours >= _TARGET, detail
    )
