"""The positions on which drawing is timed."""

from pathlib import Path

import yaml

from benchmarks.service import scratch
from benchmarks.shelves import shelves
from bot.autoplay.player import choose
from bot.engine import play
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.scenario import Scenario
from bot.rules.editions import EDITIONS, assemble, load_box

_MISSION = Path(__file__).with_name("nine-tiles.yaml")
_TILES = 9
_ROUND = 6


def midgame(scenario: Scenario | None = None) -> tuple[Game, list[Event]]:
    """Return nine tiles as the computer player leaves them after five rounds, with the last Zombie Phase's events."""
    scenario = scenario or assemble(load_box(_MISSION))
    game, events, _ = play.start(scenario, [[survivor] for survivor in scenario.box.team], "midgame")
    while game.state.round < _ROUND and not game.state.ending:
        game, events, _ = play.apply(game, choose(game))
    return game.public(), events


def nine_tiles() -> dict[str, Scenario]:
    """Return a mission of that size for each group. Classic ships none, so it plays 2nd Edition's map."""
    classic = yaml.safe_load(_MISSION.read_text(encoding="utf-8")) | {"edition": "classic"}
    del classic["crates"]
    found = {name: each for name, group in shelves().items() for each in group if each.box.mission.grid.tiles == _TILES}
    own = {EDITIONS["second"].name: assemble(load_box(_MISSION)), EDITIONS["classic"].name: written(classic)}
    return {name: (found | own)[name] for name in shelves()}


def written(mission: dict[str, object]) -> Scenario:
    with scratch() as folder:
        (path := folder / "mission.yaml").write_text(yaml.safe_dump(mission, sort_keys=False), encoding="utf-8")
        return assemble(load_box(path))
