"""Opposed Actions, in which two Survivors take turns to force a die."""

from typing import NamedTuple

from bot.chronicles import checks
from bot.chronicles.character import Character
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.dice.action_dice import Fall
from bot.engine.records import record


class Side(NamedTuple):
    """One contestant's roll so far."""

    check: Check
    fall: Fall
    forced: int = 0
    stopped: bool = False

    @property
    def successes(self) -> int:
        return self.fall.molotovs + self.forced

    def can_force(self, game: Chronicle) -> int:
        who = game[self.check.survivor]
        return max(0, checks.may_force(game, who, self.fall) - self.forced) * (who.able and not self.stopped)


def oppose(game: Chronicle, one: Character, other: Character, action: str) -> None:
    if one is other:
        raise RuleError("An opposed roll takes two different Survivors.")
    sides = []
    for who, rival in ((one, other), (other, one)):
        checks.require_able(who)
        check = Check(who.id, action, why=f"against {rival.name}")
        sides.append(Side(check, checks.throw(game, check)))
    _go_on(game, *sides)


def _go_on(game: Chronicle, up: Side, waiting: Side) -> None:
    """Ask whoever is next, unless they lead."""
    for side, rival in ((up, waiting), (waiting, up)):
        if side.successes <= rival.successes and side.can_force(game):
            game.ask(Outbid(side.check.survivor, side, rival))
            return
    sides = {side.check.survivor: side for side in (up, waiting)}
    scores = {
        who: checks.settle(game, side.check, side.fall, min(side.forced, game[who].spare_stress)).successes
        for who, side in sides.items()
    }
    if len(set(scores.values())) == 1:
        game.tell("move", "It is a tie.")
    else:
        game.tell("move", "wins.", game[max(scores, key=scores.__getitem__)])


@record
class Outbid(OwnPrompt):
    """Stress is paid when the contest ends."""

    side: Side
    rival: Side

    def text(self, game: Chronicle) -> str:
        return f"{self.side.successes} to {game[self.rival.check.survivor].name}'s {self.rival.successes}"

    def options(self, game: Chronicle) -> list[Option]:
        return [*[Option("force", "Force one (+1 Stress)")] * bool(self.side.can_force(game)), Option("yield", "Stop")]

    def default(self, game: Chronicle) -> str:
        who = game[self.survivor]
        most = min(self.side.can_force(game), who.spare_stress - who.orders.reserve - self.side.forced)
        return "force" if who.orders.force != "never" and self.side.successes + most > self.rival.successes else "yield"

    def is_routine(self, game: Chronicle) -> bool:
        return game[self.survivor].orders.force != "ask" or len(self.options(game)) == 1

    def answer(self, game: Chronicle, value: str) -> None:
        side = self.side._replace(forced=self.side.forced + (value == "force"), stopped=value != "force")
        game.tell(
            "detail", f"{game[self.survivor].name} {'stops at' if side.stopped else 'forces to'} {side.successes}."
        )
        _go_on(game, self.rival, side)
