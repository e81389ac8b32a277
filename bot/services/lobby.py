"""A game before its first turn: opening it, joining, setting it up and starting."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.campaign.state import Campaign
from bot.content.mission import Box
from bot.engine import play
from bot.engine.events import Announced
from bot.engine.scenario import Scenario
from bot.engine.state import RuleState
from bot.pacing.paces import USUAL, Pacing
from bot.pacing.waits import Wait
from bot.rules.classic.teams import team_of
from bot.rules.sheets import Sheets
from bot.services import lineup, posts, seats
from bot.services.caller import Caller, RefusedError
from bot.services.calls import called
from bot.services.hosting.admission import require_room
from bot.services.hosting.directory import players, title
from bot.services.moves import Moves
from bot.services.setting_up import switched
from bot.services.tables import Tables, entry, require_host
from bot.store.party import COMPUTER, Party, Player
from bot.store.table import Post, Table


class Lobby:
    """`new_seed` gives each game its secret. Methods that take `game` refuse unless the channel's game is that one."""

    def __init__(self, tables: Tables, new_seed: Callable[[], str]) -> None:
        self._tables = tables
        self._new_seed = new_seed

    async def open(
        self, caller: Caller, scenario: Scenario, party: Party | None = None, pacing: Pacing = USUAL
    ) -> Table:
        async with self._tables.lock(caller.channel):
            require_free(await self._tables.games.latest(caller.channel))
            _require_no_intrusion(await self._tables.games.campaigns.latest(caller.channel), caller)
            await require_room(self._tables, caller)
            party = party or Party(caller.user, (Player(caller.user, caller.name),))
            post = Post(ping=tuple(player.id for player in party.people if player.id != caller.user))
            table = Table(0, caller.guild, caller.channel, scenario, party, post=post, pacing=pacing)
            table, scenes = new_lobby(caller, table)
            return await self._tables.games.create(table, entry(caller, ("new", scenario.box.id)), scenes)

    async def rematch(self, caller: Caller, game: int) -> Table:
        """Open a lobby for the same mission and options. One of its players gets the same seats too."""
        if (await self._tables.read(caller)).status == "lobby":
            raise RefusedError("A lobby is open already, further down. Join the others there.")
        last = await self._tables.read(caller, game)
        players = tuple(
            Player(each.id, each.name, each.survivors, team=_team(last, each)) for each in last.party.players
        )
        same = Party(caller.user, players) if last.party.player(caller.user) else None
        return await self.open(caller, last.scenario, same, last.pacing)

    async def seat_computer(self, caller: Caller, game: int, *, wanted: bool) -> Table:
        async with self._hold(caller, game) as table:
            require_host(table, caller, "seat the computer")
            box, party = table.scenario.box, table.party
            party = _joined(party, seats.THE_COMPUTER, box) if wanted else seats.without(party, COMPUTER)
            return await update_lobby(self._tables, caller, table, ("computer", wanted), party)

    async def toggle(self, caller: Caller, game: int, option: str) -> Table:
        """Switch a table option on or off."""
        async with self._hold(caller, game) as table:
            require_host(table, caller, "change the options")
            scenario = switched(table.scenario.box, option, campaign=bool(table.chapter))
            party = seats.among(table.party, scenario.box.playable)  # a rule may have brought Survivors
            changed = replace(table, scenario=scenario)
            return await update_lobby(self._tables, caller, table, ("option", option), party, changed)

    async def lead(self, caller: Caller, game: int, survivor: str) -> Table:
        """Choose who leads a campaign's Companion in its first mission."""
        async with self._hold(caller, game) as table:
            if not (table.chapter and table.party.player(caller.user)):
                raise RefusedError("The players choose the Leader. Join first.")
            changed = replace(table, chapter=table.chapter._replace(leader=_survivor(table, survivor)))
            return await update_lobby(self._tables, caller, table, ("leader", survivor), changed=changed)

    async def join(self, caller: Caller, survivor: str | None = None, game: int | None = None) -> Table:
        async with self._hold(caller, game) as table:
            newcomer, box = Player(caller.user, caller.name), table.scenario.box
            if survivor:
                party = seats.picked(_joined(table.party, newcomer, box), caller, _survivor(table, survivor), box)
            elif table.party.player(caller.user):
                raise RefusedError("You have already joined. Pick Survivors, or let Quick start deal them.")
            else:
                party = _joined(table.party, newcomer, box)
            return await update_lobby(self._tables, caller, table, ("join", survivor), party)

    async def switch_team(self, caller: Caller, game: int, team: int) -> Table:
        """Join a team, or change to it with one's Survivors."""
        async with self._hold(caller, game) as table:
            box = table.scenario.box
            party = lineup.switched(_joined(table.party, Player(caller.user, caller.name), box), caller.user, team, box)
            return await update_lobby(self._tables, caller, table, ("team", team), party)

    async def put_back(self, caller: Caller, survivor: str, game: int | None = None) -> Table:
        async with self._hold(caller, game) as table:
            party = seats.put_back(table.party, caller, _survivor(table, survivor), table.scenario.box)
            return await update_lobby(self._tables, caller, table, ("put back", survivor), party)

    async def start(self, caller: Caller, game: int | None = None, *brought: Sheets) -> Table:
        """Deal out the Survivors that nobody has picked, and set the mission up."""
        async with self._hold(caller, game) as table:
            require_host(table, caller, "start the game")
            party = lineup.lined_up(table.party, table.scenario.box)
            sheets = [Sheets(leader=table.chapter.leader)] if table.chapter else brought
            return await begin(self._tables, caller, table, party, self._new_seed(), *sheets)

    async def check_move(self, caller: Caller, game: int) -> Table:
        """Refuse now what `move` would refuse, before a thread is made for nothing."""
        async with self._hold(caller, game) as table:
            require_host(table, caller, "move the game")
            return table

    async def move(self, caller: Caller, thread: int, game: int) -> Table:
        """Move a lobby into a thread that was just made for it."""
        async with self._hold(caller, game) as table:
            require_host(table, caller, "move the game")
            change = posts.reposted(table, thread, Announced("This game has moved to a thread of its own."))
            return await self._tables.commit(caller, table, change, ("move", thread))

    @asynccontextmanager
    async def _hold(self, caller: Caller, game: int | None) -> AsyncIterator[Table]:
        async with self._tables.hold(caller, game) as table:
            if table.game:
                raise RefusedError(
                    "This game has already started. Follow it with /game board, or open your own in a thread."
                )
            yield table


