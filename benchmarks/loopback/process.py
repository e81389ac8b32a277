"""Starts, watches and stops the bot's process. Its use of memory and CPU is read from Linux's /proc."""

import asyncio
import multiprocessing
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

from benchmarks.loopback.launch import DATA, LOG, launch
from benchmarks.loopback.stand_in import StandIn
from bot.cli.settings import Settings
from bot.store.vault import Vault

_SECONDS_TO_START = 60


def vault_in(folder: Path) -> Vault:
    return Settings.model_construct(data_dir=folder / DATA).vault()


def database_in(folder: Path) -> Path:
    return vault_in(folder).database


def megabytes(process: int, *, peak: bool = False) -> float:
    """Return a process's resident memory."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[0]) * 1024 / 1e6


class BotProcess:
    """One life of the bot."""

    def __init__(self, discord: StandIn, folder: Path, *, forked: bool) -> None:
        context = multiprocessing.get_context("forkserver" if forked else "spawn")
        context.set_forkserver_preload(["benchmarks.loopback.preloaded"])
        self._discord, self._folder = discord, folder
        self._process = context.Process(target=launch, args=(discord.address, folder.resolve()))

    @classmethod
    @asynccontextmanager
    async def run(cls, discord: StandIn, folder: Path, *, forked: bool = False) -> AsyncIterator[Self]:
        """Start the bot, and SIGKILL it at the end. A `forked` one has its imports and missions loaded already."""
        self = cls(discord, folder, forked=forked)
        discord.gateway.connected.clear()
        await asyncio.to_thread(self._process.start)
        try:
            yield self
        finally:
            await self.kill()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    async def connected(self) -> None:
        async with asyncio.timeout(_SECONDS_TO_START):
            while not self._discord.gateway.connected.is_set():
                if not self.is_alive:
                    raise RuntimeError(f"The bot did not start:\n{(self._folder / LOG).read_text()[-2000:]}")
                await asyncio.sleep(0.02)

    async def kill(self) -> None:
        self._process.kill()
        await asyncio.to_thread(self._process.join)

    async def terminate(self, seconds: float) -> int | None:
        """Send SIGTERM, and return the exit code, or None if it is still running after so long."""
        self._process.terminate()
        await asyncio.to_thread(self._process.join, seconds)
        return self._process.exitcode

    def megabytes(self, *, peak: bool = False) -> float:
        return megabytes(self._process.pid, peak=peak)

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
