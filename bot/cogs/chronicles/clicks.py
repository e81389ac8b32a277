"""The controls of Chronicles. In these, a control's `game` is the campaign."""

from dataclasses import replace
from typing import Any

from bot.cogs.chronicles.base import commit, show_log, show_status
from bot.cogs.routes import on_campaign, quietly
from bot.cogs.visit import Visit
from bot.render.markdown import plain
from bot.services.caller import RefusedError
from bot.services.chronicles import seats
from bot.services.chronicles.sitting import Sitting
from bot.ui.chronicles import log, status
from bot.ui.chronicles.creation import panel
from bot.ui.controls import Control, Kind
from bot.ui.replies import is_on_a_copy

_DRAFT_FIELDS = ("attributes", "strong", "weak", "favored")


@on_campaign(Kind.OWED, quietly)
async def _answer(visit: Visit, control: Control) -> None:
    def answer(sitting: Sitting) -> None:
        sitting.grows = not is_private
        sitting.answer(control.number, control.value)

    is_private = is_on_a_copy(visit.interaction)
    try:
        sitting = await commit(visit, answer, control.game)
    except RefusedError as error:
        await show_status(visit, control.game, f"⚠️ {plain(str(error))}")
        return
    if any(line.secret and sitting.table.shows(line, visit.caller.user) for line in sitting.told):
        await visit.show(status.outcome(sitting))
    elif is_private:
        await visit.show(await status.status(sitting))


@on_campaign(Kind.MY_MOVES)
async def _my_moves(visit: Visit, control: Control) -> None:
    await show_status(visit, control.game)


@on_campaign(Kind.MY_SHEET)
@on_campaign(Kind.SHEET_TEXT)
async def _sheet(visit: Visit, control: Control) -> None:
    table = (await visit.desk.chronicles.read(visit.caller, control.game)).table
    if (who := table.game.characters.get(control.value.partition("/")[0])) is None:
        raise RefusedError("That Survivor is no longer in the campaign. /chronicle status shows who is.")
    is_text = control.kind is Kind.SHEET_TEXT
    await visit.show(status.text_sheet(table, who, control.number) if is_text else await status.drawn_sheet(table, who))


@on_campaign(Kind.TALE)
async def _tale(visit: Visit, control: Control) -> None:
    part, _, turned = control.value.partition("/")
    if part == status.SHELTER:
        await visit.show(status.shelter(await visit.desk.chronicles.read(visit.caller, control.game), control.number))
        return
    await show_log(visit, part if part in log.PARTS else "all", control.game, control.number if turned else None)


@on_campaign(Kind.TAKE_BACK)
async def _take_back(visit: Visit, control: Control) -> None:
    history = visit.desk.history
    sitting = await commit(visit, lambda it: history.undo(it, control.number, only_latest=True), control.game)
    await visit.show(status.outcome(sitting))


@on_campaign(Kind.DRAFT)
async def _draft(visit: Visit, control: Control) -> None:
    data: Any = visit.interaction.data
    chosen: Any = tuple(word for value in data["values"] for word in value.split())
    change = {field: chosen for field in _DRAFT_FIELDS if data["custom_id"].endswith(f":{field}")}
    sitting = await commit(visit, lambda it: seats.redraft(it, lambda old: replace(old, **change)), control.game)
    await visit.show(panel(control.game, seats.draft(sitting)))


@on_campaign(Kind.DRAFTED)
async def _drafted(visit: Visit, control: Control) -> None:
    sitting = await commit(visit, lambda it: seats.finish_draft(it, with_prologue=bool(control.number)), control.game)
    await visit.show(await status.drawn_sheet(sitting.table, [*sitting.game.characters.values()][-1]))


@on_campaign(Kind.END_CHRONICLE)
async def _end(visit: Visit, control: Control) -> None:
    await visit.show(status.outcome(await commit(visit, seats.end, control.game)))
