"""The one way to a stored Chronicles campaign: under its channel's lock."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.chronicles import flow
from bot.chronicles.naming import RuleError
from bot.chronicles.state import Chronicle
from bot.engine.chance import Chance
from bot.pacing.paces import Pace
from bot.services.caller import Caller, RefusedError, refusing
from bot.services.calls import mentions
from bot.services.chronicles import bulletins, waiting
from bot.services.chronicles.sitting import Sitting
from bot.services.hosting.admission import require_room
from bot.services.hosting.limits import require_within_length
from bot.services.tables import Tables, once
from bot.store.chronicles.log import Step
from bot.store.chronicles.table import Affairs, GmTable
from bot.store.chronicles.tables import CHRONICLE
from bot.store.outbox import Nudge
from bot.store.party import COMPUTER, Party, Player


class Chronicles:
    """A campaign belongs to the channel where it began, and is played in that channel's threads too."""

    def __init__(self, tables: Tables, new_seed: Callable[[], str]) -> None:
        self.tables = tables
        self.store = tables.games.chronicles
        self._new_seed = new_seed

    async def find(self, caller: Caller) -> GmTable | None:
        return await self.store.latest(caller.channel, caller.parent)

    async def is_meant(self, caller: Caller) -> bool:
        """Whether a command that the board game shares is about a Chronicles campaign here."""
        table, game = await self.find(caller), await self.tables.find(caller.channel)
        return bool(table and table.live and not (game and game.live))

    async def read(self, caller: Caller, chronicle: int | None = None) -> Sitting:
        """Return the campaign, live or over, to look at. With `chronicle`, refuse unless it is that one."""
        table = await self.find(caller)
        if chronicle is not None and (table is None or table.id != chronicle):
            raise RefusedError("That belongs to a campaign that is over. /chronicle status shows the one here.")
        if table is None:
            raise RefusedError("There is no Chronicles campaign here. A GM starts one with /chronicle new.")
        profiles = await self.tables.games.profiles.of_all(player.id for player in table.party.people)
        absences = {user: each.away_from(table.guild, caller.second) for user, each in profiles.items()}
        players = tuple(player._replace(away=absences[player.id]) for player in table.party.people)
        table.affairs.party = replace(table.party, players=players)
        return Sitting(caller, table)

    async def begin(self, caller: Caller, title: str, pace: Pace) -> Sitting:
        async with self.tables.lock(caller.channel):
            if (old := await self.find(caller)) and old.live:
                raise RefusedError(f"{old.game.title} is being played here. Use another channel, or /chronicle end.")
            await require_room(self.tables, caller)
            affairs = Affairs(Party(caller.user, (Player(caller.user, caller.name),)), [caller.user], pace)
            game = Chronicle(title, Chance(self._new_seed()))
            sitting = Sitting(caller, GmTable(0, caller.guild, caller.channel, game, affairs))
            sitting.undoable = False
            game.tell("scene", title)
            game.tell("gm", f"A Zombicide: Chronicles campaign, with {caller.name} as its GM. Session Z begins.")
            game.tell(
                "move", "To join, take a ready Survivor with /character pick, or make one with /character create."
            )
            await self._commit(sitting, b"")
            return sitting

    @asynccontextmanager
    async def hold(self, caller: Caller, chronicle: int | None = None) -> AsyncIterator[Sitting]:
        """Lock the live campaign, and commit what is done to it as one step."""
        channel = (await self.read(caller, chronicle)).table.channel
        async with self.tables.lock(channel), self.step(caller, chronicle) as sitting:
            yield sitting

    @asynccontextmanager
    async def step(self, caller: Caller, chronicle: int | None = None) -> AsyncIterator[Sitting]:
        """The same as `hold`, for whoever holds the lock."""
        sitting = await self.read(caller, chronicle)
        if not sitting.table.live:
            raise RefusedError("That campaign is over. /chronicle export still gives its log.")
        await self._leave_closed_threads(sitting)
        before = CHRONICLE.dump_json(sitting.game)
        with refusing(RuleError):
            yield sitting
            if sitting.table.live:
                require_within_length(caller, sitting.table.revision, "chronicle")
            await self._commit(sitting, before)

    async def _leave_closed_threads(self, sitting: Sitting) -> None:
        """What was asked in a thread that is deleted or shut to the bot is asked in the campaign's channel."""
        table, outbox = sitting.table, self.tables.games.outbox
        threads = {*table.affairs.places.values()} - {table.channel, sitting.caller.channel}
        closed = [thread for thread in threads if await outbox.is_parked(thread)]
        table.affairs.places |= {number: table.channel for number, at in table.affairs.places.items() if at in closed}

    async def _commit(self, sitting: Sitting, before: bytes) -> None:
        caller, table, game, affairs = sitting.caller, sitting.table, sitting.game, sitting.table.affairs
        flow.advance(game)
        is_play = any(not line.secret for line in game.lines)
        if (is_play or caller.user == COMPUTER) and not sitting.voids:
            waiting.cover(game, waiting.absent(table), "The bot takes the defaults", rounds=1)
        sitting.told, game.lines = game.lines, []
        affairs.covered &= not (is_play and caller.user != COMPUTER)
        earlier, actor = affairs.wait, caller.user if is_play else None
        affairs.wait = earlier.renewed(waiting.calls(table, caller.second), caller.second, actor)
        spared = [caller.user, *(player.id for player in table.party.people if player.away)]
        ping = [user for user in affairs.wait.newly_called(earlier, caller.second) if user not in spared]
        posts = bulletins.after_step(table, sitting.place, sitting.told, ping, grows=sitting.grows)
        sitting.deliveries = [*posts, *sitting.deliveries, *((sitting.place, each) for each in _tip_off(sitting))]
        changed = CHRONICLE.dump_json(game) != before
        undoable = sitting.undoable and bool(changed or sitting.told)
        if caller.in_private_thread:
            affairs.private_threads.add(caller.channel)
        thread = sitting.place if sitting.place in affairs.private_threads - {table.channel} else 0
        step = Step(
            caller.user, caller.name, caller.at, sitting.told, undoable, None, caller.interaction, thread=thread
        )
        with once():
            await self.store.save(
                table, step._replace(before=before if undoable and changed else None), sitting.deliveries, sitting.voids
            )


def _tip_off(sitting: Sitting) -> list[Nudge]:
    """Tell those who have a whisper or a blind roll to read. It is never sent, so closed DMs do not matter."""
    secrets = [line for line in sitting.told if line.secret and line.topic in ("whisper", "roll")]
    gms = sitting.table.affairs.gms * (bool(secrets) and not sitting.is_gm)
    readers = {*gms, *(user for line in secrets for user in line.to)} - {sitting.caller.user}
    text = f"🤫 {mentions(sorted(readers))}: there is something for your eyes only."
    return [Nudge("secret", text, sitting.caller.at.timestamp(), tuple(sorted(readers)))] * bool(readers)
