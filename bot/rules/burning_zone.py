"""An optional rule: a Zone is on fire, and burns those who enter it or act in it."""

from bot.content.model import Model
from bot.content.references import ZoneName
from bot.engine.budget import budget
from bot.engine.events import Event, Spent
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.rounds import Perform
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.engine.verbs import Action
from bot.rules.companions import followers
from bot.rules.do_nothing import EndTurn
from bot.rules.movement import Moved
from bot.rules.paths import SHUNNED
from bot.rules.wounds import Wound

BURNS_ON = 4


class Fire(Model):
    """Where it burns."""

    zone: ZoneName


@record
class Burning(RuleState):
    """The Zone that is on fire, if one is."""

    zone: str = ""


@record
class BravedFire(Event):
    """A Survivor rolled for the flames."""

    survivor: str
    die: int


@record
class BraveFire(Step):
    """Rolls a die for one Survivor."""

    survivor: str
    before_victory = True

    def run(self, game: Game) -> None:
        if not game.state.figures[self.survivor].fate:
            [die] = game.state.chance.roll(1)
            game.emit(BravedFire(self.survivor, die))
            if die >= BURNS_ON:
                game.then(Wound(self.survivor, 1, "fire"))


def rule_for(fire: Fire) -> Rule:
    rule = Rule()
    rule.during("setup")(lambda game: game.put(Burning(fire.zone)))
    rule.changes(SHUNNED, Stage.ADD)(lambda game, _, zones: zones | {fire.zone})

    @rule.forbids("search")
    def _too_hot(game: Game, action: Action) -> str | None:
        inside = game.state.figures[action.survivor].zone == fire.zone
        return f"{fire.zone} is on fire, and cannot be searched. Try another room." if inside else None

    @rule.reacts(Moved)
    def _entering(game: Game, event: Moved) -> None:
        if fire.zone in event.path:
            figure = game.state.figures[event.survivor]
            game.then(*(BraveFire(each.id) for each in (figure, *followers(game, figure))))

    @rule.reacts(Spent)
    def _acting(game: Game, event: Spent) -> None:
        if game.state.figures[event.survivor].zone == fire.zone:
            game.afterwards(BraveFire(event.survivor))

    @rule.intercepts(Perform)
    def _doing_nothing(game: Game, step: Perform) -> Perform:
        figure = game.state.figures[step.action.survivor]
        if step.action.verb == EndTurn.name and figure.zone == fire.zone and budget(game, figure).ordinary:
            game.afterwards(BraveFire(figure.id))
        return step

    return rule
