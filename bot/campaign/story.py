"""The campaigns that come with the bot."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bot.campaign.team import Team
from bot.content.campaign import Outline, load_outline, missions_beside, shipped_outlines
from bot.content.names import slug
from bot.engine.scenario import Scenario
from bot.rules.editions import shipped


class Story(NamedTuple):
    """A campaign file with its missions, in order."""

    id: str
    outline: Outline
    missions: Mapping[str, Scenario]

    def number(self, mission: str) -> int:
        return list(self.missions).index(mission) + 1

    def title(self, mission: str) -> str:
        return self.missions[mission].box.mission.title

    def so_far(self, team: Team) -> list[str]:
        """Return a paragraph for each mission won, then one for what the team is remembered for."""
        outline, achieved = self.outline, _achieved(team)
        recaps = [outline.episodes[mission].recap for mission in team.won] or [outline.prologue]
        deeds = " ".join(sentence for name, sentence in outline.achievements.items() if name in achieved)
        return list(filter(None, [*recaps, deeds]))

    def epilogue(self, team: Team) -> list[str]:
        return [passage.text for passage in self.outline.epilogue if passage.is_told(_achieved(team))]


def _achieved(team: Team) -> set[str]:
    return set(map(slug, (*team.achievements, *(mark for page in team.pages for mark in page.sheet.marks))))


@cache
def stories() -> dict[str, Story]:
    found = {}
    for name, path in shipped_outlines().items():
        outline = load_outline(path, {mission: shipped()[mission].box for mission in missions_beside(path)})
        found[name] = Story(name, outline, {mission: shipped()[mission] for mission in outline.episodes})
    return found
