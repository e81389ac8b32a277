"""Words for attacks and what comes of them."""

from bot.content.names import counted
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration import flavour
from bot.render.narration.telling import Mishap, Tail, tell
from bot.render.wording import LEVEL_DOTS, dice_row, hearts, mishap_of, risk_row
from bot.rules import horde
from bot.rules.abominations import FireSmothered
from bot.rules.adrenaline import AdrenalineGained, LevelReached
from bot.rules.all_out import Broke, Mended
from bot.rules.attacks import Manner, weapon_name, without_manner
from bot.rules.burning_zone import BURNS_ON, BravedFire
from bot.rules.cars.driving import Drove
from bot.rules.food import Ate
from bot.rules.hits import Killed
from bot.rules.inventory import item_name
from bot.rules.ko import KnockedOut, Rescued
from bot.rules.molotov import Thrown
from bot.rules.noise import NoiseMade
from bot.rules.objectives import ObjectiveTaken
from bot.rules.reload import Reloaded
from bot.rules.resolution import Attacked, Rolled, Shrugged
from bot.rules.skills.surviving import Healed
from bot.rules.western.bang import NoiseMoved
from bot.rules.western.wagon import Loaded
from bot.rules.wounds import Eliminated, Wounded

MULTI_KILL = 3


@tell.register
def _(event: Attacked, game: Game, before: Event | None) -> str:
    attack = event.attack
    name, weapon = game.name(attack.survivor), weapon_name(game, without_manner(attack.weapon))
    weapon += " from the Backpack" * attack.made(Manner.STOWED)
    risk = " **All-Out**" * attack.made(Manner.ALL_OUT) + ", **Full Steam**" * attack.made(Manner.STEAM)
    risk += " ×2" * attack.made(Manner.DOUBLED)
    if attack.style == "car":
        return (
            Tail(", into the zombies") if isinstance(before, Drove) else f"🚗 {name} runs the car through {attack.zone}"
        )
    if game.state.figures[attack.survivor].companion:
        return f"🐕 {name} bites" if attack.style == "melee" else f"🔫 {name} fires at {attack.zone}"
    if attack.style == "melee":
        return f"🪓 {name} swings the {weapon}{risk}"
    target = "the Steam Bottle in " * attack.made(Manner.AT_BOTTLE) + attack.zone
    return f"🔫 {name} {'fans' if attack.made(Manner.FANNED) else 'fires'} the {weapon} at {target}{risk}"


@tell.register
def _(event: Rolled, game: Game, before: Event | None) -> str:
    dice = dice_row(event.dice, event.accuracy)
    if event.risky:
        dice += f" │ {risk_row(event.risky, event.accuracy, mishap_of(game.components).sign)}"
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
    card = game.components.card[event.card]
    if card.fuel:
        return f"🔥 {game.name(event.survivor)} turns the {card.name} on {event.zone}"
    sign = "🧨" if card.boom else "🔥" if card.blaze else "💧"
    return f"{sign} {game.name(event.survivor)} throws the {card.name} into {event.zone}"


@tell.register
def _(event: FireSmothered, game: Game, before: Event | None) -> str:
    return Tail(f" · the {game.components.zombie[event.zombie].name} takes the whole blaze")


@tell.register
def _(event: AdrenalineGained, game: Game, before: Event | None) -> str:
    if isinstance(before, Killed | NoiseMade | NoiseMoved | ObjectiveTaken | Loaded | Ate | Healed):
        return Tail(f" ⚡+{event.points}")
    return f"⚡ {game.name(event.survivor)} gains {event.points} {game.components.points}"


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
    if event.cause in ("zombies", "gunfire", "injuries"):
        return f"🩸 {wounds} {health}"
    return Mishap(f"🩸 {wounds} {'from' if event.wounds else 'by'} {event.cause} {health}")


@tell.register
def _(event: Eliminated, game: Game, before: Event | None) -> str:
    name = game.name(event.survivor)
    how = {"a blast": ", caught in the blast", "the Train": ", under the Train"}.get(event.cause, "")
    return f"☠️ **{name} is dead**{how}{flavour.aside(flavour.DEATH, event, name=name)}"


@tell.register
def _(event: Broke, game: Game, before: Event | None) -> str:
    name = game.name(event.survivor)
    aside = "" if isinstance(before, Broke) else flavour.aside(flavour.BREAK, event, name=name)
    return f"💔 **{name}'s {item_name(game, event.card)} Breaks**{aside}"


@tell.register
def _(event: Mended, game: Game, before: Event | None) -> str:
    how = f"uses up the {item_name(game, event.card)}" if event.card else "ignores the Break"
    return f"🔧 {game.name(event.survivor)} {how}, and the weapon holds"


@tell.register
def _(event: KnockedOut, game: Game, before: Event | None) -> str:
    name = game.name(event.survivor)
    down = f"**{name} is knocked out** in {event.zone}, and dies at the end of round {event.deadline} unless rescued"
    return f"😵 {down}{flavour.aside(flavour.KNOCKED_OUT, event, name=name)}"


@tell.register
def _(event: Rescued, game: Game, before: Event | None) -> str:
    return f"⛑️ **{game.name(event.survivor)} rescues {game.name(event.fallen)}**, who is safe until the next mission"


@tell.register
def _(event: BravedFire, game: Game, before: Event | None) -> str:
    return f"🔥 {game.name(event.survivor)} braves the flames: 🎲 {event.die}{', unhurt' * (event.die < BURNS_ON)}"
