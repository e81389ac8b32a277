"""What the zombies would do if their phase began now."""

import asyncio

from bot.content.names import counted
from bot.engine.events import Event, PhaseBegan
from bot.engine.game import Game
from bot.render.cautions import TRAIN, loss
from bot.render.markdown import clipped, plain
from bot.render.narration import narrate
from bot.render.picture.board import draw_board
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
from bot.rules.wounds import Eliminated
from bot.store.table import Table
from bot.ui.buttons import back_button
from bot.ui.layout import TEXT_LIMIT, Message, drawn, message, rows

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
        await drawn("forecast.png", lambda: draw_board(foreseen.game, foreseen.events, stage="Forecast"), alt),
        clipped("\n".join(moves) or "No zombie would move.", TEXT_LIMIT // 2),
        f"-# New zombie cards are not foreseen. Every choice takes its suggested answer.{armored}",
        *rows([back_button(table.id, focus)]),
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
