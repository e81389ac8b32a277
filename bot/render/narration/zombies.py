"""Words for what the zombies do."""

from bot.content.names import counted, listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration import flavour
from bot.render.narration.telling import Mishap, Tail, tell
from bot.render.wording import zone_name
from bot.rules import horde
from bot.rules.activation import ExtraActivation, ZombiesAttacked, ZombiesMoved
from bot.rules.forced_doors import DoorForced
from bot.rules.hits import Killed
from bot.rules.shooters import SHOOTER, ShootersFired
from bot.rules.skills.feats import SkillUsed
from bot.rules.spawning import OutOfMiniatures, SpawnsSwitched, ZombieCardDrawn, ZombiesPlaced, ZombiesRemoved
from bot.rules.western.train import TrainMoved

_HATCHES = {"manhole": " a manhole card", "blue-beds": " a blue bed card", "green-beds": " a green bed card"}


@tell.register
def _(event: ZombiesAttacked, game: Game, before: Event | None) -> str:
    verb = "attacks" if sum(event.horde.values()) == 1 else "attack"
    return f"🦷 {horde.describe(game.components, event.horde)} {verb} in {zone_name(game, event.zone)}"


@tell.register
def _(event: ZombiesMoved, game: Game, before: Event | None) -> str:
    if isinstance(before, ZombiesPlaced) and before.rush:
        return Tail(f" → {event.zone}")
    move = f"{horde.describe(game.components, event.horde)} {event.origin} → {event.zone}"
    if isinstance(before, SkillUsed):
        return Tail(f": {move}")
    if isinstance(before, ZombiesMoved) and before.action == event.action:
        return Tail(f" · {move}")
    return f"💨 Again: {move}" if event.action > 1 else f"🧟 {move}"


@tell.register
def _(event: ZombieCardDrawn, game: Game, before: Event | None) -> str:
    card, place = game.components.zombie_card[event.card], zone_name(game, event.zone)
    place += " 🪖" * card.shooter
    if not event.amount:
        return f"☣️ {place}: nothing comes"
    if card.effect == "activation":
        return f"☣️ {place}: Extra Activation for {_kind(game, card.zombie)}"
    return f"☣️ {place}:" + _HATCHES.get(card.effect, "")


@tell.register
def _(event: ZombiesPlaced, game: Game, before: Event | None) -> str:
    zombie = game.components.zombie[event.zombie]
    placed = f"**{zombie.counted(event.count)}**{', in a Rush' * event.rush}"
    if zombie.family:
        placed += flavour.aside(flavour.GIANT_ARRIVES, event) + (f" {zombie.text}" if zombie.text else "")
    if isinstance(before, ZombieCardDrawn) and game.components.zombie_card[before.card].effect in _HATCHES:
        return Tail(f" · {placed} in {event.zone}") if event.drawn else f"☣️ {zone_name(game, event.zone)}: {placed}"
    if isinstance(before, ZombieCardDrawn) and before.amount and before.zone == event.zone:
        return Tail(f" {placed}")
    if isinstance(before, ZombiesPlaced) and before.drawn and event.drawn:  # an escort, or another manhole
        return Tail(f" and {placed}" + f" in {event.zone}" * (before.zone != event.zone))
    return f"{'🪖' if zombie.id == SHOOTER else '☣️'} {zone_name(game, event.zone)}: {placed}"


@tell.register
def _(event: ExtraActivation, game: Game, before: Event | None) -> str:
    words = f"Extra Activation for {_kind(game, event.zombie)}"
    if isinstance(before, ZombieCardDrawn) and game.components.zombie_card[before.card].effect == "activation":
        return ""
    return Tail(f" {words}") if isinstance(before, ZombieCardDrawn | OutOfMiniatures) else f"☣️ {words}"


@tell.register
def _(event: OutOfMiniatures, game: Game, before: Event | None) -> str:
    zombie = game.components.zombie[event.zombie]
    short = f"the box is out of {zombie.plural or zombie.name}."
    return Tail(f" {short}" if isinstance(before, ZombieCardDrawn) else f" · {short}")


@tell.register
def _(event: SpawnsSwitched, game: Game, before: Event | None) -> str:
    words = f"☣️ Zombies {'now' if event.active else 'no longer'} spawn in {listed(dict.fromkeys(event.zones))}"
    return Mishap(words) if isinstance(before, Killed | TrainMoved) else words


@tell.register
def _(event: ShootersFired, game: Game, before: Event | None) -> str:
    shooters = f"{counted(event.shots, 'Shooter')} in {listed(event.origins)} fire{'s' * (event.shots == 1)}"
    if isinstance(before, ZombieCardDrawn) and before.amount:
        return Tail(f" {shooters} into {zone_name(game, event.zone)}")
    return f"🪖 {shooters} into {zone_name(game, event.zone)}"


@tell.register
def _(event: ZombiesRemoved, game: Game, before: Event | None) -> str:
    gone = horde.describe(game.components, event.horde)
    if isinstance(before, TrainMoved):
        return Mishap(f"💨 It {'carries off' if event.zone in before.gone else 'flattens'} **{gone}** in {event.zone}")
    return f"💨 Gone from {zone_name(game, event.zone)}: {gone}"


@tell.register
def _(event: DoorForced, game: Game, before: Event | None) -> str:
    return "💥 **The zombies force a door**"


def _kind(game: Game, kind: str) -> str:
    zombie = game.components.zombie.get(kind)
    return f"all {zombie.plural}" if zombie and zombie.plural else f"the {kind.title()}"
