"""A mission as it looks before anyone plays it."""

from bot.engine import play
from bot.engine.game import Game
from bot.engine.scenario import Scenario


def preview(scenario: Scenario) -> Game:
    """Return the mission set up for a made-up team. A real game deals its own cards."""
    return play.start(scenario, [scenario.box.team], "preview").game.public()
