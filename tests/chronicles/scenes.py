"""Small Chronicles campaigns with scripted dice."""

from bot.chronicles import creation, flow, inventory
from bot.chronicles.character import Orders
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ATTRIBUTES, PROFICIENCIES
from bot.engine.chance import Chance


class Scene:
    """A campaign in its Mission Phase. Every score is 2 and nothing is Favored, so a bare roll has four dice."""

    def __init__(self, phase="mission"):
        self.game = Chronicle("Test", Chance("scene"), phase=phase)

    def add(self, name, *gear, skills=(), orders=None, **scores):
        """Bring in a Survivor who has these Skills active, of which there may be up to four."""
        who = creation.ready_made("amado", {"name": name})
        who.scores = dict.fromkeys((*ATTRIBUTES, *PROFICIENCIES), 2) | scores
        who.favored, who.orders = [], orders or Orders()
        who.skills = {level: [skill] for level, skill in zip(("blue", "yellow", "orange", "red"), skills, strict=False)}
        who.adrenaline = (0, 0, *self.game.settings.thresholds)[len(skills)]
        asked = dict(self.game.prompts)
        creation.join(self.game, who)
        self.game.prompts = asked  # no starting kit
        flow.advance(self.game)
        for each in gear:
            inventory.receive(self.game, who, inventory.make(self.game, book().gear[each]))
        return who

    def do(self, deed, *given, dice=(), **named):
        """Call a rule with the campaign, play on, and return what was told. All of `dice` must be rolled."""
        self.game.lines.clear()
        self.game.chance.script = tuple(dice)
        deed(self.game, *given, **named)
        flow.advance(self.game)
        assert not self.game.chance.script, "some dice were not rolled"
        return "\n".join(line.words for line in self.game.lines)

    def labels(self, owner):
        """Return the options of all that a Survivor's id, the TEAM or the GM owes."""
        return [option.label for _, option in self._options(owner)]

    def choose(self, owner, label, dice=()):
        """Answer with the first option whose label starts this way."""
        found = [(number, option.value) for number, option in self._options(owner) if option.label.startswith(label)]
        assert found, f"{label!r} is not among {self.labels(owner)}"
        return self.do(flow.answer, *found[0], dice=dice)

    def _options(self, owner):
        owed = ((number, prompt) for number, prompt in self.game.prompts.items() if prompt.owner == owner)
        return [(number, option) for number, prompt in owed for option in prompt.options(self.game)]
