"""Where the Train stands, and the board that this makes. Its Zones keep their names as it moves."""

from dataclasses import replace
from functools import lru_cache

from bot.content.grid import Border, border_name
from bot.content.mission import Place
from bot.content.western import Speed, Train
from bot.engine.board import Board, Edge, Zone
from bot.engine.game import Game, lay_board
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.verbs import Action
from bot.rules.spawning import PlaceZombies

rule = Rule()


@record
class Journey(RuleState):
    """How many slots the Train has come since the set-up, and its speed if that has changed."""

    advanced: int = 0
    speed: Speed | None = None


def train_of(game: Game) -> Train:
    assert game.mission.train is not None
    return game.mission.train


def engine_slot(game: Game) -> int:
    return train_of(game).engine + game.get(Journey).advanced


def speed(game: Game) -> Speed:
    return game.get(Journey).speed or train_of(game).speed


def has_left(game: Game) -> bool:
    train = train_of(game)
    return engine_slot(game) - train.cars > train.slots


def is_aboard(game: Game, zone: str) -> bool:
    return bool(game.mission.train and zone in game.mission.train.zones)


@rule.replaces(lay_board)
def _with_the_train(game: Game) -> Board:
    return _laid(game.scenario.board, train_of(game), engine_slot(game))


@lru_cache(64)
def _laid(ground: Board, train: Train, engine: int) -> Board:
    parts, covered = train.parts(engine), train.covered(engine)
    zones = [replace(zone, cells=()) if zone.cells[0] in covered else zone for zone in ground.zones.values()]
    zones += (Zone(name, tuple(sorted(cells)), True, Place(name=name)) for name, cells in parts.items())
    zone_at = {cell: zone.id for zone in zones for cell in zone.cells}
    edges, steps = [], dict[tuple[str, str], list[Border]]()
    for edge in ground.edges.values():
        if covered.isdisjoint(edge.borders[0]):
            edges.append(edge)
            continue
        for here, there in edge.borders:
            if here in zone_at and there in zone_at and zone_at[here] != zone_at[there]:
                steps.setdefault((zone_at[here], zone_at[there]), []).append((here, there))
    edges += (Edge(border_name(borders[0]), "opening", sides, tuple(borders)) for sides, borders in steps.items())
    return Board(zones, edges)


@rule.forbids("search")
def _nothing_to_find(game: Game, action: Action) -> str | None:
    aboard = is_aboard(game, game.state.figures[action.survivor].zone)
    return "There is nothing to find on the Train. Search a room of a building." if aboard else None


@rule.intercepts(PlaceZombies)
def _not_under_the_wheels(game: Game, step: PlaceZombies) -> PlaceZombies | None:
    return step if game.board.zones[step.zone].cells else None
