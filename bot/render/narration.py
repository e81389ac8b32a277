"""Tells events as lines of chat, an Action a line.

A line depends on nothing that changes in play, so a message reads the same however often it is redrawn.
"""

from collections.abc import Iterable
from functools import singledispatch

from bot.content.names import listed
from bot.engine import events
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render import flavour
from bot.render.wording import LEVEL_DOTS, counted, hearts, plain, quoted, zone_name
from bot.rules import horde
from bot.rules.abominations import FireSmothered
from bot.rules.activation import ExtraActivation, ZombiesAttacked, ZombiesMoved
from bot.rules.adrenaline import AdrenalineGained, LevelReached
from bot.rules.attacks import weapon_name
from bot.rules.buildings import BuildingOpened
from bot.rules.combat import Attacked, Rolled, Shrugged
from bot.rules.conditions import FlagRaised
from bot.rules.do_nothing import Waited
from bot.rules.doors import DoorOpened, Unlocked
from bot.rules.equipment import Dealt, Found
from bot.rules.escape import Escaped
from bot.rules.food import Ate
from bot.rules.hits import Killed
from bot.rules.inventory import Discarded, Reorganized, item_name, names
from bot.rules.molotov import Thrown
from bot.rules.movement import Moved
from bot.rules.noise import NoiseMade
from bot.rules.objectives import ObjectiveTaken
from bot.rules.reload import Reloaded
from bot.rules.skills.moving import Shoved
from bot.rules.skills.support import TWIN, Healed
from bot.rules.spawning import OutOfMiniatures, SpawnsSwitched, ZombieCardDrawn, ZombiesPlaced
from bot.rules.trade import Traded, TradeDeclined
from bot.rules.triggers import STORY, Told
from bot.rules.wounds import Eliminated, Wounded

MULTI_KILL = 3


class Tail(str):
    """Words that go on the end of the line before, if there is one."""

    __slots__ = ()


class Mishap(str):
    """A line that breaks into an Action, whose own line still gets the tails that follow."""

    __slots__ = ()


def narrate(game: Game, happened: Iterable[Event]) -> list[str]:
    lines: list[str] = []
    before, growing = None, -1
    for event in _door_before_its_noise(happened):
        words = tell(event, game, before)
        if isinstance(words, Mishap):
            lines.append(words)
        elif isinstance(words, Tail) and before:
            first, newline, rest = lines[growing].partition("\n")  # a line of flavour stays underneath
            lines[growing], before = f"{first}{words}{newline}{rest}", event
        elif words:
            lines.append(words.lstrip(" ·→,"))
            before, growing = event, len(lines) - 1
    return lines


def _door_before_its_noise(happened: Iterable[Event]) -> list[Event]:
    """The rules put the token down first, so that zombies rushing out of the building hear it."""
    ordered: list[Event] = []
    for event in happened:
        noisy = isinstance(event, DoorOpened) and event.tool and ordered and isinstance(ordered[-1], NoiseMade)
        ordered.insert(len(ordered) - bool(noisy), event)
    return ordered


@singledispatch
def tell(event: Event, game: Game, before: Event | None) -> str:
    """Put one event in words, given the last one that had any."""
    raise TypeError(f"{type(event).__name__} has no wording.")


# The round


@tell.register
def _(event: events.TurnBegan | events.TurnEnded | events.Spent | FlagRaised, game: Game, before: Event | None) -> str:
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


@tell.register
def _(event: Told, game: Game, before: Event | None) -> str:
    return quoted(event.text)


# Getting about


@tell.register
def _(event: Moved, game: Game, before: Event | None) -> str:
    way = " → ".join((*event.path[:-1], zone_name(game, event.path[-1])))
    if isinstance(before, Moved) and before.survivor == event.survivor and not event.toll:
        return Tail(f" → {way}")
    verb = "breaks away" if event.toll else "sprints" if len(event.path) > 1 else "moves"
    toll = f" ({counted(event.toll, 'extra Action')})" if event.toll else ""
    return f"👣 {game.name(event.survivor)} {verb}{toll}: {event.origin} → {way}"


@tell.register
def _(event: Waited, game: Game, before: Event | None) -> str:
    return f"⏳ {game.name(event.survivor)} waits in {zone_name(game, event.zone)}"


@tell.register
def _(event: DoorOpened, game: Game, before: Event | None) -> str:
    door = f"door between {listed(zone_name(game, zone) for zone in game.board.edges[event.door].sides)}"
    if event.survivor and event.tool:
        return f"🚪 {game.name(event.survivor)}'s {item_name(game, event.tool)} opens the {door}"
    return f"🚪 The {door} swings open"


