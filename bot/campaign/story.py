"""A campaign file with its missions, and the campaigns that come with the bot."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

from bot.campaign.entries import EntryError
from bot.campaign.team import Team
from bot.content.campaign import Outline, load_outline
from bot.content.changes import Changes, Spares, changed
from bot.content.components import Components
from bot.content.files import File, shipped_outlines
from bot.content.mission import Box
from bot.content.model import Model
from bot.content.names import nearest, slug
from bot.engine.scenario import Scenario
from bot.rules.editions import EDITIONS, assemble, shipped


class Copy(Model):
    """All of a story, as a campaign stores it."""

    id: str
    outline: Outline
    boxes: tuple[Box, ...]


@dataclass(frozen=True, eq=False)
class Story:
    """A campaign file with its missions, in order."""

    id: str
    outline: Outline
    missions: Mapping[str, Scenario]

    @classmethod
    def of(cls, name: str, outline: Outline, boxes: Mapping[str, Box], earlier: Iterable[Box] = ()) -> Self:
        """A sheet may hold a piece of any mission, or of an `earlier` one that was replaced, so each gets them all."""
        sources = [box.components for box in (*boxes.values(), *earlier)]
        return cls(name, outline, {key: assemble(_with_spares(boxes[key], key, sources)) for key in outline.episodes})

    @classmethod
    def from_json(cls, stored: str) -> Self:
        copy = Copy.model_validate_json(stored)
        return cls(copy.id, copy.outline, {box.id: assemble(box) for box in copy.boxes})

    @cached_property
    def as_json(self) -> str:
        return Copy(id=self.id, outline=self.outline, boxes=tuple(self._boxes.values())).model_dump_json()

    @property
    def is_shipped(self) -> bool:
        return self is stories().get(self.id)

    @property
    def _boxes(self) -> dict[str, Box]:
        return {name: scenario.box for name, scenario in self.missions.items()}

    def replacing(self, mission: str, box: Box) -> Self:
        return self.of(self.id, self.outline, self._boxes | {mission: box}, [self._boxes[mission]])

    @property
    def box(self) -> Box:
        """That of the first mission, which names the Survivors and the cards."""
        return next(iter(self.missions.values())).box

    def number(self, mission: str) -> int:
        return list(self.missions).index(mission) + 1

    def title(self, mission: str) -> str:
        return self.missions[mission].box.mission.title

    def mission_named(self, typed: str) -> str | None:
        """Find a mission by its id or its title."""
        return {slug(name): each for each in self.missions for name in (each, self.title(each))}.get(slug(typed))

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


def _with_spares(box: Box, name: str, sources: Sequence[Components]) -> Box:
    missing = {
        key: {piece.id: piece for each in sources for piece in getattr(each, key) if piece.id not in known}
        for key, known in (
            ("cards", box.components.card),
            ("skills", box.components.skill),
            ("survivors", box.components.survivor),
        )
    }
    spares = Changes(spares=Spares(**{key: tuple(pieces.values()) for key, pieces in missing.items()}))
    packs = (spares,) * any(missing.values())
    return box.with_keys(id=name, packs=(*box.packs, *packs), components=changed(box.components, packs))


def _achieved(team: Team) -> set[str]:
    return set(map(slug, (*team.achievements, *(mark for page in team.pages for mark in page.sheet.marks))))


@cache
def stories() -> dict[str, Story]:
    """Return the campaigns by id, in the order of their editions."""
    found = {}
    for name, path in shipped_outlines().items():
        outline, _ = load_outline(File(path), shipped(), lambda mission: shipped()[mission].box)
        found[name] = Story(name, outline, {mission: shipped()[mission] for mission in outline.episodes})
    return dict(sorted(found.items(), key=lambda each: list(EDITIONS).index(each[1].box.mission.edition)))
