"""One run: its players, its figures and the checks that have failed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from itertools import count, islice
from pathlib import Path
from random import Random
from time import monotonic

from benchmarks.loopback.launch import LOG
from benchmarks.loopback.players import Group, Troupe, playing
from benchmarks.loopback.process import BotProcess, database_in
from benchmarks.loopback.records import Interaction, command
from benchmarks.loopback.stand_in import StandIn
from benchmarks.soak.answers import Answers
from benchmarks.soak.channels import Channels
from benchmarks.soak.storage import Storage

# The opening command, how many people play, and whether they take advice.
_TABLES = (
    (command("game new", mission="closing-time"), 3, False),
    (command("game new", mission="noon-express"), 3, False),
    (command("game new", mission="milk-run"), 3, False),
    (command("game new", mission="closing-time"), 1, False),
    (command("game new", mission="noon-express"), 1, False),
    (command("game new", mission="milk-run"), 2, False),
    (command("campaign new", story="star-spangled-banner"), 2, False),
    (command("campaign new", story="dangerous-wonders"), 1, False),
    (command("campaign new", story="star-spangled-banner"), 1, True),
    (command("campaign new", story="dangerous-wonders"), 2, True),
)
_TROUPES = 2
# If answers took no time. It is more than the bot can do, so there is always work in hand.
_TAPS_A_SECOND = 50
_REPEAT_EVERY = 0.3
# The courier may have backed off several times, and is looked at every 15 seconds.
_SECONDS_TO_DRAIN = 180
_TOTALS = {
    "Games": "SELECT count(*) FROM games",
    "  of which finished": "SELECT count(*) FROM games WHERE status IN ('won', 'lost')",
    "Changes to campaigns": "SELECT count(*) FROM campaign_log",
    "Earnings of campaigns": "SELECT count(*) FROM earnings",
    "Steps of Chronicles campaigns": "SELECT count(*) FROM chronicle_log",
}


class Trial:
    """Twelve channels, each in a server of its own, on one DATA_DIR."""

    def __init__(self, discord: StandIn, folder: Path, chance: Random) -> None:
        self.discord, self.chance, self._folder = discord, chance, folder
        self.figures: dict[str, float] = {}
        self.failures: dict[str, None] = {}
        self._storage, ids = Storage(), count(100_000)

        def place(people: int) -> tuple[StandIn, int, int, tuple[int, ...]]:
            return discord, next(ids), next(ids), tuple(islice(ids, people))

        self.groups = [
            *(Group(*place(people), opening, Random(chance.random()), advised) for opening, people, advised in _TABLES),
            *(
                Troupe(*place(3), command("chronicle new", title="Soak"), Random(chance.random()))
                for _ in range(_TROUPES)
            ),
        ]

    def check(self, holds: bool, otherwise: str) -> None:
        if not holds:
            self.failures[otherwise] = None

    def bot(self) -> AbstractAsyncContextManager[BotProcess]:
        return BotProcess.run(self.discord, self._folder, forked=True)

    @asynccontextmanager
    async def load(self, channels: int | None = None) -> AsyncIterator[None]:
        """Have every channel play meanwhile, or so many of them, which then play faster."""
        groups = self.chance.sample(self.groups, channels) if channels else self.groups
        repeating = asyncio.create_task(self._repeat())
        try:
            async with playing(groups, len(groups) / _TAPS_A_SECOND):
                yield
        finally:
            repeating.cancel()

    def audit(self) -> None:
        """Check what a life of the bot has left on the disk."""
        if database_in(self._folder).exists():
            with self._reading() as database:
                self.failures |= dict.fromkeys(self._storage.faults(database))

    def behind(self) -> set[int]:
        with self._reading() as database:
            return {channel for (channel,) in database.execute("SELECT channel_id FROM outbox WHERE scene IS NOT NULL")}

    async def drained(self, seconds: float = _SECONDS_TO_DRAIN, but: Collection[int] = ()) -> float:
        """Wait for the outbox to empty, and return how long that took."""
        began = monotonic()
        while (behind := self.behind() - set(but)) and monotonic() - began < seconds:  # noqa: ASYNC110 (another process)
            await asyncio.sleep(0.1)
        self.check(not behind, f"After {seconds} seconds, channels {sorted(behind)} were still owed posts.")
        return round(monotonic() - began, 1)

    def require_no_errors(self) -> None:
        for interaction in self._answers().errors:
            self.check(False, f"Interaction {interaction.id} was answered with {interaction.answer.text!r}.")

    def require_all_answered(self) -> None:
        for interaction in self._answers().left_hanging:
            self.check(False, f"Interaction {interaction.id} was acknowledged, and never answered.")

    async def conclude(self) -> None:
        """Let the bot send what it owes, with nobody playing, and then check everything."""
        async with self.bot() as bot:
            await bot.connected()
            await self.drained()
        self.audit()
        answers, channels = self._answers(), await Channels.compare(self.discord, database_in(self._folder))
        self.failures |= dict.fromkeys([*answers.faults(), *channels.faults])
        bugs = (self._folder / LOG).read_text().count("Traceback")
        self.check(not bugs, f"The bot's log has {bugs} tracebacks.")
        self.check(bool(answers.shown and self._storage.replayed), "Nobody got to play, so nothing was tested.")
        with self._reading() as database:
            totals = {what: database.execute(sql).fetchone()[0] for what, sql in _TOTALS.items()}
        self.figures |= {
            **answers.figures(),
            "Moves re-applied, and compared with the stored state": self._storage.replayed,
            **totals,
            "Messages in the channels": sum(map(len, self.discord.channels.values())),
            "  of which duplicates": channels.duplicates,
        }

    async def _repeat(self) -> None:
        """Deliver recent events again, of this life or the last.

        Discord refuses a second acknowledgement, which alone stops most. A new token lets one through to the database.
        """
        while True:
            await asyncio.sleep(self.chance.expovariate(1 / _REPEAT_EVERY))
            if recent := list(islice(reversed(self.discord.interactions.values()), len(self.groups))):
                first = self.chance.choice(recent)
                again = Interaction(first.seat, first.data, first.message, first.id)
                await self.discord.deliver(first if self.chance.random() < 0.2 else again)

    def _answers(self) -> Answers:
        with self._reading() as database:
            return Answers(self.discord.interactions.values(), database)

    def _reading(self) -> closing[sqlite3.Connection]:
        """Read-only, so that the write-ahead log is left as it is for the bot to recover."""
        database = sqlite3.connect(f"{database_in(self._folder).resolve().as_uri()}?mode=ro", uri=True)
        database.row_factory = sqlite3.Row
        return closing(database)
