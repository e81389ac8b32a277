"""What a classic Survivor's card says of them: their Wounds, whether they are a Zombivor, and their VIPs."""

from collections.abc import Iterator

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.ink import Sprite, icon, words
from bot.render.picture.theme import Theme
from bot.rules.classic.breeds.vips import FIGURES, Collections
from bot.rules.classic.zombivors import is_zombivor
from bot.rules.wounds import full_health, wounds_of

WOUND = "droplet"


def wounds(theme: Theme, game: Game, figure: Figure) -> list[Sprite]:
    """Return the Wounds that a Survivor has, out of the number that kills them."""
    count, panel = wounds_of(game, figure), theme.panel
    colour = theme.colours["red"] if count else theme.muted
    text = f"{count}/{full_health(game, figure)}"
    return [icon(theme, WOUND, 26, colour, panel), words(theme, text, 30, theme.text if count else colour, panel)]


def lot(theme: Theme, game: Game, figure: Figure) -> Iterator[list[Sprite]]:
    """Yield the line that a Survivor's card adds for a Zombivor and for the VIPs that they have kept."""
    line = [words(theme, "Zombivor ", 28, theme.colours["green"], theme.panel)] * is_zombivor(game, figure)
    if kinds := len(set(game.get(Collections).kept.get(figure.id, ()))):
        line += (
            icon(theme, "crown", 24, theme.colours["yellow"], theme.panel),
            words(theme, f"{kinds}/{len(FIGURES)} VIPs", 28, theme.colours["yellow"], theme.panel),
        )
    if line:
        yield line
