"""Skills that give more Actions, or spare some."""

from bot.content.components import Skill
from bot.engine.budget import ACTIONS, FREE_ACTIONS
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.rules.attacks import DUAL_ACTION, PAIR
from bot.rules.doors import TOOLS
from bot.rules.reload import FREE_RELOAD
from bot.rules.skills.effects import effect
from bot.rules.wielding import wielded


@effect
def extra_action(rule: Rule, skill: Skill) -> None:
    rule.changes(ACTIONS, Stage.ADD)(lambda game, figure, actions: actions + 1)


@effect
def free_action(rule: Rule, skill: Skill) -> None:
    rule.changes(FREE_ACTIONS, Stage.ADD)(lambda game, figure, kinds: (*kinds, skill.scope))


@effect
def dual_expert(rule: Rule, skill: Skill) -> None:
    @rule.changes(FREE_ACTIONS, Stage.ADD)
    def _(game: Game, figure: Figure, kinds: tuple[str, ...]) -> tuple[str, ...]:
        return (*kinds, DUAL_ACTION) if any(weapon.endswith(PAIR) for weapon, _ in wielded(game, figure)) else kinds


@effect
def break_in(rule: Rule, skill: Skill) -> None:
    rule.changes(TOOLS, Stage.SET)(lambda game, figure, tools: (skill.scope, *tools))
    rule.changes(FREE_ACTIONS, Stage.ADD)(lambda game, figure, kinds: (*kinds, "door"))


@effect
def free_reload(rule: Rule, skill: Skill) -> None:
    rule.sets(FREE_RELOAD, True)
