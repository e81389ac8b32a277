"""Puts the picture together: the whole board with its captions, or a close-up of one Survivor."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from PIL import Image

from bot.content.grid import Cell
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture import captions, legend
from bot.render.picture.classic.hurdles import hurdle_sprite
from bot.render.picture.geometry import DOOR_THICKNESS, Box
from bot.render.picture.ground import Ground, name_sprite
from bot.render.picture.ink import Sprite
from bot.render.picture.layout import Layout, lay_out
from bot.render.picture.light import ground_of, theme_of
from bot.render.picture.pieces import pieces
from bot.render.picture.roster import team
from bot.render.picture.sprites import arrow_sprite, door_sprite, token_sprite
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import card_token
from bot.render.picture.washes import beams, flames, paint
from bot.render.picture.western.dials import dials
from bot.render.picture.western.hazards import hazards
from bot.rules.activation import ZombiesMoved
from bot.rules.western.track import train_of

_CLOSE_UP_CELLS = 5
_LIT_RIM = 4
_LARGE_BYTES = 150_000


def draw_board(game: Game, events: Iterable[Event] = (), *, roster: bool = True, stage: str = "") -> Image.Image:
    """Draw the whole board, with an arrow for each zombie move among `events`. `stage` replaces the round."""
    theme = theme_of(game)
    fixed = ground_of(theme, game)
    moves = (event for event in events if isinstance(event, ZombiesMoved))
    layout = lay_out(game, fixed, pieces(theme, game), Box(0, 0, *fixed.image.size), moves)
    parts = [
        captions.heading(theme, game, stage),
        *dials(theme, game),
        *legend.standings(theme, game),
        _map(theme, game, fixed, layout),
        *legend.crowds(theme, layout),
        *legend.unseen(theme, game, layout),
        *legend.cards(theme, game, layout),
        *legend.links(theme, game, layout),
        *([team(theme, game)] if roster else []),
        legend.key(theme, game, layout),
    ]
    # Captions are drawn for the usual width, and grow with a map that is wider.
    return _stacked(theme, [_widened(part, fixed.image.width) for part in parts])


def draw_close_up(game: Game, figure: Figure) -> Image.Image:
    """Draw the cells around a Survivor, who is named above them, wears a ring and has their Zone's name lit."""
    theme = theme_of(game)
    fixed = ground_of(theme, game)
    geometry, (x, y) = fixed.geometry, _middle_of(game, figure.zone)
    (left, right), (top, bottom) = _window(x, geometry.columns), _window(y, geometry.rows)
    view = geometry.box((left, top), (right, bottom)).shrunk(-DOOR_THICKNESS // 2)
    layout = lay_out(game, fixed, pieces(theme, game, figure), view)
    title = captions.subject(theme, game, figure, view.width)
    below = *legend.crowds(theme, layout, title.width), *legend.cards(theme, game, layout, title.width)
    above, links = dials(theme, game, title.width), legend.links(theme, game, layout, title.width)
    return _stacked(theme, [title, *above, _map(theme, game, fixed, layout, figure.zone), *below, *links])


def png(image: Image.Image) -> bytes:
    """Encode quickly, and take the time to pack tighter only what comes out large."""
    for level in (3, 7):
        buffer = BytesIO()
        image.save(buffer, "PNG", compress_level=level)
        if buffer.tell() < _LARGE_BYTES:
            break
    return buffer.getvalue()


def _middle_of(game: Game, zone: str) -> Cell:
    """A Zone under the Train is where it was, and a car that has gone is at the end of the track."""
    cells = game.board.zones[zone].cells or game.mission.grid.cells.get(zone) or train_of(game).cells[-1:]
    return cells[len(cells) // 2]


def _window(centre: int, size: int) -> tuple[int, int]:
    first = max(0, min(size - _CLOSE_UP_CELLS, centre - _CLOSE_UP_CELLS // 2))
    return first, min(size, first + _CLOSE_UP_CELLS) - 1


def _map(theme: Theme, game: Game, fixed: Ground, layout: Layout, lit: str = "") -> Image.Image:
    image = fixed.image.crop(layout.view)

    def paste(box: Box, picture: Image.Image, mask: Image.Image | None = None) -> None:
        image.paste(picture, (box.left - layout.view.left, box.top - layout.view.top), mask)

    for prop in layout.props:
        paste(*prop)
    for zone, box in layout.moved_names.items():
        if box.overlaps(whole := fixed.names[zone]):
            paste(whole, theme.blank((whole.width, whole.height), fixed.floors[zone]))
        paste(box, *name_sprite(theme, zone, box.width, box.height, fixed.floors[zone]))
    for wash in (*beams(theme, game), *flames(theme, game, fixed.floors), *hazards(theme, game, fixed)):
        paint(theme, image, wash._replace(box=wash.box.moved(-layout.view.left, -layout.view.top)))
    if lit in layout.zones:
        box = layout.moved_names.get(lit, fixed.names[lit])
        # Yellow would be lost on sand or concrete.
        pale = (theme.rustic or theme.pulp) and theme.ink_on(fixed.floors[lit]) == theme.page
        plate = theme.page if pale else theme.noise
        paste(box.shrunk(-_LIT_RIM), *name_sprite(theme, lit, box.width, box.height, plate, _LIT_RIM))
    for box, sprite in _standing(theme, layout):
        paste(box, *sprite)
    return image


def _standing(theme: Theme, layout: Layout) -> Iterator[tuple[Box, Sprite]]:
    """Yield what stands on the floor, the uppermost last."""
    for box, kind, colour in layout.hurdles:
        yield box, hurdle_sprite(theme, kind, colour, box.width, box.height)
    for box, lock, weak in layout.doors:
        yield box, door_sprite(theme, lock, box.width, box.height, weak=weak)
    for box, direction in layout.arrows:
        yield box, arrow_sprite(theme, direction)
    for box, card in layout.door_cards:
        yield box, token_sprite(theme, card_token(theme, card), box.height)
    for placed in layout.tokens.values():
        for box, token in placed:
            yield box, token_sprite(theme, token, box.height)


def _widened(part: Image.Image, width: int) -> Image.Image:
    return part if part.width == width else part.resize((width, part.height * width // part.width))


def _stacked(theme: Theme, parts: list[Image.Image]) -> Image.Image:
    width, top = max(part.width for part in parts), 0
    image = theme.blank((width, sum(part.height for part in parts)), theme.page)
    for part in parts:
        image.paste(part, ((width - part.width) // 2, top))
        top += part.height
    return image
