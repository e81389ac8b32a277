"""The controls of Chronicles. In these, a control's `game` is the campaign."""

from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from bot.cogs.chronicles.base import commit, show_log, show_status
from bot.cogs.desk import DeskCog, Visit
from bot.render.markdown import plain
from bot.services.caller import RefusedError
from bot.services.chronicles import seats
from bot.services.chronicles.sitting import Sitting
from bot.ui.chronicles import log, status
from bot.ui.chronicles.creation import panel
from bot.ui.controls import Control, Kind, clicked
from bot.ui.replies import Reply

_DRAFT_FIELDS = ("attributes", "strong", "weak", "favored")


class ChronicleClicksCog(DeskCog):
    """An answer on the public message needs no reply. One on a private copy brings that up to date."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = clicked(interaction.data)
        if control is None or control.kind not in _HANDLERS:
            return
        is_silent = control.kind is Kind.OWED and not _is_private(interaction)
        async with self.visit(interaction, Reply.if_needed if is_silent else Reply.in_place) as visit:
            await _HANDLERS[control.kind](visit, control)


def _is_private(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


async def _answer(visit: Visit, control: Control) -> None:
    def answer(sitting: Sitting) -> None:
        sitting.grows = not is_private
        sitting.answer(control.number, control.value)

    is_private = _is_private(visit.interaction)
    try:
        sitting = await commit(visit, answer, control.game)
    except RefusedError as error:
        await show_status(visit, control.game, f"⚠️ {plain(str(error))}")
        return
    if any(line.secret and sitting.table.shows(line, visit.caller.user) for line in sitting.told):
        await visit.show(status.outcome(sitting))
    elif is_private:
        await visit.show(await status.status(sitting))


async def _my_moves(visit: Visit, control: Control) -> None:
    await show_status(visit, control.game)


async def _sheet(visit: Visit, control: Control) -> None:
    table = (await visit.desk.chronicles.read(visit.caller, control.game)).table
    if (who := table.game.characters.get(control.value.partition("/")[0])) is None:
        raise RefusedError("That Survivor is no longer in the campaign. /chronicle status shows who is.")
    is_text = control.kind is Kind.SHEET_TEXT
    await visit.show(status.text_sheet(table, who, control.number) if is_text else await status.drawn_sheet(table, who))


async def _tale(visit: Visit, control: Control) -> None:
    part, _, turned = control.value.partition("/")
    if part == status.SHELTER:
        await visit.show(status.shelter(await visit.desk.chronicles.read(visit.caller, control.game), control.number))
        return
    await show_log(visit, part if part in log.PARTS else "all", control.game, control.number if turned else None)


async def _take_back(visit: Visit, control: Control) -> None:
    history = visit.desk.history
    sitting = await commit(visit, lambda it: history.undo(it, control.number, only_latest=True), control.game)
    await visit.show(status.outcome(sitting))


async def _draft(visit: Visit, control: Control) -> None:
    data: Any = visit.interaction.data
    chosen: Any = tuple(word for value in data["values"] for word in value.split())
    change = {field: chosen for field in _DRAFT_FIELDS if data["custom_id"].endswith(f":{field}")}
    sitting = await commit(visit, lambda it: seats.redraft(it, lambda old: replace(old, **change)), control.game)
    await visit.show(panel(control.game, seats.draft(sitting)))


async def _drafted(visit: Visit, control: Control) -> None:
    sitting = await commit(visit, lambda it: seats.finish_draft(it, with_prologue=bool(control.number)), control.game)
    await visit.show(await status.drawn_sheet(sitting.table, [*sitting.game.characters.values()][-1]))


async def _end(visit: Visit, control: Control) -> None:
    await visit.show(status.outcome(await commit(visit, seats.end, control.game)))


_HANDLERS = {
    Kind.OWED: _answer,
    Kind.MY_MOVES: _my_moves,
    Kind.MY_SHEET: _sheet,
    Kind.SHEET_TEXT: _sheet,
    Kind.TALE: _tale,
    Kind.TAKE_BACK: _take_back,
    Kind.DRAFT: _draft,
    Kind.DRAFTED: _drafted,
    Kind.END_CHRONICLE: _end,
}
