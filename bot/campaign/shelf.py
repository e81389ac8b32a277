"""A group's own files, on disk or in a server's library, in front of those that come with the bot."""

from collections.abc import Iterable
from functools import cached_property

from bot.campaign.story import Story, stories
from bot.content.campaign import load_outline
from bot.content.document import ContentError, Problem
from bot.content.files import File, Folder, Kind, kind_of, shipped_missions
from bot.content.loading import Loaded, load_mission, load_pack
from bot.content.mission import Box
from bot.engine.scenario import Scenario
from bot.rules.editions import RULESETS, assemble, shipped

Content = Scenario | Story | Loaded


class Shelf:
    """The packs that are `always` in use change shipped missions too. Any method may raise `ContentError`."""

    def __init__(self, files: Folder, always: Iterable[str] = ()) -> None:
        self._files = files
        self._always_names = list(always)

    def load(self, name: str) -> Content:
        """Return whatever one of the group's files holds."""
        file = self._files[name]
        match kind_of(file.open()):
            case "pack":
                return load_pack(file, RULESETS)
            case "campaign":
                others = dict.fromkeys(each for each in (*self._files, *shipped()) if each != name or each in shipped())
                return Story.of(name, *load_outline(file, others, self._box))
            case "mission":
                return assemble(self._own_box(file))

    def shipped(self, kind: Kind, name: str) -> Scenario | Story:
        """Return a mission or a campaign that comes with the bot."""
        if kind == "mission":
            box = self._corrected(shipped()[name].box)
            return shipped()[name] if box is shipped()[name].box else assemble(box)
        story = stories()[name]
        boxes = {mission: self._corrected(scenario.box) for mission, scenario in story.missions.items()}
        return Story.of(name, story.outline, boxes) if any(box.packs for box in boxes.values()) else story

    @cached_property
    def _always(self) -> list[Loaded]:
        return [load_pack(self._files[name], RULESETS) for name in self._always_names]

    def _box(self, name: str) -> Box:
        file = self._files.get(name)
        if file and (kind := kind_of(file.open())) != "mission" and name not in shipped():
            raise ContentError([Problem(str(file.path), 0, f"This is a {kind}, and cannot be a campaign's mission.")])
        return self._own_box(file) if file and kind == "mission" else self._corrected(shipped()[name].box)

    def _own_box(self, file: File) -> Box:
        return load_mission(file, RULESETS, self._files, self._always)

    def _corrected(self, box: Box) -> Box:
        if not any(each.changes and each.pack.edition == box.mission.edition for each in self._always):
            return box
        return load_mission(File(shipped_missions()[box.id]), RULESETS, {}, self._always)
