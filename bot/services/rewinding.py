"""Going back: a player's undo, which can learn nothing, and the host's rewind, which makes what was learnt useless."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.engine.chance import Chance
from bot.engine.events import Announced
from bot.engine.game import Game
from bot.engine.questions import Question
from bot.engine.state import State
from bot.rules.decks import shuffle_afresh
from bot.services import motions, posts
from bot.services.caller import Caller, RefusedError
from bot.services.moves import Moves
from bot.services.tables import Tables, require_player, require_shown, started
from bot.store.party import COMPUTER
from bot.store.plans import Motion
from bot.store.snapshots import TurnStart
from bot.store.table import Table, Undoable


class Rewinding:
    """Both restore a stored snapshot, and void what the log and the Campaign Sheets have gained since."""

    def __init__(self, tables: Tables, new_seed: Callable[[], str]) -> None:
        self._tables = tables
        self._snapshots = tables.games.snapshots
        self._new_seed = new_seed

    async def undo(self, caller: Caller, game: int | None = None, revision: int | None = None) -> Table:
        """Take back the caller's last move, unless the game has moved on since `revision`."""
        async with self._tables.hold(caller, game) as table:
            require_player(table, caller.user)
            require_shown(table, table.revision if revision is None else revision)
            undoable = table.undoable
            if undoable.user != caller.user or not undoable.moves:
                raise RefusedError(_why_not(table, caller.user))
            moves = await Moves.of(self._tables, caller, table)
            if motions.has_rivals(table, caller.user):
                request = f"to take back “{undoable.moves[-1][1]}”"
                return await motions.put(moves, Motion(table.revision, caller.user, request))
            await self.take_back(moves, caller.name)
            return await moves.commit("undo")

    async def take_back(self, moves: Moves, who: str) -> None:
        undoable = moves.table.undoable
        back_to, words = undoable.moves[-1]
        moves.require_running()
        moves.attended, news = True, Announced(f"{who} took back “{words}”.", posts.UNDO)
        saved = await self._snapshots.at(moves.table.id, back_to)
        restored = replace(_restored(moves.table, saved.state), undoable=undoable._replace(moves=undoable.moves[:-1]))
        _go_back(moves, posts.undone(restored, saved.post, news), back_to, news)

    async def turn_starts(self, caller: Caller, game: int | None = None) -> tuple[Table, list[TurnStart]]:
        async with self._tables.lock(caller.channel):
            return await self._rewindable(caller, game)

    async def rewind(self, caller: Caller, game: int, revision: int, back_to: int) -> Table:
        async with self._tables.lock(caller.channel):
            table, starts = await self._rewindable(caller, game)
            if not table.shows(revision):
                raise RefusedError("Someone has played since you chose, so nothing was done. Use /game rewind again.")
            start = chosen_start(starts, str(back_to))
            moves = await Moves.of(self._tables, caller, await self._tables.current(caller))
            if motions.has_rivals(table, caller.user):
                request = f"to rewind to {point(started(table), starts, start)}"
                return await motions.put(moves, Motion(table.revision, caller.user, request, back_to=back_to))
            await self.go_back(moves, table, back_to, caller.name)
            return await moves.commit("rewind", back_to)

    async def go_back(self, moves: Moves, table: Table, back_to: int, who: str) -> None:
        starts = await self._snapshots.turn_starts(table.id)
        restored = _restored(table, (await self._snapshots.at(table.id, back_to)).state)
        now = started(restored)
        now.state.chance = Chance(self._new_seed())
        shuffle_afresh(now)
        afresh = "Every deck has been shuffled, and the dice will fall afresh."
        when = point(now, starts, chosen_start(starts, str(back_to)))
        news = Announced(f"{who} rewound the game to {when}. {afresh}", "⏪", board=True)
        plans, wait = replace(table.plans, queued=(), proposed=(), stops=()), restored.wait.afresh(moves.now)
        restored = replace(restored, status="playing", plans=plans, wait=wait, undoable=Undoable())
        _go_back(moves, posts.rewound(table, restored, news), back_to, news)

    async def _rewindable(self, caller: Caller, game: int | None) -> tuple[Table, list[TurnStart]]:
        """A lost mission's table is returned with the host and the pace that its campaign has by now."""
        table = await self._tables.current(caller, game)
        if table.chapter and table.status == "lost":
            table = await self._as_the_campaign_has_it(table)
        motions.require_authority(table, caller, "rewind the game")
        started(table)
        if table.status in ("won", "ended"):
            raise RefusedError(f"That game was {table.status}, which stands. Only a live or a lost one can be rewound.")
        if not (starts := await self._snapshots.turn_starts(table.id)):
            raise RefusedError("No turn has been taken yet." if table.live else "That game was lost too long ago.")
        return table, starts

    async def _as_the_campaign_has_it(self, table: Table) -> Table:
        campaign = await self._tables.games.campaigns.latest(table.channel)
        assert campaign is not None
        if campaign.ironman:
            raise RefusedError("In Ironman, a lost mission stays lost.")
        holders = {page.survivor: page.holder.id if page.holder else COMPUTER for page in campaign.team.living}
        same = holders == {name: table.party.owner(name).id for name in table.party.taken}
        if campaign.status not in ("between", "lost") or campaign.mission != table.scenario.box.id or not same:
            raise RefusedError("The campaign has moved on since that mission. /campaign status shows what comes next.")
        host = campaign.host.id if table.party.player(campaign.host.id) else table.party.host
        return replace(table, party=replace(table.party, host=host), pacing=campaign.pacing)


