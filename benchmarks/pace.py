"""How long a round takes at the Daily pace, for four players who look in when it suits them and not when pinged."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.ratio import Row
from bot.autoplay.player import choose
from bot.engine.verbs import Action
from bot.rules.editions import shipped
from bot.services.caller import Caller
from bot.services.campaigns.desk import CampaignDesk
from bot.services.catalogue import Catalogue
from bot.services.lobby import Lobby
from bot.services.tables import Tables, started
from bot.services.tempo import Tempo
from bot.services.timekeeper import Timekeeper
from bot.services.turns import Turns
from bot.store.database import Database
from bot.store.games import Games
from bot.store.library import Uploads

_MISSIONS = ("closing-time", "evensong", "dead-air", "detention", "landing-lights", "digital-clues", "secret-lab")
_GAMES = 3
# Los Angeles, Berlin twice, and Tokyo.
_UTC_OFFSETS = {1: -8, 2: 1, 3: 1, 4: 9}
# Morning, midday and evening on their own clocks, each give or take an hour.
_LOOKS = (8, 13, 20)
_MISSED_DAYS = 0.1
_START = datetime(2027, 1, 4, 12, tzinfo=UTC)
_TARGET = 1


def _looks(seed: str) -> Iterator[tuple[datetime, int]]:
    """Yield each time that a player looks in, in order."""
    chance, ahead = Random(seed), list[tuple[datetime, int]]()
    for midnight in (_START.replace(hour=0) + timedelta(days=day) for day in count()):
        for user, offset in _UTC_OFFSETS.items():
            if chance.random() >= _MISSED_DAYS:
                ahead += [(midnight + timedelta(hours=hour - offset + chance.uniform(-1, 1)), user) for hour in _LOOKS]
        # Nobody's next day begins before this.
        soonest = midnight + timedelta(hours=24 + min(_LOOKS) - 1 - max(_UTC_OFFSETS.values()))
        yield from sorted(look for look in ahead if _START < look[0] < soonest)
        ahead = [look for look in ahead if look[0] >= soonest]


async def _play(tables: Tables, catalogue: Catalogue, channel: int, mission: str, seed: str) -> tuple[timedelta, int]:
    """Return how long a game took, and its rounds."""
    lobby, turns, campaigns = Lobby(tables, lambda: seed), Turns(tables), CampaignDesk(tables, catalogue, lambda: seed)
    timekeeper, at = Timekeeper(tables, campaigns.deadlines), _START
    await lobby.open(Caller(1, "1", 1, channel, at), shipped()[mission])
    for user in list(_UTC_OFFSETS)[1:]:
        await lobby.join(Caller(user, str(user), 1, channel, at))
    table = await lobby.start(Caller(1, "1", 1, channel, at))
    for now, user in _looks(seed):
        while table.live and (at := at + timedelta(minutes=5)) < now:
            if channel in await tables.games.timers.due(at.timestamp(), 1000):
                await timekeeper.attend(channel, at)
        caller = Caller(user, str(user), 1, channel, at := now)
        if (await tables.read(caller)).wait.paused:
            await Tempo(tables, campaigns.keeper).resume(caller)
        while (table := await tables.read(caller)).live and user in table.party.needed(game := started(table)):
            asked = (question.survivor for question in table.party.questions_for(game, user).values())
            move = choose(game, [*table.party.hand(user), *asked])
            if isinstance(move, Action):
                await turns.click(caller, table.id, table.revision, move, sure=True)
            else:
                await turns.answer(caller, table.id, move)
        if not table.live:
            break
    return datetime.fromtimestamp(table.wait.moved, UTC) - _START, started(table).state.round


async def _play_all(file: Path) -> list[tuple[timedelta, int]]:
    async with Database.open(file) as database:
        tables, games = Tables(Games(database)), [(mission, game) for mission in _MISSIONS for game in range(_GAMES)]
        return [
            await _play(tables, Catalogue(Uploads(database)), at, mission, f"{mission}/{game}")
            for at, (mission, game) in enumerate(games, 1)
        ]


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        games = [(took / timedelta(days=1), rounds) for took, rounds in asyncio.run(_play_all(Path(folder, "games")))]
    days, rounds = map(sum, zip(*games, strict=True))
    detail = f"{rounds:.0f} rounds in {len(games)} games; the slowest game {max(d / r for d, r in games):.2f}"
    yield Row("Daily pace: days a round", f"{days / rounds:.2f}", f"≤ {_TARGET}", days / rounds <= _TARGET, detail)
