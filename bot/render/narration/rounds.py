"""Words for the round and the end."""

from bot.content.names import counted
from bot.engine import events
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.markdown import plain, quoted, timestamp
from bot.render.narration.telling import tell
from bot.rules.activation import ZombiesStayed
from bot.rules.classic.competitive import is_competitive
from bot.rules.molotov import Burned
from bot.rules.resolution import Landed
from bot.rules.search import Searched


@tell.register
def _(event: events.TurnBegan | events.TurnEnded | events.Spent, game: Game, before: Event | None) -> str:
    return ""


@tell.register
def _(event: Landed | ZombiesStayed | Burned | Searched, game: Game, before: Event | None) -> str:
    return ""


@tell.register
def _(event: events.RoundBegan, game: Game, before: Event | None) -> str:
    return f"### Round {event.round}"


@tell.register
def _(event: events.PhaseBegan, game: Game, before: Event | None) -> str:
    return {"setup": "### Set-up", "activation": "### Zombie Phase"}.get(event.phase, "")


@tell.register
def _(event: events.GameEnded, game: Game, before: Event | None) -> str:
    heading = "🏁 Final score" if is_competitive(game) else "🏆 Mission won" if event.won else "💀 Mission lost"
    return f"## {heading}\n{quoted(event.reason)}"


@tell.register
def _(event: events.Announced, game: Game, before: Event | None) -> str:
    return f"{event.sign} {plain(event.text)}" + (f" {timestamp(event.until, 'f')}." if event.until else "")


@tell.register
def _(event: events.Covered, game: Game, before: Event | None) -> str:
    if event.choice:
        return f"⏰ The default is taken for {plain(event.player)}: {plain(event.choice)}"
    return f"🤖 The computer covers for {plain(event.player)}."


@tell.register
def _(event: events.Said, game: Game, before: Event | None) -> str:
    return f"💬 **{game.name(event.survivor)}:** “{plain(event.text)}”"


@tell.register
def _(event: events.TurnSetAside, game: Game, before: Event | None) -> str:
    left = counted(event.actions, "Action") if event.actions else "its free Actions"
    return f"⏭️ {game.name(event.survivor)}'s turn is set aside with {left} left, so that others can go."
