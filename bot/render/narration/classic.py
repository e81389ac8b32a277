"""Words for the classic edition's cards, zombies, vehicles, allies and Zombivors."""

from bot.content.model import names_of
from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import Mishap, Tail, tell
from bot.render.wording import zone_name
from bot.rules import horde
from bot.rules.cars.fleet import car_name
from bot.rules.classic.allies.dogs import Fetched
from bot.rules.classic.allies.team_actions import FROM_HERE, TeamActed
from bot.rules.classic.breeds.toxic import Tainted
from bot.rules.classic.breeds.vips import FIGURES, Collected
from bot.rules.classic.combining import Combined
from bot.rules.classic.locators import SpawnDiceRolled
from bot.rules.classic.splitting import SplitEvened
from bot.rules.classic.vehicles.helicopter import Flew
from bot.rules.classic.vehicles.stash import Stashed
from bot.rules.classic.vests import VestHit
from bot.rules.classic.zombivors import LaidLow, Rose
from bot.rules.inventory import item_name, names


@tell.register
def _(event: Combined, game: Game, before: Event | None) -> str:
    card = game.components.card[event.card]
    return f"🛠️ {game.name(event.survivor)} makes a **{card.name}** of {names(game, card.parts)}"


@tell.register
def _(event: Stashed, game: Game, before: Event | None) -> str:
    cards, car = names(game, event.cards), car_name(event.car)
    return f"🚗 {game.name(event.survivor)} {f'takes {cards} from' if event.took else f'leaves {cards} in'} the {car}"


@tell.register
def _(event: VestHit, game: Game, before: Event | None) -> str:
    return Mishap(f"🦺 {game.name(event.survivor)}'s Vest stops a Wound, and is {'lost' if event.lost else 'dented'}")


@tell.register
def _(event: SpawnDiceRolled, game: Game, before: Event | None) -> str:
    return f"🎲 Spawn dice: {' '.join(map(str, sorted(event.dice)))}"


@tell.register
def _(event: SplitEvened, game: Game, before: Event | None) -> str:
    joining = f"{game.components.zombie[event.zombie].counted(event.count)} in {event.zone}"
    return Tail(f" · {joining}") if isinstance(before, SplitEvened) else f"☣️ Added to even out a split: {joining}"


@tell.register
def _(event: Tainted, game: Game, before: Event | None) -> str:
    return f"🧪 The Toxic Abomination turns **{horde.describe(game.components, event.before)}** Toxic in {event.zone}"


@tell.register
def _(event: Collected, game: Game, before: Event | None) -> str:
    kept = f"keeps the {listed(each.title() for each in event.figures)}"
    return Mishap(f"🌟 {game.name(event.survivor)} {kept}, and has {event.different} of the {len(FIGURES)} VIPs")


@tell.register
def _(event: LaidLow, game: Game, before: Event | None) -> str:
    return f"🧟 **{game.name(event.survivor)} is killed** in {event.zone}, and can rise as a Zombivor next round"


@tell.register
def _(event: Rose, game: Game, before: Event | None) -> str:
    skills = listed(names_of(game.components.skill, event.skills))
    return f"🧟 **{game.name(event.survivor)} rises as a Zombivor**" + f", with {skills}" * bool(skills)


@tell.register
def _(event: Flew, game: Game, before: Event | None) -> str:
    name, place = game.name(event.survivor), zone_name(game, event.zone)
    if event.origin == event.zone:
        return f"🚁 {name} {'takes off from' if event.aloft else 'lands in'} {place}"
    return (
        Tail(f" → {place}")
        if isinstance(before, Flew) and before.aloft
        else f"🚁 {name} flies: {event.origin} → {place}"
    )


@tell.register
def _(event: Fetched, game: Game, before: Event | None) -> str:
    return f"🐕 {game.name(event.dog)} brings {game.name(event.survivor)} the {item_name(game, event.card)}"


@tell.register
def _(event: TeamActed, game: Game, before: Event | None) -> str:
    where = "" if event.zone == FROM_HERE else f" {'at' if event.order == 'shoot' else 'to'} {event.zone}"
    call = f"{game.name(event.survivor)} calls **{event.order.title()}!**{where}"
    return f"📣 {call}, with {listed(map(game.name, event.crew[1:]))}"
