"""The clock of a Chronicles campaign: reminders, and defaults for those who are late or away."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from bot.chronicles.state import TEAM
from bot.pacing.waits import Call, Outage
from bot.services import reminders
from bot.services.caller import BOT, Caller, RefusedError
from bot.services.chronicles import waiting
from bot.services.chronicles.keeper import Chronicles
from bot.services.chronicles.sitting import Sitting
from bot.store.party import COMPUTER


class ChronicleDeadlines:
    """Defaults are taken once, and then not again until a person has played. So no story runs on by itself."""

    def __init__(self, chronicles: Chronicles) -> None:
        self._chronicles = chronicles
        self._profiles = chronicles.tables.games.profiles

    async def attend(self, channel: int, at: datetime, outages: Sequence[Outage]) -> None:
        table = await self._chronicles.store.latest(channel)
        if not (table and table.live and table.wait.calls):
            return
        caller = Caller(COMPUTER, BOT, table.guild, channel, at)
        with suppress(RefusedError):  # it has just been ended
            async with self._chronicles.hold(caller, table.id) as sitting:
                affairs = sitting.table.affairs
                affairs.wait = affairs.wait.extended(outages)
                sitting.place = next(iter(affairs.places.values()), channel)  # a fight's comes first
                if not _take_defaults(sitting):
                    await self._remind(sitting, outages)

    async def times(self, channel: int, now: float, outages: Sequence[Outage]) -> list[float]:
        table = await self._chronicles.store.latest(channel)
        if not (table and table.live and table.wait.calls):
            return []
        profiles = await self._profiles.of_all(player.id for player in table.party.people)
        returns = [player.away.until for player in table.party.people if player.away]
        return [*returns, *reminders.times(table.wait, profiles, table.guild, now, outages)]

    async def _remind(self, sitting: Sitting, outages: Sequence[Outage]) -> None:
        table, now = sitting.table, sitting.caller.at.timestamp()
        profiles = await self._profiles.of_all(call.user for call in table.wait.calls)
        if due := reminders.due(table.wait, profiles, table.guild, now, outages):
            table.affairs.wait = table.wait.with_reminded(due, now)
            by_place: dict[int, dict[int, Call]] = {}
            for call in sorted(due, key=lambda call: call.lapses):
                by_place.setdefault(waiting.place_of(table, call.user), {})[call.user] = call
            for place, calls in by_place.items():
                nudges = reminders.nudges(
                    table.game.title,
                    lambda call: waiting.chores(table, call.user),
                    [*calls.values()],
                    profiles,
                    table.guild,
                    now,
                    moves_on=True,
                )
                sitting.deliveries += [(place, nudge) for nudge in nudges]


def _take_defaults(sitting: Sitting) -> bool:
    table = sitting.table
    late = [call for call in table.wait.active if call.lapses and call.is_overdue(sitting.caller.at.timestamp())]
    owners = [name for call in late for name in table.party.hand(call.user)]
    place = waiting.place_of(table, late[0].user) if late and not table.game.fight else sitting.place
    if taken := bool(late) and waiting.cover(table.game, [*owners, TEAM], "Time is up, so the bot takes the defaults"):
        table.affairs.covered, sitting.place = True, place
    return taken
