"""Going back: a player's undo, which can learn nothing, and the host's rewind, which makes what was learnt useless."""

from collections.abc import Callable
from dataclasses import replace

from bot.engine.chance import Chance
from bot.engine.events import Announced
from bot.engine.game import Game
from bot.engine.state import State
from bot.rules.decks import shuffle_afresh
from bot.services import posts
from bot.services.caller import Caller, RefusedError
from bot.services.moves import Moves
from bot.services.tables import Tables, require_host, require_player, require_shown, started
from bot.store.snapshots import TurnStart
from bot.store.table import COMPUTER, Table, Undoable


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
            (back_to, words), moves = undoable.moves[-1], await Moves.of(self._tables, caller, table)
            moves.require_running()
            saved, news = (
                await self._snapshots.at(table.id, back_to),
                Announced(f"{caller.name} took back “{words}”.", posts.UNDO),
            )
            restored = replace(
                moves.table, game=_restored(table, saved.state), undoable=undoable._replace(moves=undoable.moves[:-1])
            )
            _go_back(moves, posts.undone(restored, saved.post, news), back_to, news)
            return await moves.commit("undo")

    async def turn_starts(self, caller: Caller, game: int | None = None) -> tuple[Table, list[TurnStart]]:
        async with self._tables.lock(caller.channel):
            return await self._rewindable(caller, game)

    async def rewind(self, caller: Caller, game: int, revision: int, back_to: int) -> Table:
        async with self._tables.lock(caller.channel):
            table, starts = await self._rewindable(caller, game)
            if not table.shows(revision):
                raise RefusedError("Someone has played since you chose, so nothing was done. Use /game rewind again.")
            start = next((each for each in starts if each.revision == back_to), None)
            if start is None:
                raise RefusedError("That turn has been undone or rewound since. /game rewind lists the others.")
            now = _restored(table, (await self._snapshots.at(table.id, back_to)).state)
            now.state.chance = Chance(self._new_seed())
            shuffle_afresh(now)
            afresh = "Every deck has been shuffled, and the dice will fall afresh."
            news = Announced(
                f"{caller.name} rewound the game to {point(now, starts, start)}. {afresh}", "⏪", board=True
            )
            moves = await Moves.of(self._tables, caller, table)
            plans, wait = replace(table.plans, queued=(), proposed=()), replace(table.wait.afresh(moves.now), acted=-1)
            after, scenes = posts.rewound(table, now, news)
            _go_back(moves, (replace(after, plans=plans, wait=wait, undoable=Undoable()), scenes), back_to, news)
            return await moves.commit("rewind", back_to)

    async def _rewindable(self, caller: Caller, game: int | None) -> tuple[Table, list[TurnStart]]:
        table = await self._tables.current(caller, game)
        require_host(table, caller, "rewind the game")
        started(table)
        if table.status in ("won", "ended"):
            raise RefusedError(f"That game was {table.status}, which stands. Only a live or a lost one can be rewound.")
        if table.chapter and not table.live:
            await self._require_campaign_waiting(table)
        if not (starts := await self._snapshots.turn_starts(table.id)):
            raise RefusedError("No turn has been taken yet." if table.live else "That game was lost too long ago.")
        return table, starts

    async def _require_campaign_waiting(self, table: Table) -> None:
        campaign = await self._tables.games.campaigns.latest(table.channel)
        assert campaign is not None
        if campaign.ironman:
            raise RefusedError("In Ironman, a lost mission stays lost.")
        holders = {page.survivor: page.holder.id if page.holder else COMPUTER for page in campaign.team.living}
        same = holders == {name: table.party.owner(name).id for name in table.party.taken}
        if campaign.status not in ("between", "lost") or campaign.mission != table.scenario.box.id or not same:
            raise RefusedError("The campaign has moved on since that mission. /campaign status shows what comes next.")


def point(game: Game, starts: list[TurnStart], start: TurnStart) -> str:
    if start == next(each for each in starts if each.round == start.round):
        return f"the start of round {start.round}"
    return f"just before {game.name(start.survivor)}'s turn in round {start.round}"


def _why_not(table: Table, user: int) -> str:
    undoable, host = table.undoable, f"{table.party.host_name} can go back with /game rewind."
    if undoable.user == user and undoable.bar:
        return f"{undoable.bar} That cannot be undone, though {host}"
    if undoable.user in (user, COMPUTER) and not undoable.bar:
        return f"You have no move to take back. {host}"
    return f"The last move was someone else's, and undo stops there. {host}"


def _restored(table: Table, state: State) -> Game:
    """Return an earlier state with what belongs to the table as it is now: its seats, its order and its buttons."""
    now = started(table).state
    for name, figure in state.figures.items():
        figure.seat = now.figures[name].seat
    state.free_order, state.questions_asked = now.free_order, now.questions_asked
    if state.pause:  # under their old numbers, a second click on an old button would answer them
        numbered = dict(enumerate(state.pause.open.values(), now.questions_asked + 1))
        state.pause, state.questions_asked = replace(state.pause, open=numbered), max(numbered)
    return Game(table.scenario, state)


def _go_back(moves: Moves, change: posts.Change, back_to: int, news: Announced) -> None:
    moves.table, scenes = change
    moves.messages += scenes
    moves.log(events=[news])
    moves.entries[-1] = moves.entries[-1]._replace(played=True, back_to=back_to)
