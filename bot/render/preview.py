"""A mission as it looks before anyone plays it."""

from threading import Lock
from weakref import ref

from cachetools import LRUCache, cached

from bot.engine import play
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.scenario import Scenario
from bot.engine.state import State
from bot.rules.early_zombies import EarlyZombiePhase
from bot.rules.sheets import Sheets

_as_printed = Rule()
_as_printed.intercepts(EarlyZombiePhase)(lambda game, step: None)


def preview(scenario: Scenario, achievements: tuple[str, ...] = (), won: tuple[str, ...] = ()) -> Game:
    """Return the mission set up for a made-up team with this past. A real game deals its own cards."""
    return Game(scenario, _set_up(scenario, achievements, won))


# The key is weak, so as to keep no scenario in memory.
@cached(LRUCache(32), lambda scenario, *past: (ref(scenario), *past), Lock())
def _set_up(scenario: Scenario, achievements: tuple[str, ...], won: tuple[str, ...]) -> State:
    past = Sheets(achievements=achievements, played=won)
    return play.start(scenario.plus(_as_printed), [scenario.box.team], "preview", past).game.state.public()
