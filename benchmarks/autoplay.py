"""The time that the computer player takes over a whole turn, reasons included, in games of every shipped mission."""

import gc
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks.ratio import Row
from benchmarks.shelves import shelves
from bot.autoplay.player import suggest
from bot.autoplay.simulation import LAST_ROUND, begin
from bot.autoplay.veterans import veterans
from bot.engine import play
from bot.engine.events import TurnEnded
from bot.engine.scenario import Scenario

_GAMES = 3
_TARGET = 1.0


def _turns(scenario: Scenario, seed: int) -> Iterator[float]:
    """Yield the seconds of thought that went into each turn."""
    teams = veterans(scenario.box.id)
    game, thought = begin(scenario, str(seed), teams[seed] if teams else None), 0.0
    while not game.state.ending and game.state.round <= LAST_ROUND:
        began = perf_counter()
        move = suggest(game).move
        thought += perf_counter() - began
        game, events, _ = play.apply(game, move)
        if game.state.ending or any(isinstance(event, TurnEnded) for event in events):
            yield thought
            thought = 0


def measure() -> Iterator[Row]:
    every = shelves()
    gc.freeze()  # as the bot does once it has loaded them
    for shelf, missions in every.items():
        turns = [turn for scenario in missions for seed in range(_GAMES) for turn in _turns(scenario, seed)]
        slowest, detail = max(turns), f"median {median(turns) * 1e3:.0f} ms, of {len(turns)} turns"
        yield Row(
            f"Computer's slowest turn, {shelf}", f"{slowest:.2f} s", f"< {_TARGET:.0f} s", slowest < _TARGET, detail
        )
