"""A group's own files, on disk or in a server's library, in front of those that come with the bot."""

from collections.abc import Iterable

from bot.campaign.story import Story, stories
from bot.content.campaign import load_outline
from bot.content.document import ContentError, Problem
from bot.content.files import File, Folder, Kind, shipped_missions
from bot.content.loading import Loaded, Loader
from bot.content.mission import Box
from bot.engine.scenario import Scenario
from bot.rules.editions import RULESETS, assemble, shipped

Content = Scenario | Story | Loaded


class Shelf:
    """The packs that are `always` in use change shipped missions too. Any method may raise `ContentError`."""

    def __init__(self, files: Folder, always: Iterable[str] = ()) -> None:
        self._files = files
        self._loader = Loader(RULESETS, files, always)

    def load(self, name: str) -> Content:
        """Return whatever one of the group's files holds."""
        file = self._files[name]
        match self._loader.kind(name):
            case "pack":
                return self._loader.pack(name)
            case "campaign":
                others = dict.fromkeys(each for each in (*self._files, *shipped()) if each != name or each in shipped())
                return Story.of(name, *load_outline(file, others, self._box))
            case "mission":
                return assemble(self._loader.mission(file))

    def shipped(self, kind: Kind, name: str) -> Scenario | Story:
        """Return a mission or a campaign that comes with the bot."""
        if kind == "mission":
            box = self._corrected(shipped()[name].box)
            return shipped()[name] if box is shipped()[name].box else assemble(box)
        story = stories()[name]
        boxes = {mission: self._corrected(scenario.box) for mission, scenario in story.missions.items()}
        return Story.of(name, story.outline, boxes) if any(box.packs for box in boxes.values()) else story

    def _box(self, name: str) -> Box:
        if name in self._files and self._loader.kind(name) == "mission":
            return self._loader.mission(self._files[name])
        if name in shipped():
            return self._corrected(shipped()[name].box)
        cause = f"This is a {self._loader.kind(name)}, and cannot be one of a campaign's missions."
        raise ContentError([Problem(str(self._files[name].path), 0, cause)])

    def _corrected(self, box: Box) -> Box:
        if any(each.changes for each in self._loader.always(box.mission.edition)):
            return self._loader.mission(File(shipped_missions()[box.id]))
        return box