@tell.register
def _(event: BuildingOpened, game: Game, before: Event | None) -> str:
    return "" if event.dark_rooms else Tail(" · all is quiet inside")


@tell.register
def _(event: Unlocked, game: Game, before: Event | None) -> str:
    return f"🔓 Doors with a {event.colour} lock can now be opened"


@tell.register
def _(event: NoiseMade, game: Game, before: Event | None) -> str:
    if event.survivor:
        return f"🔊 {game.name(event.survivor)} makes Noise in {event.zone}"
    if isinstance(before, Rolled | Killed | Shrugged | DoorOpened | Thrown) and event.tokens == 1:
        return Tail(" 🔊")
    return f"🔊 {event.tokens} Noise in {event.zone}"


@tell.register
def _(event: ObjectiveTaken, game: Game, before: Event | None) -> str:
    return f"⭐ {game.name(event.survivor)} takes the **{event.colour} Objective** in {zone_name(game, event.zone)}"


@tell.register
def _(event: Escaped, game: Game, before: Event | None) -> str:
    return f"🏁 **{game.name(event.survivor)} escapes**"


# Cards


@tell.register
def _(event: Dealt, game: Game, before: Event | None) -> str:
    dealt = f"{game.name(event.survivor)}: {item_name(game, event.card)}"
    return Tail(f" · {dealt}") if isinstance(before, Dealt) else f"🎒 {dealt}"


@tell.register
def _(event: Found, game: Game, before: Event | None) -> str:
    name, card = game.name(event.survivor), f"**{item_name(game, event.card) if event.card else 'nothing'}**"
    if event.source == TWIN:
        return Tail(", and its twin")
    if event.source == STORY:
        return f"🎁 {name} gets {card}"
    if event.source == "crate":
        return f"📦 {name} opens the crate: {card}"
    return Tail(f" and {card}") if isinstance(before, Found) else f"🔦 {name} searches: {card}"


@tell.register
def _(event: Reorganized, game: Game, before: Event | None) -> str:
    return f"🎒 {game.name(event.survivor)} now holds {names(game, event.hands)}"


@tell.register
def _(event: Discarded, game: Game, before: Event | None) -> str:
    return f"🎒 {game.name(event.survivor)} drops the {item_name(game, event.card)}"


@tell.register
def _(event: Ate, game: Game, before: Event | None) -> str:
    return f"🥫 {game.name(event.survivor)} uses up the {item_name(game, event.card)}"


@tell.register
def _(event: Traded, game: Game, before: Event | None) -> str:
    name, partner = game.name(event.survivor), game.name(event.partner)
    if not event.given:
        return f"🤝 {name} takes {names(game, event.received)} from {partner}"
    in_return = f", for {names(game, event.received)}" if event.received else ""
    return f"🤝 {name} gives {names(game, event.given)} to {partner}{in_return}"


@tell.register
def _(event: TradeDeclined, game: Game, before: Event | None) -> str:
    return f"🤝 {game.name(event.partner)} turns down {game.name(event.survivor)}'s trade"


# Fighting


@tell.register
def _(event: Attacked, game: Game, before: Event | None) -> str:
    attack = event.attack
    name, weapon = game.name(attack.survivor), weapon_name(game, attack.weapon)
    if attack.style == "melee":
        return f"🪓 {name} swings the {weapon}"
    return f"🔫 {name} fires the {weapon} at {attack.zone}"


@tell.register
def _(event: Rolled, game: Game, before: Event | None) -> str:
    dice = " ".join(f"**{die}**" if die >= event.accuracy else f"~~{die}~~" for die in event.dice)
    roll = f"🎲 {dice}" if event.reroll else f"🎲 {dice} ({event.accuracy}+)"
    again = f" {event.reroll}:" if event.reroll else ""
    return Tail(f" ·{again} {roll}{'' if event.hits else ' miss'}")


@tell.register
def _(event: Killed, game: Game, before: Event | None) -> str:
    dead = f"kills **{horde.describe(game.components, event.horde)}**"
    if any(game.components.zombie[kind].family for kind in event.horde):
        dead += flavour.aside(flavour.GIANT_SLAIN, event, name=game.name(event.survivor))
    elif sum(event.horde.values()) >= MULTI_KILL:
        dead += flavour.aside(flavour.MULTI_KILL, event, name=game.name(event.survivor))
    return Tail(f" · {dead}") if before else f"💥 {game.name(event.survivor)} {dead}"


