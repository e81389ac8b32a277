"""The position on which drawing is timed."""

from pathlib import Path

from bot.autoplay.player import choose
from bot.engine import play
from bot.engine.events import Event
from bot.engine.game import Game
from bot.rules.editions import assemble, load_box

_MISSION = Path(__file__).with_name("nine-tiles.yaml")
_ROUND = 6


def midgame() -> tuple[Game, list[Event]]:
    """Return nine tiles as the computer player leaves them after five rounds, with the last Zombie Phase's events."""
    box = load_box(_MISSION)
    game, events, _ = play.start(assemble(box), [[survivor] for survivor in box.team], "midgame")
    while game.state.round < _ROUND and not game.state.ending:
        game, events, _ = play.apply(game, choose(game))
    return game.public(), events
