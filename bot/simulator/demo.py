"""Plays a whole game by its buttons, with the computer player choosing what to press."""

from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

import simcord

from bot.autoplay.player import choose
from bot.autoplay.simulation import LAST_ROUND
from bot.autoplay.veterans import Veterans
from bot.engine.events import TurnBegan
from bot.engine.game import Game
from bot.engine.play import Move
from bot.engine.scenario import Scenario
from bot.engine.verbs import Action
from bot.rules.editions import shipped
from bot.simulator.screen import Screen
from bot.simulator.server import Server, simulated
from bot.simulator.transcript import write_transcript
from bot.store.table import Table
from bot.ui.controls import Control, Kind
from bot.ui.layout import ID_LIMIT
from bot.ui.spelling import spell_within

# A select is opened and then chosen from. A command is typed, chosen and sent.
_SELECT_TAPS = 2
COMMAND_TAPS = 3


class Summary(NamedTuple):
    """How a demo went. Taps and messages include the lobby's."""

    outcome: Literal["won", "lost"]
    rounds: int
    turns: int
    taps: int
    public_messages: int


async def run_demo(scenario: Scenario, seed: str, out: Path, veterans: Veterans | None = None) -> Summary:
    with TemporaryDirectory() as folder:
        async with simulated(Path(folder, "demo.sqlite3"), new_seed=lambda: seed) as server:
            players = Players(server)
            await players.gather(scenario, veterans)
            table = await players.play()
            server.raise_errors()
            write_transcript(server, players.first_panel, out)
            assert table.game is not None
            turns = sum(isinstance(event, TurnBegan) for event in await server.bot.desk.tables.games.log.whole(table))
            outcome: Literal["won", "lost"] = "won" if table.status == "won" else "lost"
            return Summary(outcome, table.game.state.round, turns, players.taps, len(server.posts()))


class Pressed(NamedTuple):
    """What a control answered, and the taps that it took."""

    result: simcord.InteractionResult
    taps: int


async def press(player: simcord.MemberActor, screen: Screen, control: Control) -> Pressed | None:
    """Use a control if the screen has it, as a button or in a select."""
    if any(button["custom_id"] == control.id for button in screen.buttons):
        return Pressed(await player.click(screen.message, custom_id=control.id), 1)
    for select in screen.selects:
        offered = any(option["value"] == control.value for option in select["options"])
        if offered and select["custom_id"].startswith(control._replace(value="").id):
            return Pressed(
                await player.select(screen.message, [control.value], custom_id=select["custom_id"]), _SELECT_TAPS
            )
    return None


@dataclass
class Players:
    """The server's players. Each new post pushes their panel out of sight, so they start again from that."""

    server: Server
    taps: int = 0
    first_panel: tuple[Screen, bytes] | None = None
    _looking_at: tuple[int, int] | None = None
    _screen: Screen = field(init=False)

    async def gather(self, scenario: Scenario, veterans: Veterans | None = None) -> None:
        """Open a lobby, have everyone join, and start."""
        host, *guests = self.server.players
        if scenario in shipped().values():
            await host.slash(self.server.channel, "game new", mission=scenario.box.id)
        else:  # a mission from a file, which `/game new` does not offer
            await self.server.bot.desk.lobby.open(self.server.caller(host), scenario)
            await host.slash(self.server.channel, "game status")
        self.taps += COMMAND_TAPS
        if veterans:
            await self._muster(veterans)
            return
        guests = guests[: len(scenario.box.team) - 1]
        for player, label in (*((guest, "Join") for guest in guests), (host, "Quick start")):
            await player.click(self.server.last_post().message, label=label)
            self.taps += 1

    async def _muster(self, veterans: Veterans) -> None:
        """No button brings sheets into a single mission, so the service is asked to."""
        server, lobby = self.server, self.server.bot.desk.lobby
        for player, survivor in zip(cycle(server.players), veterans.team):
            await lobby.join(server.caller(player), survivor)
        await lobby.start(server.caller(server.players[0]), None, veterans.sheets)
        await server.players[0].slash(server.channel, "game status")

    async def play(self, moves: int | None = None) -> Table:
        """Play to the end, or for this many moves."""
        while (table := await self.server.table()) and table.game and table.live and moves != 0:
            if table.game.state.round > LAST_ROUND:
                break
            await self.make(table, table.game, choose(table.game))
            moves = moves and moves - 1
        assert table is not None
        return table

    async def make(self, table: Table, game: Game, move: Move, user: int | None = None) -> None:
        """Make a move as this user or else as whoever plays its Survivor."""
        if isinstance(move, Action):
            survivor, control = move.survivor, Control(Kind.ACT, table.id, table.revision, spell_within(move, ID_LIMIT))
        else:
            assert game.state.pause is not None
            survivor, control = game.state.pause.open[move.number].survivor, Control(Kind.ANSWER, table.id, *move)
        user = user or table.party.minder(survivor).id
        player = next(player for player in self.server.players if player.id == user)
        if self._looking_at != (player.id, table.post.number):
            self._looking_at, self._screen = (player.id, table.post.number), self.server.last_post()
        # As a person would: look for it, else open the panel, else switch Survivor, else type it.
        for detour in (Control(Kind.PANEL, table.id), Control(Kind.PANEL, table.id, value=survivor)):
            if await self._press(player, control):
                break
            await self._press(player, detour)
        else:
            if not await self._press(player, control):
                assert isinstance(move, Action)
                await self._type(player, game, move)
        sure = (each["custom_id"] for each in self._screen.buttons if each["custom_id"].startswith(f"{Kind.SURE}:"))
        if anyway := Control.parse(next(sure, "")):
            await self._press(player, anyway)

    async def _type(self, player: simcord.MemberActor, game: Game, action: Action) -> None:
        figure = game.state.figures[action.survivor]
        typed = f"{game.name(figure.id)}: {game.hooks(figure).verbs[action.verb].describe(game, figure, action.args)}"
        self._see(await player.slash(self.server.channel, "act", action=typed), COMMAND_TAPS)

    async def _press(self, player: simcord.MemberActor, control: Control) -> bool:
        if pressed := await press(player, self._screen, control):
            self._see(*pressed)
        return pressed is not None

    def _see(self, result: simcord.InteractionResult, taps: int) -> None:
        assert result.response is not None
        self.taps += taps
        self._screen = Screen(result.response.message)
        if self.first_panel is None and "to kill one" in self._screen.text:
            self.first_panel = self._screen, self.server.download(self._screen.message.attachments[0])
