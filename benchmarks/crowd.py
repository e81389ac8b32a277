"""Games in progress, for the real process to find in its database, and the people who play them."""

from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.loopback.players import Group
from benchmarks.loopback.process import database_in, vault_in
from benchmarks.loopback.records import command
from benchmarks.loopback.stand_in import StandIn
from benchmarks.service import Service
from bot.autoplay.simulation import random_policy
from bot.content.mission import TEAM
from bot.rules.editions import shipped
from bot.services.tables import started

ACTIVE = 200
_PEOPLE = (3, 1, 6, 2, 4)
_MOST_MOVES = 50


async def crowd(discord: StandIn, folder: Path) -> list[Group]:
    """Spread them evenly over every shipped mission for six, which is the worst case for the caches."""
    missions = (each for each in shipped().values() if len(each.box.team) == TEAM)
    groups, chance = [], Random(0)
    async with Service.open(database_in(folder)) as service:
        for channel, scenario, people in zip(range(1, ACTIVE + 1), cycle(missions), cycle(_PEOPLE)):
            table = None
            while not (table and table.live):
                table = await service.start(await service.gather(channel, scenario, people))
                table = await service.hurry(table, random_policy(str(table.id)), chance.randrange(_MOST_MOVES))
            users, again = tuple(each.id for each in table.party.people), command("game new", mission=scenario.box.id)
            groups.append(Group(discord, table.guild, channel, users, again, Random(channel)))
            groups[-1].user = table.party.needed(started(table))[0]
    vault_in(folder).back_up(datetime.now(UTC), "daily")  # or the bot would make the day's as it starts
    return groups
