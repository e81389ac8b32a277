"""The mission is won the moment that all of its goals hold."""

from bot.content.mission import Mission
from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.rules.activation import ZombiesMoved
from bot.rules.adrenaline import LevelReached
from bot.rules.companions import Rallied
from bot.rules.conditions import FlagRaised, goals
from bot.rules.escape import Escaped
from bot.rules.hits import Killed
from bot.rules.ko import KnockedOut
from bot.rules.molotov import Burned
from bot.rules.movement import Moved
from bot.rules.objectives import ObjectiveTaken
from bot.rules.reading import CardRead
from bot.rules.sheets import Achieved, Marked
from bot.rules.spawning import SpawnsSwitched, ZombiesRemoved

_CAN_FULFIL: dict[str, tuple[type[Event], ...]] = {
    "taken": (ObjectiveTaken,),
    "escaped": (Escaped,),
    "gathered": (Moved,),
    "cleared": (Killed, ZombiesMoved, ZombiesRemoved),
    "rallied": (Rallied,),
    "parked": (Moved,),
    "killed": (Killed,),
    "flag": (FlagRaised,),
    "round": (RoundBegan,),
    "danger": (LevelReached,),
    "read": (CardRead,),
    "burned": (Burned,),
    "occupied": (Moved,),
    "spawning": (SpawnsSwitched,),
    "achieved": (Achieved,),
    "marked": (Marked,),
    "played": (),
}


@record
class CheckGoals(Step):
    """Ends the game if it is won, or if nobody is left on the board to win it."""

    def run(self, game: Game) -> None:
        agenda = game.state.agenda
        unfinished = next((index for index, step in enumerate(agenda) if step.before_victory), None)
        if unfinished is not None and game.team:
            agenda.insert(unfinished, self)
        elif all(goal.met for goal in goals(game)) and any(figure.fate in ("", "escaped") for figure in _heroes(game)):
            game.end(won=True, reason=game.mission.victory or "Every goal is met.")
        elif not game.team:
            game.end(won=False, reason="Nobody is left to finish the job.")


def _heroes(game: Game) -> list[Figure]:
    return [figure for figure in game.state.figures.values() if not figure.companion]


def rule_for(mission: Mission) -> Rule:
    rule = Rule()
    for event in {KnockedOut, FlagRaised, *(event for goal in mission.win for event in _CAN_FULFIL[goal.word])}:
        rule.reacts(event)(lambda game, _: game.then(CheckGoals()))
    return rule
