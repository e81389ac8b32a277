"""Words for attacks and what comes of them."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration import flavour
from bot.render.narration.telling import Mishap, Tail, tell
from bot.render.wording import LEVEL_DOTS, counted, dice_row, hearts
from bot.rules import horde
from bot.rules.abominations import FireSmothered
from bot.rules.adrenaline import AdrenalineGained, LevelReached
from bot.rules.attacks import weapon_name
from bot.rules.food import Ate
from bot.rules.hits import Killed
from bot.rules.inventory import item_name
from bot.rules.molotov import Thrown
from bot.rules.noise import NoiseMade
from bot.rules.objectives import ObjectiveTaken
from bot.rules.reload import Reloaded
from bot.rules.resolution import Attacked, Rolled, Shrugged
from bot.rules.skills.surviving import Healed
from bot.rules.wounds import Eliminated, Wounded

MULTI_KILL = 3


@tell.register
def _(event: Attacked, game: Game, before: Event | None) -> str:
    attack = event.attack
    name, weapon = game.name(attack.survivor), weapon_name(game, attack.weapon)
    if attack.style == "car":
        return Tail(", into the zombies")
    if attack.style == "melee":
        return f"🪓 {name} swings the {weapon}"
    return f"🔫 {name} fires the {weapon} at {attack.zone}"


@tell.register
def _(event: Rolled, game: Game, before: Event | None) -> str:
    dice = dice_row(event.dice, event.accuracy)
    if event.extra:
        return Tail(f" + {dice}")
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
    if event.ignored:
        wounds = f"{wounds}, shrugging off {event.ignored}" if event.wounds else f"**{game.name(figure.id)}** is unhurt"
    health = hearts(game, figure, event.health)
    if event.cause == "zombies":
        return f"🩸 {wounds} {health}"
    return Mishap(f"🩸 {wounds} {'from' if event.wounds else 'by'} {event.cause} {health}")


@tell.register
def _(event: Eliminated, game: Game, before: Event | None) -> str:
    name = game.name(event.survivor)
    return f"☠️ **{name} is dead**{flavour.aside(flavour.DEATH, event, name=name)}"
