"""A mission's triggers: what each cue listens for, and what each effect does."""

from collections.abc import Callable
from typing import Any

from bot.content.mission import Mission
from bot.content.story import Cue, Effect
from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.state import Grant, Item, RuleState
from bot.engine.step import Step
from bot.rules.adrenaline import GainAdrenaline, LevelReached
from bot.rules.companions import Rallied
from bot.rules.conditions import FlagRaised, Flags, progress
from bot.rules.doors import DoorOpened, SwingOpen, unlock
from bot.rules.equipment import SPARE, Found
from bot.rules.hits import Killed
from bot.rules.inventory import Gain
from bot.rules.movement import Moved
from bot.rules.noise import AddNoise
from bot.rules.objectives import Objectives, ObjectiveTaken
from bot.rules.search import Search
from bot.rules.spawning import placing, switch_spawns

STORY = "story"


@record
class FiredTriggers(RuleState):
    """The triggers that have happened, by their place in the mission."""

    numbers: tuple[int, ...] = ()


@record
class Told(Event):
    """A piece of the mission's story."""

    text: str


@record
class Tip(RuleState):
    """Advice that stays before the players, with the place of its trigger in the mission."""

    text: str = ""
    number: int = 0


@record
class Taught(Event):
    """The story gave a Survivor a Skill."""

    survivor: str
    skill: str


@record
class FireTrigger(Step):
    """Runs a trigger whose cue has come, if its conditions hold. `survivor` is whoever set it off."""

    number: int
    survivor: str | None

    def run(self, game: Game) -> None:
        trigger, fired = game.mission.triggers[self.number], game.get(FiredTriggers).numbers
        if self.number in fired or not all(progress(game, condition).met for condition in trigger.conditions):
            return
        if not trigger.repeat:
            game.put(FiredTriggers((*fired, self.number)))
        survivor = self.survivor or first_in_order(game, game.team).id
        game.then(*(ApplyEffect(self.number, index, survivor) for index in range(len(trigger.do))))


@record
class ApplyEffect(Step):
    """Does one effect of a trigger."""

    number: int
    index: int
    survivor: str

    def run(self, game: Game) -> None:
        effect: Effect = game.mission.triggers[self.number].do[self.index]
        if not effect.tip:
            _EFFECTS[effect.word](game, getattr(effect, effect.word), self.survivor)
        elif self.number >= game.get(Tip).number:  # a player who skips ahead is not sent back
            game.put(Tip(effect.tip, self.number))


def _give(game: Game, card: str, survivor: str) -> None:
    game.then(Gain(survivor, (Item(card, SPARE),)))
    game.emit(Found(survivor, card, SPARE, STORY))


def _teach(game: Game, skill: str, survivor: str) -> None:
    figure = game.state.figures[survivor]
    figure.learned = (*figure.learned, Grant(skill, STORY))
    game.emit(Taught(survivor, skill))


def _raise_flag(game: Game, flag: str, _: str) -> None:
    raised = game.get(Flags).raised
    if flag not in raised:
        game.put(Flags((*raised, flag)))
        game.emit(FlagRaised(flag))


_EFFECTS: dict[str, Callable[[Game, Any, str], None]] = {
    "say": lambda game, text, _: game.emit(Told(text)),
    "unlock": lambda game, colour, _: unlock(game, colour),
    "open": lambda game, door, _: game.then(SwingOpen(door)),
    "activate": lambda game, colour, _: switch_spawns(game, colour, active=True),
    "deactivate": lambda game, colour, _: switch_spawns(game, colour, active=False),
    "spawn": lambda game, hordes, _: game.then(*placing(hordes)),
    "noise": lambda game, tokens, _: game.then(*(AddNoise(zone, count) for zone, count in tokens.items())),
    "give": _give,
    "teach": _teach,
    "adrenaline": lambda game, points, survivor: game.then(GainAdrenaline(survivor, points)),
    "flag": _raise_flag,
    "lose": lambda game, reason, _: game.end(won=False, reason=reason),
}


def _is_taken(game: Game, event: ObjectiveTaken, which: str) -> bool:
    return not game.get(Objectives).left if which == "all" else which in (event.colour, event.zone)


def _is_searched(game: Game, event: Found, zone: str) -> bool:
    return event.source == Search.name and game.state.figures[event.survivor].zone == zone


_CUES: dict[str, tuple[type[Event], Callable[[Game, Any, Any], bool]]] = {
    "taken": (ObjectiveTaken, _is_taken),
    "opened": (DoorOpened, lambda _, event, door: event.door == door),
    "entered": (Moved, lambda _, event, zone: zone in event.path),
    "searched": (Found, _is_searched),
    "rallied": (Rallied, lambda _, event, companion: event.companion == companion),
    "killed": (Killed, lambda game, event, name: any(kind in event.horde for kind in game.components.kinds(name))),
    "round": (RoundBegan, lambda _, event, number: event.round == number),
    "danger": (LevelReached, lambda _, event, level: event.level == level),
}


def _listen(rule: Rule, number: int, cue: Cue) -> None:
    kind, matches = _CUES[cue.word]

    @rule.reacts(kind)
    def _(game: Game, event: Event) -> None:
        if matches(game, event, getattr(cue, cue.word)):
            game.then(FireTrigger(number, getattr(event, "survivor", None)))


def rule_for(mission: Mission) -> Rule:
    rule = Rule()
    for number, trigger in enumerate(mission.triggers):
        _listen(rule, number, trigger.when)
    return rule
