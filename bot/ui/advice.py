"""Help that a table cannot give: the forecast, the zombies' reasons, and a second thought."""

import asyncio
from collections.abc import Sequence

from discord import ButtonStyle

from bot.content.names import counted
from bot.engine.events import Event, PhaseBegan
from bot.engine.game import Game
from bot.render.cautions import TRAIN, loss
from bot.render.markdown import clipped, pages, plain
from bot.render.narration import narrate
from bot.render.picture.board import draw_board
from bot.render.reasons import reasons, zombie_phase
from bot.render.western import bulletins
from bot.rules.activation import ZombiesMoved
from bot.rules.classic.breeds.skinners import GRAB
from bot.rules.classic.places.fences import WireTorn
from bot.rules.classic.splitting import SplitEvened
from bot.rules.classic.zombivors import LaidLow
from bot.rules.forced_doors import DoorForced
from bot.rules.forecast import Forecast, forecast
from bot.rules.ko import KnockedOut
from bot.rules.movement import Moved
from bot.rules.night import Roused
from bot.rules.spawning import ZombiesRemoved
from bot.rules.steam.armor import armor_of
from bot.rules.steam.machines import NozzleChanged
from bot.rules.western.train import TrainMoved
from bot.rules.western.wagon import Wrecked
from bot.rules.wounds import VITAL, Eliminated
from bot.services.tables import started
from bot.services.turns import UnsureError
from bot.store.table import Table
from bot.ui.controls import Control, Kind, spell_within
from bot.ui.layout import ID_LIMIT, TEXT_LIMIT, Message, button, drawn, message, page_turners, rows

_DANGER = 0xED4245
_SHOWN = (
    Roused,
    PhaseBegan,
    DoorForced,
    ZombiesMoved,
    TrainMoved,
    ZombiesRemoved,
    Wrecked,
    NozzleChanged,
    SplitEvened,
    WireTorn,
)
_FATES = {
    Eliminated: ("☠️", "die"),
    KnockedOut: ("😵", "be knocked out"),
    LaidLow: ("🧟", "die, to rise as a Zombivor,"),
}
_ZOMBIES = PhaseBegan("activation")


async def draw_forecast(table: Table, game: Game, focus: str = "") -> Message:
    foreseen = await asyncio.to_thread(forecast, game)
    harm = _harm(foreseen)
    lit = any(isinstance(event, Roused) for event in foreseen.events)
    moves = narrate(game, (each for each in foreseen.events if _is_shown(each) and (lit or each != _ZOMBIES)))
    armored = " Armor may yet stop some Wounds." * any(armor_of(game, game.state.figures[n]) for n in foreseen.wounds)
    alt = f"The board if the zombies acted now. {' '.join(harm).replace('*', '')}"
    return message(
        "\n".join(["### 🔮 If the Zombie Phase began now", *harm, *bulletins(game)]),
        await drawn(
            "forecast.png", lambda: draw_board(foreseen.game, foreseen.events, stage="Forecast"), clipped(alt, 1024)
        ),
        clipped("\n".join(moves) or "No zombie would move.", TEXT_LIMIT // 2),
        f"-# New zombie cards are not foreseen. Every choice takes its suggested answer.{armored}",
        *rows([button("Back to my panel", Control(Kind.PANEL, table.id, value=focus), ButtonStyle.primary)]),
    )


def _is_shown(event: Event) -> bool:
    return isinstance(event, _SHOWN) or (isinstance(event, Moved) and event.how == GRAB)


def _harm(foreseen: Forecast) -> list[str]:
    game = foreseen.game
    fates = {name: ("🩸", f"take {counted(wounds, 'Wound')}") for name, wounds in foreseen.wounds.items()}
    for fall in foreseen.falls:
        sign, fate = _FATES[type(fall)]
        fates[fall.survivor] = sign, fate + " under the Train" * (fall.cause == TRAIN)
    lines = [f"💀 **The mission would be lost.** {plain(loss(foreseen))}"] * bool(loss(foreseen))
    lines += (
        f"{sign} **{game.name(name)}** would {fate} in {game.state.figures[name].zone}."
        for name, (sign, fate) in fates.items()
    )
    return lines or ["✅ Nobody would be wounded."]


def why(table: Table, game: Game, events: Sequence[Event], round_: int, page: int, *, on_panel: bool) -> Message:
    every = pages(reasons(game, zombie_phase(events, round_)), TEXT_LIMIT * 3 // 4) or ["There were no zombies to act."]
    here = Control(Kind.WHY, table.id, min(page, len(every) - 1), str(round_))
    back = [button("Back to my panel", Control(Kind.PANEL, table.id), ButtonStyle.primary)] * on_panel
    turners = page_turners(here, len(every)) * (len(every) > 1)
    return message(f"### Why the zombies did that in round {round_}", every[here.number], *turners, *rows(back))


def second_thought(unsure: UnsureError) -> Message:
    table, action = unsure.table, unsure.action
    go_on = Control(Kind.SURE, table.id, table.revision)
    go_on = go_on._replace(value=spell_within(action, ID_LIMIT - len(go_on.id))) if action else go_on
    back = Control(Kind.PANEL, table.id, value=action.survivor if action else "")
    buttons = [button("Go back", back, ButtonStyle.primary), button("Do it anyway", go_on, ButtonStyle.danger)]
    game = started(table)
    vital = any(game.value(VITAL, figure, True) for figure in game.team)
    stakes = " One death loses the mission." * ("kill" in str(unsure) and vital)
    return message(f"### ⚠️ Are you sure?\n{plain(str(unsure))}{stakes}", *rows(buttons), accent=_DANGER)
