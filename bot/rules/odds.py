"""What an attack is likely to do."""

from typing import NamedTuple

from bot.dice.pools import Pool
from bot.engine.game import Game
from bot.rules.attacks import Attack, profile
from bot.rules.combat import bystanders
from bot.rules.hits import most_kills


class Odds(NamedTuple):
    """`kill` is the chance of at least one kill, with every re-roll taken on a blank. The rest are for one roll."""

    kill: float
    mean_kills: float
    friendly_fire: float


def odds(game: Game, attack: Attack) -> Odds:
    figures = profile(game, attack)
    chances = Pool(figures.dice, figures.accuracy).hits
    most = most_kills(game, attack.zone, figures)
    return Odds(
        1 - chances[0] ** (1 + len(figures.rerolls)) if most else 0,
        sum(chance * min(hits, most) for hits, chance in chances.items()),
        1 - chances[figures.dice] if bystanders(game, attack, figures) else 0,
    )
