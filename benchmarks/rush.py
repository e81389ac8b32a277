"""Two hundred games each take an action within ten seconds, on the real process.

Each player has their panel open, and taps at a random moment. Times run from the gateway's event to the stand-in's
having the request, so a real network adds its own. The answer is the new panel, with its picture.
"""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import monotonic

from benchmarks.crowd import ACTIVE, crowd
from benchmarks.loopback.players import Group
from benchmarks.loopback.process import BotProcess
from benchmarks.loopback.records import Interaction
from benchmarks.loopback.stand_in import DEADLINE, StandIn
from benchmarks.ratio import Row
from benchmarks.service import scratch

_SECONDS = 10


async def _tap(group: Group) -> Interaction:
    await asyncio.sleep(group.chance.uniform(0, _SECONDS))
    return await group.send(group.move())


async def _rows(folder: Path) -> list[Row]:
    async with StandIn.open() as discord:
        groups = await crowd(discord, folder)
        async with BotProcess.run(discord, folder) as bot:
            await bot.connected()
            for group in groups:
                await group.look(group.user)
            began, used = monotonic(), bot.cpu_seconds()
            taps = await asyncio.gather(*map(_tap, groups))
            busy, peak = (bot.cpu_seconds() - used) / (monotonic() - began), bot.megabytes(peak=True)
    acknowledged = [each.acknowledged - each.sent for each in taps if each.acknowledged]
    answered = [each.answered - each.sent for each in taps if each.answered]
    what, missed = f"Rush of {ACTIVE} games in {_SECONDS} s", ACTIVE - len(acknowledged)
    return [
        Row(f"{what}: not acknowledged in {DEADLINE} s", str(missed), "0", not missed, _spread(acknowledged)),
        Row(f"{what}: median time to the answer", f"{median(answered):.2f} s", "", None, _spread(answered)),
        Row(f"{what}: peak memory", f"{peak:.0f} MB", "", None, f"with {busy:.1f} cores busy"),
    ]


def _spread(times: list[float]) -> str:
    return f"of {len(times)}, median {median(times):.3f} s, slowest {max(times):.2f} s"


def measure() -> Iterator[Row]:
    with scratch() as folder:
        yield from asyncio.run(_rows(folder))
