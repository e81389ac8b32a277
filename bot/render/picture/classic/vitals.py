"""What a classic Survivor's card says of them: their Wounds, and the VIPs that they have kept."""

from collections.abc import Iterator

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.ink import Sprite, icon, words
from bot.render.picture.theme import Theme
from bot.rules.classic.breeds.vips import FIGURES, Collections
from bot.rules.wounds import full_health, wounds_of

WOUND = "droplet"


def wounds(theme: Theme, game: Game, figure: Figure) -> list[Sprite]:
    """Return the Wounds that a Survivor has, out of the number that kills them. It says nothing if any Wound would."""
    if full_health(game, figure) == 1:
        return []
    count, panel = wounds_of(game, figure), theme.panel
    colour = theme.colours["red"] if count else theme.muted
    text = f"{count}/{full_health(game, figure)}"
    return [icon(theme, WOUND, 26, colour, panel), words(theme, text, 30, theme.text if count else colour, panel)]


def trophies(theme: Theme, game: Game, figure: Figure) -> Iterator[list[Sprite]]:
    """Yield a line for the different VIPs that a Survivor has kept, if there are any."""
    if kinds := len(set(game.get(Collections).kept.get(figure.id, ()))):
        gold, text = theme.colours["yellow"], f"{kinds}/{len(FIGURES)} VIPs"
        yield [icon(theme, "crown", 24, gold, theme.panel), words(theme, text, 28, gold, theme.panel)]
