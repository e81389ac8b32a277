"""The Clock, which moves an hour each round."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from bot.content.model import OR_TEXT, Model
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState

DAWN, DUSK = 7, 19


def read_hour(given: object) -> int:
    """Read "10pm", "10 P.M.", "22" or "22:00"."""
    found = re.fullmatch(r"([0-9]{1,2})(?:[:.h]00|h)?\s*(?:([ap])\.?m\.?)?", str(given).strip().casefold())
    if not found or not (1 <= int(found[1]) <= 12 if found[2] else int(found[1]) <= 24):
        raise ValueError(f"'{given}' is not a whole hour. Write it like 10am, 8pm or 22.")
    return int(found[1]) % 12 + 12 * (found[2] == "p") if found[2] else int(found[1]) % 24


class Hours(Model):
    """The starting hour."""

    hour: Annotated[int, BeforeValidator(read_hour), OR_TEXT]


@record
class Clock(RuleState):
    """The hour from 0 to 23, in a game that has one."""

    hour: int | None = None


@record
class HourStruck(Event):
    """The Clock moved on, or was set for the `first` time."""

    hour: int
    first: bool = False


def hour_name(hour: int) -> str:
    return f"{hour % 12 or 12}{'am' if hour < 12 else 'pm'}"


def is_dark_at(hour: int) -> bool:
    return not DAWN <= hour < DUSK


def is_night(game: Game) -> bool:
    hour = game.get(Clock).hour
    return hour is not None and is_dark_at(hour)


def _strike(game: Game, hour: int) -> None:
    game.put(Clock(hour % 24))
    game.emit(HourStruck(hour % 24, first=not game.state.round))


def rule_for(hours: Hours) -> Rule:
    rule = Rule()
    rule.during("setup")(lambda game: _strike(game, hours.hour))
    rule.during("end")(lambda game: _strike(game, hours.hour + game.state.round))
    return rule
