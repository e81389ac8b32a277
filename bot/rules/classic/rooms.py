"""Which rooms can be searched, and which draw a zombie card when they are first opened up."""

from bot.content.grid import parse_cell, tile_of
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.engine.verbs import Action
from bot.rules.buildings import BuildingOpened, SealedRooms
from bot.rules.doors import DoorOpened
from bot.rules.movement import Moved
from bot.rules.search import SEARCHES_STREETS, Search
from bot.rules.spawning import DrawZombieCard

BARE: Value[None, frozenset[str]] = Value("the rooms with nothing to find")

rule = Rule()


@record
class Tripped(RuleState):
    """The Event Triggers that have been flipped, by their cell."""

    cells: tuple[str, ...] = ()


@record
class EventTriggered(Event):
    """A Survivor set foot on a tile with an Event Trigger, and its rooms are about to get a card each."""

    survivor: str
    rooms: tuple[str, ...]


def _passages(game: Game) -> set[str]:
    mission = game.mission
    return {*mission.security, *([mission.gate.zone] if mission.gate else [])}


def is_bare(game: Game, zone: str) -> bool:
    return zone in game.value(BARE, None, frozenset((*game.mission.cells, *game.mission.wards, *_passages(game))))


def _haunted(game: Game) -> list[str]:
    """Return the rooms that ever draw a card."""
    spared = _passages(game).union(game.mission.tents)
    return [zone.id for zone in game.board.zones.values() if zone.indoors and zone.id not in spared]


def trigger_over(game: Game, zone: str) -> str | None:
    """Return the Event Trigger on the tile of a room or an alley."""
    if zone not in game.mission.grid.rooms:
        return None
    tile = tile_of(game.board.zones[zone].cells[0])
    return next((name for name in game.mission.event_triggers if tile_of(parse_cell(name) or (0, 0)) == tile), None)


def _opened_up(game: Game, *zones: str) -> list[str]:
    """Return all that no closed door or gate parts from these Zones, the Survivors or the streets, nearest first."""
    streets = (zone for zone in game.board.zones if zone not in game.mission.grid.rooms)
    reached = list(dict.fromkeys((*zones, *(figure.zone for figure in game.team), *streets)))
    for zone in reached:
        for edge, other in game.board.exits[zone]:
            if other not in reached and game.state.barriers.get(edge.id) not in ("door", "gate"):
                reached.append(other)
    return reached


def wake_rooms(game: Game, *zones: str) -> None:
    sealed = game.get(SealedRooms).rooms
    if woken := tuple(zone for zone in reversed(_opened_up(game, *zones)) if zone in sealed):
        game.put(SealedRooms(tuple(room for room in sealed if room not in woken)))
        game.emit(BuildingOpened(woken))
        game.then(*map(DrawZombieCard, woken))


@record
class SealRooms(Step):
    """Comes once the doors and the gate are shut."""

    def run(self, game: Game) -> None:
        reached, starts = _opened_up(game), {trigger_over(game, figure.zone) for figure in game.team}
        game.put(
            SealedRooms(tuple(room for room in _haunted(game) if not (room in reached or trigger_over(game, room))))
        )
        game.put(Tripped(tuple(sorted(filter(None, starts)))))


rule.during("setup")(lambda game: game.then(SealRooms()))
rule.reacts(DoorOpened)(lambda game, event: wake_rooms(game, *game.board.edges[event.door].sides))


@rule.reacts(Moved)
def _trip(game: Game, event: Moved) -> None:
    trigger, tripped = trigger_over(game, event.path[-1]), game.get(Tripped).cells
    if trigger and trigger not in tripped:
        rooms = tuple(room for room in _haunted(game) if trigger_over(game, room) == trigger)
        game.put(Tripped((*tripped, trigger)))
        game.emit(EventTriggered(event.survivor, rooms))
        game.then(*map(DrawZombieCard, rooms))


@rule.forbids(Search.name)
def _nothing_to_find(game: Game, action: Action) -> str | None:
    figure = game.state.figures[action.survivor]
    if is_bare(game, figure.zone) and not game.value_for(figure, SEARCHES_STREETS, False):
        return f"There is nothing to find in {game.board.zones[figure.zone].label}. Search an ordinary room."
    return None
