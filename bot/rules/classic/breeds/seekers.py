"""Each Seeker card activates the Seekers that are on the board already."""

from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.rules.activation import ActivateAll
from bot.rules.horde import has_trait
from bot.rules.spawning import ZombieCardDrawn

rule = Rule()


@rule.reacts(ZombieCardDrawn)
def _spurred(game: Game, event: ZombieCardDrawn) -> None:
    kind = game.components.zombie_card[event.card].zombie_at(event.level)
    if has_trait(game, kind, "seeks"):
        game.then(ActivateAll(kind))
