"""Gathers moves into one change: a player's, and then the computer's for as long as it is needed."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.autoplay.player import choose
from bot.engine import play
from bot.engine.agenda import Outcome
from bot.engine.events import Announced, Event, RoundBegan
from bot.engine.game import Game
from bot.engine.state import State
from bot.services import posts
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.store.table import COMPUTER, Party, Scene, Table

# Once every person's Survivor has left the board, the computer gets this many rounds to finish.
_ROUNDS_ALONE = 15


class Moves:
    """All of it is one transaction, so no game is ever stored waiting for the computer."""

    def __init__(self, caller: Caller, table: Table, party: Party | None = None) -> None:
        self.table, self.scenes = table, list[Scene]()
        self._caller, self._before, self._party = caller, table, party or table.party
        self._events: list[Event] = []
        self._frames: list[State] = []

    def add(self, outcome: Outcome) -> Game:
        self.table, scenes = posts.after_move(self.table, self._party, outcome, self._caller.user)
        self.scenes += scenes
        self._events += outcome.events
        self._frames += map(posts.shown, outcome.moments.values())
        if outcome.game.state.ending or any(isinstance(event, RoundBegan) for event in outcome.events):
            self._frames.append(posts.shown(outcome.game.state))
        return outcome.game

    async def commit(self, tables: Tables, command: Sequence[object]) -> Table:
        if self.table.game and self._party.player(COMPUTER) and COMPUTER in self._party.needed(self.table.game):
            await asyncio.to_thread(self._play_for_the_computer, self.table.game)
        change = self.table, self.scenes
        return await tables.commit(self._caller, self._before, change, command, self._events, self._frames)

    def _play_for_the_computer(self, game: Game) -> None:
        seat, last_round = self._party.player(COMPUTER), game.state.round + _ROUNDS_ALONE
        assert seat is not None
        while COMPUTER in self._party.needed(game) and game.state.round <= last_round:
            game = self.add(play.apply(game, choose(game, seat.survivors)))
        if COMPUTER in self._party.needed(game):
            news = Announced("The computer's Survivors found no way to finish, so the game has ended.")
            self._events.append(news)
            self.scenes.append(posts.closed(self.table, news))
            self.table = replace(self.table, status="ended")
