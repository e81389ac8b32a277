"""The class abilities of Undead or Alive, and the Skills of Gears & Guns."""

from bot.content.components import Skill
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.attacks import RISK, RISK_REROLLS, Attack
from bot.rules.skills.effects import effect
from bot.rules.steam.refills import ENGINEER, MAY_SIPHON
from bot.rules.western.fanning import MAY_FAN
from bot.rules.western.holy_water import BLESSES
from bot.rules.western.vade_retro import VadeRetro


@effect
def fanning(rule: Rule, skill: Skill) -> None:
    rule.sets(MAY_FAN, True)


@effect
def vade_retro(rule: Rule, skill: Skill) -> None:
    rule.offers(VadeRetro)


@effect
def blessing(rule: Rule, skill: Skill) -> None:
    rule.sets(BLESSES, True)


@effect
def emergency_refill(rule: Rule, skill: Skill) -> None:
    rule.sets(MAY_SIPHON, True)


@effect
def engineer(rule: Rule, skill: Skill) -> None:
    emergency_refill(rule, skill)
    rule.sets(ENGINEER, True)


@effect
def extra_risk_die(rule: Rule, skill: Skill) -> None:
    @rule.changes(RISK, Stage.ADD)
    def _(game: Game, attack: Attack, dice: int) -> int:
        return dice + (dice > 0 and attack.is_a(game, skill.scope))


@effect
def risk_reroll(rule: Rule, skill: Skill) -> None:
    rule.changes(RISK_REROLLS, Stage.ADD)(lambda game, attack, rerolls: rerolls + 1)
