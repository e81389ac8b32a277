"""What a western map cannot say by itself: which Switch works which Nozzle, and what a balcony overlooks."""

from collections.abc import Iterator

from PIL import Image, ImageDraw

from bot.engine.game import Game
from bot.render.picture.geometry import DOOR_THICKNESS, Box
from bot.render.picture.ground import site_of
from bot.render.picture.ink import Sprite, icon, kept, words
from bot.render.picture.layout import Layout
from bot.render.picture.sprites import token_sprite
from bot.render.picture.stencil import Stencil
from bot.render.picture.theme import Theme
from bot.render.picture.washes import swatch
from bot.render.picture.western.dials import spawn_count
from bot.render.picture.western.fixtures import fixtures_of
from bot.render.picture.western.hazards import chevron
from bot.render.picture.western.markers import nozzle_token, switch_token
from bot.render.picture.western.town import balusters
from bot.rules.western.train import in_its_path


def links(theme: Theme, game: Game, layout: Layout, height: int) -> Iterator[list[Sprite]]:
    """Yield a group for each balcony in view, and for each Machine that is only partly so."""
    geometry = site_of(game).geometry(game.board)

    def named(zone: str) -> Sprite:
        return words(theme, zone, 32, theme.text, theme.page)

    for cell, machine in fixtures_of(game).machines:
        ends = {machine.switch, machine.nozzle}
        if ends & layout.zones and not (ends <= layout.zones and layout.view.holds(geometry.box(cell))):
            switch, nozzle = (
                token_sprite(theme, end(theme, game, machine), height) for end in (switch_token, nozzle_token)
            )
            works = icon(theme, "caret-right", 30, theme.muted, theme.page)
            yield [switch, named(machine.switch), works, nozzle, named(machine.nozzle)]
    for balcony, street in game.mission.balconies.items():
        if balcony in layout.zones:
            yield [
                _railing(theme),
                named(balcony),
                words(theme, "overlooks", 30, theme.muted, theme.page),
                named(street),
            ]


def keyed(theme: Theme, game: Game) -> Iterator[tuple[str, Sprite]]:
    """Yield the key's entries for what is no token."""
    if game.mission.machines:
        yield "Machine: Switch to Nozzle", icon(theme, "gears", 30, theme.materials["brass"], theme.page)
    if in_its_path(game):
        yield "Train's path", swatch(theme, chevron(theme, Box(0, 0, 52, 36)))
    yield from spawn_count(theme, game)


@kept
def _railing(theme: Theme) -> Sprite:
    image = Image.new("RGB", (72, DOOR_THICKNESS + 2), theme.page)
    balusters(Stencil(ImageDraw.Draw(image), Box(0, 4, image.width, image.height - 4)), theme)
    return Sprite(theme.quantize(image))
