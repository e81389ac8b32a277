"""An optional rule: each time that a Survivor has an achievement costs them a Danger Level's Skills, from Red down."""

from bot.content.model import LEVELS, Model
from bot.content.story import Name
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.scenario import SKILLS
from bot.engine.state import Figure, Grant
from bot.rules.sheets import Sheets


class Contagion(Model):
    """The individual achievement that does it."""

    mark: Name


def rule_for(contagion: Contagion) -> Rule:
    rule = Rule()

    @rule.changes(SKILLS, Stage.CLAMP)
    def _(game: Game, figure: Figure, skills: tuple[Grant, ...]) -> tuple[Grant, ...]:
        sheet = game.get(Sheets).of(figure.id)
        lost = LEVELS[::-1][: sheet.times(contagion.mark)] if sheet.marks else ()
        return tuple(grant for grant in skills if grant.source not in lost) if lost else skills

    return rule
