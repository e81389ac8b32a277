"""Going Full Steam: more dice and a bonus by the kind of weapon. Each 1 on those dice Depletes a weapon."""

from bot.engine.budget import turn_of
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Stage
from bot.engine.records import record
from bot.rules.aiming import FARTHER
from bot.rules.attacks import ACCURACY, DAMAGE, DICE, RISK, RISK_REROLLS, Attack, Manner
from bot.rules.inventory import DEPLETED, set_mark
from bot.rules.reload import WITH_RELOAD
from bot.rules.resolution import RISK_REROLL, backfire
from bot.rules.risk import at_stake, risk_dice
from bot.rules.steam.refills import is_engineer
from bot.rules.weapon_sets import other_hand

rule = risk_dice(Manner.STEAM, lambda card: card.steam)


@record
class Depleted(Event):
    """A Survivor's weapon ran out of steam."""

    survivor: str
    card: str


def _boosts(game: Game, attack: Attack, gun: str | None) -> bool:
    """Whether this is an attack at Full Steam with that kind of gun or, given none, in Melee."""
    return attack.made(Manner.STEAM) and (attack.card(game).gun if attack.style == "ranged" else None) == gun


rule.changes(ACCURACY, Stage.ADD)(lambda game, attack, needed: needed - _boosts(game, attack, None))
rule.changes(FARTHER, Stage.ADD)(lambda game, attack, more: more + _boosts(game, attack, "rifle"))
rule.changes(WITH_RELOAD, Stage.SET)(lambda game, attack, free: free or _boosts(game, attack, "pistol"))


@rule.changes(DAMAGE, Stage.ADD)
def _the_cards_own_bonus(game: Game, attack: Attack, damage: int) -> int:
    return damage + attack.card(game).steam_damage * attack.made(Manner.STEAM)


@rule.changes(RISK, Stage.ADD)
def _knife_in_the_other_hand(game: Game, attack: Attack, dice: int) -> int:
    return dice + sum(other.steam_assist for other in other_hand(game, attack)) if _boosts(game, attack, None) else dice


@rule.changes(DICE, Stage.ADD)
def _an_engineers_touch(game: Game, attack: Attack, dice: int) -> int:
    return dice + (attack.made(Manner.STEAM) and is_engineer(game, game.state.figures[attack.survivor]))


@rule.changes(RISK_REROLLS, Stage.CLAMP)
def _once_a_turn_each(game: Game, attack: Attack, rerolls: int) -> int:
    turn = turn_of(game, game.state.figures[attack.survivor])
    return max(0, rerolls - turn.used.count(RISK_REROLL)) if turn.lent is None else 0


@rule.replaces(backfire)
def _deplete(game: Game, attack: Attack, mishaps: int) -> None:
    for item in at_stake(game, attack, mishaps):
        set_mark(game.state.figures[attack.survivor], item.key, DEPLETED, stowed=attack.made(Manner.STOWED))
        game.emit(Depleted(attack.survivor, item.card))
