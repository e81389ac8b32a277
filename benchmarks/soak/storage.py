"""Looks for anything half-changed in the database."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count

from pydantic import TypeAdapter, ValidationError

from bot.campaign.earnings import Earning, earned_in
from bot.content.mission import Box
from bot.engine import play
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import Stored
from bot.engine.scenario import Scenario
from bot.engine.state import State
from bot.engine.verbs import Action, IllegalMoveError
from bot.rules.editions import assemble
from bot.store.chronicles.tables import CHRONICLE
from bot.store.log import Restorable

_EVENTS = TypeAdapter(list[Stored[Event]])
_SAVED = TypeAdapter(Restorable)

# Each selects the rows of which its words are true, and there must be none.
_AMISS = {
    "has a revision that is not its log's last, or a gap in its log": """
        SELECT 'Game', id FROM games WHERE (revision, revision)
            != (SELECT coalesce(max(revision), -1), total(revision > 0) FROM log WHERE game_id = id)
        UNION ALL SELECT 'Campaign', id FROM campaigns WHERE (revision, revision)
            != (SELECT coalesce(max(revision), -1), count(*) FROM campaign_log WHERE campaign_id = id)
        UNION ALL SELECT 'Chronicle', id FROM chronicles WHERE (revision, revision)
            != (SELECT coalesce(max(step), -1), count(*) FROM chronicle_log WHERE chronicle_id = id)
    """,
    "has a status that its state does not bear out": """
        SELECT 'Game', id FROM games WHERE status != 'ended' AND status != CASE
            WHEN snapshot IS NULL THEN 'lobby' WHEN json_extract(snapshot, '$.ending') IS NULL THEN 'playing'
            WHEN json_extract(snapshot, '$.ending.won') THEN 'won' ELSE 'lost' END
    """,
    "has no players": "SELECT 'Game', id FROM games WHERE id NOT IN (SELECT game_id FROM players)",
    "is live, and has no row in the outbox for its open post": """
        SELECT 'Game', id FROM games WHERE status IN ('lobby', 'playing')
        AND NOT EXISTS (SELECT 1 FROM outbox WHERE game_id = games.id AND number = json_extract(post, '$.number'))
    """,
    "disagrees with its games about whether one is being played, or how many were won": """
        SELECT 'Campaign', id FROM campaigns
        WHERE (status = 'playing') != EXISTS (SELECT 1 FROM games WHERE id = game_id AND status = 'playing')
        UNION SELECT 'The campaign of channel', channel_id FROM campaigns GROUP BY channel_id
        HAVING sum(length(won) - length(replace(won, ' ', '')) + (won != ''))
            != (SELECT count(*) FROM games WHERE channel_id = campaigns.channel_id AND status = 'won')
    """,
}


class Storage:
    """It remembers each game's states, and gets from them to the stored one by the moves that were logged since."""

    def __init__(self) -> None:
        self.replayed = 0
        self._states: dict[int, dict[int, State]] = {}

    def faults(self, database: sqlite3.Connection) -> Iterator[str]:
        yield from (
            f"integrity_check: {said}" for (said,) in database.execute("PRAGMA integrity_check") if said != "ok"
        )
        if database.execute("PRAGMA user_version").fetchone()[0] == 0:  # killed before its first migration
            return
        yield from (f"foreign_key_check: {tuple(row)}" for row in database.execute("PRAGMA foreign_key_check"))
        for words, sql in _AMISS.items():
            yield from (f"{kind} {number} {words}." for kind, number in database.execute(sql))
        try:
            for (snapshot,) in database.execute("SELECT snapshot FROM chronicles"):
                CHRONICLE.validate_json(snapshot)
            for game in database.execute("SELECT * FROM games WHERE snapshot IS NOT NULL"):
                if game["revision"] != max(self._states.get(game["id"], ()), default=None):
                    yield from self._replay(database, game)
                    yield from _earnings(database, game)
        except (ValidationError, IllegalMoveError) as error:
            yield f"A snapshot does not load, or a logged move is illegal: {error}"

    def _replay(self, database: sqlite3.Connection, game: sqlite3.Row) -> Iterator[str]:
        number, stored = game["id"], State.from_json(game["snapshot"])
        if number not in self._states:
            self._states[number] = _first_state(database, game)
        states = self._states[number]
        [(box,)] = database.execute("SELECT box FROM boxes WHERE hash = ?", (game["box_hash"],))
        state = states[since := max(states)]
        for row in database.execute("SELECT * FROM log WHERE game_id = ? AND revision > ? ORDER BY 2", (number, since)):
            if row["back_to"] is not None and row["back_to"] not in states:  # from before the first look at the game
                state = stored
                break
            if row["back_to"] is not None:
                state = _undone(states[row["back_to"]], state)
            elif move := _move(row["command"]):
                outcome = play.apply(Game(_scenario(box), state), move)
                state, self.replayed = outcome.game.state, self.replayed + 1
                if _EVENTS.dump_python(outcome.events, mode="json") != json.loads(row["events"]):
                    yield f"Game {number} has events at revision {row['revision']} that its move does not cause."
            states[row["revision"]] = state
        if json.loads(state.to_json()) != json.loads(game["snapshot"]):
            yield f"Game {number} is not what its log leads to, from revision {since} to {game['revision']}."
        states[game["revision"]] = stored