async def update_lobby(
    tables: Tables,
    caller: Caller,
    table: Table,
    command: Sequence[object],
    party: Party | None = None,
    changed: Table | None = None,
) -> Table:
    """Store and show a lobby with another `party`, or `changed` in any other way."""
    change = posts.in_lobby(changed or table, party or table.party, caller.user)
    return await tables.commit(caller, table, change, command)


def require_free(current: Table | None, otherwise: str = "or start yours in another channel or a thread") -> None:
    if current and current.live:
        raise RefusedError(
            f"{current.scenario.box.mission.title} is already on in this channel. Finish it or have "
            f"{current.party.host_name} use /game end, {otherwise}."
        )


def new_lobby(caller: Caller, table: Table) -> posts.Change:
    table, scenes = posts.in_lobby(table, table.party, caller.user)
    return called(caller, table, table, scenes, played=False)[0], scenes


async def begin(tables: Tables, caller: Caller, table: Table, party: Party, seed: str, *carried: RuleState) -> Table:
    """Leave the briefing in the channel and set the mission up, with whatever a campaign has carried over."""
    moves = await Moves.of(tables, caller, table)
    moves.messages.append(posts.closed(replace(table, party=party)))
    moves.table = replace(table, party=party, post=Post(table.post.number + 1), wait=Wait(acted=0))
    outcome = play.start(table.scenario, [player.survivors for player in party.players], seed, *carried)
    outcome.game.state.free_order = table.free_order
    moves.add(outcome)
    return await moves.commit("start")


def _joined(party: Party, newcomer: Player, box: Box) -> Party:
    return seats.joined(party, newcomer._replace(team=lineup.smallest_team(party, box)), box)


def _team(table: Table, player: Player) -> int:
    game = table.game
    return (team_of(game, game.state.figures[player.survivors[0]]) or 0) if game else player.team


def _survivor(table: Table, typed: str) -> str:
    box = table.scenario.box
    return seats.survivor_named(box.components, typed, box.playable)


def _require_no_intrusion(campaign: Campaign | None, caller: Caller) -> None:
    """A game between a campaign's missions holds the campaign up, so only its own people may open one."""
    if not campaign or campaign.sheets_only or not campaign.is_on:
        return
    if not (caller.moderator or caller.user in players(campaign)):
        raise RefusedError(f"{title(campaign)} is being played in this channel. Use another one, or a thread.")
