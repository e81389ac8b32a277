"""Why the zombies did what they did."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, takewhile

from bot.content.names import listed
from bot.engine.events import Event, PhaseBegan, RoundBegan
from bot.engine.game import Game
from bot.engine.state import Horde
from bot.render.wording import plays_by, zone_name
from bot.rules import horde
from bot.rules.activation import ExtraActivation, ZombiesAttacked, ZombiesMoved, ZombiesStayed
from bot.rules.classic import hunting, splitting
from bot.rules.classic.breeds.skinners import GRAB
from bot.rules.classic.breeds.toxic import Tainted
from bot.rules.classic.locators import SpawnDiceRolled
from bot.rules.classic.places.barricades import BarricadeBroken
from bot.rules.classic.places.fences import WireTorn
from bot.rules.classic.splitting import SplitEvened
from bot.rules.forced_doors import DoorForced
from bot.rules.movement import Moved
from bot.rules.night import Roused
from bot.rules.routes import Lure
from bot.rules.shooters import ShootersFired
from bot.rules.spawning import OutOfMiniatures, ZombieCardDrawn, ZombiesPlaced


def zombie_phase(events: Sequence[Event], round_: int) -> list[Event]:
    """Return the events of one round's Zombie Phase, out of a whole game's."""
    start = events.index(RoundBegan(round_)) + 1 if RoundBegan(round_) in events else 0
    whole = takewhile(lambda event: not isinstance(event, RoundBegan), events[start:])
    return list(dropwhile(lambda event: event not in (PhaseBegan("interlude"), PhaseBegan("activation")), whole))


def reasons(game: Game, events: Iterable[Event]) -> Iterator[str]:
    """Yield a line for each thing that zombies did, or chose not to."""
    for event in events:
        match event:
            case ZombiesAttacked():
                yield f"🦷 {_who(game, event.horde)} in {event.zone}: Survivors are there, so an attack and no move."
            case ZombiesMoved() if event.lures:
                again = f" A {'second' if event.action == 2 else 'third'} Action." * (event.action > 1)
                why = " ".join(_drawn(game, lure) + _split(game, event.horde, lure) for lure in event.lures)
                yield f"🧟 {_who(game, event.horde)} {event.origin} → {event.zone}:{again} {why}"
            case ZombiesStayed():
                yield f"🛑 {_who(game, event.horde)} in {event.zone}: {_held(game, event)}"
            case _ if because := _out_of_turn(event) or _by_the_classic_rules(game, event):
                yield because


def _out_of_turn(event: Event) -> str:
    match event:
        case ZombieCardDrawn():
            return f"☣️ {event.zone} draws zombie card {event.card}, read at the highest Danger Level on the board."
        case ZombiesPlaced(rush=True):
            return "-# It is a Rush: what it has placed activates at once."
        case Roused():
            return f"👀 Those in {listed(event.group)} see a Light Beam, so they first have an extra Activation."
        case ShootersFired():
            return f"🪖 It has the Shooter symbol, and the Shooters in {listed(event.origins)} see {event.zone}."
        case DoorForced():
            return "💥 An extra Activation lets zombies force a door of this building that holds them up."
        case OutOfMiniatures():
            return "-# The box has too few of that kind."
        case ExtraActivation():
            return f"-# So every {event.zombie.replace('-', ' ').title()} on the board activates again."
    return ""


def _by_the_classic_rules(game: Game, event: Event) -> str:
    match event:
        case SplitEvened():
            added = _who(game, {event.zombie: event.count})
            return f"🔀 {added} from the box, in {event.zone}: the groups of a split must be equal."
        case SpawnDiceRolled():
            return f"🎲 The spawn dice show {listed(map(str, sorted(event.dice)))}. Each sends a card to its Zone."
        case WireTorn():
            return "-# An Abomination goes through barbwire, and leaves it open."
        case BarricadeBroken(survivor=None):
            return "💥 Zombies at a barricade spend an Extra Activation on tearing it down."
        case Moved() if event.how == GRAB:
            return f"🪝 The A-Bomb sees {game.name(event.survivor)} at Range 1, and drags them in after its Activation."
        case Tainted():
            return f"☣️ {_who(game, event.before)} in {event.zone}: the Toxic Abomination there turns them."
    return ""


def _who(game: Game, zombies: Horde) -> str:
    return f"**{horde.describe(game.components, zombies)}**"


def _drawn(game: Game, lure: Lure) -> str:
    places = listed(zone_name(game, zone) for zone in lure.goals)
    tie = ", tied" * (len(lure.goals) > 1)
    if lure.cause == "noise" and plays_by(game, hunting.rule):  # a noisier place may have been shut off
        return f"With nobody in sight, they make for the Noise in {places} ({lure.noise}{tie})."
    return {
        "sight": f"The noisiest Survivors in sight are in {places} ({lure.noise} Noise{tie}).",
        "noise": f"With nobody in sight, the noisiest place is {places} ({lure.noise} Noise{tie}).",
        "taunt": f"A taunt from {places} drowns out all else.",
    }[lure.cause]


def _split(game: Game, zombies: Horde, lure: Lure) -> str:
    alone = plays_by(game, splitting.rule) and all(game.components.zombie[kind].family for kind in zombies)
    outcome = "and an Abomination takes one" if alone else "so each kind splits evenly"
    return f" {listed(lure.ways)} are equally good ways, {outcome}." * (len(lure.ways) > 1)


def _held(game: Game, event: ZombiesStayed) -> str:
    if event.zone in event.lure.goals:
        return "With nobody in sight, no place is noisier than this one."
    if event.zone in game.mission.holes:
        return "They cannot climb out of the hole."
    if any(other in game.mission.security for other in game.terrain.neighbours(next(iter(event.horde)))[event.zone]):
        return f"{_drawn(game, event.lure)} They find no way there, as none may stop in a Security Zone."
    return f"{_drawn(game, event.lure)} No open path leads there."
