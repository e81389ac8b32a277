"""Words for Steam weapons, Armor, bottles, machines and the gauge."""

from bot.content.names import counted
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration import flavour
from bot.render.narration.telling import Tail, tell
from bot.render.wording import dice_row, zone_name
from bot.rules.inventory import item_name
from bot.rules.steam.armor import ArmorRolled
from bot.rules.steam.blowing_steam import SpawnsDestroyed
from bot.rules.steam.bottles import BottleBurst, BottlePlaced
from bot.rules.steam.full_steam import Depleted
from bot.rules.steam.gauge import BURSTS_AT, SCALDS_AT, Gauge, GaugeMoved
from bot.rules.steam.machines import NozzleChanged, Switched, machine_at
from bot.rules.steam.refills import NOZZLE, Refilled


@tell.register
def _(event: Depleted, game: Game, before: Event | None) -> str:
    name = game.name(event.survivor)
    aside = "" if isinstance(before, Depleted) else flavour.aside(flavour.DEPLETED, event, name=name)
    return f"💨 **{name}'s {item_name(game, event.card)} is Depleted**{aside}"


@tell.register
def _(event: Refilled, game: Game, before: Event | None) -> str:
    name, weapon = game.name(event.survivor), item_name(game, event.card)
    if not event.source:
        return f"♨️ {name}'s {weapon} is Refilled"
    if event.source == NOZZLE:
        return f"♨️ {name} Refills the {weapon} at the Nozzle"
    source = game.components.card[event.source]
    if source.bottle:
        return f"♨️ {name} Refills the {weapon} from a {source.name}"
    return f"♨️ {name} Refills the {weapon}, and Depletes the {source.name} to do it"


@tell.register
def _(event: ArmorRolled, game: Game, before: Event | None) -> str:
    outcome = f"stops {counted(event.saved, 'Wound')}" if event.saved else "no good"
    roll = f"🎲 {dice_row(event.dice, event.needed)} ({event.needed}+)"
    return f"🛡️ {game.name(event.survivor)}'s Armor · {roll} {outcome}"


@tell.register
def _(event: BottlePlaced, game: Game, before: Event | None) -> str:
    return f"🧪 {game.name(event.survivor)} puts a Steam Bottle in {zone_name(game, event.zone)}"


@tell.register
def _(event: BottleBurst, game: Game, before: Event | None) -> str:
    return Tail(" · **it bursts**")


@tell.register
def _(event: SpawnsDestroyed, game: Game, before: Event | None) -> str:
    return f"💥 **The Starting Spawn Zone in {event.zone} is destroyed**, with every token in it"


@tell.register
def _(event: Switched, game: Game, before: Event | None) -> str:
    machine, turned = machine_at(game, event.zone), "On" if event.on else "Off"
    return f"🎚️ {game.name(event.survivor)} switches the Nozzle in {machine and machine.nozzle} **{turned}**"


@tell.register
def _(event: NozzleChanged, game: Game, before: Event | None) -> str:
    place = zone_name(game, event.zone)
    if event.broken:
        return f"♨️ **The Nozzle in {place} breaks**: it is a Steam Jet while its Switch is On"
    return f"🔧 The Nozzle in {place} is mended"


@tell.register
def _(event: GaugeMoved, game: Game, before: Event | None) -> str:
    words = f"🌡️ Steam Gauge {event.before} → **{event.reading}**"
    if game.mission.machines and (event.before >= SCALDS_AT) != (event.reading >= SCALDS_AT):
        return f"{words}. **Steam Jets {'now' if event.reading >= SCALDS_AT else 'no longer'} wound**"
    near = game.get(Gauge).bursts and SCALDS_AT <= event.reading < BURSTS_AT
    return words + f". The grid bursts at {BURSTS_AT}" * near
