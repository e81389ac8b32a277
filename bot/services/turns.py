"""Playing: taking an action or answering a question, for one's own Survivors only."""

from collections.abc import Callable

from bot.engine import play
from bot.engine.game import Game
from bot.engine.play import Answer, Move
from bot.engine.verbs import Action, IllegalMoveError
from bot.services import posts
from bot.services.caller import Caller, RefusedError
from bot.services.tables import Tables, started
from bot.store.table import Table


class Turns:
    """Each method returns the table after the move, or raises `RefusedError` and changes nothing."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def click(self, caller: Caller, game: int, revision: int, action: Action) -> Table:
        """Take an action that was offered at `revision`, unless the game has moved on since."""
        async with self._tables.hold(caller, game) as table:
            if revision != table.revision:
                raise RefusedError("The game had moved on since that was shown, so nothing was done. Here it is now.")
            return await self._play(caller, table, action)

    async def order(self, caller: Caller, read: Callable[[Table], Action]) -> Table:
        """Take a typed action, which `read` makes sense of against the game as it stands."""
        async with self._tables.hold(caller) as table:
            return await self._play(caller, table, read(table))

    async def answer(self, caller: Caller, game: int, answer: Answer) -> Table:
        """Answer a question. Its number is never reused, so the answer holds whatever else has happened."""
        async with self._tables.hold(caller, game) as table:
            return await self._play(caller, table, answer)

    async def _play(self, caller: Caller, table: Table, move: Move) -> Table:
        game = started(table)
        survivor = _whose(game, move)
        if survivor in table.party.taken and (owner := table.party.owner(survivor)).id != caller.user:
            raise RefusedError(f"That is for {owner.name} to decide, who plays {game.name(survivor)}.")
        try:
            outcome = play.apply(game, move)
        except IllegalMoveError as error:
            raise RefusedError(str(error)) from error
        change = posts.after_move(table, table.party, outcome, caller.user)
        command = ("act", *move) if isinstance(move, Action) else ("answer", *move)
        return await self._tables.commit(caller, table, change, command, outcome.events)


def _whose(game: Game, move: Move) -> str | None:
    if isinstance(move, Action):
        return move.survivor
    question = game.state.pause.open.get(move.number) if game.state.pause else None
    return question.survivor if question else None
