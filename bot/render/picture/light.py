"""Night on the map: its colours, and the Zones that are lit."""

from bot.engine.game import Game
from bot.render.picture.ground import Ground, ground, site_of
from bot.render.picture.theme import Theme, theme_for
from bot.rules.beams import lit_zones
from bot.rules.clock import is_night


def theme_of(game: Game) -> Theme:
    theme = theme_for(game.mission.edition)
    return theme.by_night if is_night(game) else theme


def ground_of(theme: Theme, game: Game) -> Ground:
    """Return the bare map, with each lit Zone taken from a copy on which all are."""
    site, lit = site_of(game), lit_zones(game)
    fixed = ground(theme, game.board, site)
    if not lit:
        return fixed
    bright = ground(theme, game.board, site, lit=True)
    mixed = fixed._replace(image=fixed.image.copy(), floors=dict(fixed.floors), scenery=dict(fixed.scenery))
    for zone in lit:
        mixed.floors[zone], mixed.scenery[zone] = bright.floors[zone], bright.scenery[zone]
        for box in map(fixed.geometry.box, game.board.zones[zone].cells):
            mixed.image.paste(bright.image.crop(box), box)
    return mixed
