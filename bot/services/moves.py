"""One change to a game: a player's moves, and then all that follows from them with nobody's help."""

import asyncio
from dataclasses import replace
from typing import Self

from bot.engine import play
from bot.engine.agenda import Outcome
from bot.engine.events import Announced
from bot.rules.votes import open_ballots
from bot.services import seats
from bot.services.caller import Caller
from bot.services.ledger import Ledger
from bot.services.steward import Steward
from bot.services.tables import Tables
from bot.store.party import COMPUTER, Away, Party, Player
from bot.store.table import Table


class Moves(Ledger):
    """All of it is one transaction, so no game is ever stored waiting for the computer or for a standing order."""

    _tables: Tables

    @classmethod
    async def of(cls, tables: Tables, caller: Caller, table: Table) -> Self:
        """Begin a change to a table whose lock is held."""
        moves = cls(caller, table, await tables.games.profiles.of_all(player.id for player in table.party.people))
        moves._tables = tables
        return moves

    def reseat(self, party: Party, news: Announced) -> None:
        """Have Survivors change hands, with their gear and any question that is open."""
        game = seats.reseated(self.game, self.party, party)
        plans = self.table.plans
        queued = tuple(line for line in plans.queued if line.survivor in party.hand(line.author))
        proposed = tuple(line for line in plans.proposed if party.player(line.author))
        intents = tuple(intent for intent in plans.intents if party.player(intent.user))
        plans = replace(plans, queued=queued, proposed=proposed, intents=intents)
        self.table = replace(self.table, party=party, plans=plans)
        self.add(Outcome(game, [news], {}))
        if open_ballots(game.state):  # the voters are others now
            self.add(play.ask_again(game))

    async def commit(self, *command: object) -> Table:
        """Store it. `command` is logged for whatever had none of its own. With neither, nothing need have happened."""
        if command and not self.entries:
            self.log()
        if self.table.game and self.table.live and not self.table.private:
            await self._note_absences()
        steward = Steward(self)
        if steward.may_be_needed:
            await asyncio.to_thread(steward.carry_on)
        if not self.entries:
            return self.before
        entries = [entry if entry.command else entry._replace(command=command) for entry in self.entries]
        entries[0] = entries[0]._replace(interaction=self.caller.interaction)
        return await self._tables.save(self.caller, self.before, self.table, entries, self.messages)

    async def _note_absences(self) -> None:
        self.profiles = await self._tables.games.profiles.of_all(player.id for player in self.party.people)
        for player in self.party.people:
            away = self.profile(player.id).away_from(self.table.guild, self.now)
            if away and self.party.opposes(self.game, away.stand_in, player.survivors[0]):
                away = away._replace(stand_in=COMPUTER)
            if away != player.away:
                self.table = replace(self.table, party=self.party.with_player(player._replace(away=away, missed=0)))
                if not away and self.table.wait.idle:  # they may be what it was waiting for
                    self.require_running()
                self.tell(self.absence(player, away), command=("away" if away else "back", player.id))

    def absence(self, player: Player, away: Away | None) -> Announced:
        if away is None:
            return Announced(f"{player.name} is back.", "👋")
        minder = self.party.minder(player.survivors[0])
        stand_in = "the computer covers" if minder.id == player.id else f"{minder.name} plays"
        return Announced(f"{player.name} is away, and {stand_in} for them until", "🌴", away.until)
