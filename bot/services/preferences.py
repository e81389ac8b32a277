"""A user's own settings: when to be reminded, what to be asked, and when they are away."""

from collections.abc import Callable
from dataclasses import replace

from bot.campaign.team import Person
from bot.pacing.paces import HOUR
from bot.rules.stakes import Chore
from bot.services import times
from bot.services.caller import Caller, RefusedError
from bot.services.hosting.directory import Directory, Playing, players
from bot.services.moves import Moves
from bot.services.tables import Tables
from bot.store.party import COMPUTER, Away
from bot.store.profiles import Ask, Profile
from bot.store.table import Table

_NIGHT = (22, 8)


class Preferences:
    """A change sets the timers of the user's games, which then catch up with it."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._games = tables.games

    async def of(self, user: int) -> Profile:
        return await self._games.profiles.of(user)

    async def remind(
        self, caller: Caller, zone: str | None, quiet: str | None, snooze: int | None, *, by_dm: bool | None
    ) -> Profile:
        """Change whatever is given. A first time zone brings quiet hours with it. `snooze` is in hours."""

        def change(old: Profile) -> Profile:
            new = replace(old, by_dm=old.by_dm if by_dm is None else by_dm)
            if zone:
                new = replace(new, zone=times.read_zone(zone), quiet=old.quiet if old.zone else _NIGHT)
            if quiet:
                new = replace(new, quiet=times.read_quiet_hours(quiet))
            if new.quiet and not new.zone:
                raise RefusedError("Quiet hours need your time zone. Fill that in too, such as Berlin or UTC-5.")
            return (
                new if snooze is None else replace(new, snoozed_until=snooze and caller.at.timestamp() + snooze * HOUR)
            )

        return await self._change(caller, change)

    async def snooze(self, caller: Caller, hours: int) -> float:
        return (await self.remind(caller, None, None, hours, by_dm=None)).snoozed_until

    async def order(self, caller: Caller, chore: Chore, ask: Ask) -> Profile:
        return await self._change(caller, lambda old: replace(old, orders={**old.orders, chore: ask}))

    async def games(self, caller: Caller) -> list[Playing]:
        return await Directory(self._tables).of_user(caller.user, caller.guild)

    async def check_stand_in(self, caller: Caller, stand_in: Person) -> bool:
        """Refuse anyone who is a teammate in none of the caller's games. Return whether they are one in all."""
        found = await self.games(caller)
        if not any(with_them := [stand_in.id in _teammates(each, caller.user) for each in found]):
            where = "your rival" if any(stand_in.id in players(each) for each in found) else "in none of your games"
            raise RefusedError(f"{stand_in.name} is {where}. Name a teammate, or leave that out.")
        return all(with_them)

    async def go_away(self, caller: Caller, until: str, stand_in: int = COMPUTER) -> Away:
        """Be away from every game on this server. The stand-in plays wherever they have a seat."""
        if stand_in == caller.user:
            raise RefusedError("You cannot stand in for yourself. Name a teammate, or leave it out for the computer.")
        away = Away(times.read_date(until, caller.at, (await self.of(caller.user)).clock), stand_in)
        await self._change(caller, lambda old: replace(old, away={**old.away, caller.guild: away}))
        return away

    async def come_back(self, caller: Caller) -> None:
        """End an absence, also one that the bot has assumed after missed deadlines."""
        was_away = (await self.of(caller.user)).away_from(caller.guild, caller.at.timestamp())
        await self._change(caller, lambda old: old.back_in(caller.guild))
        channels = await self._games.channels_of(caller.user, caller.guild)
        missed = [await self._forgive(caller._replace(channel=each, interaction=None)) for each in channels]
        if not (was_away or any(missed)):
            raise RefusedError("You are not away. /games shows where you are needed.")

    async def _forgive(self, caller: Caller) -> bool:
        async with self._tables.lock(caller.channel):
            table = await self._games.latest(caller.channel)
            player = table.party.player(caller.user) if table and table.live else None
            if not (table and player and player.missed):
                return False
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, party=table.party.with_player(player._replace(missed=0)))
            moves.tell(moves.absence(player, None))
            await moves.commit("back")
            return True

    async def _change(self, caller: Caller, change: Callable[[Profile], Profile]) -> Profile:
        profile = await self._games.profiles.change(caller.user, change)
        await self._games.timers.wake(await self._games.channels_of(caller.user), caller.at.timestamp())
        return profile


def _teammates(each: Playing, user: int) -> set[int]:
    rivals = each.party.rivals(each.game, user) if isinstance(each, Table) and each.game else []
    return set(players(each)) - {rival.id for rival in rivals}
