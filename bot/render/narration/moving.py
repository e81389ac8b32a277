"""Words for getting about the board."""

from bot.content.names import counted, listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import Tail, tell
from bot.render.wording import zone_name
from bot.rules.buildings import BuildingOpened
from bot.rules.cars.seats import RIDE
from bot.rules.classic.allies.dogs import SENT
from bot.rules.classic.breeds.skinners import GRAB
from bot.rules.classic.places.security import PUSHED
from bot.rules.classic.vehicles.helicopter import ROPE
from bot.rules.do_nothing import Waited
from bot.rules.doors import DoorOpened, Unlocked
from bot.rules.escape import Escaped
from bot.rules.hits import Killed
from bot.rules.inventory import item_name
from bot.rules.molotov import Thrown
from bot.rules.movement import Moved
from bot.rules.noise import NoiseMade
from bot.rules.objectives import ObjectiveTaken
from bot.rules.resolution import Rolled, Shrugged
from bot.rules.skills.feats import SkillUsed
from bot.rules.western.balconies import Drop
from bot.rules.western.wagon import Haul, Hauled

_CARRIED = {Drop.name: "leaps down", GRAB: "**is dragged in by the A-Bomb**", PUSHED: "is pushed back", SENT: "runs"}


@tell.register
def _(event: Moved, game: Game, before: Event | None) -> str:
    if event.how == RIDE:
        return ""
    if event.how == Haul.name:
        hauling = isinstance(before, Hauled) and before.survivor == event.survivor
        return "" if hauling else Tail(f" · {game.name(event.survivor)} rides")
    if event.how == ROPE:
        return f"🚁 {game.name(event.survivor)} ropes down to {zone_name(game, event.origin)}"
    way = " → ".join((*event.path[:-1], zone_name(game, event.path[-1])))
    toll = f" ({counted(event.toll, 'extra Action')})" if event.toll else ""
    if isinstance(before, Moved) and before.survivor == event.survivor and event.how == "move" and not toll:
        return Tail(f" → {way}")
    if isinstance(before, SkillUsed) and before.survivor == event.survivor and event.how != "move":
        return Tail(f"{toll}: {event.origin} → {way}")
    verb = "breaks away" if toll else "slips away" if event.slipped else "sprints" if event.path[1:] else "moves"
    if event.how != "move":
        verb = _CARRIED.get(event.how, "is pulled clear")
    return f"👣 {game.name(event.survivor)} {verb}{toll}: {event.origin} → {way}"


@tell.register
def _(event: Waited, game: Game, before: Event | None) -> str:
    return f"⏳ {game.name(event.survivor)} waits in {zone_name(game, event.zone)}"


@tell.register
def _(event: DoorOpened, game: Game, before: Event | None) -> str:
    door = f"door between {listed(zone_name(game, zone) for zone in game.board.edges[event.door].sides)}"
    if event.survivor and event.tool:
        if game.state.figures[event.survivor].companion:
            return f"🚪 {game.name(event.survivor)} opens the {door}"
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
        noise = "barks" if game.state.figures[event.survivor].companion else "makes Noise"
        return f"🔊 {game.name(event.survivor)} {noise} in {event.zone}"
    if isinstance(before, Rolled | Killed | Shrugged | DoorOpened | Thrown) and event.tokens == 1:
        return Tail(" 🔊")
    return f"🔊 {event.tokens} Noise in {event.zone}"


@tell.register
def _(event: ObjectiveTaken, game: Game, before: Event | None) -> str:
    return f"⭐ {game.name(event.survivor)} takes the **{event.colour} Objective** in {zone_name(game, event.zone)}"


@tell.register
def _(event: Escaped, game: Game, before: Event | None) -> str:
    return f"🏁 **{game.name(event.survivor)} escapes**"
