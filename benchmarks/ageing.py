"""An action at move 2,000, and among 10,000 stored games, against the same at move 20 among 10.

Three databases play the same moves, turn about. An action is all that it asks of the database: loading the game as if
it had left the cache, the move, the panel's recap and lessons, and the courier's rows. Pictures are left out, since
they cost the same in each and would hide a difference. Every stored game is live, which is the worst case for the tick.
"""

import asyncio
import shutil
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.ratio import Row, at_most
from benchmarks.service import Service, mover, scratch
from benchmarks.shelves import typical
from benchmarks.stored import lengthen, multiply
from bot.autoplay.player import choose
from bot.engine.play import Move
from bot.render.lessons import touching
from bot.services.tables import started
from bot.store.lessons import Lessons
from bot.store.table import Table

_EARLY, _LATE = 20, 2000
_FEW, _MANY = 10, 10_000
_PEOPLE = 3
_MODEL_MOVES, _ACTIONS, _TICKS = 40, 100, 300
_TARGET = 1.5


async def _prepare(folder: Path) -> tuple[list[Path], dict[str, int]]:
    """Return the young, the long and the crowded database, and by edition the channel where a lobby waits in each."""
    young, long, crowded = paths = [folder / name for name in ("young", "long", "crowded")]
    models, lobbies = {}, {}
    async with Service.open(young) as service:
        for channel, (shelf, scenario) in enumerate(typical().items(), 1):
            model = await service.start(await service.gather(100 + channel, scenario, _PEOPLE))
            models[shelf] = (await service.hurry(model, choose, _MODEL_MOVES)).id
            lobbies[shelf] = await service.gather(channel, scenario, _PEOPLE)
    multiply(young, list(models.values()), _FEW)
    multiply(shutil.copy(young, crowded), list(models.values()), _MANY)
    shutil.copy(young, long)
    for shelf, lobby in lobbies.items():
        lengthen(long, lobby.id, models[shelf], _LATE - _EARLY)
    return paths, {shelf: lobby.channel for shelf, lobby in lobbies.items()}


async def _act(service: Service, table: Table, move: Move) -> Table:
    games, user = service.games, mover(table, move)
    games._latest.clear()
    table = await service.make(table, move, sure=True)
    news = await games.log.since_last_acted(table, user)
    await Lessons(service.database).take(user, touching(started(table), table.party.hand(user), news), 2)
    while owed := await games.outbox.next_for(table.channel):
        await games.outbox.delivered(owed, message=1)
    return table


async def _actions(services: list[Service], channel: int) -> list[float]:
    tables = [await each.start(await each.games.latest(channel)) for each in services]
    tables = [await each.hurry(table, choose, _EARLY) for each, table in zip(services, tables, strict=True)]
    times: list[list[float]] = [[] for _ in services]
    while len(times[0]) < _ACTIONS and tables[0].live:
        move, first = choose(started(tables[0])), len(times[0])
        for turn in range(len(services)):
            # Whichever goes first warms the engine's caches for the others.
            at, began = (first + turn) % len(services), perf_counter()
            tables[at] = await _act(services[at], tables[at], move)
            times[at].append(perf_counter() - began)
    return [median(each) for each in times]


async def _tick(service: Service) -> None:
    now = datetime.now(UTC)
    await service.games.timers.due(now.timestamp(), 50)
    await service.games.outbox.channels_due(now)


async def _turn_about(work: Callable[[Service], Awaitable[None]], *services: Service) -> list[float]:
    times: dict[Service, list[float]] = {service: [] for service in services}
    for _, service in product(range(_TICKS), services):
        began = perf_counter()
        await work(service)
        times[service].append(perf_counter() - began)
    return [median(each) for each in times.values()]


async def _rows(folder: Path) -> list[Row]:
    rows, (paths, channels) = [], await _prepare(folder)
    async with AsyncExitStack() as stack:
        services = [await stack.enter_async_context(Service.open(path)) for path in paths]
        for shelf, channel in channels.items():
            young, long, crowded = await _actions(services, channel)
            rows.append(at_most(f"Action, {shelf}: at move {_LATE:,} against {_EARLY}", long, young, _TARGET))
            rows.append(at_most(f"Action, {shelf}: among {_MANY:,} games against {_FEW}", crowded, young, _TARGET))
        ticks = await _turn_about(_tick, services[-1], services[0])
    return [*rows, at_most(f"Upkeep's queries: among {_MANY:,} games against {_FEW}", *ticks, _TARGET)]


def measure() -> Iterator[Row]:
    with scratch() as folder:
        yield from asyncio.run(_rows(folder))
