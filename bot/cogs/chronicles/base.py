"""What the cogs of Chronicles share: each command hands one deed to the service."""

from collections.abc import Callable, Iterable
from inspect import isawaitable

import discord

from bot.chronicles.character import Character
from bot.chronicles.state import Chronicle
from bot.cogs.base import DeskCog
from bot.cogs.visit import Visit
from bot.services.chronicles.sitting import Sitting
from bot.ui.chronicles import log, status
from bot.ui.permissions import missing_to_post

_NO_GM = "⚠️ The GM has left the server. A moderator can name another with `/chronicle gm`, or use `/chronicle end`."


class TableCog(DeskCog):
    """Every answer is private, since a public one shows everyone the command's options."""

    async def play(self, interaction: discord.Interaction, deed: Callable[[Sitting], object]) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(status.outcome(await commit(visit, deed), missing_to_post(interaction)))

    async def as_gm(self, interaction: discord.Interaction, deed: Callable[[Chronicle], object]) -> None:
        def checked(sitting: Sitting) -> None:
            sitting.require_gm()
            deed(sitting.game)

        await self.play(interaction, checked)

    async def as_player(
        self,
        interaction: discord.Interaction,
        survivor: str | None,
        deed: Callable[[Chronicle, Character], object],
        prose: str | None = None,
    ) -> None:
        def checked(sitting: Sitting) -> None:
            who = sitting.survivor(survivor)
            sitting.narrate(who, prose)
            deed(sitting.game, who)

        await self.play(interaction, checked)

    async def report(self, interaction: discord.Interaction, lines: Callable[[Sitting], Iterable[str]]) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(status.report(lines(await self.desk.chronicles.read(visit.caller))))


async def commit(visit: Visit, deed: Callable[[Sitting], object], chronicle: int | None = None) -> Sitting:
    async with visit.desk.chronicles.hold(visit.caller, chronicle) as sitting:
        if isawaitable(doing := deed(sitting)):
            await doing
    for place, _ in sitting.deliveries:
        visit.desk.courier.wake(place)
    return sitting


async def show_status(visit: Visit, chronicle: int | None = None, notice: str = "") -> None:
    await visit.show(await status.status(await visit.desk.chronicles.read(visit.caller, chronicle), notice))


async def show_roll_call(visit: Visit) -> None:
    """Show the status, after going on without whoever has left the server."""
    desk, caller = visit.desk, visit.caller
    channel = (await desk.chronicles.read(caller)).table.channel
    gone = await desk.call_the_roll(channel, caller.at, caller.user)
    desk.courier.wake(channel)
    sitting = await desk.chronicles.read(caller)
    await visit.show(await status.status(sitting, _NO_GM * gone.issuperset(sitting.table.affairs.gms)))


async def show_log(visit: Visit, part: str, chronicle: int | None = None, page: int | None = None) -> None:
    sitting, history = await visit.desk.chronicles.read(visit.caller, chronicle), visit.desk.history
    steps = await (
        history.recap(sitting) if part == "recap" else history.visible(sitting, secret=part == "secrets" or None)
    )
    await visit.show(log.log_page(sitting.table, steps, part, page))
