"""Buttons, selects and forms, routed by what their `custom_id` says."""

from typing import Any

import discord
from discord.ext import commands

from bot.cogs import campaign_clicks, table_clicks  # noqa: F401 (they add their routes)
from bot.cogs.chronicles import clicks  # noqa: F401
from bot.cogs.desk import DeskCog, Visit, caller_of
from bot.cogs.dice import show_odds, show_roll
from bot.cogs.game import show_log
from bot.cogs.library import show_catalogue
from bot.cogs.routes import ROUTES, on
from bot.cogs.turn import show_forecast
from bot.content.names import listed
from bot.engine.play import Answer
from bot.engine.verbs import Action
from bot.render.guide import FIRST_PAGE, GUIDE
from bot.rules.trade import Trade
from bot.services.caller import RefusedError
from bot.services.motions import ASKED
from bot.services.rolls.reading import read
from bot.services.rolls.roller import Wish
from bot.services.tables import started
from bot.store.table import private_channel
from bot.ui import advice, dice, reports
from bot.ui.controls import Control, Kind, clicked, in_full, is_abridged, unspell
from bot.ui.permissions import missing_to_open_thread
from bot.ui.replies import Reply
from bot.ui.story import story
from bot.ui.trade import filled_in, trade_form

_A_WEEK: Any = 7 * 24 * 60


class ClicksCog(DeskCog):
    """Hears every component of every message that the bot has ever sent."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = clicked(interaction.data)
        if control is None or not await self.desk.door.admits(interaction):
            return
        if not await self._opens_trade_form(interaction, control):
            route = ROUTES[control.kind]
            game = control.game if route.of_a_game else 0
            async with self.visit(interaction, route.acknowledge, playing=route.playing, game=game) as visit:
                await route.handle(visit, control)

    async def _opens_trade_form(self, interaction: discord.Interaction, control: Control) -> bool:
        """A form has to be the first response. A stale click goes on to be refused like any other."""
        action = unspell(control.value)
        if control.kind != Kind.ACT or action.verb != Trade.name or len(action.args) > 1:
            return False
        table = await self.desk.tables.find(
            (await self.desk.tables.seated(caller_of(interaction), control.game)).channel
        )
        if not (table and table.game and table.id == control.game and table.shows(control.number)):
            return False
        figure, partner = (table.game.state.figures[survivor] for survivor in (action.survivor, *action.args))
        await interaction.response.send_modal(
            trade_form(table.game, figure, partner, control._replace(kind=Kind.TRADE))
        )
        return True


# The lobby


@on(Kind.JOIN, Reply.if_needed)
async def _join(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.join(visit.caller, control.value, control.game)


@on(Kind.PUT_BACK, Reply.if_needed)
async def _put_back(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.put_back(visit.caller, control.value, control.game)


@on(Kind.PICK, Reply.if_needed)
async def _pick(visit: Visit, control: Control) -> None:
    kind, _, survivor = control.value.partition("/")
    await ROUTES[Kind(kind)].handle(visit, control._replace(value=survivor))


@on(Kind.TEAM, Reply.if_needed)
async def _switch_team(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.switch_team(visit.caller, control.game, int(control.value))


@on(Kind.FIRST_LEADER, Reply.if_needed)
async def _lead(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.lead(visit.caller, control.game, control.value)


@on(Kind.LEAVE, Reply.if_needed)
async def _leave(visit: Visit, control: Control) -> None:
    await visit.desk.leaving.leave(visit.caller, control.game, lobby_only=True)


@on(Kind.START, Reply.if_needed, playing=True)
async def _start(visit: Visit, control: Control) -> None:
    await visit.call_the_roll()
    await visit.desk.lobby.start(visit.caller, control.game)


@on(Kind.COMPUTER, Reply.if_needed)
async def _seat_computer(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.seat_computer(visit.caller, control.game, wanted=bool(control.number))


@on(Kind.OPTION, Reply.if_needed)
async def _toggle(visit: Visit, control: Control) -> None:
    await visit.desk.lobby.toggle(visit.caller, control.game, control.value)


@on(Kind.REMATCH, Reply.if_needed)
async def _rematch(visit: Visit, control: Control) -> None:
    if visit.caller.channel == private_channel(visit.caller.user):
        await visit.show_panel(await visit.desk.tutorial.open(visit.caller))
    else:
        await visit.desk.lobby.rematch(visit.caller, control.game)


@on(Kind.THREAD, Reply.if_needed)
async def _move_to_thread(visit: Visit, control: Control) -> None:
    channel, table = visit.interaction.channel, await visit.desk.lobby.check_move(visit.caller, control.game)
    if not isinstance(channel, discord.TextChannel):
        raise RefusedError("A thread cannot be opened from here. The game plays just as well where it is.")
    if missing := missing_to_open_thread(visit.interaction):
        raise RefusedError(f"The bot needs {listed(missing)} for that. Ask a moderator, or play in this channel.")
    title = table.chapter.campaign if table.chapter else table.scenario.box.mission.title
    thread = await channel.create_thread(name=title, message=visit.interaction.message, auto_archive_duration=_A_WEEK)
    await visit.desk.lobby.move(visit.caller, thread.id, control.game)
    visit.desk.courier.wake(thread.id)


# Playing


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


# Dice


@on(Kind.ROLL, Reply.at_once)
async def _roll(visit: Visit, control: Control) -> None:
    assert visit.interaction.message
    await show_roll(visit, _wish(visit.interaction.message), private=visit.interaction.message.flags.ephemeral)


@on(Kind.ODDS, Reply.apart)
async def _odds(visit: Visit, control: Control) -> None:
    assert visit.interaction.message
    await show_odds(visit, _wish(visit.interaction.message), private=True)


def _wish(shown: discord.Message) -> Wish:
    text, label = dice.asked_in(shown)
    return Wish(read(text), text, label)


@on(Kind.SAVED)
async def _saved(visit: Visit, control: Control) -> None:
    await visit.show(dice.saved_list((await visit.desk.roller.saved.of(visit.caller.user)).values(), control.number))


# Everything else


@on(Kind.BOARD)
async def _board(visit: Visit, control: Control) -> None:
    await visit.show(await reports.board(await visit.table(control.game), control.value))


@on(Kind.STORY)
async def _story(visit: Visit, control: Control) -> None:
    table = await visit.table(control.game)
    await visit.show(story(table.id, started(table).public(), control.value))


@on(Kind.LOG)
async def _log(visit: Visit, control: Control) -> None:
    await show_log(visit, control.game, control.number)


@on(Kind.LIBRARY)
async def _library(visit: Visit, control: Control) -> None:
    await show_catalogue(visit, control.number)


@on(Kind.HELP)
async def _help(visit: Visit, control: Control) -> None:
    await visit.show(reports.guide(control.value if control.value in GUIDE else FIRST_PAGE))


@on(Kind.END)
async def _end(visit: Visit, control: Control) -> None:
    table = await visit.desk.leaving.end(visit.caller, control.game)
    advice = "`/campaign status` shows what comes next" if table.chapter else "`/game new` starts another"
    await visit.say(f"🗳️ {ASKED}" if table.live else f"The game is over. {advice}.")


@on(Kind.CARRY_ON)
async def _carry_on(visit: Visit, control: Control) -> None:
    await visit.say("Nothing was changed.")
