"""Opening a building for the first time draws a zombie card for each of its dark rooms."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.rules.doors import DoorOpened
from bot.rules.spawning import DrawZombieCard

rule = Rule()


@record
class SealedRooms(RuleState):
    """The rooms of buildings that nobody has opened."""

    rooms: tuple[str, ...] = ()


@record
class BuildingOpened(Event):
    """A building was opened, and these dark rooms are about to get a card each."""

    dark_rooms: tuple[str, ...]


@rule.during("setup")
def _seal(game: Game) -> None:
    board = game.board
    streets = (zone.id for zone in board.zones.values() if not zone.indoors)
    ways_in = {other for street in streets for edge, other in board.exits[street] if edge.kind == "opening"}
    ways_in |= {figure.zone for figure in game.survivors}
    entered = {room for zone in ways_in for room in board.building(zone)}
    game.put(SealedRooms(tuple(zone.id for zone in board.zones.values() if zone.indoors and zone.id not in entered)))


@rule.reacts(DoorOpened)
def _wake(game: Game, event: DoorOpened) -> None:
    for side in game.board.edges[event.door].sides:
        sealed = game.get(SealedRooms).rooms
        if side in sealed:
            rooms = game.board.building(side)
            game.put(SealedRooms(tuple(room for room in sealed if room not in rooms)))
            farthest_first = tuple(room for room in reversed(rooms) if game.board.zones[room].place.dark)
            game.emit(BuildingOpened(farthest_first))
            game.then(*map(DrawZombieCard, farthest_first))
