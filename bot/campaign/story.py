"""The campaigns that come with the bot."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from bot.campaign.entries import EntryError
from bot.campaign.team import Team
from bot.content.campaign import Outline, load_outline, missions_beside, shipped_outlines
from bot.content.mission import Box
from bot.content.names import nearest, slug
from bot.engine.scenario import Scenario
from bot.rules.editions import EDITIONS, shipped


class Story(NamedTuple):
    """A campaign file with its missions, in order."""

    id: str
    outline: Outline
    missions: Mapping[str, Scenario]

    @property
    def box(self) -> Box:
        """That of the first mission, which names the Survivors and the cards."""
        return next(iter(self.missions.values())).box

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

    def check(self, achievements: Iterable[str], *, shared: bool) -> None:
        """Refuse any that the missions would not notice, as collective achievements or else as individual ones."""
        effects = [effect for scenario in self.missions.values() for effect in scenario.box.mission.effects]
        team = {slug(effect.achieve): effect.achieve for effect in effects if effect.achieve}
        own = {slug(effect.mark): effect.mark for effect in effects if effect.mark}
        known, others = (team, own) if shared else (own, team)
        for name in achievements:
            if slug(name) in others:
                raise EntryError(f"{name} belongs among {'a sheet' if shared else 'the team'}'s achievements.")
            if slug(name) not in known:  # no list is given, since that would give the story away
                guess = nearest(name, list(known.values()))
                advice = f"Did you mean {guess}?" if guess else "Check its spelling."
                raise EntryError(f"This campaign has no achievement called '{name}'. {advice}")

    def epilogue(self, team: Team) -> list[str]:
        return [passage.text for passage in self.outline.epilogue if passage.is_told(_achieved(team))]


def _achieved(team: Team) -> set[str]:
    return set(map(slug, (*team.achievements, *(mark for page in team.pages for mark in page.sheet.marks))))


@cache
def stories() -> dict[str, Story]:
    """Return the campaigns by id, in the order of their editions."""
    found = {}
    for name, path in shipped_outlines().items():
        outline = load_outline(path, {mission: shipped()[mission].box for mission in missions_beside(path)})
        found[name] = Story(name, outline, {mission: shipped()[mission] for mission in outline.episodes})
    return dict(sorted(found.items(), key=lambda each: list(EDITIONS).index(each[1].box.mission.edition)))