@tell.register
def _(event: Shrugged, game: Game, before: Event | None) -> str:
    return Tail(f" · Damage {event.damage} is not enough")


@tell.register
def _(event: Reloaded, game: Game, before: Event | None) -> str:
    return f"🔄 {game.name(event.survivor)} reloads the {weapon_name(game, event.weapon)}"


@tell.register
def _(event: Thrown, game: Game, before: Event | None) -> str:
    return f"🔥 {game.name(event.survivor)} throws a {item_name(game, event.card)} into {event.zone}"


@tell.register
def _(event: FireSmothered, game: Game, before: Event | None) -> str:
    return Tail(f" · the {game.components.zombie[event.zombie].name} takes the whole blaze")


@tell.register
def _(event: Shoved, game: Game, before: Event | None) -> str:
    return f"💪 {game.name(event.survivor)} shoves"


@tell.register
def _(event: AdrenalineGained, game: Game, before: Event | None) -> str:
    if isinstance(before, Killed | NoiseMade | ObjectiveTaken | Ate | Healed):
        return Tail(f" ⚡+{event.points}")
    return f"⚡ {game.name(event.survivor)} gains {event.points} Adrenaline"


@tell.register
def _(event: LevelReached, game: Game, before: Event | None) -> str:
    skill = game.components.skill[event.skill].name
    return f"{LEVEL_DOTS[event.level]} **{game.name(event.survivor)} reaches {event.level.title()}**: {skill}"


@tell.register
def _(event: Wounded, game: Game, before: Event | None) -> str:
    figure = game.state.figures[event.survivor]
    wounds = f"**{game.name(figure.id)}** takes {counted(event.wounds, 'Wound')}"
    health = hearts(game, figure, event.health)
    if event.cause == "zombies":
        return f"🩸 {wounds} {health}"
    return Mishap(f"🩸 {wounds} from {event.cause} {health}")


@tell.register
def _(event: Eliminated, game: Game, before: Event | None) -> str:
    name = game.name(event.survivor)
    return f"☠️ **{name} is dead**{flavour.aside(flavour.DEATH, event, name=name)}"


@tell.register
def _(event: Healed, game: Game, before: Event | None) -> str:
    return f"🩹 {game.name(event.survivor)} patches up {listed(map(game.name, event.patients))}"


# Zombies


@tell.register
def _(event: ZombiesAttacked, game: Game, before: Event | None) -> str:
    verb = "attacks" if sum(event.horde.values()) == 1 else "attack"
    return f"🦷 {horde.describe(game.components, event.horde)} {verb} in {zone_name(game, event.zone)}"


@tell.register
def _(event: ZombiesMoved, game: Game, before: Event | None) -> str:
    if isinstance(before, ZombiesPlaced) and before.rush:
        return Tail(f" → {event.zone}")
    move = f"{horde.describe(game.components, event.horde)} {event.origin} → {event.zone}"
    if isinstance(before, Shoved):
        return Tail(f" {move}")
    if isinstance(before, ZombiesMoved) and before.action == event.action:
        return Tail(f" · {move}")
    return f"💨 Again: {move}" if event.action > 1 else f"🧟 {move}"


@tell.register
def _(event: ZombieCardDrawn, game: Game, before: Event | None) -> str:
    card, place = game.components.zombie_card[event.card], zone_name(game, event.zone)
    if not event.amount:
        return f"☣️ {place}: nothing comes"
    return (
        f"☣️ {place}: Extra Activation for {_kind(game, card.zombie)}" if card.effect == "activation" else f"☣️ {place}:"
    )


@tell.register
def _(event: ZombiesPlaced, game: Game, before: Event | None) -> str:
    zombie = game.components.zombie[event.zombie]
    placed = f"**{zombie.counted(event.count)}**{', in a Rush' * event.rush}"
    if zombie.family:
        placed += flavour.aside(flavour.GIANT_ARRIVES, event) + (f" {zombie.text}" if zombie.text else "")
    if isinstance(before, ZombieCardDrawn) and before.amount and before.zone == event.zone:
        return Tail(f" {placed}")
    return f"☣️ {zone_name(game, event.zone)}: {placed}"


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
    return f"☣️ Zombies {'now' if event.active else 'no longer'} spawn in {listed(event.zones)}"


def _kind(game: Game, kind: str) -> str:
    zombie = game.components.zombie.get(kind)
    return f"all {zombie.plural}" if zombie and zombie.plural else f"the {kind.title()}"
