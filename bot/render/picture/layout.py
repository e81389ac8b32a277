"""Decides where everything that changes goes on the map: doors, arrows, tokens and the scenery they leave room for."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import dist
from typing import NamedTuple

from bot.content.grid import Border, Cell, around
from bot.engine.board import Board
from bot.engine.game import Game
from bot.render.picture.cards import LaidCard, laid_cards
from bot.render.picture.classic.hurdles import Hurdle, hurdles
from bot.render.picture.geometry import SMALLEST_CELL, Box, Geometry
from bot.render.picture.ground import Ground
from bot.render.picture.packing import Space, pack
from bot.render.picture.scenery import Prop, Scenery
from bot.render.picture.sprites import ARROW_BREADTH, ARROW_DEPTH
from bot.render.picture.tokens import Token
from bot.render.picture.western.fixtures import fixtures_of
from bot.rules.activation import ZombiesMoved
from bot.rules.classic.places.barricades import Barricades
from bot.rules.doors import is_closed, lock_on
from bot.rules.forced_doors import Breaches
from bot.rules.western.last_stand import BARRICADE


class Door(NamedTuple):
    """A closed door, what holds it, and whether zombies can force it."""

    box: Box
    lock: str | None
    weak: bool


class Layout(NamedTuple):
    """The places of things in the `view`. An arrow comes with its direction.

    `zones` are those that show, and `unseen` holds the pieces of any that is under the Train or off the map.
    """

    view: Box
    doors: list[Door]
    door_cards: list[tuple[Box, LaidCard]]
    arrows: list[tuple[Box, Cell]]
    tokens: dict[str, list[tuple[Box, Token]]]
    props: list[Prop]
    moved_names: dict[str, Box]
    zones: set[str]
    unseen: dict[str, list[Token]]
    hurdles: list[Hurdle]


def lay_out(
    game: Game, ground: Ground, pieces: Mapping[str, list[Token]], view: Box, moves: Iterable[ZombiesMoved] = ()
) -> Layout:
    """Lay out the part of the map in `view`. A Zone that runs out of it has its name and tokens in what shows."""
    board, geometry = game.board, ground.geometry
    cards = [(geometry.door_card(board.edges[card.door].borders[0]), card) for card in laid_cards(game) if card.door]
    doors = list(_doors(game, geometry, {card.door: box for box, card in cards}))
    arrows = list(_arrows(game, geometry, moves))
    unseen = {zone: tokens for zone, tokens in pieces.items() if not board.zones[zone].cells}
    layout = Layout(view, doors, cards, arrows, {}, [], {}, set(), unseen, list(hurdles(game, geometry)))
    on_borders = [door.box for door in doors] + [box for box, _ in (*cards, *arrows)]
    on_borders += (hurdle.box for hurdle in layout.hurdles)
    on_borders += map(geometry.doorway, fixtures_of(game).railings)
    for zone in board.zones.values():
        cells = [cell for cell in zone.cells if view.holds(geometry.box(cell))]
        if not cells:
            continue
        layout.zones.add(zone.id)
        name, scenery = ground.names[zone.id], ground.scenery[zone.id]
        if cells[0] != zone.cells[0] or not view.holds(name):
            name = layout.moved_names[zone.id] = geometry.name(zone.id, cells)
        scenery = Scenery(*(prop if prop and view.holds(prop.box) else None for prop in scenery))
        places = []
        if tokens := pieces.get(zone.id):
            floor = geometry.floor(cells)
            for box in on_borders:
                floor = floor.clear_of(box)
            places = pack(tokens, _spaces(floor, name, scenery), geometry.cell / SMALLEST_CELL)
            layout.tokens[zone.id] = list(zip(places, tokens, strict=True))
        layout.props.extend(prop for prop in scenery if prop and not any(map(prop.box.overlaps, (name, *places))))
    return layout


def _doors(game: Game, geometry: Geometry, cards: Mapping[str | None, Box]) -> Iterator[Door]:
    for door in game.mission.doors:
        if is_closed(game, door):
            double = door in game.mission.double_doors
            box = geometry.doorway(game.board.edges[door].borders[0], double=double)
            box = box.clear_of(cards[door]) if door in cards else box
            for leaf in box.split(1 + double):
                yield Door(leaf, lock_on(game, door), door in game.get(Breaches).weak)
    for opening, barrier in game.state.barriers.items():
        if barrier == BARRICADE.name and opening not in game.get(Barricades).works:
            yield Door(geometry.doorway(game.mission.grid.borders[opening]), barrier, weak=False)


def _spaces(floor: Box, name: Box, scenery: Scenery) -> tuple[Space, Space, Space]:
    """Return the room for tokens with all of the scenery, without the landmark, and with none."""
    caption, signs, landmark = scenery
    bare = Space(floor, (name.shrunk(-1)._replace(right=name.right + 4),))
    modest = Space(
        floor._replace(bottom=min(floor.bottom, caption.box.top)) if caption else floor,
        (*bare.obstacles, signs.box) if signs else bare.obstacles,
    )
    tidy = modest._replace(obstacles=(*modest.obstacles, landmark.box)) if landmark else modest
    return tidy, modest, bare


def _arrows(game: Game, geometry: Geometry, moves: Iterable[ZombiesMoved]) -> Iterator[tuple[Box, Cell]]:
    crossed = dict.fromkeys(filter(None, (_border_crossed(game, move) for move in moves)))
    for here, there in crossed:
        dx, dy = there[0] - here[0], there[1] - here[1]
        # Zombies that passed each other each keep to their right.
        aside = ARROW_BREADTH // 2 if (there, here) in crossed else 0
        yield geometry.along((here, there), ARROW_BREADTH, ARROW_DEPTH).moved(-dy * aside, dx * aside), (dx, dy)


def _border_crossed(game: Game, move: ZombiesMoved) -> Border | None:
    """There is none if the Train has since moved, and parted the two Zones."""
    board = game.board
    edge = board.between(move.origin, move.zone)
    if edge.kind == "plank" if edge else any(game.components.zombie[kind].trait == "flies" for kind in move.horde):
        return _facing(board, move.origin, move.zone)
    if edge is None:
        return None
    here, there = edge.borders[0]
    return (here, there) if board.zone_at[here] == move.origin else (there, here)


def _facing(board: Board, origin: str, zone: str) -> Border:
    """Return the border by which something comes into a Zone from one that need not touch it."""
    start, (x, y) = min(product(board.zones[origin].cells, board.zones[zone].cells), key=lambda pair: dist(*pair))
    return min(around((x, y)), key=lambda cell: dist(cell, start)), (x, y)
