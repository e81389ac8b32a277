"""Finds every token of a Zone a place, at the largest size at which they all fit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.render.picture.geometry import Box
from bot.render.picture.tokens import Token


class _Heights(NamedTuple):
    """The height of a token in each role, on a map with the smallest cells."""

    subject: int
    survivor: int
    zombie: int
    pointed: int
    marker: int


# As a Zone fills up, markers give way first and Survivors last.
_ROOMY = (_Heights(78, 60, 54, 76, 52), _Heights(74, 56, 50, 66, 48))
_SNUG = (_Heights(68, 50, 46, 56, 44), _Heights(62, 46, 42, 52, 42))
_CROWDED = (
    _Heights(58, 40, 40, 46, 38),
    _Heights(56, 38, 38, 42, 36),
    _Heights(52, 38, 34, 38, 32),
    _Heights(48, 36, 32, 34, 28),
    _Heights(44, 30, 30, 32, 28),
    _Heights(42, 30, 28, 28, 24),
    _Heights(40, 30, 24, 24, 20),
    _Heights(36, 28, 22, 22, 20),
    _Heights(32, 24, 20, 20, 18),
    *(_Heights(height + 8, height, height - 2, height - 2, height - 4) for height in range(22, 6, -2)),
)


class Space(NamedTuple):
    """Where tokens may stand: a floor, and what they must keep off."""

    floor: Box
    obstacles: tuple[Box, ...]


def pack(tokens: Sequence[Token], spaces: tuple[Space, Space, Space], scale: float) -> list[Box]:
    """Return a place for each token. Each of `spaces` gives up more scenery, and is used before tokens get small."""
    tidy, modest, bare = spaces
    for space, ladder in ((tidy, _ROOMY), (modest, _ROOMY + _SNUG), (bare, _ROOMY + _SNUG + _CROWDED)):
        for heights in ladder:
            sizes = [token.size(round(getattr(heights, token.role) * scale)) for token in tokens]
            if len(places := list(_rows(sizes, space))) == len(tokens):
                return _centred(places, space)
    raise AssertionError(f"{len(tokens)} tokens do not fit in one Zone.")


def _rows(sizes: list[tuple[int, int]], space: Space) -> Iterator[Box]:
    """Fill rows from the bottom up, so that the last and least tokens get the corner beside the Zone's name."""
    bottom = space.floor.bottom
    while row := _next_row(sizes, space, bottom):
        count, shelf = row
        x, y = shelf.middle
        x -= sum(width for width, _ in sizes[:count]) / 2
        for width, height in sizes[:count]:
            yield Box(int(x), int(y - height / 2), int(x) + width, int(y - height / 2) + height)
            x += width
        sizes, bottom = sizes[count:], shelf.top


def _next_row(sizes: list[tuple[int, int]], space: Space, bottom: int) -> tuple[int, Box] | None:
    """Return how many of the next tokens fit side by side on `bottom`, and the free stretch that holds them."""
    for count in range(len(sizes), 0, -1):
        widths, heights = zip(*sizes[:count], strict=True)
        shelf = space.floor._replace(top=bottom - max(heights), bottom=bottom)
        for obstacle in space.obstacles:
            shelf = shelf.beside(obstacle)
        if shelf.top >= space.floor.top and sum(widths) <= shelf.width:
            return count, shelf
    return None


def _centred(places: list[Box], space: Space) -> list[Box]:
    """Raise the rows by half of the room above them."""
    headroom = min(place.top for place in places) - space.floor.top
    for place in places:
        above = place._replace(top=space.floor.top)
        headroom = min([headroom, *(place.top - other.bottom for other in space.obstacles if above.overlaps(other))])
    return [place.moved(0, -(headroom // 2)) for place in places]
