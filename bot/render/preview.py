"""A mission as it looks before anyone plays it."""

from functools import lru_cache

from bot.engine import play
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.scenario import Scenario
from bot.rules.early_zombies import EarlyZombiePhase
from bot.rules.sheets import Sheets

_as_printed = Rule()
_as_printed.intercepts(EarlyZombiePhase)(lambda game, step: None)


@lru_cache(32)
def preview(scenario: Scenario, achievements: tuple[str, ...] = (), won: tuple[str, ...] = ()) -> Game:
    """Return the mission set up for a made-up team with this past. A real game deals its own cards."""
    past = Sheets(achievements=achievements, played=won)
    game = play.start(scenario.plus(_as_printed), [scenario.box.team], "preview", past).game
    return Game(scenario, game.state.public())
