"""The mission is won the moment that all of its goals hold."""

from bot.content.mission import Mission
from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules.activation import ZombiesMoved
from bot.rules.adrenaline import LevelReached
from bot.rules.companions import Rallied
from bot.rules.conditions import FlagRaised, progress
from bot.rules.escape import Escaped
from bot.rules.hits import Killed
from bot.rules.movement import Moved
from bot.rules.objectives import ObjectiveTaken

_CAN_FULFIL: dict[str, tuple[type[Event], ...]] = {
    "taken": (ObjectiveTaken,),
    "escaped": (Escaped,),
    "gathered": (Moved,),
    "cleared": (Killed, ZombiesMoved),
    "rallied": (Rallied,),
    "parked": (Moved,),
    "killed": (Killed,),
    "flag": (FlagRaised,),
    "round": (RoundBegan,),
    "danger": (LevelReached,),
}


@record
class CheckGoals(Step):
    """Ends the game if it is won, or if nobody is left on the board to win it."""

    def run(self, game: Game) -> None:
        if all(progress(game, goal).met for goal in game.mission.win):
            game.end(won=True, reason=game.mission.victory or "Every goal is met.")
        elif not game.team:
            game.end(won=False, reason="Nobody is left to finish the job.")


def rule_for(mission: Mission) -> Rule:
    rule = Rule()
    for event in {event for goal in mission.win for event in _CAN_FULFIL[goal.word]}:
        rule.reacts(event)(lambda game, _: game.then(CheckGoals()))
    return rule
