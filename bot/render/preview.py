"""A mission as it looks before anyone plays it."""

from bot.engine import play
from bot.engine.game import Game
from bot.engine.scenario import Scenario


def preview(scenario: Scenario) -> Game:
    """Return the mission set up, with no cards dealt: a real game deals its own."""
    game = play.start(scenario, [list(scenario.box.components.survivor)], "preview").game.public()
    for figure in game.survivors:
        figure.hands = figure.backpack = ()
    return game
