"""Puts the picture together: the whole board with its captions, or a close-up of one Survivor."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture import captions
from bot.render.picture.geometry import DOOR_THICKNESS, MARGIN, Geometry
from bot.render.picture.ground import DOORWAY, ground
from bot.render.picture.theme import Theme, theme_for
from bot.render.picture.tokens import (
    Token,
    door_sprite,
    markers,
    survivor_token,
    token_sprite,
    trail_sprite,
    zombie_token,
)
from bot.rules.activation import ZombiesMoved
from bot.rules.doors import is_closed, lock_on

_CLOSE_UP = 5


def draw_board(game: Game, events: Iterable[Event] = ()) -> Image.Image:
    """Draw everything, with an arrow for each zombie move among `events`."""
    theme, geometry = theme_for(game.mission.edition), Geometry(game.board)
    moves = [event for event in events if isinstance(event, ZombiesMoved)]
    pieces = _pieces(theme, game)
    kinds = [kind for kind in game.components.zombie if any(kind in horde for horde in game.state.zombies.values())]
    keyed = [*(zombie_token(theme, game, kind, None) for kind in kinds), *(token for _, token in markers(theme, game))]
    parts = [
        captions.heading(theme, game),
        _map(theme, game, geometry, pieces, moves),
        captions.roster(theme, game),
        captions.legend(theme, game, keyed, trail_sprite(theme, (1, 0), 20) if moves else None),
    ]
    # Captions are drawn for the usual width, and grow with a map that is wider.
    parts = [_widened(part, geometry.width) for part in parts]
    image, top = theme.blank((geometry.width, sum(part.height for part in parts)), theme.page), 0
    for part in parts:
        image.paste(part, (0, top))
        top += part.height
    return image


def draw_close_up(game: Game, figure: Figure) -> Image.Image:
    theme, geometry, grid = theme_for(game.mission.edition), Geometry(game.board), game.mission.grid
    x, y = game.board.zones[figure.zone].cells[0]
    (left, right), (top, bottom) = _window(x, grid.width), _window(y, grid.height)
    window = geometry.box((left, top), (right, bottom)).shrunk(-MARGIN)
    return _map(theme, game, geometry, _pieces(theme, game), []).crop(window)


def png(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def _window(centre: int, size: int) -> tuple[int, int]:
    first = max(0, min(size - _CLOSE_UP, centre - _CLOSE_UP // 2))
    return first, min(size, first + _CLOSE_UP) - 1


def _pieces(theme: Theme, game: Game) -> dict[str, list[Token]]:
    placed = [(figure.zone, survivor_token(theme, game, figure)) for figure in game.survivors]
    for zone, horde in game.state.zombies.items():
        kinds = (kind for kind in game.components.zombie if kind in horde)
        placed += [(zone, zombie_token(theme, game, kind, horde[kind])) for kind in kinds]
    pieces: dict[str, list[Token]] = {}
    for zone, token in (*placed, *markers(theme, game)):
        pieces.setdefault(zone, []).append(token)
    return pieces


def _map(
    theme: Theme, game: Game, geometry: Geometry, pieces: dict[str, list[Token]], moves: list[ZombiesMoved]
) -> Image.Image:
    board = game.board
    image = ground(theme, board).copy()
    for move in moves:
        here, there = next(edge for edge, other in board.exits[move.origin] if other == move.zone).borders[0]
        if board.zone_at[here] != move.origin:
            here, there = there, here
        sprite = trail_sprite(theme, (there[0] - here[0], there[1] - here[1]), DOOR_THICKNESS)
        sprite.centre(image, *geometry.across((here, there), 0, 0).middle)
    for door in game.mission.doors:
        if is_closed(game, door):
            [border] = board.edges[door].borders
            length, upright = round(geometry.cell * DOORWAY), border[0][1] == border[1][1]
            sprite = door_sprite(theme, lock_on(game, door), length, DOOR_THICKNESS, upright=upright)
            sprite.centre(image, *geometry.across(border, 0, 0).middle)
    for zone, tokens in pieces.items():
        height, spots = geometry.arrange(board.zones[zone], [token.aspect for token in tokens])
        for token, spot in zip(tokens, spots, strict=False):
            token_sprite(theme, token, height).centre(image, *spot)
    return image


def _widened(part: Image.Image, width: int) -> Image.Image:
    return part if part.width == width else part.resize((width, part.height * width // part.width))