@cache
def _scenario(box: str) -> Scenario:
    return assemble(Box.model_validate_json(box))


def _first_state(database: sqlite3.Connection, game: sqlite3.Row) -> dict[int, State]:
    """Return the oldest one that is kept for rewinding, by its revision, or else the present one."""
    oldest = "SELECT revision, saved FROM snapshots WHERE game_id = ? ORDER BY revision LIMIT 1"
    kept = {
        at: _SAVED.validate_json(zlib.decompress(saved)).state for at, saved in database.execute(oldest, (game["id"],))
    }
    return kept or {game["revision"]: State.from_json(game["snapshot"])}


def _undone(earlier: State, now: State) -> State:
    """No question's number is given out twice, so one that opens again gets a new one."""
    state = replace(earlier, questions_asked=now.questions_asked)
    if state.pause:
        fresh, still_open = count(now.questions_asked + 1), now.pause.open if now.pause else {}
        asked = {number if number in still_open else next(fresh): each for number, each in state.pause.open.items()}
        state.pause, state.questions_asked = replace(state.pause, open=asked), next(fresh) - 1
    return state


def _move(command: str) -> play.Move | None:
    match json.loads(command):
        case ["act" | "standing order", survivor, verb, args]:
            return Action(survivor, verb, tuple(args))
        case ["answer" | "standing order", number, value]:
            return play.Answer(number, value)
    return None


def _earnings(database: sqlite3.Connection, game: sqlite3.Row) -> Iterator[str]:
    """A mission has earned just what the moves that stand have. A win adds more, which goes unchecked."""
    number = game["id"]
    if (
        game["status"] == "won"
        or not database.execute("SELECT 1 FROM chapters WHERE game_id = ?", (number,)).fetchone()
    ):
        return
    standing = (
        "SELECT revision, events FROM log AS move WHERE game_id = ?1 AND NOT EXISTS"
        " (SELECT 1 FROM log WHERE game_id = ?1 AND revision > move.revision AND back_to < move.revision)"
    )
    moves = database.execute(standing, (number,))
    due = Counter((at, each) for at, events in moves for each in earned_in(_EVENTS.validate_json(events)))
    rows = database.execute("SELECT revision, survivor, kind, name, amount FROM earnings WHERE game_id = ?", (number,))
    if Counter((at, Earning(*earning)) for at, *earning in rows) != due:
        yield f"Game {number} has earned its campaign something other than its log says."
