"""An optional rule: something in one Zone makes Noise all the time."""

from collections.abc import Mapping

from bot.content.model import Count, Model
from bot.content.references import FlagName, ZoneName
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.flags import is_between
from bot.rules.noise import DIN


class Beacon(Model):
    """Adds `noise` to `zone`, from when the flag `after` is raised until the flag `until` is."""

    zone: ZoneName
    noise: Count
    after: FlagName | None = None
    until: FlagName | None = None


def rule_for(beacon: Beacon) -> Rule:
    rule = Rule()

    @rule.changes(DIN, Stage.ADD)
    def _(game: Game, _: None, levels: Mapping[str, int]) -> Mapping[str, int]:
        if not is_between(game, beacon.after, beacon.until):
            return levels
        return {**levels, beacon.zone: levels.get(beacon.zone, 0) + beacon.noise}

    return rule
