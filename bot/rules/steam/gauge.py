"""The Steam Gauge, which rises each round until the grid bursts."""

from dataclasses import replace

from pydantic import Field

from bot.content.model import Model
from bot.content.references import FlagName
from bot.content.story import TOP_READING
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.rules.flags import is_between

NAME = "steam-gauge"
SCALDS_AT, BURSTS_AT = 14, TOP_READING

RISE: Value[None, int] = Value("what the gauge will rise by in this End Phase")


class Dial(Model):
    """The gauge rises from when the flag `after` is raised until the flag `until` is."""

    start: int = Field(0, ge=0, lt=BURSTS_AT)
    rise: int = Field(2, ge=0, le=BURSTS_AT)
    bursts: bool = True
    after: FlagName | None = None
    until: FlagName | None = None


@record
class Gauge(RuleState):
    """The reading, in a mission that has a gauge, and whether the top of the dial loses the mission."""

    reading: int | None = None
    bursts: bool = False


@record
class GaugeMoved(Event):
    """The reading changed."""

    before: int
    reading: int


@record
class TurnGauge(Step):
    """Moves the needle, within the dial."""

    by: int

    def run(self, game: Game) -> None:
        gauge, before = game.get(Gauge), pressure(game)
        reading = max(0, min(BURSTS_AT, before + self.by))
        if reading != before:
            game.put(replace(gauge, reading=reading))
            game.emit(GaugeMoved(before, reading))
        if gauge.bursts and reading == BURSTS_AT:
            game.end(won=False, reason=f"The Steam Gauge reached {BURSTS_AT}, and the grid blew apart.")


def pressure(game: Game) -> int:
    return game.get(Gauge).reading or 0


def rounds_left(game: Game) -> int | None:
    """Return the Player Phases before the grid bursts, this one included, if it is heading that way."""
    rise = game.value(RISE, None, 0)
    return -((pressure(game) - BURSTS_AT) // rise) if rise and game.get(Gauge).bursts else None


def rule_for(dial: Dial) -> Rule:
    rule = Rule()
    rule.during("setup")(lambda game: game.put(Gauge(dial.start, dial.bursts)))
    rule.changes(RISE, Stage.SET)(lambda game, _, rise: dial.rise * is_between(game, dial.after, dial.until))
    rule.during("end")(lambda game: game.then(TurnGauge(game.value(RISE, None, 0))))
    return rule
