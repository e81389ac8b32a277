"""An optional rule: the team starts in groups."""

from collections.abc import Sequence

from pydantic import Field

from bot.content.mission import Box
from bot.content.model import Model, Several
from bot.content.references import Keyed, SurvivorName, ZoneName
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.seating import first_in_order, starting_zones
from bot.engine.state import Figure
from bot.rules.companions import FIRST_LEADER
from bot.rules.sheets import Sheets

NAME = "split-start"


class Groups(Model):
    """Who starts in each Zone."""

    groups: Keyed[ZoneName, Several[SurvivorName]] = Field(min_length=1)

    @property
    def zones(self) -> dict[str, str]:
        return {name: zone for zone, names in self.groups.items() for name in names}


def possible_leaders(box: Box, team: Sequence[str]) -> list[str]:
    """Return who could start with the mission's Companion: not those who are placed apart from her."""
    zones = Groups.model_validate(box.rules[NAME]).zones if NAME in box.rules else {}
    hers = {zones[name] for name in box.mission.companions if name in zones}
    return [name for name in team if not hers or name not in zones or zones[name] in hers] or list(team)


def rule_for(split: Groups) -> Rule:
    rule, named = Rule(), split.zones

    @rule.replaces(starting_zones)
    def _in_groups(game: Game) -> dict[str, str]:
        zones = {name: named[name] for name in game.state.figures if name in named}
        leader = game.get(Sheets).leader
        for companion in (name for name in game.mission.companions if name in named):
            if leader in game.state.figures:
                zones.setdefault(leader, named[companion])
        for name in game.state.figures:
            zones.setdefault(name, min(split.groups, key=list(zones.values()).count))
        return zones

    @rule.changes(FIRST_LEADER, Stage.CLAMP)
    def _one_of_her_group(game: Game, companion: str, leader: Figure) -> Figure:
        group = game.survivors_in(named.get(companion, leader.zone))
        return leader if leader in group or not group else first_in_order(game, group)

    return rule
