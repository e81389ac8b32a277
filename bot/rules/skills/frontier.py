"""The class abilities of Undead or Alive, and the Skills of Gears & Guns."""

from bot.content.components import Skill
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.attacks import RISK, RISK_REROLLS, Attack
from bot.rules.steam.refills import ENGINEER, MAY_SIPHON
from bot.rules.western.fanning import MAY_FAN
from bot.rules.western.holy_water import BLESSES
from bot.rules.western.vade_retro import VadeRetro


def fanning(rule: Rule, skill: Skill) -> None:
    rule.changes(MAY_FAN, Stage.SET)(lambda game, attack, may: True)


def vade_retro(rule: Rule, skill: Skill) -> None:
    rule.offers(VadeRetro)


def blessing(rule: Rule, skill: Skill) -> None:
    rule.changes(BLESSES, Stage.SET)(lambda game, figure, blesses: True)


def emergency_refill(rule: Rule, skill: Skill) -> None:
    rule.changes(MAY_SIPHON, Stage.SET)(lambda game, figure, may: True)


def engineer(rule: Rule, skill: Skill) -> None:
    emergency_refill(rule, skill)
    rule.changes(ENGINEER, Stage.SET)(lambda game, figure, is_one: True)


def extra_risk_die(rule: Rule, skill: Skill) -> None:
    @rule.changes(RISK, Stage.ADD)
    def _(game: Game, attack: Attack, dice: int) -> int:
        return dice + (dice > 0 and attack.is_a(game, skill.scope))


def risk_reroll(rule: Rule, skill: Skill) -> None:
    rule.changes(RISK_REROLLS, Stage.ADD)(lambda game, attack, rerolls: rerolls + 1)


EFFECTS = [fanning, vade_retro, blessing, emergency_refill, engineer, extra_risk_die, risk_reroll]
