"""A Survivor's turn, or their Opening Shot."""

from dataclasses import replace
from functools import partial

from bot.chronicles.character import Character
from bot.chronicles.combat import attack_moves, budget, other_moves
from bot.chronicles.combat.budget import MAIN, SUPPORT
from bot.chronicles.combat.fight import FIGHT, TURNS
from bot.chronicles.combat.moves import END, Actor, Move, Rank
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, Narrated
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.content.names import listed
from bot.engine.records import record

# So few moves come before the end of the turn that it is always among the first buttons.
_BEFORE_THE_END = 2
_WAIT = Option("wait", "Wait for them", "Ends your turns until there is something to attack")


def is_up(game: Chronicle, who: Character) -> bool:
    """Whether a Survivor may act now. An Action that is lent is used at once, whenever their own turn is."""
    fight, fighter = game.fight, game.fighter(who)
    if not (fight and fighter and fight.packs and who.able):
        return False
    if fight.stage == "volley":
        return not fighter.done
    return fight.is_turn_of(who.id) or (fight.stage in TURNS and bool(fighter.lent))


def offer(game: Chronicle) -> bool:
    """Ask everyone who is up and not in the middle of a roll. Return whether anyone was."""
    idle = [who for who in game.able if is_up(game, who) and not game.is_open(FIGHT, who.id)]
    asked = [who for who in idle if game.ask_once(TakeTurn(who.id))]
    return bool(asked)


def improvise(game: Chronicle, check: Check) -> Check:
    """Spend an Action on a roll that a player has come up with, if they are in a fight."""
    who, fight = game[check.survivor], game.fight
    if not (fight and game.fighter(who)):
        return check
    action = budget.payer(fight, who, budget.kind_of_roll(check.action))
    if not (action and is_up(game, who)):
        raise RuleError("In a fight a roll takes an Action of your turn. The GM can ask for a free one with /gm check.")
    budget.spend(fight.fighters[who.id], action)
    game.tell("detail", f"{who.name} spends the {budget.name_of(action)}.")
    game.prompts = {number: each for number, each in game.prompts.items() if each != TakeTurn(who.id)}
    return replace(check, purpose=Narrated(FIGHT))


def _moves(actor: Actor) -> list[Move]:
    """Return all that a Survivor could do, the likeliest first."""
    if actor.fight.round:
        others = other_moves.every(actor)
        has_more_to_do = any(MAIN not in move.costs for move in others)
        attacks = attack_moves.in_a_round(actor, has_more_to_do=has_more_to_do)
        found = [*attacks, *others]
        if not (attacks or actor.fight.inside or actor.fighter.spent or actor.fighter.lent):
            found.append(Move(_WAIT, (), partial(_wait, actor), Rank.RETREAT))
    elif not (found := attack_moves.opening_shots(actor)):
        return []
    distinct: dict[tuple[str, str], Move] = {}  # two items that are alike make one option
    for move in sorted(found, key=lambda move: move.rank):
        distinct.setdefault((move.option.label, move.option.detail), move)
    moves = list(distinct.values())
    moves.insert(min(_BEFORE_THE_END, sum(move.rank <= Rank.RETREAT for move in moves)), _ending(actor))
    return moves


def _ending(actor: Actor) -> Move:
    fight, fighter = actor.fight, actor.fighter
    if not fight.round:
        return Move(Option(END, "Hold fire"), (), partial(_end, actor, "holds fire."))
    if not fight.is_turn_of(actor.who.id):
        return Move(Option(END, "Pass"), (), fighter.lent.clear)
    saves = fighter.turn != "late" and fighter.distance == "contact" and actor.payer("evade")
    option = Option(END, "End turn", "What is left can be spent to Evade" if saves else "")
    return Move(option, (), partial(_end, actor, "" if fighter.spent else "stays on guard."))


def _wait(actor: Actor) -> None:
    _end(actor, "" if actor.fighter.waiting else "waits for them to break in.")
    actor.fighter.waiting = True


def _end(actor: Actor, told: str) -> None:
    actor.fighter.lent.clear()
    actor.fighter.done = True
    if told:
        actor.game.tell("move", told, actor.who)


@record
class TakeTurn(OwnPrompt):
    """Asked anew after every move, so that a second tap on the same button does nothing."""

    matter = FIGHT

    def text(self, game: Chronicle) -> str:
        fight = game.fight
        assert fight is not None
        if not fight.round:
            return f"an Opening Shot at Range {fight.range}"
        fighter = fight.fighters[self.survivor]
        if not fight.is_turn_of(self.survivor):
            return f"an {listed(map(budget.name_of, fighter.lent))} to use now"
        left = [each.title() for each in (MAIN, SUPPORT) if each not in fighter.spent]
        actions = f"your {listed(left)} Action{'s' * (len(left) > 1)}" if left else "only Extra Actions"
        return f"your turn{' at Range 1' * (fighter.distance == 'away')}, with {actions} left"

    def options(self, game: Chronicle) -> list[Option]:
        return [move.option for move in self._moves(game)]

    def is_routine(self, game: Chronicle) -> bool:
        """One who is wrapping up is done, unless they can attack again, rearm or Disengage by a Skill."""
        moves, fighter = self._moves(game), game.fighter(game[self.survivor])
        if fighter and fighter.waiting and moves[0].option == _WAIT:
            return True
        return len(moves) == 1 or bool(fighter and fighter.wrapping_up and all(m.rank > Rank.BONUS for m in moves))

    def answer(self, game: Chronicle, value: str) -> None:
        assert game.fight is not None
        move = next(each for each in self._moves(game) if each.option.value == value)
        fighter = game.fight.fighters[self.survivor]
        fighter.waiting &= value == _WAIT.value
        for action in move.costs:
            budget.spend(fighter, action)
        move.make()

    def _moves(self, game: Chronicle) -> list[Move]:
        who = game[self.survivor]
        return _moves(Actor(game, game.fight, who)) if game.fight and is_up(game, who) else []
