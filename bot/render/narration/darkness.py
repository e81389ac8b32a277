"""Words for the Clock and for light."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import Tail, tell
from bot.render.wording import hour_label, zone_name
from bot.rules import horde
from bot.rules.beams import WALL, BeamSet
from bot.rules.clock import DAWN, DUSK, HourStruck
from bot.rules.night import Roused


@tell.register
def _(event: HourStruck, game: Game, before: Event | None) -> str:
    turn = {DUSK: ". **Night falls**", DAWN: ". **Day breaks**"}.get(event.hour, "")
    return hour_label(event.hour) + turn * (not event.first)


@tell.register
def _(event: BeamSet, game: Game, before: Event | None) -> str:
    name = game.name(event.survivor)
    if event.toward is None:
        return f"🔦 {name}'s beam goes out" if event.in_passing else f"🔦 {name} switches the Flashlight off"
    if event.in_passing:
        return Tail(" 🔦")
    toward = "the wall" if event.toward == WALL else zone_name(game, event.toward)
    return f"🔦 {name} {'shines the Flashlight at' if event.was_off else 'turns the beam to'} {toward}"


@tell.register
def _(event: Roused, game: Game, before: Event | None) -> str:
    groups = " · ".join(f"{horde.describe(game.components, there)} in {zone}" for zone, there in event.group.items())
    return f"### Drawn to the light\n👀 {groups}"
