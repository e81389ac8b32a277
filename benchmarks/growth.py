"""How time and memory grow at ten times the usual map, horde and log.

The usual map is 6 tiles. A mission may have 24 cells a side, so the large one is the largest that there can be: 64
tiles. Each case runs in a new process, whose peak resident memory is given. Times are CPU times.
"""

import asyncio
import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice, product
from multiprocessing import get_context
from statistics import mean
from time import process_time

from benchmarks.boards import written
from benchmarks.loopback.process import megabytes
from benchmarks.ratio import Row, at_most
from benchmarks.service import Service, scratch
from benchmarks.stored import lengthen
from bot.autoplay.player import choose
from bot.autoplay.simulation import begin, random_policy
from bot.content.grid import MAX_SIDE, TILE, cell_name
from bot.engine import play
from bot.engine.game import Game
from bot.engine.scenario import Scenario
from bot.render.picture.board import draw_board, png
from bot.rules import horde
from bot.rules.editions import shipped
from bot.store.party import Party, Player
from bot.store.table import Table
from bot.ui.panel import draw_panel
from bot.ui.reports import log_pages

_USUAL_MAP, _LARGEST_MAP = (3, 2), (MAX_SIDE // TILE, MAX_SIDE // TILE)
_ZOMBIES, _MOVES = 20, 200
_TILE = ("a a .", "b b .", ". . .")
_SAMPLES = 8


class Times(defaultdict[str, list[float]]):
    """Seconds, by what took them."""

    @contextmanager
    def of(self, what: str) -> Iterator[None]:
        began = process_time()
        yield
        self[what].append(process_time() - began)


def _town(across: int, down: int) -> Scenario:
    """Return blocks of two rooms, with the team in one corner and its goal and the Spawn Zones in the others."""
    corners = [(x * TILE, y * TILE) for x, y in product(range(across), range(down))]
    right, bottom = across * TILE - 1, down * TILE - 1
    mission = {
        "format": 1,
        "title": "Blocks",
        "edition": "second",
        "map": "\n".join(" ".join([row] * across) for row in _TILE * down),
        "openings": [f"{cell_name((x, y))}-{cell_name((x, y + 1))}" for x, y in corners],
        "doors": {f"{cell_name((x + 1, y + 1))}-{cell_name((x + 2, y + 1))}": "closed" for x, y in corners},
        "start": "C1",
        "exit": cell_name((right, bottom - 1)),
        "spawns": [cell_name(cell) for cell in ((right, 0), (0, bottom), (right, bottom))],
        "win": [{"escaped": "all"}],
    }
    return written(mission)


def _infested(scenario: Scenario, zombies: int, seed: int) -> Game:
    """They are put on the board directly, since the box has too few miniatures. None starts beside the team."""
    game, grid = begin(scenario, str(seed)), scenario.box.mission.grid
    streets = [zone for cell, zone in grid.zone_at.items() if zone not in grid.rooms and sum(cell) > 5]
    for zone in islice(cycle(streets[::-1]), zombies):
        horde.add(game.state.zombies, zone, {"walker": 1})
    return game


async def _on_the_board(times: Times, tiles: tuple[int, int], zombies: int) -> None:
    scenario = _town(*tiles)
    party = Party(1, (Player(1, "Player", tuple(scenario.box.team)),))
    png(draw_board(begin(shipped()["closing-time"], "for the fonts and sprites")))
    for seed in range(_SAMPLES):
        game, pick = _infested(scenario, zombies, seed), random_policy(str(seed))
        with times.of("a board" if seed else "the first board"):
            png(draw_board(game.public()))
        with times.of("a panel"):
            await draw_panel(Table(1, 1, 1, scenario, party, "playing", game=game), 1, ())
        with times.of("the computer's move"):
            choose(game)
        with times.of("a round of random moves"):
            while game.state.round == 1 and not game.state.ending:
                game = play.apply(game, pick(game)).game


async def _in_the_log(times: Times, moves: int) -> None:
    with scratch() as folder:
        async with Service.open(path := folder / "games") as service:
            scenario = shipped()["dead-air"]
            model = await service.hurry(await service.start(await service.gather(1, scenario, 3)), choose, _MOVES)
            table = await service.start(await service.gather(2, scenario, 3))
        lengthen(path, table.id, model.id, moves)
        async with Service.open(path) as service:
            for _ in range(_SAMPLES):
                with times.of("/game log"):
                    log_pages(table, await service.games.log.whole(table))
                with times.of("reading it for the finale"):
                    await service.games.log.history(table.id)


def _case(work: Callable[..., object], *sizes: object) -> tuple[dict[str, float], float]:
    asyncio.run(work(times := Times(list), *sizes))
    return {what: mean(each) for what, each in times.items()}, megabytes(os.getpid(), peak=True)


def measure() -> Iterator[Row]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        board, log = pool.submit(_case, _on_the_board, _USUAL_MAP, _ZOMBIES), pool.submit(_case, _in_the_log, _MOVES)
        cases = {
            "64 tiles against 6": (board, _on_the_board, _LARGEST_MAP, _ZOMBIES),
            f"{10 * _ZOMBIES} zombies against {_ZOMBIES}": (board, _on_the_board, _USUAL_MAP, 10 * _ZOMBIES),
            f"{10 * _MOVES:,} moves against {_MOVES}": (log, _in_the_log, 10 * _MOVES),
        }
        for name, (usual, *large) in cases.items():
            (before, low), (after, high) = usual.result(), pool.submit(_case, *large).result()
            for what, seconds in after.items():
                yield at_most(f"Growth, {name}: {what}", seconds, before[what], None)
            yield Row(f"Growth, {name}: memory", f"{high / low:.2f}×", "", None, f"{high:.0f} MB against {low:.0f} MB")
