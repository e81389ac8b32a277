"""Rolls that people ask for by name, as opposed to those that the rules bring about."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.chronicles import checks, inventory, people
from bot.chronicles.character import Character
from bot.chronicles.combat import turns
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Bonus, Check
from bot.chronicles.state import Chronicle
from bot.content.names import listed

_HELP = "'s help"


class Circumstances(NamedTuple):
    """What bears on a roll. A `tool` from the inventory and a `helper` each add a die, and `bonus` any more."""

    difficulty: int = 0
    bonus: int = 0
    tool: str = ""
    helper: str = ""
    why: str = ""
    trivial: bool = False
    hidden: bool = False
    grade: int | None = None


def check_for(game: Chronicle, who: Character, action: str, given: Circumstances) -> Check:
    checks.require_able(who)
    bonuses, tools = [Bonus("Bonus" if given.bonus > 0 else "Penalty", given.bonus)], list[int]()
    if given.tool:
        item = inventory.carried(who, given.tool)
        if not item.works or (item.slot == "backpack" and game.fighter(who)):
            raise RuleError(f"{item.label} is no help now: it must work and, in a fight, be out of the backpack.")
        bonuses.append(Bonus(item.name, 1))
        tools.append(item.id)
    if given.helper:
        checks.require_able(helper := game.survivor(given.helper))
        if helper is who:
            raise RuleError(f"{who.name} cannot be their own helper. Name another Survivor, or leave that out.")
        bonuses.append(Bonus(helper.name + _HELP, 1))
    check = Check(who.id, action, why=f"({given.why})" * bool(given.why), difficulty=given.difficulty)
    return replace(
        check, bonuses=tuple(bonuses), tools=tuple(tools), trivial=given.trivial, hidden=given.hidden, grade=given.grade
    )


def make(game: Chronicle, who: Character, action: str, given: Circumstances) -> None:
    """Make a player's roll. If the GM has called for that Action, this is the answer, on the GM's terms."""
    check = check_for(game, who, action, given)
    if call := next((each for each in game.owed(checks.CalledRoll, who.id) if each.check.action == action), None):
        game.withdraw(call)
        checks.attempt(game, _with_additions(call.check, check))
    elif game.owed(checks.OpenRoll, who.id):
        raise RuleError(f"{who.name} has a roll that is still open. Force it or keep it first.")
    else:
        checks.attempt(game, turns.improvise(game, check))


def _with_additions(called: Check, own: Check) -> Check:
    """Add what the player brings, unless the GM has counted it. Any help is one die in all."""
    is_helped = any(bonus.source.endswith(_HELP) for bonus in called.bonuses)
    added = [
        each for each in own.bonuses if not (each in called.bonuses or (is_helped and each.source.endswith(_HELP)))
    ]
    return replace(called, bonuses=(*called.bonuses, *added), tools=called.tools or own.tools)


def call_for(game: Chronicle, party: Sequence[Character], action: str, given: Circumstances, group: str = "") -> None:
    """Ask for a roll, which may be an effort to win a `group` over."""
    game.require_party()
    game.require_attention()
    if given.helper and len(party) > 1:
        raise RuleError("A helper assists one Survivor. Say who rolls, or leave the helper out.")
    for who in party:
        check = check_for(game, who, action, given)
        game.ask(checks.CalledRoll(who.id, people.swaying(game, check, group) if group else check))
    whom = "everyone" if len(party) == len(game.party) > 1 else listed(who.name for who in party)
    game.tell("gm", f"The GM calls for {action.title()} from {whom}{f': {given.why}' if given.why else '.'}")


def in_secret(game: Chronicle, party: Sequence[Character], action: str, given: Circumstances) -> None:
    game.require_party()
    for who in party:
        checks.roll(game, check_for(game, who, action, given._replace(hidden=True)))
