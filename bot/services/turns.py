"""Playing: taking an action or answering a question, for one's own Survivors only."""

import asyncio
from collections.abc import Callable

from bot.autoplay.player import Suggestion, suggest
from bot.engine.play import Answer, Move
from bot.engine.seating import needed, up
from bot.engine.verbs import Action
from bot.render.cautions import hazard, team_hazard
from bot.rules.votes import open_ballots
from bot.services.caller import Caller, RefusedError
from bot.services.moves import Moves
from bot.services.tables import Tables, require_hand, require_shown, started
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
            require_shown(table, revision)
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
            require_shown(table, revision)
            mine, now = _needed_of(table, caller.user), started(table)
            moves = await Moves.of(self._tables, caller, table)
            if not sure and (why := team_hazard(now)):
                raise UnsureError(why, table)
            moment = now.state.round, now.state.phase
            while (now.state.round, now.state.phase) == moment and (ready := [f.id for f in up(now) if f.id in mine]):
                now = moves.play(Action(ready[0], "end"), caller.user).game
            return await moves.commit()

    async def suggestion(self, caller: Caller, game: int) -> tuple[Table, Suggestion]:
        """Return what the computer would do in the caller's place. Nothing is done."""
        table = await self._tables.read(caller, game)
        return table, await asyncio.to_thread(suggest, started(table), _needed_of(table, caller.user))

    async def _play(self, caller: Caller, table: Table, move: Move, *, sure: bool = False) -> Table:
        game = started(table)
        open_questions = game.state.pause.open if game.state.pause else {}
        if isinstance(move, Action):
            if move.survivor in table.party.taken:  # the rules say why nobody else can act
                require_hand(table, caller.user, move.survivor)
        elif (question := open_questions.get(move.number)) and move.number not in table.party.questions_for(
            game, caller.user
        ):
            require_hand(table, caller.user, question.survivor)
        moves = await Moves.of(self._tables, caller, table)
        moves.play(move, caller.user)
        if isinstance(move, Action) and not sure and (why := hazard(game, move)):
            raise UnsureError(why, table, move)
        return await moves.commit()


def _needed_of(table: Table, user: int) -> list[str]:
    """Return all of the Survivors that a user may decide for, provided that the game is waiting for one of them."""
    game, own = started(table), table.party.hand(user)
    own += (question.survivor for question in table.party.questions_for(game, user).values())
    if not table.live or set(needed(game)).isdisjoint(own):
        raise RefusedError("It is not your move. You will be pinged when it is.")
    return own


def _own_ballot(table: Table, user: int, answer: Answer) -> Answer:
    """All voters press the same buttons, which carry the number of any one ballot."""
    state = started(table).state
    ballots = open_ballots(state)
    answered = len(state.pause.answers) if state.pause else 0
    if not ballots or (
        answer.number not in ballots and answer.number <= state.questions_asked - len(ballots) - answered
    ):
        return answer
    for number, ballot in ballots.items():
        if ballot.survivor in table.party.hand(user):
            return answer._replace(number=number)
    raise RefusedError("You have voted already." if table.party.player(user) else "Only the players have a vote.")
