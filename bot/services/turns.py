"""Playing: taking an action or answering a question, for one's own Survivors only."""

import asyncio
from collections.abc import Callable

from bot.autoplay.player import Suggestion, suggest
from bot.engine import play
from bot.engine.game import Game
from bot.engine.play import Answer, Move
from bot.engine.seating import needed, up
from bot.engine.verbs import Action, IllegalMoveError
from bot.render.cautions import hazard, team_hazard
from bot.rules.votes import open_ballots
from bot.services.caller import Caller, RefusedError
from bot.services.moves import Moves
from bot.services.tables import Tables, started
from bot.store.table import Table


class UnsureError(Exception):
    """A move would surely hurt, and nothing was done. With no `action`, it was ending every turn."""

    def __init__(self, why: str, table: Table, action: Action | None = None) -> None:
        super().__init__(why)
        self.table = table
        self.action = action


class Turns:
    """Each method returns the table after the move, or raises `RefusedError` or `UnsureError` and changes nothing."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def click(self, caller: Caller, game: int, revision: int, action: Action, *, sure: bool = False) -> Table:
        """Take an action that was offered at `revision`, unless the game has moved on since."""
        async with self._tables.hold(caller, game) as table:
            _require_revision(table, revision)
            return await self._play(caller, table, action, sure=sure)

    async def order(self, caller: Caller, read: Callable[[Table], Action]) -> Table:
        """Take a typed action, which `read` makes sense of against the game as it stands."""
        async with self._tables.hold(caller) as table:
            return await self._play(caller, table, read(table))

    async def answer(self, caller: Caller, game: int, answer: Answer) -> Table:
        """Answer a question. Its number is never reused, so the answer holds whatever else has happened."""
        async with self._tables.hold(caller, game) as table:
            return await self._play(caller, table, _own_ballot(table, caller.user, answer))

    async def end_all(self, caller: Caller, game: int, revision: int, *, sure: bool = False) -> Table:
        """End the turn of each of one's Survivors who comes up, until someone else is needed or the round is over."""
        async with self._tables.hold(caller, game) as table:
            _require_revision(table, revision)
            mine, now, moves = _needed_of(table, caller.user), started(table), Moves(caller, table)
            if not sure and (why := team_hazard(now)):
                raise UnsureError(why, table)
            moment = now.state.round, now.state.phase
            while (now.state.round, now.state.phase) == moment and (ready := [f.id for f in up(now) if f.id in mine]):
                now = moves.add(play.apply(now, Action(ready[0], "end")))
            return await moves.commit(self._tables, ("end all",))

    async def suggestion(self, caller: Caller, game: int) -> tuple[Table, Suggestion]:
        """Return what the computer would do in the caller's place. Nothing is done."""
        table = await self._tables.read(caller, game)
        return table, await asyncio.to_thread(suggest, started(table), _needed_of(table, caller.user))

    async def _play(self, caller: Caller, table: Table, move: Move, *, sure: bool = False) -> Table:
        game = started(table)
        survivor = _whose(game, move)
        if survivor in table.party.taken and (owner := table.party.owner(survivor)).id != caller.user:
            raise RefusedError(f"That is for {owner.name} to decide, who plays {game.name(survivor)}.")
        try:
            outcome = play.apply(game, move)
        except IllegalMoveError as error:
            raise RefusedError(str(error)) from error
        if isinstance(move, Action) and not sure and (why := hazard(game, move)):
            raise UnsureError(why, table, move)
        moves = Moves(caller, table)
        moves.add(outcome)
        return await moves.commit(self._tables, ("act", *move) if isinstance(move, Action) else ("answer", *move))


def _require_revision(table: Table, revision: int) -> None:
    if revision != table.revision:
        raise RefusedError("The game had moved on since that was shown, so nothing was done. Here it is now.")


def _needed_of(table: Table, user: int) -> tuple[str, ...]:
    """Return all of a player's Survivors, provided that the game is waiting for one of them."""
    player = table.party.player(user)
    if not (table.live and player and set(needed(started(table))).intersection(player.survivors)):
        raise RefusedError("It is not your move. You will be pinged when it is.")
    return player.survivors


def _own_ballot(table: Table, user: int, answer: Answer) -> Answer:
    """All voters press the same buttons, which carry the number of any one ballot."""
    state = started(table).state
    ballots = open_ballots(state)
    if not (state.pause and ballots) or answer.number <= state.questions_asked - len(ballots) - len(
        state.pause.answers
    ):
        return answer
    for number, ballot in ballots.items():
        if table.party.owner(ballot.survivor).id == user:
            return answer._replace(number=number)
    raise RefusedError("You have voted already." if table.party.player(user) else "Only the players have a vote.")


def _whose(game: Game, move: Move) -> str | None:
    if isinstance(move, Action):
        return move.survivor
    question = game.state.pause.open.get(move.number) if game.state.pause else None
    return question.survivor if question else None
