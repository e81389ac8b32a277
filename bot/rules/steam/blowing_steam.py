"""An optional rule: a bursting Steam Bottle drives Spawn tokens to the Starting one, and at last destroys them all."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.rules.reading import unread
from bot.rules.steam.bottles import BottleBurst
from bot.rules.western.spawn_tokens import ABOMINATION, MOBILE, SpawnTokens, herd, starting_zone, strays

NAME = "blowing-steam"

rule = Rule()


@record
class SpawnsDestroyed(Event):
    """The Starting Spawn Zone is gone, with every token in it."""

    survivor: str
    zone: str


def is_ripe(game: Game) -> bool:
    """Whether a bottle in the Starting Spawn Zone would destroy it: all is gathered there, and every card is taken."""
    return not (strays(game) or unread(game))


@rule.reacts(BottleBurst)
def _blow(game: Game, event: BottleBurst) -> None:
    if event.zone != starting_zone(game):
        herd(game, event.survivor, event.zone, (MOBILE, ABOMINATION))
    elif is_ripe(game):
        game.put(SpawnTokens(tuple(token for token in game.get(SpawnTokens).tokens if token.zone != event.zone)))
        game.emit(SpawnsDestroyed(event.survivor, event.zone))
