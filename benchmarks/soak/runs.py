"""What is done to the bot."""

import asyncio
from time import monotonic

from aiohttp import web
from rich.progress import track

from benchmarks.loopback import faults
from benchmarks.soak.trial import Trial

_LONGEST_LIFE = 2.6
# With all twelve, so short a life would be spent on the first picture of each map.
_CHANNELS_A_LIFE = 4
# One kill in ten falls in the start, while the database is being recovered.
_EARLY, _A_START = 0.1, 0.3
# Docker's, from SIGTERM to SIGKILL.
_GRACE = 10
_FAULTY = 0.15
# Seconds. It is less than the courier waits for a request that hangs, so no channel may be queued behind that one.
_UNDELAYED = 10


async def kill(trial: Trial, times: int) -> None:
    for _ in track(range(times), "", transient=True):
        async with trial.bot() as bot:
            if trial.chance.random() < _EARLY:
                await asyncio.sleep(trial.chance.uniform(0, _A_START))
            else:
                await bot.connected()
                async with trial.load(_CHANNELS_A_LIFE):
                    await asyncio.sleep(trial.chance.uniform(0, _LONGEST_LIFE))
                    trial.check(bot.is_alive, "The bot ended by itself.")
                    await bot.kill()
        trial.audit()
    trial.figures["Kills"] = times
    trial.require_no_errors()


async def stop(trial: Trial, times: int) -> None:
    slowest = 0.0
    for _ in range(times):
        async with trial.bot() as bot:
            await bot.connected()
            async with trial.load():
                await asyncio.sleep(trial.chance.uniform(1, 4))
                began = monotonic()
                code = await bot.terminate(_GRACE)
                slowest = max(slowest, monotonic() - began)
            trial.check(code == 0, f"{_GRACE} seconds after SIGTERM, the exit code was {code}.")
        trial.audit()
    trial.figures |= {"Stops": times, "Seconds that the slowest took": round(slowest, 1)}
    trial.require_no_errors()
    trial.require_all_answered()


async def trouble(trial: Trial, seconds: int) -> None:
    """Three channels are broken throughout. After a third of the time any request may fail, and the gateway once."""
    discord, mended = trial.discord, asyncio.Event()
    ways = (faults.forbidden, faults.unavailable, faults.hanging(mended))
    broken = {group.channel: fault for group, fault in zip(trial.groups, ways, strict=False)}

    def by_channel(request: web.Request) -> faults.Fault | None:
        return broken.get(int(request.match_info.get("channel", 0)))

    def by_chance(request: web.Request) -> faults.Fault | None:
        return by_channel(request) or (trial.chance.choice(faults.PASSING) if trial.chance.random() < _FAULTY else None)

    async with trial.bot() as bot:
        await bot.connected()
        for group in trial.groups:
            # The bot opens no game in a channel that is shut already.
            await group.send(group.typed(group.host, group.opening))
        discord.trouble = by_channel
        async with trial.load():
            await asyncio.sleep(seconds / 3)
        taken = await trial.drained(_UNDELAYED, but=broken)
        trial.figures["Seconds until the rest were up to date, while 3 channels were broken"] = taken
        trial.check(set(broken) <= trial.behind(), "A channel that was broken is owed nothing, so it tested nothing.")
        discord.trouble = by_chance
        async with trial.load():
            await asyncio.sleep(seconds / 3)
            await discord.gateway.hang_up()
            await asyncio.sleep(seconds / 3)
        discord.trouble = lambda request: None
        await bot.connected()
        mended.set()
        for group in trial.groups[: len(broken)]:
            await group.look()  # a channel that has refused the bot, or has long failed, waits for this
        trial.figures["Seconds until all had caught up, once Discord was well"] = await trial.drained()
    trial.figures |= {f"Requests met with: {name.replace('_', ' ')}": count for name, count in discord.met.items()}
