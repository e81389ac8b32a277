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
    lucky_used: bool = False

    @property
    def successes(self) -> int:
        return self.fall.molotovs + self.forced

    def can_force(self, game: Chronicle) -> int:
        return max(0, checks.may_force(game, game[self.check.survivor], self.fall) - self.forced)

    def can_reroll(self, game: Chronicle) -> bool:
        return not (self.forced or self.lucky_used) and checks.may_reroll(game[self.check.survivor], self.fall)


def oppose(game: Chronicle, one: Character, other: Character, action: str) -> None:
    if one is other:
        raise RuleError("An opposed roll takes two different Survivors.")
    game.require_attention()
    sides = []
    for who, rival in ((one, other), (other, one)):
        checks.require_able(who)
        check = Check(who.id, action, why=f"against {rival.name}")
        sides.append(Side(check, checks.throw(game, check)))
    _go_on(game, *sides)


def _go_on(game: Chronicle, up: Side, waiting: Side) -> None:
    """Ask whoever is next, unless they lead and have no Trouble to head off."""
    for side, rival in ((up, waiting), (waiting, up)):
        has_cause = side.successes <= rival.successes or (game.phase == "mission" and side.fall.is_trouble(side.forced))
        if has_cause and not side.stopped and (side.can_force(game) or side.can_reroll(game)):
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
        score = f"{self.side.successes} to {game[self.rival.check.survivor].name}'s {self.rival.successes}"
        is_trouble = game.phase == "mission" and self.side.fall.is_trouble(self.side.forced)
        return f"{self.side.check.action.title()} stands at {score}{', with Trouble' * is_trouble}"

    def options(self, game: Chronicle) -> list[Option]:
        return [
            *[Option("force", "Force one (+1 Stress)")] * bool(self.side.can_force(game)),
            Option("yield", "Stop"),
            *[Option("lucky", "Roll again (Lucky)")] * self.side.can_reroll(game),
        ]

    def default(self, game: Chronicle) -> str:
        """Force only while that can draw level or, in the lead, head Trouble off."""
        who, side = game[self.survivor], self.side
        most = min(side.can_force(game), who.spare_stress - who.orders.reserve - side.forced)
        mark = side.fall.heads if side.successes > self.rival.successes else self.rival.successes
        if who.orders.force != "never" and most > 0 and side.successes + most >= mark:
            return "force"
        return "lucky" if side.can_reroll(game) and side.successes < self.rival.successes else "yield"

    def is_routine(self, game: Chronicle) -> bool:
        return game[self.survivor].orders.force != "ask" or len(self.options(game)) == 1

    def answer(self, game: Chronicle, value: str) -> None:
        if value == "lucky":
            fall = checks.throw(game, self.side.check, "is Lucky, and re-rolls")
            _go_on(game, self.side._replace(fall=fall, lucky_used=True), self.rival)
            return
        side = self.side._replace(forced=self.side.forced + 1) if value == "force" else self.side._replace(stopped=True)
        deed = "stops at" if side.stopped else "forces to"
        game.tell("detail", f"{game[self.survivor].name} {deed} {side.successes}.")
        _go_on(game, self.rival, side)
