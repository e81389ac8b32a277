"""People who know only what Discord shows them, and play by its commands and buttons."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random

from benchmarks.loopback.records import Interaction, Json, Message, Seat, Tap, command
from benchmarks.loopback.stand_in import DEADLINE, StandIn
from bot.ui.controls import Kind

_PATIENCE = 30
# After a click that may get no answer.
_GLANCE = 0.5
_PANEL_MOVES = (Kind.ACT, Kind.ANSWER)
# What moves things on from a channel's message, the most pressing first.
_PUBLIC = (Kind.ANSWER, Kind.OWED, Kind.PANEL, Kind.START, Kind.REMATCH, Kind.GO_ON, Kind.FINISH)
_HOSTS = (Kind.START, Kind.REMATCH, Kind.GO_ON, Kind.FINISH)


@dataclass
class Group:
    """A channel's people, of whom the first is the host. `opening` is the command that begins their game.

    They pick among the moves on their panel at random. `advised` ones seat the computer and follow its suggestions, and
    so get further.
    """

    discord: StandIn
    guild: int
    channel: int
    users: tuple[int, ...]
    opening: Json
    chance: Random
    advised: bool = False
    panel: Message | None = None
    user: int = 0

    def __post_init__(self) -> None:
        self.discord.gateway.guilds.add(self.guild)

    @property
    def host(self) -> int:
        return self.users[0]

    @property
    def has_a_move(self) -> bool:
        return bool(_taps(self.panel, _PANEL_MOVES))

    async def step(self) -> Interaction:
        """Do the next thing, and wait for what comes of it."""
        return await self.send(self._on_the_panel() or self._from_the_channel())

    async def look(self, user: int | None = None) -> Interaction:
        return await self.send(self.typed(user or self.host, command("turn")))

    async def send(self, interaction: Interaction) -> Interaction:
        await self.discord.deliver(interaction)
        await _within(_GLANCE, interaction.done)
        if not interaction.acknowledged:
            await _within(DEADLINE - _GLANCE, interaction.done)
        if interaction.acknowledged and not interaction.is_silent:
            await _within(_PATIENCE, interaction.done)
        self.user, self.panel = interaction.seat.user, interaction.answer
        return interaction

    def typed(self, user: int, data: Json) -> Interaction:
        return Interaction(Seat(self.guild, self.channel, user), data)

    def tapped(self, user: int, message: Message, taps: list[Tap]) -> Interaction:
        return Interaction(Seat(self.guild, self.channel, user), self.chance.choice(taps).data, message)

    def move(self) -> Interaction:
        """Pick a kind of action first, or the many ways to walk and to reorganize would crowd out the rest."""
        assert self.panel
        taps = _taps(self.panel, _PANEL_MOVES)
        verb = _verb(self.chance.choice([*{_verb(tap): tap for tap in taps}.values()]))
        return self.tapped(self.user, self.panel, [tap for tap in taps if _verb(tap) == verb])

    def _on_the_panel(self) -> Interaction | None:
        if self.panel is None:
            return None
        luck, wants_advice = self.chance.random(), self.advised and "💡" not in self.panel.text
        kinds = [Kind.SURE, Kind.FOLLOW, Kind.OWED, *[Kind.UNDO] * (luck < 0.1), *[Kind.SUGGEST] * wants_advice]
        if taps := next(filter(None, (_taps(self.panel, [kind]) for kind in kinds)), None):
            return self.tapped(self.user, self.panel, taps)
        if not self.has_a_move:
            return None
        return self.typed(self.user, command("end-turn")) if luck > 0.9 else self.move()

    def _from_the_channel(self) -> Interaction:
        post = next(reversed(self.discord.channels[self.channel].values()), None)
        kind = next((kind for kind in _PUBLIC if _taps(post, [kind])), None)
        if post is None or kind is None:
            return self._unprompted()
        if kind is Kind.START:
            if late := [user for user in self.users[1:] if str(user) not in post.text]:
                return self.typed(late[0], command("game join"))
            if self.advised and (seat := [tap for tap in _taps(post, [Kind.COMPUTER]) if tap.control.number]):
                return self.tapped(self.host, post, seat)
        user = self.host if kind in _HOSTS else self.chance.choice(post.mentioned or self.users)
        return self.tapped(user, post, _taps(post, [kind]))

    def _unprompted(self) -> Interaction:
        """With no button in sight, either there is no game or the channel is behind."""
        if self.chance.random() < 0.5:
            return self.typed(self.chance.choice(self.users), command("turn"))
        return self.typed(self.host, self.opening)


class Troupe(Group):
    """A GM, who calls for checks and fights, and the players of a Chronicles campaign."""

    def _unprompted(self) -> Interaction:
        if not self.discord.channels[self.channel]:
            return self.typed(self.host, self.opening)
        player = self.chance.choice(self.users[1:])
        if self.chance.random() < 0.2:
            return self.typed(player, command("character pick", archetype=self.chance.choice(_ARCHETYPES)))
        return self.typed(*self.chance.choice([(self.host, each) for each in _GM] + [(player, _CHECK)]))


_ARCHETYPES = ("reno", "yuka", "lateesha")
_GM = (command("gm say", text="Rain."), command("gm check", action="spot"), command("encounter horde"))
_CHECK = command("check", action="security")


@asynccontextmanager
async def playing(groups: Iterable[Group], pause: float) -> AsyncIterator[None]:
    """Have them all play meanwhile, each with so many seconds between taps on average."""

    async def play(group: Group) -> None:
        while True:
            await asyncio.sleep(group.chance.uniform(0, 2 * pause))
            await group.step()

    async with asyncio.TaskGroup() as everyone:
        tasks = [everyone.create_task(play(group)) for group in groups]
        yield
        for task in tasks:
            task.cancel()


def _taps(message: Message | None, kinds: Collection[Kind]) -> list[Tap]:
    """Leave out trades, which open a form."""
    return [tap for tap in (message.taps if message else ()) if tap.control.kind in kinds and _verb(tap) != "trade"]


def _verb(tap: Tap) -> str:
    return tap.control.value.partition("/")[2].partition("/")[0]


async def _within(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
