"""Words for what happens at the classic edition's gates, switches, fences, barricades and tents."""

from collections import Counter

from bot.content.names import counted, listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import Mishap, tell
from bot.rules.classic.places.barricades import BarricadeBroken, BarricadeRaised
from bot.rules.classic.places.fences import WireTorn
from bot.rules.classic.places.gate import GateTurned, ways_in
from bot.rules.classic.places.switches import SwitchPulled
from bot.rules.classic.places.tents import BEDS, TentRevealed
from bot.rules.classic.rooms import EventTriggered


def _between(game: Game, edge: str) -> str:
    return f"between {listed(game.board.edges[edge].sides)}"


@tell.register
def _(event: SwitchPulled, game: Game, before: Event | None) -> str:
    doors = f"{event.colour} doors {'close' if event.shut else 'open'}"
    return f"🕹️ {game.name(event.survivor)} pulls the switch: the **{doors}**"


@tell.register
def _(event: GateTurned, game: Game, before: Event | None) -> str:
    zones = listed(zone for side, zone in ways_in(game).values() if side in event.sides)
    return f"🕹️ {game.name(event.survivor)} turns the gate, which is now **{f'open on {zones}' if zones else 'shut'}**"


@tell.register
def _(event: WireTorn, game: Game, before: Event | None) -> str:
    return Mishap(f"⛓️ **The barbwire {_between(game, event.edge)} is torn down**, and anyone can follow")


@tell.register
def _(event: BarricadeRaised, game: Game, before: Event | None) -> str:
    deed = f"{game.name(event.survivor)} {'completes the' if event.complete else 'starts a'} barricade"
    result = " · **the way is blocked**" if event.blocks else " · it takes one more to block the way" * event.complete
    return f"🚧 {deed} {_between(game, event.edge)}{result}"


@tell.register
def _(event: BarricadeBroken, game: Game, before: Event | None) -> str:
    who = f"{game.name(event.survivor)} breaks" if event.survivor else "**The zombies tear down**"
    return f"🚧 {who} the barricade {_between(game, event.edge)}"


@tell.register
def _(event: TentRevealed, game: Game, before: Event | None) -> str:
    beds = listed(counted(count, f"{colour} bed") for colour, count in Counter(BEDS[event.card]).items())
    inside = f"holds **{beds}**" if beds else f"is the **{event.card} tent**, and can be searched"
    return f"⛺ The tent in {event.zone} {inside}"


@tell.register
def _(event: EventTriggered, game: Game, before: Event | None) -> str:
    return f"🚨 **{game.name(event.survivor)} sets off an Event Trigger**" + ", and nothing stirs" * (not event.rooms)
