"""An optional rule: dark rooms are hard to see into, and hard to shoot into without a light."""

from collections.abc import Mapping

from bot.engine.game import KEEN, SIGHT, Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.rules.attacks import ACCURACY, Attack
from bot.rules.beams import has_light

rule = Rule()


@rule.changes(SIGHT, Stage.CLAMP)
def _seen_only_from_near(game: Game, viewer: Viewer, ranges: Mapping[str, int]) -> Mapping[str, int]:
    if viewer.keen:
        return ranges
    return {zone: far for zone, far in ranges.items() if far <= 1 or not game.board.zones[zone].place.dark}


@rule.changes(ACCURACY, Stage.SET)
def _shot_in_the_dark(game: Game, attack: Attack, accuracy: int) -> int:
    if attack.style != "ranged" or not game.board.zones[attack.zone].place.dark:
        return accuracy
    keen = attack.hooks(game).value(game, KEEN, None, False)
    return accuracy if keen or has_light(game, game.state.figures[attack.survivor]) else 6
