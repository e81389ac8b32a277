"""Fanning: emptying one pistol in a single attack."""

from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.rules.attacks import ACCURACY, DICE, PAIR, Attack, Manner
from bot.rules.reload import EMPTIES
from bot.rules.wielding import WAYS

FAN_DICE, FAN_ACCURACY = 6, 5

MAY_FAN: Value[Attack, bool] = Value("whether a Survivor can fan a pistol")

rule = Rule()


@rule.changes(WAYS, Stage.CLAMP)
def _or_fanned(game: Game, attack: Attack, ways: list[str]) -> list[str]:
    fits = attack.card(game).gun == "pistol" and PAIR not in attack.weapon
    if fits and attack.value(game, MAY_FAN, False):
        return [*ways, *(way + Manner.FANNED for way in ways)]
    return ways


rule.changes(DICE, Stage.SET)(lambda game, attack, dice: FAN_DICE if attack.made(Manner.FANNED) else dice)
rule.changes(ACCURACY, Stage.SET)(lambda game, attack, needed: FAN_ACCURACY if attack.made(Manner.FANNED) else needed)
rule.changes(EMPTIES, Stage.SET)(lambda game, attack, empties: empties or attack.made(Manner.FANNED))
