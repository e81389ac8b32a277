"""The real process's memory with 10,000 stored games in 2,000 servers, 200 of them active, and what it could carry.

The 200 play without a break, a few at a time and a few taps each. Memory is flat if the last quarter of the run has
at most 5% more than the quarter before; the first half is left for the caches to fill. `python -m benchmarks.capacity
SECONDS` runs for longer.

That run gives the CPU time and the rate-limited requests for one Survivor's turn, with its share of panels, posts and
Zombie Phases. The games that a process carries are the turns a second that it can afford, over the turns a second that
one game asks for:

- It can afford half of one core, since Python runs on one and a queue grows near the limit, and likewise half of
  Discord's 50 requests a second. Whichever allows fewer turns counts.
- A daily game is taken to play a round of six turns a day, with a busiest hour four times the average. A live one is
  taken to play a turn a minute.

Memory sets no limit if it is flat, since a stored game takes none. Disk is the growth of the file over whole games by
the computer player, a middling mission of each edition, before the snapshots for rewinding expire.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Annotated, NamedTuple

import typer

from benchmarks.crowd import ACTIVE, crowd
from benchmarks.loopback.players import Group
from benchmarks.loopback.process import BotProcess, database_in
from benchmarks.loopback.stand_in import REQUESTS_A_SECOND, StandIn
from benchmarks.ratio import Row
from benchmarks.service import Service, scratch
from benchmarks.shelves import typical
from benchmarks.stored import multiply
from bot.autoplay.player import choose
from bot.pacing.paces import DAY

_STORED = 10_000
_SECONDS = 50
_AT_ONCE, _TAPS = 4, 5
_MEGABYTES, _FLAT = 300, 1.05
_SHARE = 0.5
_TURNS_A_SECOND = {"daily": 6 / DAY * 4, "live": 1 / 60}
_LONGEST_GAME = 1000

_IN_USE = (
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
_TURNS = "SELECT count(*) FROM log WHERE game_id IN (SELECT id FROM games WHERE channel_id <= ?) AND events LIKE ?"


class Turn(NamedTuple):
    """What one Survivor's turn costs."""

    taps: float
    cpu_seconds: float
    requests: float


async def _play(waiting: deque[Group]) -> None:
    while True:
        group = waiting.popleft()
        if not group.has_a_move:
            await group.look(group.user)
        for _ in range(_TAPS):
            await group.step()
        waiting.append(group)


async def _turns(path: Path) -> int:
    async with Service.open(path) as service:
        [(turns,)] = await service.database.rows(_TURNS, (ACTIVE, '%"TurnEnded"%'))
    return turns


async def _run(folder: Path, seconds: int) -> tuple[list[float], float, Turn]:
    """Return the resident memory at each second, its peak, and the cost of a turn."""
    path, resident = database_in(folder), []
    async with StandIn.open() as discord:
        waiting = deque(await crowd(discord, folder))
        async with Service.open(path) as service:
            live = await service.database.rows("SELECT id FROM games WHERE status = 'playing'")
        discord.gateway.guilds |= multiply(path, [number for (number,) in live], _STORED)
        earlier = await _turns(path)
        async with BotProcess.run(discord, folder) as bot, asyncio.TaskGroup() as everyone:
            await bot.connected()
            used, players = bot.cpu_seconds(), [everyone.create_task(_play(waiting)) for _ in range(_AT_ONCE)]
            for _ in range(seconds):
                await asyncio.sleep(1)
                resident.append(bot.megabytes())
            used, peak = bot.cpu_seconds() - used, bot.megabytes(peak=True)
            for task in players:
                task.cancel()
    turns = await _turns(path) - earlier
    return resident, peak, Turn(len(discord.interactions) / turns, used / turns, discord.limited / turns)


async def _bytes_a_game(path: Path) -> float:
    scenarios = typical().values()
    async with Service.open(path) as service:
        [(empty,)] = await service.database.rows(_IN_USE)
        for channel, scenario in enumerate(scenarios, 1):
            await service.hurry(await service.start(await service.gather(channel, scenario, 3)), choose, _LONGEST_GAME)
        [(full,)] = await service.database.rows(_IN_USE)
    return (full - empty) / len(scenarios)


def measure(seconds: int = _SECONDS) -> Iterator[Row]:
    with scratch() as folder:
        resident, peak, turn = asyncio.run(_run(folder, seconds))
        disk = asyncio.run(_bytes_a_game(folder / "whole"))
    quarters = [mean(resident[seconds * at // 4 : seconds * (at + 1) // 4]) for at in range(4)]
    what, growth = f"Memory, {_STORED:,} games and {ACTIVE} active", quarters[3] / quarters[2]
    yield Row(f"{what}: peak", f"{peak:.0f} MB", f"< {_MEGABYTES} MB", peak < _MEGABYTES, "resident")
    course = f"{', '.join(f'{each:.0f}' for each in quarters)} MB over {seconds} s"
    yield Row(f"{what}: growth in the last quarter", f"{growth:.2f}×", f"≤ {_FLAT}×", growth <= _FLAT, course)
    detail = f"{turn.taps:.1f} interactions, {turn.requests:.1f} rate-limited requests"
    yield Row("Capacity: CPU a turn", f"{turn.cpu_seconds * 1e3:.0f} ms", "", None, detail)
    yield Row("Capacity: disk a finished game", f"{disk / 1e3:.0f} KB", "", None, f"{1e9 / disk:,.0f} games a GB")
    for pace, asked in _TURNS_A_SECOND.items():
        by_cpu, by_requests = _SHARE / turn.cpu_seconds / asked, _SHARE * REQUESTS_A_SECOND / turn.requests / asked
        limits = f"{by_cpu:,.0f} by CPU, {by_requests:,.0f} by Discord's rate limit"
        yield Row(f"Capacity: games at once, all {pace}", f"{min(by_cpu, by_requests):,.0f}", "", None, limits)


def _for_longer(seconds: Annotated[int, typer.Argument(min=4)]) -> None:
    for row in measure(seconds):
        print(row)


if __name__ == "__main__":
    typer.run(_for_longer)
