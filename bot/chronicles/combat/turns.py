"""A Survivor's turn, or their Opening Shot."""

from dataclasses import replace

from bot.chronicles.character import Character
from bot.chronicles.combat import budget
from bot.chronicles.combat.fight import FIGHT, Fight
from bot.chronicles.combat.moves import END, Move, Moves
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, Narrated
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.engine.records import record

_TURNS = ("first", "early", "late")


def is_up(game: Chronicle, who: Character) -> bool:
    """Whether a Survivor may act now. An Action that is lent is used at once, whenever their own turn is."""
    fight, fighter = game.fight, game.fighter(who)
    if not (fight and fighter and fight.packs and who.able):
        return False
    if fight.stage == "volley":
        return not fighter.done
    return fight.stage in _TURNS and bool(fighter.lent or (fighter.turn == fight.stage and not fighter.done))


def offer(game: Chronicle) -> bool:
    """Ask everyone who is up and not in the middle of a roll. Return whether anyone was."""
    idle = [who for who in game.able if is_up(game, who) and not game.is_open(FIGHT, who.id)]
    return any([game.ask_once(TakeTurn(who.id)) for who in idle])  # noqa: C419 (all are asked)


def improvise(game: Chronicle, check: Check) -> Check:
    """Spend an Action on a roll that a player has come up with, if they are in a fight."""
    who, fight = game[check.survivor], game.fight
    if not (fight and game.fighter(who)):
        return check
    action = budget.payer(fight, who, "security" if check.action == "security" else "improvise")
    if not (fight.round and is_up(game, who) and action):
        raise RuleError("In a fight a roll takes an Action of your turn. The GM can ask for a free one with /gm check.")
    budget.spend(fight.fighters[who.id], action)
    game.tell("detail", f"{who.name} spends the {budget.name_of(action)}.")
    game.prompts = {number: each for number, each in game.prompts.items() if each != TakeTurn(who.id)}
    return replace(check, purpose=Narrated(FIGHT))


def _moves(game: Chronicle, fight: Fight, who: Character) -> list[Move]:
    if not is_up(game, who):
        return []
    fighter, moves = fight.fighters[who.id], Moves(game, fight, who)
    every = moves.turn() if fight.round else moves.volley()
    if fight.round and (fighter.done or fighter.turn != fight.stage):
        return [
            move
            for move in every
            if move.option.value == END or {*move.costs} & {*fighter.lent} == {*move.costs} != set()
        ]
    return every


@record
class TakeTurn(OwnPrompt):
    """Asked anew after every move, so that a second tap on the same button does nothing."""

    @property
    def matter(self) -> str:
        return FIGHT

    def text(self, game: Chronicle) -> str:
        who, fight = game[self.survivor], game.fight
        assert fight is not None
        if not fight.round:
            return f"an Opening Shot at Range {fight.range}"
        fighter = fight.fighters[who.id]
        left = [each.title() for each in (budget.MAIN, budget.SUPPORT) if each not in fighter.spent]
        actions = f"{' and '.join(left)} left" if left and not fighter.done else "an Extra Action"
        return f"your turn, with {actions}{', at Range 1' * (fighter.distance == 'away')}"

    def options(self, game: Chronicle) -> list[Option]:
        return [move.option for move in self._moves(game)]

    def is_routine(self, game: Chronicle) -> bool:
        """One who attacked to wrap up is done, unless there is another attack to make or a weapon to see to."""
        fighter, values = game.fighter(game[self.survivor]), [each.value for each in self.options(game)]
        has_extra = any(each not in (budget.MAIN, budget.SUPPORT) for each in self._follow_ups(game))
        return values == [END] or bool(fighter and fighter.wrapping_up and values[0] == END and not has_extra)

    def answer(self, game: Chronicle, value: str) -> None:
        who, fight = game[self.survivor], game.fight
        assert fight is not None
        fighter, move = fight.fighters[who.id], next(each for each in self._moves(game) if each.option.value == value)
        for action in move.costs:
            budget.spend(fighter, action)
        if value == END:
            fighter.lent.clear()
            if not (fighter.spent or fighter.done):
                game.tell("move", "stays on guard." if fight.round else "holds fire.", who)
        if value != END or fighter.turn == fight.stage or not fight.round:
            move.make()

    def _moves(self, game: Chronicle) -> list[Move]:
        return _moves(game, game.fight, game[self.survivor]) if game.fight else []

    def _follow_ups(self, game: Chronicle) -> list[str]:
        """Return what pays for the Extra Disengages that would be lost by ending the turn now."""
        leaving = (move for move in self._moves(game) if move.option.value in ("disengage", "hit-run"))
        return ["hit-run" if move.option.value == "hit-run" else move.costs[0] for move in leaving]
