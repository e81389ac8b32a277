"""The controls that keep a game going between turns: pace, plans, settings, undo and rewind."""

from bot.cogs.planning import show_done, show_recap, show_skills
from bot.cogs.routes import on
from bot.cogs.visit import Visit
from bot.pacing.paces import Pace
from bot.render.markdown import plain, timestamp
from bot.rules.stakes import Chore
from bot.services.rewinding import chosen_start
from bot.store.profiles import Ask
from bot.ui import preferences, rewind
from bot.ui.controls import Control, Kind
from bot.ui.nudges import SNOOZE_HOURS
from bot.ui.replies import Reply


@on(Kind.PACE, Reply.if_needed)
async def _pace(visit: Visit, control: Control) -> None:
    """An option is a pace, or else whether messages are to be compact."""
    pace = next((each for each in Pace if each == control.value), None)
    await visit.desk.tempo.set(visit.caller, pace, None if pace else control.value == "compact", control.game)


@on(Kind.RESUME)
async def _resume(visit: Visit, control: Control) -> None:
    news = await visit.desk.tempo.resume(visit.caller, control.game or None)
    if control.game:
        await visit.show_panel(await visit.table(control.game))
    else:
        await visit.say(f"▶️ {plain(news)} `/campaign status` shows what is left to do.")


@on(Kind.SNOOZE, Reply.apart)
async def _snooze(visit: Visit, control: Control) -> None:
    until = await visit.desk.preferences.snooze(visit.caller, SNOOZE_HOURS)
    await visit.say(f"😴 You get no reminder before {timestamp(until, 'f')}. Deadlines stay as they are.")


@on(Kind.ORDER)
async def _order(visit: Visit, control: Control) -> None:
    chore, _, ask = control.value.partition("/")
    profile = await visit.desk.preferences.order(visit.caller, Chore(chore), Ask(ask))
    await visit.show(preferences.standing_orders(profile))
    await visit.catch_up()


@on(Kind.ACCEPT, playing=True)
async def _accept(visit: Visit, control: Control) -> None:
    await show_done(visit, await visit.desk.planning.accept(visit.caller, control.game, control.number))


@on(Kind.CANCEL, playing=True)
async def _cancel(visit: Visit, control: Control) -> None:
    table = await visit.desk.planning.cancel(visit.caller, control.game, control.number)
    await visit.show_panel(table, "📝 That line will not be played.")


@on(Kind.SKILLS)
async def _skills(visit: Visit, control: Control) -> None:
    await show_skills(visit, control.game, control.value)


@on(Kind.PICK_SKILL)
async def _pick_skill(visit: Visit, control: Control) -> None:
    survivor, slot, skill = control.value.split("/")
    await visit.desk.planning.pick(visit.caller, control.game, survivor, slot, skill)
    await show_skills(visit, control.game, survivor)


@on(Kind.RECAP)
async def _recap(visit: Visit, control: Control) -> None:
    await show_recap(visit, control.game, control.number)


@on(Kind.UNDO, playing=True)
async def _undo(visit: Visit, control: Control) -> None:
    await visit.show_panel(await visit.desk.rewinding.undo(visit.caller, control.game, control.number))


@on(Kind.REWIND_TO)
async def _rewind_to(visit: Visit, control: Control) -> None:
    table, starts = await visit.desk.rewinding.turn_starts(visit.caller, control.game)
    await visit.show(rewind.confirm(table, starts, chosen_start(starts, control.value), visit.caller.user))


@on(Kind.REWIND)
async def _rewind(visit: Visit, control: Control) -> None:
    table = await visit.desk.rewinding.rewind(visit.caller, control.game, control.number, int(control.value))
    await visit.show_panel(table)


@on(Kind.AGREE, playing=True)
async def _agree(visit: Visit, control: Control) -> None:
    await visit.show_panel(await visit.desk.consent.agree(visit.caller, control.game, control.number), "🗳️ You agreed.")


@on(Kind.REFUSE, playing=True)
async def _refuse(visit: Visit, control: Control) -> None:
    table = await visit.desk.consent.refuse(visit.caller, control.game, control.number)
    await visit.show_panel(table, "🗳️ The game stays as it is.")
