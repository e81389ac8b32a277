"""Words for the round and the end."""

from bot.engine import events
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import tell
from bot.render.wording import plain, quoted
from bot.rules.activation import ZombiesStayed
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
    return f"## {'🏆 Mission won' if event.won else '💀 Mission lost'}\n{quoted(event.reason)}"


@tell.register
def _(event: events.Announced, game: Game, before: Event | None) -> str:
    return f"📣 {plain(event.text)}"
