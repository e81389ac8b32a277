"""Small positions to test rules on: a map written in the test, a few figures and scripted dice."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from bot.engine import play
from bot.engine.state import Deck, Item
from bot.engine.verbs import Action
from bot.rules.editions import assemble, load_box

STREET = """
. . . . . .
- - - - - -
"""


def box(drawing=STREET, **keys):
    """Load a mission with this map. Unless `keys` say otherwise it starts in A1 and cannot be won in time."""
    mission = {"format": 1, "edition": "second", "title": "Test", "map": drawing, "start": "A1", "win": {"round": 99}}
    with TemporaryDirectory() as folder:
        path = Path(folder, "test.yaml")
        path.write_text(yaml.safe_dump(mission | keys, sort_keys=False), encoding="utf-8")
        return load_box(path)


class Position:
    """A game in its first turn. Everyone is empty-handed, and the first seat goes first.

    `seats` holds each player's Survivors, `extra` more rule modules, and `keys` the rest of the mission file.
    """

    def __init__(self, drawing=STREET, seats=(("ned",),), extra=(), **keys):
        self.game, self.events, _ = play.start(assemble(box(drawing, **keys), extra), seats, "test")
        while self.questions:  # a lone Survivor is dealt more cards than they can carry
            self.answer(self.questions[0].default)
        self.state.first_seat = 0
        for figure in self.state.figures.values():
            figure.hands = figure.backpack = ()

    @property
    def state(self):
        return self.game.state

    @property
    def questions(self):
        return list(self.state.pause.open.values()) if self.state.pause else []

    def __getitem__(self, survivor):
        return self.state.figures[survivor]

    # Setting up

    def give(self, survivor, *hands, backpack=()):
        self[survivor].hands = tuple(Item(card, "equipment") for card in hands)
        self[survivor].backpack = tuple(Item(card, "equipment") for card in backpack)
        return self

    def put(self, zone, **horde):
        self.state.zombies[zone] = {kind.replace("_", "-"): count for kind, count in horde.items()}
        return self

    def dice(self, *faces):
        self.state.chance.script = faces
        return self

    def stack(self, deck, *cards):
        """Make these cards the whole of a deck, top first."""
        self.state.decks[deck] = Deck(tuple(map(str, cards)))
        return self

    # Playing

    def play(self, move):
        self.game, self.events, _ = play.apply(self.game, move)
        return self

    def do(self, survivor, verb, *args):
        return self.play(Action(survivor, verb, args))

    def answer(self, value):
        """Answer the first open question."""
        return self.play(play.Answer(next(iter(self.state.pause.open)), value))

    def saw(self, kind):
        """Return the last move's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]
