"""Small positions to test rules on: a map written in the test, a few figures and scripted dice."""

from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml

from bot.content.mission import Box
from bot.engine import play
from bot.engine.budget import budget
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.seating import up
from bot.engine.state import Deck, Grant, Item, State
from bot.engine.verbs import Action, IllegalMoveError
from bot.rules.editions import assemble, load_box
from bot.rules.noise import NoiseTokens

STREET = """
. . . . . .
- - - - - -
"""
# Two rooms, A1 and B1, above a street. A test says where the openings and doors are.
HOUSE = """
a b - -
. . . .
"""


def box(drawing=STREET, **keys):
    """Load a mission with this map. Unless `keys` say otherwise it starts in A1 and cannot be won in time."""
    mission = {"format": 1, "edition": "second", "title": "Test", "map": drawing, "start": "A1", "win": {"round": 99}}
    with TemporaryDirectory() as folder:
        path = Path(folder, "test.yaml")
        path.write_text(yaml.safe_dump(mission | keys, sort_keys=False), encoding="utf-8")
        return load_box(path)


def _with_pieces(loaded, pieces):
    data = loaded.model_dump()
    for key, more in pieces.items():
        data["components"][key] += tuple(more)
    return Box.model_validate(data)


class Position:
    """A game in its first turn. Everyone is empty-handed unless `dealt` is set, and the first seat goes first.

    `seats` holds each player's Survivors, `extra` more rule modules, `skills` more Skills by id, `pieces` more
    components by key, `sheets` what a campaign brings, and `keys` the rest of the mission file.
    """

    def __init__(
        self, drawing=STREET, seats=(("ned",),), extra=(), skills=None, pieces=None, dealt=False, sheets=None, **keys
    ):
        self._made_of = {"drawing": drawing, "seats": seats, "extra": extra, "skills": skills, "pieces": pieces, **keys}
        loaded = _with_pieces(box(drawing, **keys), pieces) if pieces else box(drawing, **keys)
        self.game, self.events, _ = play.start(assemble(loaded, extra, skills), seats, "test", *[sheets] * bool(sheets))
        while self.questions:  # a lone Survivor is dealt more cards than they can carry
            self.answer(self.questions[0].default)
        self.state.first_seat = 0
        for figure in () if dealt else self.state.figures.values():
            figure.hands = figure.backpack = ()

    @property
    def state(self):
        return self.game.state

    @property
    def questions(self):
        return list(self.state.pause.open.values()) if self.state.pause else []

    @property
    def zombies(self):
        return self.state.zombies

    @property
    def tokens(self):
        return dict(self.game.get(NoiseTokens).tokens)

    @property
    def up(self):
        return [figure.id for figure in up(self.game)]

    @property
    def choices(self):
        """The values of the first open question, the default first."""
        return [choice.value for choice in self.questions[0].choices]

    def cards(self, survivor):
        """Return the keys of the cards in Hand, and of those in the Backpack."""
        return [item.key for item in self[survivor].hands], [item.key for item in self[survivor].backpack]

    def actions(self, survivor):
        return budget(self.game, self[survivor]).ordinary

    def options(self, survivor, verb):
        """Return the price of each legal way to use a verb, by its values joined with spaces."""
        return {" ".join(action.args): price for action, price in legal_actions(self.game, survivor, verb).items()}

    def __getitem__(self, survivor):
        return self.state.figures[survivor]

    # Setting up

    def twin(self):
        """Return a copy, to try something on."""
        twin = copy(self)
        twin.game = self.game.fork()
        return twin

    def with_keys(self, drawing=None, **keys):
        """Set up afresh with a changed mission, keeping the Skills that were taught."""
        fresh = Position(**self._made_of | keys | ({"drawing": drawing} if drawing else {}))
        for name, figure in self.state.figures.items():
            fresh[name].learned = figure.learned
            fresh[name].zone = figure.zone
        return fresh

    def give(self, survivor, *hands, backpack=()):
        self[survivor].hands = tuple(Item(card, "equipment") for card in hands)
        self[survivor].backpack = tuple(Item(card, "equipment") for card in backpack)
        return self

    def put(self, zone, **horde):
        self.state.zombies[zone] = {kind.replace("_", "-"): count for kind, count in horde.items()}
        return self

    def place(self, **zones):
        for survivor, zone in zones.items():
            self[survivor].zone = zone
        return self

    def teach(self, survivor, *skills):
        """Make these the only Skills that the Survivor has learned."""
        self[survivor].learned = tuple(Grant(skill, "test") for skill in skills)
        return self

    def noise(self, **tokens):
        self.game.put(NoiseTokens(tokens))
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

    def end_round(self):
        """End every turn that is left, so that the zombies play. It stops early at a question."""
        started = self.state.round
        while self.up and (self.state.round, self.state.phase) == (started, "players"):
            self.do(self.up[0], "end")
        return self

    def reopen(self):
        """Save the game and load it again."""
        self.game = Game(self.game.scenario, State.from_json(self.state.to_json()))
        return self

    def refusal(self, survivor, verb, *args):
        """Return the reason against an action, which must be illegal."""
        with pytest.raises(IllegalMoveError) as refused:
            self.do(survivor, verb, *args)
        return str(refused.value)

    def saw(self, kind):
        """Return the last move's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]
