"""The Skills of Fort Hendrix: for going All-Out, for the night and for a campaign."""

from collections.abc import Mapping
from dataclasses import field

from bot.content.components import Skill
from bot.engine.game import KEEN, Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.rules.adrenaline import pick_skill, teach
from bot.rules.all_out import SPARE_PARTS, Mended
from bot.rules.night import NIGHT_ACCURACY
from bot.rules.resolution import Backfire
from bot.rules.risk import MAY_DOUBLE
from bot.rules.skills.effects import effect
from bot.rules.skills.finding import at_the_start


@record
class IgnoredBreaks(RuleState):
    """The round in which each Survivor last ignored a Break."""

    rounds: Mapping[str, int] = field(default_factory=dict)


@record
class BorrowSkill(Step):
    """Has a Survivor choose a Campaign Skill for this mission alone."""

    survivor: str
    source: str

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        among = game.components.sheet.open_skills([grant.skill for grant in figure.learned])
        if among:
            prompt = f"{game.name(figure.id)} is a {game.components.skill[self.source].name}."
            teach(game, figure, pick_skill(game, figure, prompt, among), self.source)


@effect
def double_risk(rule: Rule, skill: Skill) -> None:
    rule.changes(MAY_DOUBLE, Stage.SET)(lambda game, attack, may: may or attack.is_a(game, skill.scope or "combat"))


@effect
def spare_parts(rule: Rule, skill: Skill) -> None:
    rule.sets(SPARE_PARTS, True)


@effect
def ignore_break(rule: Rule, skill: Skill) -> None:
    @rule.intercepts(Backfire)
    def _(game: Game, step: Backfire) -> Backfire | None:
        last = game.get(IgnoredBreaks).rounds
        if last.get(step.subject) == game.state.round:
            return step
        game.put(IgnoredBreaks({**last, step.subject: game.state.round}))
        game.emit(Mended(step.subject))
        return None


@effect
def night_fighter(rule: Rule, skill: Skill) -> None:
    rule.sets(NIGHT_ACCURACY, 5)


@effect
def night_vision(rule: Rule, skill: Skill) -> None:
    rule.sets(KEEN, True)


@effect
def starts_with_campaign_skill(rule: Rule, skill: Skill) -> None:
    at_the_start(rule, skill, lambda game, figure: game.then(BorrowSkill(figure.id, skill.id)))
