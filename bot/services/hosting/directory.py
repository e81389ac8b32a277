"""Finds what is being played, whichever kind of thing it is."""

from collections.abc import Iterable
from contextlib import suppress

from bot.campaign.state import Campaign
from bot.campaign.team import Person
from bot.services.caller import RefusedError
from bot.services.tables import Tables
from bot.store.chronicles.table import GmTable
from bot.store.table import Table

Playing = Table | Campaign | GmTable


class Directory:
    """A campaign's mission in play stands for the campaign."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._games = tables.games

    async def in_channel(self, channel: int) -> list[Playing]:
        async with self._tables.lock(channel):
            return await self.current(channel)

    async def current(self, channel: int) -> list[Playing]:
        """The same as `in_channel`, for whoever holds the lock."""
        table, campaign = await self._games.latest(channel), await self._games.campaigns.latest(channel)
        table = table if table and table.live else None
        campaign = campaign if campaign and campaign.is_on and not (table and table.chapter) else None
        chronicle = await self._games.chronicles.latest(channel)
        found = table, campaign, chronicle if chronicle and chronicle.live else None
        return [each for each in found if each]

    async def in_channels(self, channels: Iterable[int]) -> list[Playing]:
        """Leave out a channel whose stored game cannot be read, which `doctor` names, so that it spoils no list."""
        found = []
        for channel in channels:
            with suppress(ValueError, KeyError):
                found += await self.in_channel(channel)
        return found

    async def in_server(self, guild: int) -> list[Playing]:
        return await self.in_channels(channel for _, channel in await self._games.servers.channels(guild))

    async def of_user(self, user: int, guild: int | None = None) -> list[Playing]:
        found = await self.in_channels(await self._games.channels_of(user, guild))
        return [each for each in found if user in players(each)]


def named(typed: str, among: Iterable[Playing]) -> Playing:
    """Return the one that has this key, or else this title."""
    fitting = [each for each in among if typed.strip().casefold() in (key(each), title(each).casefold())]
    if len(fitting) != 1:
        raise RefusedError(
            "Pick a game from the list that appears as you type. It has those of this server that you have a say over."
        )
    return fitting[0]


def key(each: Playing) -> str:
    kind = "game" if isinstance(each, Table) else "campaign" if isinstance(each, Campaign) else "chronicle"
    return f"{kind}-{each.id}"


def title(each: Playing) -> str:
    if isinstance(each, Table):
        return each.chapter.campaign if each.chapter else each.scenario.box.mission.title
    return each.story.outline.title if isinstance(each, Campaign) else each.game.title


def host_name(each: Playing) -> str:
    return each.host.name if isinstance(each, Campaign) else each.party.host_name


def is_run_by(each: Playing, user: int) -> bool:
    if isinstance(each, GmTable):
        return each.is_gm(user)
    return user == (each.host.id if isinstance(each, Campaign) else each.party.host)


def people(each: Playing) -> list[Person]:
    seated = (each.host, *each.team.people) if isinstance(each, Campaign) else each.party.people
    return [*{one.id: Person(one.id, one.name) for one in seated}.values()]


def players(each: Playing) -> list[int]:
    return [person.id for person in people(each)]
