"""Drawing Companions at random from the Survivors whom nobody has a claim on."""

from bot.content.references import ANY
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.companions import bring
from bot.rules.sheets import Sheets


def strangers(game: Game) -> list[str]:
    """Return who is neither in this mission, nor in a Posse, nor dead."""
    sheets = game.get(Sheets)
    known = {*game.state.figures, *sheets.dead, *(name for sheet in sheets.sheets.values() for name in sheet.posse)}
    return [name for name in game.components.survivor if name not in known and name not in game.mission.companions]


def draw_stranger(game: Game, role: str = ANY) -> str | None:
    """Return one of this class or, failing that, of any. There may be none left."""
    free = strangers(game)
    pool = [name for name in free if game.components.survivor[name].role == role] or free
    return pool[game.state.chance.below(len(pool))] if pool else None


def recruit(game: Game, role: str, leader: Figure) -> None:
    if name := draw_stranger(game, role):
        bring(game, leader, name)
