"""Words for the Noise token, Spawn tokens, Bounties, the Train, the Wagon and the Posse."""

from bot.content.names import counted, listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import Mishap, Tail, tell
from bot.render.wording import zone_name
from bot.rules import horde
from bot.rules.hits import Killed
from bot.rules.molotov import Thrown
from bot.rules.posse.convoy import ConvoyMoved
from bot.rules.posse.holdouts import CompanionFired
from bot.rules.resolution import Rolled, Shrugged
from bot.rules.steam.bottles import BottleBurst
from bot.rules.western.bang import NoiseMoved
from bot.rules.western.bounties import FEATS, FeatDone
from bot.rules.western.corpse_piles import PileMadeSafe
from bot.rules.western.last_stand import BarricadeFell
from bot.rules.western.spawn_tokens import PILE, SpawnTokenAdded, SpawnTokensMoved
from bot.rules.western.train import TrainMoved, TrainStarted
from bot.rules.western.vade_retro import ZombiesHalted
from bot.rules.western.wagon import Hauled, Loaded, Wrecked


@tell.register
def _(event: NoiseMoved, game: Game, before: Event | None) -> str:
    sign, side = ("💥", "Boom") if event.boom else ("🔊", "Bang")
    if event.survivor:
        return f"{sign} {game.name(event.survivor)} makes a {side} in {event.zone}"
    if isinstance(before, Rolled | Killed | Shrugged | Thrown | BottleBurst):
        return Tail(f" {sign} {side}")
    return f"{sign} The Noise is now a {side} in {zone_name(game, event.zone)}"


@tell.register
def _(event: SpawnTokenAdded, game: Game, before: Event | None) -> str:
    place = zone_name(game, event.zone)
    if event.kind == PILE:
        return f"🪦 **The Corpse Pile in {place} stirs**, and spawns every round"
    return f"☣️ **A Mobile Spawn token** appears in {place}"


@tell.register
def _(event: SpawnTokensMoved, game: Game, before: Event | None) -> str:
    tokens = "the Spawn token" if event.count == 1 else counted(event.count, "Spawn token")
    return Mishap(f"☣️ {game.name(event.survivor)} drives **{tokens}** from {event.origin} back to {event.zone}")


@tell.register
def _(event: PileMadeSafe, game: Game, before: Event | None) -> str:
    return Mishap(f"🪦 **The Corpse Pile in {zone_name(game, event.zone)} is safe** for good")


@tell.register
def _(event: FeatDone, game: Game, before: Event | None) -> str:
    return Mishap(f"🤠 {game.name(event.survivor)} earns a Bounty for {FEATS[event.feat]}")


@tell.register
def _(event: ZombiesHalted, game: Game, before: Event | None) -> str:
    return Tail(f" and halts {horde.describe(game.components, event.horde)} in {event.zone} for the round")


@tell.register
def _(event: BarricadeFell, game: Game, before: Event | None) -> str:
    return f"🚧 **The barricade is down.** Zombies can follow {game.name(event.survivor)} into {event.zone}"


@tell.register
def _(event: TrainStarted, game: Game, before: Event | None) -> str:
    pace = "is at full speed" if event.speed == "full" else "is under way"
    return f"🚂 **The Train {pace}**, and moves after every Player Phase"


@tell.register
def _(event: TrainMoved, game: Game, before: Event | None) -> str:
    news = [f"the {listed(event.arrived)} roll{'s' * (len(event.arrived) == 1)} in"] * bool(event.arrived)
    news += [f"the {listed(event.gone)} {'is' if len(event.gone) == 1 else 'are'} gone"] * bool(event.gone)
    way = f"runs over {listed(event.over)}" if event.over else "rolls on"
    return " · ".join([f"🚂 **The Train** {way}", *news])


@tell.register
def _(event: Wrecked, game: Game, before: Event | None) -> str:
    return Mishap(f"💥 **That is the end of the {event.what}** in {event.zone}")


@tell.register
def _(event: Hauled, game: Game, before: Event | None) -> str:
    return f"🐎 {game.name(event.survivor)} hauls the {event.what}: {event.origin} → {zone_name(game, event.zone)}"


@tell.register
def _(event: Loaded, game: Game, before: Event | None) -> str:
    return Tail(" and loads it into the Wagon")


@tell.register
def _(event: ConvoyMoved, game: Game, before: Event | None) -> str:
    return f"🐎 The Convoy of {len(event.members)} walks on: {event.origin} → {zone_name(game, event.zone)}"


@tell.register
def _(event: CompanionFired, game: Game, before: Event | None) -> str:
    return f"🔫 {game.name(event.survivor)} fires back at {event.zone}"
