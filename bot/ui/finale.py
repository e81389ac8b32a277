"""The end of a mission: who did what, a replay, and a way to go again."""

from discord import ButtonStyle

from bot.engine.game import Game
from bot.render.deeds import deeds
from bot.render.markdown import clipped, plain
from bot.render.picture.replay import replay
from bot.render.teams import by_team
from bot.render.wording import moment
from bot.rules.classic.competitive import is_competitive
from bot.store.log import History
from bot.store.party import Party
from bot.ui.controls import Control, Kind
from bot.ui.layout import DANGER, TEXT_LIMIT, Message, animated, button, message, rows

WON, LOST = 0x5FD685, DANGER


async def draw_finale(
    game_id: int, game: Game, party: Party, history: History, before: str = "", again: str = "Rematch"
) -> Message:
    won = bool(game.state.ending and game.state.ending.won)
    title = f"### {'🏆' if won else '💀'} {plain(game.mission.title)} · {moment(game)}"
    records = deeds(game, history.events).items()
    lines = by_team(
        game, {name: f"**{game.name(name)}** ({plain(party.owner(name).name)}) {told}" for name, told in records}
    )
    if is_competitive(game) and game.state.ending:
        lines.insert(0, f"**{plain(game.state.ending.reason)}**")
    moments = [Game(game.scenario, state) for state in history.frames] or [game]
    alt = f"An animated replay of {game.mission.title}, a phase at a time. /game log tells it in words."
    return message(
        before,
        clipped("\n".join([title, *lines]), TEXT_LIMIT - len(before)),
        await animated("replay.gif", lambda: replay(moments), alt),
        *rows([button(again, Control(Kind.REMATCH, game_id), ButtonStyle.success)] * bool(again)),
        accent=WON if won else LOST,
    )
