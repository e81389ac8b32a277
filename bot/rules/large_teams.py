"""Every two Survivors beyond six, rounded up, bring one more zombie card to each Spawn Step."""

from itertools import cycle, islice

from bot.content.mission import TEAM
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.spawning import SPAWN_CARDS

rule = Rule()


def extra_cards(team: int) -> int:
    return max(0, team - TEAM + 1) // 2


def team_size(game: Game) -> int:
    """Return the Survivors who began the mission."""
    return sum(not figure.companion for figure in game.state.figures.values())


@rule.changes(SPAWN_CARDS, Stage.ADD)
def _more_cards(game: Game, _: None, zones: list[str]) -> list[str]:
    return [*zones, *islice(cycle(zones), extra_cards(team_size(game)))]
