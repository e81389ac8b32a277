"""A mission's triggers: what each cue listens for."""

from collections.abc import Callable
from typing import Any

from bot.content.mission import Mission
from bot.content.references import ALL, ANYONE
from bot.content.story import Condition, Cue
from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.rules.adrenaline import LevelReached
from bot.rules.companions import Rallied
from bot.rules.conditions import allowed, gathering, holds
from bot.rules.doors import DoorOpened
from bot.rules.effects import applying
from bot.rules.forced_doors import DoorForced
from bot.rules.hits import Killed
from bot.rules.ko import KnockedOut
from bot.rules.molotov import FLAMMABLE, Burned
from bot.rules.movement import Moved
from bot.rules.objectives import Objectives, ObjectiveTaken
from bot.rules.search import Searched
from bot.rules.steam.gauge import GaugeMoved
from bot.rules.wounds import Eliminated

# For one trigger in one round. It ends any loop that `check` could not be sure of.
MOST_REPEATS = 100


@record
class FiredTriggers(RuleState):
    """The triggers that have happened, by their place in the mission."""

    numbers: tuple[int, ...] = ()


@record
class Repeats(RuleState):
    """The repeating triggers that have happened in a round, each as often as it has."""

    round: int = 0
    numbers: tuple[int, ...] = ()


@record
class FireTrigger(Step):
    """Runs a trigger whose cue has come, if its conditions hold. `survivor` is whoever set it off."""

    number: int
    survivor: str | None
    before_victory = True

    def run(self, game: Game) -> None:
        trigger, fired = game.mission.triggers[self.number], game.get(FiredTriggers).numbers
        if self.number in fired or not allowed(game, trigger, self.survivor):
            return
        if not trigger.repeat:
            game.put(FiredTriggers((*fired, self.number)))
        else:
            repeats = game.get(Repeats)
            so_far = repeats.numbers if repeats.round == game.state.round else ()
            if so_far.count(self.number) == MOST_REPEATS:
                return
            game.put(Repeats(game.state.round, (*so_far, self.number)))
        game.then(*applying(self.number, trigger.do, self.survivor))


def _is_taken(game: Game, event: ObjectiveTaken, which: str) -> bool:
    return not game.get(Objectives).left if which == "all" else which in (event.colour, event.zone)


def _is_rallied(game: Game, event: Event, companion: str) -> bool:
    if companion == ALL:
        return game.state.round > 0 and holds(game, Condition(rallied="all"))
    return isinstance(event, Rallied) and event.companion == companion


_CUES: dict[str, tuple[type[Event], Callable[[Game, Any, Any], bool]]] = {
    "taken": (ObjectiveTaken, _is_taken),
    "opened": (DoorOpened, lambda _, event, door: event.door == door),
    "entered": (Moved, lambda _, event, zone: zone in event.path),
    "searched": (Searched, lambda _, event, zone: event.zone == zone),
    "rallied": (Rallied, _is_rallied),
    "killed": (Killed, lambda game, event, name: any(kind in event.horde for kind in game.components.kinds(name))),
    "round": (RoundBegan, lambda _, event, number: event.round == number),
    "danger": (LevelReached, lambda _, event, level: event.level == level),
    "gathered": (Moved, lambda game, _, zone: gathering(game, zone).met),
    "burned": (Burned, lambda _, event, zone: event.zone == zone),
    "forced": (DoorForced, lambda _, event, number: event.number == number),
    "died": (Eliminated, lambda _, event, name: name in (ANYONE, event.survivor)),
    "gauge": (GaugeMoved, lambda _, event, reading: event.before < reading <= event.reading),
}


def _listen(rule: Rule, number: int, cue: Cue) -> None:
    kind, matches = _CUES[cue.word]

    def hear(game: Game, event: Event) -> None:
        if matches(game, event, getattr(cue, cue.word)):
            game.then(FireTrigger(number, getattr(event, "survivor", None)))

    rule.reacts(kind)(hear)
    if cue.gathered:  # the last straggler may fall instead of arriving
        rule.reacts(KnockedOut)(hear)
    if cue.rallied == ALL:  # the last one may die instead, or there may have been nobody to draw
        rule.reacts(Eliminated)(hear)
        rule.reacts(RoundBegan)(hear)


def rule_for(mission: Mission) -> Rule:
    rule = Rule()
    for number, trigger in enumerate(mission.triggers):
        _listen(rule, number, trigger.when)
    lines: tuple[Condition | Cue, ...] = (*mission.win, *(trigger.when for trigger in mission.triggers))
    if flammable := tuple(line.burned for line in lines if line.burned):
        rule.changes(FLAMMABLE, Stage.ADD)(lambda game, _, zones: zones + flammable)
    return rule
