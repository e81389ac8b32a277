"""Optional rules that tie the Train to the Steam Gauge."""

from bot.content.model import Model
from bot.content.story import Reading
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.rules.companions import Rallied
from bot.rules.movement import Moved
from bot.rules.steam.gauge import BURSTS_AT, GaugeMoved, pressure
from bot.rules.steam.refills import is_engineer
from bot.rules.victory import MAY_WIN, CheckGoals
from bot.rules.western.track import is_aboard
from bot.rules.western.train import set_speed

STARTS_AT: Value[None, int | None] = Value("the reading at which an Engineer aboard starts the Train")
LAST_CALL: Value[None, int | None] = Value("the reading at which an End Phase decides the mission")


class Head(Model):
    """The reading of the gauge at which the Train has steam enough."""

    gauge: Reading = BURSTS_AT


@record
class DoorsClosing(RuleState):
    """Whether the one moment for winning has come."""

    now: bool = False


@record
class CloseDoors(Step):
    """Wins the mission if its goals hold, and otherwise loses it."""

    checked: bool = False

    def run(self, game: Game) -> None:
        if self.checked:
            game.end(won=False, reason="The Train could not wait, and not everyone was aboard.")
        else:
            game.put(DoorsClosing(now=True))
            game.then(CheckGoals(), CloseDoors(checked=True))


def steam_start(head: Head) -> Rule:
    """The Train starts once it has the steam, and an Engineer aboard."""
    rule = Rule()

    def try_to_start(game: Game, _: Event | None = None) -> None:
        crew = (figure for figure in game.survivors if is_aboard(game, figure.zone))
        if pressure(game) >= head.gauge and any(is_engineer(game, figure) for figure in crew):
            set_speed(game, "normal")

    for event in (GaugeMoved, Moved, Rallied):
        rule.reacts(event)(try_to_start)
    rule.during("players")(try_to_start)
    rule.sets(STARTS_AT, head.gauge)
    return rule


def last_call(head: Head) -> Rule:
    """The mission is decided in the first End Phase that begins with the steam up, and no sooner."""
    rule = Rule()
    rule.sets(LAST_CALL, head.gauge)
    rule.changes(MAY_WIN, Stage.SET)(lambda game, _, may: game.get(DoorsClosing).now)
    rule.during("end")(lambda game: game.then(*[CloseDoors()] * (pressure(game) >= head.gauge)))
    return rule
