"""Why the zombies did what they did."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from bot.content.names import listed
from bot.engine.events import Event, PhaseBegan, RoundBegan
from bot.engine.game import Game
from bot.engine.state import Horde
from bot.render.wording import zone_name
from bot.rules import horde
from bot.rules.activation import ExtraActivation, ZombiesAttacked, ZombiesMoved, ZombiesStayed
from bot.rules.routes import Lure
from bot.rules.spawning import OutOfMiniatures, ZombieCardDrawn, ZombiesPlaced


def zombie_phase(events: Sequence[Event], round_: int) -> list[Event]:
    """Return the events of one round's Zombie Phase, out of a whole game's."""
    starts = [index for index, event in enumerate(events) if event == PhaseBegan("activation")]
    phase = events[starts[round_ - 1] :] if 0 < round_ <= len(starts) else ()
    return list(takewhile(lambda event: not isinstance(event, RoundBegan), phase))


def reasons(game: Game, events: Iterable[Event]) -> Iterator[str]:
    """Yield a line for each thing that zombies did, or chose not to."""
    for event in events:
        match event:
            case ZombiesAttacked():
                yield f"🦷 {_who(game, event.horde)} in {event.zone}: Survivors are there, so an attack and no move."
            case ZombiesMoved() if event.lures:
                again = " A second Action." * (event.action > 1)
                why = " ".join(_drawn(game, lure) + _split(lure) for lure in event.lures)
                yield f"🧟 {_who(game, event.horde)} {event.origin} → {event.zone}:{again} {why}"
            case ZombiesStayed():
                yield f"🛑 {_who(game, event.horde)} in {event.zone}: {_held(game, event)}"
            case ZombieCardDrawn():
                yield f"☣️ {event.zone} draws zombie card {event.card}, read at the highest Danger Level on the board."
            case ZombiesPlaced(rush=True):
                yield "-# It is a Rush: what it has placed activates at once."
            case OutOfMiniatures():
                yield "-# The box has too few of that kind."
            case ExtraActivation():
                yield f"-# So every {event.zombie.replace('-', ' ').title()} on the board activates again."


def _who(game: Game, zombies: Horde) -> str:
    return f"**{horde.describe(game.components, zombies)}**"


def _drawn(game: Game, lure: Lure) -> str:
    places = listed(zone_name(game, zone) for zone in lure.goals)
    tie = ", tied" * (len(lure.goals) > 1)
    return {
        "sight": f"The noisiest Survivors in sight are in {places} ({lure.noise} Noise{tie}).",
        "noise": f"With nobody in sight, the noisiest place is {places} ({lure.noise} Noise{tie}).",
        "taunt": f"A taunt from {places} drowns out all else.",
    }[lure.cause]


def _split(lure: Lure) -> str:
    return f" {listed(lure.ways)} are equally good ways, so each kind splits evenly." * (len(lure.ways) > 1)


def _held(game: Game, event: ZombiesStayed) -> str:
    if event.zone in event.lure.goals:
        return "With nobody in sight, no place is noisier than this one."
    return f"{_drawn(game, event.lure)} No open path leads there."
