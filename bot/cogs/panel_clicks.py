"""The controls of the panel: actions, answers and advice."""

import discord

from bot.cogs.desk import Desk
from bot.cogs.routes import on
from bot.cogs.turn import show_forecast
from bot.cogs.visit import Visit, caller_of
from bot.engine.play import Answer
from bot.engine.verbs import Action
from bot.rules.trade import Trade
from bot.services.tables import started
from bot.ui import advice
from bot.ui.controls import Control, Kind
from bot.ui.spelling import in_full, is_abridged, unspell
from bot.ui.trade import filled_in, trade_form


@on(Kind.PANEL)
async def _panel(visit: Visit, control: Control) -> None:
    await visit.show_panel(await visit.table(control.game), focus=control.value)


@on(Kind.FOLLOW, playing=True)
@on(Kind.ACT, playing=True)
async def _act(visit: Visit, control: Control) -> None:
    action = await _meant(visit, control)
    await visit.show_panel(await visit.desk.turns.click(visit.caller, control.game, control.number, action))


async def _meant(visit: Visit, control: Control) -> Action:
    action = unspell(control.value)
    return in_full(started(await visit.table(control.game)), action) if is_abridged(action) else action


@on(Kind.END_ALL, playing=True)
async def _end_all(visit: Visit, control: Control) -> None:
    await visit.show_panel(await visit.desk.turns.end_all(visit.caller, control.game, control.number))


@on(Kind.SURE, playing=True)
async def _anyway(visit: Visit, control: Control) -> None:
    turns, at = visit.desk.turns, (visit.caller, control.game, control.number)
    done = turns.click(*at, await _meant(visit, control), sure=True) if control.value else turns.end_all(*at, sure=True)
    await visit.show_panel(await done)


async def opens_trade_form(desk: Desk, interaction: discord.Interaction, control: Control) -> bool:
    """A form has to be the first response. A stale click goes on to be refused like any other."""
    action = unspell(control.value)
    if control.kind != Kind.ACT or action.verb != Trade.name or len(action.args) > 1:
        return False
    table = await desk.tables.find((await desk.tables.seated(caller_of(interaction), control.game)).channel)
    if not (table and table.game and table.id == control.game and table.shows(control.number)):
        return False
    figure, partner = (table.game.state.figures[survivor] for survivor in (action.survivor, *action.args))
    await interaction.response.send_modal(trade_form(table.game, figure, partner, control._replace(kind=Kind.TRADE)))
    return True


@on(Kind.TRADE, playing=True)
async def _trade(visit: Visit, control: Control) -> None:
    action = filled_in(unspell(control.value), visit.interaction.data or {})
    await visit.show_panel(await visit.desk.turns.click(visit.caller, control.game, control.number, action))


@on(Kind.ANSWER, playing=True)
async def _answer(visit: Visit, control: Control) -> None:
    answer = Answer(control.number, control.value)
    await visit.show_panel(await visit.desk.turns.answer(visit.caller, control.game, answer))


# Advice


@on(Kind.SUGGEST, playing=True)
async def _suggest(visit: Visit, control: Control) -> None:
    table, suggestion = await visit.desk.turns.suggestion(visit.caller, control.game)
    await visit.show_panel(table, advice=suggestion)


@on(Kind.FORECAST, playing=True)
async def _forecast(visit: Visit, control: Control) -> None:
    await show_forecast(visit, control.game, control.value)


@on(Kind.WHY)
async def _why(visit: Visit, control: Control) -> None:
    table, round_ = await visit.table(control.game), int(control.value.partition("/")[0])
    events, playing = (
        await visit.desk.tables.games.log.whole(table),
        table.live and table.party.player(visit.caller.user),
    )
    await visit.show(advice.why(table, started(table), events, round_, control.number, on_panel=bool(playing)))