def chosen_start(starts: list[TurnStart], revision: str) -> TurnStart:
    """Return the turn that a menu names by its revision."""
    start = next((each for each in starts if str(each.revision) == revision), None)
    if start is None:
        raise RefusedError("That turn has been undone or rewound since. /game rewind lists the others.")
    return start


def point(game: Game, starts: list[TurnStart], start: TurnStart) -> str:
    if start == next(each for each in starts if each.round == start.round):
        return f"the start of round {start.round}"
    return f"just before {game.name(start.survivor)}'s turn in round {start.round}"


def _why_not(table: Table, user: int) -> str:
    undoable, host = table.undoable, f"{table.party.host_name} can go back with /game rewind."
    if motions.has_rivals(table, user):
        host = "/game rewind can ask your rivals to go back."
    if undoable.user == user and undoable.bar:
        return f"{undoable.bar} That cannot be undone, though {host}"
    if undoable.user == user:
        return f"You have no move to take back. {host}"
    return f"The last change was someone else's or the bot's, and undo stops there. {host}"


def _restored(table: Table, state: State) -> Table:
    """Return the table at an earlier state, with what belongs to it as it is now: its seats, order and buttons."""
    now = started(table).state
    for name, figure in state.figures.items():
        figure.seat = now.figures[name].seat
    state.free_order, state.questions_asked = table.free_order, now.questions_asked
    if state.pause:
        state.pause = replace(state.pause, open=dict(_renumbered(state, now)))
    people = (state.figures[name] for player in table.party.people for name in player.survivors)
    begun = state.turns or state.set_aside or state.pause or any(figure.acted for figure in people)
    return replace(table, game=Game(table.scenario, state), wait=replace(table.wait, acted=state.round - (not begun)))


def _renumbered(state: State, now: State) -> Iterator[tuple[int, Question]]:
    """A question that opens again gets a new number, or a second click on its old button would answer it."""
    assert state.pause is not None
    for number, question in state.pause.open.items():
        if now.pause and number in now.pause.open:
            yield number, question
        else:
            state.questions_asked += 1
            yield state.questions_asked, question


def _go_back(moves: Moves, change: posts.Change, back_to: int, news: Announced) -> None:
    moves.table, scenes = change
    moves.messages += scenes
    moves.log(events=[news])
    moves.entries[-1] = moves.entries[-1]._replace(played=True, back_to=back_to)
