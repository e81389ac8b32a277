"""Gathers all that one request does to a game: its moves, the log's entries for them and the channel's messages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.engine import play
from bot.engine.agenda import Outcome
from bot.engine.events import Announced, Event, RoundBegan, TurnBegan
from bot.engine.game import Game
from bot.engine.play import Move
from bot.engine.verbs import Action, IllegalMoveError
from bot.rules.revelations import revelation
from bot.rules.routes import Herders
from bot.rules.stakes import Chore
from bot.services import posts
from bot.services.caller import BOT, Caller, RefusedError
from bot.services.calls import Message
from bot.services.tables import started
from bot.store.log import Entry, Restorable
from bot.store.party import COMPUTER, Party
from bot.store.profiles import Ask, Profile
from bot.store.table import Table, Undoable

# More than a turn holds, but for discards and trades that are called off.
_MOST_UNDOS = 20


class Ledger:
    """`table` is the game as it stands so far. Nothing is stored from here. `profiles` are those of its people."""

    def __init__(self, caller: Caller, table: Table, profiles: Mapping[int, Profile]) -> None:
        self.caller, self.before, self.table, self.profiles = caller, table, table, profiles
        self.entries: list[Entry] = []
        self.messages: list[Message] = []
        # Whether the caller is at their panel, and not just changing a setting.
        self.attended = False

    @property
    def game(self) -> Game:
        return started(self.table)

    @property
    def party(self) -> Party:
        return self.table.party

    @property
    def now(self) -> float:
        return self.caller.at.timestamp()

    @property
    def revision(self) -> int:
        return self.before.revision + len(self.entries)

    def profile(self, user: int) -> Profile:
        return self.profiles.get(user) or Profile()

    def play(self, move: Move, user: int) -> Outcome:
        """Make a move of a person's own, or of the computer's."""
        if user != COMPUTER:
            self._attend(user)
        game, post, revision, earlier = self._steered(), self.table.post, self.revision, self.table.undoable
        try:
            outcome = play.apply(game, move)
        except IllegalMoveError as error:
            raise RefusedError(str(error)) from error
        began = move.survivor if isinstance(move, Action) and TurnBegan(move.survivor) in outcome.events[:1] else None
        self.add(outcome, _command(move), user, Restorable(game.state, post, began))
        if bar := revelation(game, outcome):
            undoable = Undoable(user, (), bar)
        else:
            earlier = earlier if earlier.user == user else Undoable(user)
            moves = (*earlier.moves, (revision, _in_words(game, move)))[-_MOST_UNDOS:]
            undoable = earlier._replace(moves=moves * (user != COMPUTER))
        self.table = replace(self.table, undoable=undoable)
        return outcome

    def settle(self, move: Move, user: int) -> None:
        """Make a move that was arranged beforehand. It is undone with the move that led to it."""
        game, undoable = self._steered(), self.table.undoable
        self.add(outcome := play.apply(game, move), ("standing order", *move), user)
        bar = revelation(game, outcome)
        self.table = replace(self.table, undoable=undoable._replace(moves=(), bar=bar) if bar else undoable)

    def add(
        self,
        outcome: Outcome,
        command: Sequence[object] = (),
        user: int | None = None,
        before: Restorable | None = None,
    ) -> Game:
        """Move the game on. No undo reaches back past this."""
        state = outcome.game.state
        table, scenes = posts.after_move(self.table, outcome)
        plans = table.plans.standing(state) if table.plans.timed else table.plans
        self.table = replace(table, plans=plans, undoable=Undoable())
        self.messages += scenes
        frames = [*map(posts.shown, outcome.moments.values())]
        if state.ending or any(isinstance(event, RoundBegan) for event in outcome.events):
            frames.append(posts.shown(state))
        self.log(command, outcome.events, user)
        self.entries[-1] = self.entries[-1]._replace(frames=frames, played=True, before=before)
        return outcome.game

    def tell(self, *events: Event, command: Sequence[object] = (), user: int | None = None) -> None:
        """Add to the open post, or only redraw it, and leave the board as it is."""
        self.table, scenes = posts.telling(self.table, events)
        self.messages += scenes
        self.log(command, events, user)

    def introduce(self, event: Event, *command: object) -> None:
        """Say why the bot makes the move that follows. A rewind takes the two back together."""
        self.tell(event, command=command, user=COMPUTER)
        self.entries[-1] = self.entries[-1]._replace(played=True)

    def log(self, command: Sequence[object] = (), events: Sequence[Event] = (), user: int | None = None) -> None:
        user = self.caller.user if user is None else user
        # The caller's name may have changed since they joined, and is the one that announcements use.
        player = self.party.player(user) if user != self.caller.user or user == COMPUTER else None
        name = player.name if player else self.caller.name if user != COMPUTER else BOT
        self.entries.append(Entry(user, name, None, self.caller.at, command, events))

    def end(self, news: Announced, user: int | None = None) -> None:
        """Stop the game, neither won nor lost."""
        self.log(("end",), [news], user)
        self.messages.append(posts.closed(self.table, news))
        self.table = replace(self.table, status="ended")

    def require_running(self) -> None:
        """Refuse if someone has paused the game. A pause of the bot's own just ends."""
        wait = self.table.wait
        if wait.paused and not wait.idle:
            raise RefusedError(f"{wait.paused} Any player can go on with /game resume.")
        if wait.paused:
            self.table = replace(self.table, wait=wait.afresh(self.now))

    def _attend(self, user: int) -> None:
        self.require_running()
        self.attended |= user == self.caller.user
        table, player = self.table, self.party.player(user)
        party = self.party.with_player(player._replace(missed=0)) if player and player.missed else self.party
        if party is not table.party or table.wait.acted != self.game.state.round:
            self.table = replace(table, party=party, wait=replace(table.wait, acted=self.game.state.round))

    def _steered(self) -> Game:
        """Return the game, knowing who wants to be asked about every split."""
        game, party = self.game, self.party
        keen = (user for user, profile in self.profiles.items() if profile.asks(Chore.SPLITS) is Ask.ALWAYS)
        herders = Herders(tuple(name for user in keen for name in party.hand(user) if party.minder(name).present))
        if herders != game.get(Herders):
            game = game.fork()
            game.put(herders)
        return game


def _command(move: Move) -> tuple[object, ...]:
    return ("act", *move) if isinstance(move, Action) else ("answer", *move)


def _in_words(game: Game, move: Move) -> str:
    if isinstance(move, Action):
        figure = game.state.figures[move.survivor]
        return f"{game.name(figure.id)}: {game.hooks(figure).verbs[move.verb].describe(game, figure, move.args)}"
    assert game.state.pause is not None
    return next(choice.label for choice in game.state.pause.open[move.number].choices if choice.value == move.value)
