"""Plays whatever needs no person just now: standing orders, queued lines, the computer's seat and cover."""

from collections.abc import Collection

from bot.autoplay.cover import cover
from bot.autoplay.player import choose
from bot.engine.events import Announced, Covered
from bot.engine.seating import up
from bot.services.ledger import Ledger
from bot.services.lines.queue import run_next
from bot.services.standing_orders import answer_all, is_a_reaction
from bot.store.party import COMPUTER

# Once every person's Survivor has left the board, the computer gets this many rounds to finish.
_ROUNDS_ALONE = 15


class Steward:
    """The users who are `late` are covered for the rest of the round, which is the game's unless given."""

    def __init__(self, ledger: Ledger, late: Collection[int] = (), round_: int | None = None) -> None:
        self._ledger, self._late, game = ledger, late, ledger.table.game
        self._covering = ""
        self._round = round_ if round_ is not None else game.state.round if game else 0

    @property
    def may_be_needed(self) -> bool:
        """A quick look, which spares most moves the trip to another thread."""
        table = self._ledger.table
        if not (table.game and table.live) or table.wait.paused:
            return False
        asks = table.game.state.pause or is_a_reaction(table.game)
        return bool(asks or table.plans.queued) or not all(player.present for player in table.party.players)

    def carry_on(self) -> None:
        ledger = self._ledger
        while ledger.table.live:
            answer_all(ledger, self._late if ledger.game.state.round == self._round else ())
            if ledger.table.live and not (run_next(ledger) or self._play_own_seat() or self._cover()):
                return

    def _play_own_seat(self) -> bool:
        ledger, game = self._ledger, self._ledger.game
        own = [figure.id for figure in up(game) if ledger.party.owner(figure.id).id == COMPUTER]
        if own and game.state.round > self._round + _ROUNDS_ALONE:
            ledger.end(Announced("The computer's Survivors found no way to finish, so the game has ended."), COMPUTER)
        elif own:
            ledger.play(choose(game, own), COMPUTER)
        return bool(own)

    def _cover(self) -> bool:
        ledger, game, covered = self._ledger, self._ledger.game, self._to_cover()
        if not covered:
            return False
        move = cover(game, covered)
        if move.survivor != self._covering:
            self._covering, player = move.survivor, ledger.party.minder(move.survivor)
            ledger.introduce(Covered(player.name), "cover", player.id)
        ledger.play(move, COMPUTER)
        return True

    def _to_cover(self) -> list[str]:
        """Those who are away go last, so that people can still undo, and never in a round without a person in it."""
        ledger, game, party = self._ledger, self._ledger.game, self._ledger.party
        minders = {figure.id: party.minder(figure.id) for figure in up(game)}
        if game.state.round == self._round and (late := [s for s, each in minders.items() if each.id in self._late]):
            return late
        if any(each.present or (each.id == ledger.caller.user and ledger.attended) for each in minders.values()):
            return []
        to_come = (party.minder(figure.id).present for figure in game.team if not figure.acted)
        return list(minders) if ledger.table.wait.acted == game.state.round or any(to_come) else []
