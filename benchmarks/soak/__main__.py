"""Prints each run's figures, and exits 1 if any check fails."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from time import monotonic
from typing import Annotated

import typer

from benchmarks.loopback.stand_in import StandIn
from benchmarks.soak import runs
from benchmarks.soak.trial import Trial

_SHOWN = 10


async def _passes(title: str, run: Callable[[Trial, int], Awaitable[None]], amount: int, seed: str) -> bool:
    # In the working folder, because the system's temporary one may be in memory.
    folder, began = Path(mkdtemp(prefix="soak-", dir=".")), monotonic()
    print(f"{title}, in {folder}", flush=True)
    async with StandIn.open() as discord:
        trial = Trial(discord, folder, Random(seed))
        await run(trial, amount)
        await trial.conclude()
    for what, figure in (trial.figures | {"Seconds taken": round(monotonic() - began)}).items():
        print(f"  {what:<76}{figure:>7,}")
    for failure in list(trial.failures)[:_SHOWN]:
        print(f"  FAILED: {failure}")
    if trial.failures:
        print(f"  {len(trial.failures)} checks failed. The database and the bot's log are left in {folder}.\n")
    else:
        print("  Every check passed.\n")
        shutil.rmtree(folder)
    return not trial.failures


def soak(
    kills: Annotated[int, typer.Option(min=0, help="How often to send SIGKILL.")] = 200,
    stops: Annotated[int, typer.Option(min=0, help="How often to send SIGTERM.")] = 5,
    trouble: Annotated[int, typer.Option(min=0, help="For how many seconds Discord fails.")] = 30,
    seed: Annotated[str, typer.Option(help="Sets the moments and the players' whims, but not the dice.")] = "soak",
) -> None:
    """Kill the bot, stop it, and have Discord fail it, under load. A 0 leaves that run out."""
    plan = (("SIGKILL", runs.kill, kills), ("SIGTERM", runs.stop, stops), ("Discord fails", runs.trouble, trouble))
    passed = [asyncio.run(_passes(title, run, amount, seed)) for title, run, amount in plan if amount]
    raise typer.Exit(int(not all(passed)))


if __name__ == "__main__":
    typer.run(soak)
