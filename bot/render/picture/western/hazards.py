"""What is painted on the floor of a Zone that is unsafe to stand in: Steam Jets, and the Train's path."""

from collections.abc import Iterator

from bot.content.grid import Cell
from bot.engine.game import Game
from bot.render.picture.geometry import WALL, Box
from bot.render.picture.ground import Ground
from bot.render.picture.sprites import BURST, CLOUD
from bot.render.picture.stencil import turned
from bot.render.picture.theme import Theme
from bot.render.picture.washes import Wash
from bot.render.picture.western.fixtures import heading_of
from bot.rules.steam.machines import jets, scalding
from bot.rules.western.track import train_of
from bot.rules.western.train import in_its_path

_CHEVRON = ((0, 0), (0.7, 0), (1, 0.5), (0.7, 1), (0, 1), (0.3, 0.5))


def hazards(theme: Theme, game: Game, fixed: Ground) -> Iterator[Wash]:
    for zone in in_its_path(game):
        yield from (chevron(theme, box, heading_of(train_of(game))) for box in _patches(game, fixed, zone))
    hot = scalding(game)
    for zone in sorted(jets(game)):
        outline, rim = (BURST, theme.flames) if zone in hot else (CLOUD, theme.materials["iron"])
        for box in _patches(game, fixed, zone):
            yield Wash(box, tuple(outline), fixed.floors[zone], theme.materials["steam"], rim)


def chevron(theme: Theme, box: Box, heading: Cell = (1, 0)) -> Wash:
    return Wash(box, tuple(turned(corner, heading) for corner in _CHEVRON), theme.street, theme.flames, theme.page)


def _patches(game: Game, fixed: Ground, zone: str) -> Iterator[Box]:
    """Yield each cell of a Zone, from below the place of a name, which a close-up may move there."""
    for cell in game.board.zones[zone].cells:
        box = fixed.geometry.box(cell)
        yield box.shrunk(WALL // 2)._replace(top=fixed.geometry.name(zone, [cell]).bottom + 2)
