"""Help that a table cannot give: the zombies' reasons, and a second thought before a rash move."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.markdown import pages, plain
from bot.render.reasons import reasons, zombie_phase
from bot.rules.wounds import VITAL
from bot.services.tables import started
from bot.services.turns import UnsureError
from bot.store.table import Table
from bot.ui.buttons import back_button
from bot.ui.controls import Control, Kind
from bot.ui.layout import DANGER, ID_LIMIT, TEXT_LIMIT, Message, button, message, paged, rows
from bot.ui.spelling import spell_within


def why(table: Table, game: Game, events: Sequence[Event], round_: int, page: int, *, on_panel: bool) -> Message:
    every = pages(reasons(game, zombie_phase(events, round_)), TEXT_LIMIT * 3 // 4) or ["There were no zombies to act."]
    return message(
        f"### Why the zombies did that in round {round_}",
        *paged(every, Control(Kind.WHY, table.id, page, str(round_))),
        *rows([back_button(table.id)] * on_panel),
    )


def second_thought(unsure: UnsureError) -> Message:
    table, action = unsure.table, unsure.action
    go_on = Control(Kind.SURE, table.id, table.revision)
    go_on = go_on._replace(value=spell_within(action, ID_LIMIT - len(go_on.id))) if action else go_on
    back = Control(Kind.PANEL, table.id, value=action.survivor if action else "")
    buttons = [button("Go back", back, ButtonStyle.primary), button("Do it anyway", go_on, ButtonStyle.danger)]
    game = started(table)
    vital = any(game.value(VITAL, figure, True) for figure in game.team)
    stakes = " One death loses the mission." * ("kill" in str(unsure) and vital)
    return message(f"### ⚠️ Are you sure?\n{plain(str(unsure))}{stakes}", *rows(buttons), accent=DANGER)
