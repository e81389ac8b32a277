"""The mission is won the moment that all of its goals hold."""

from bot.content.mission import Mission
from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game
from bot.engine.hooks import Procedure, Rule, Value
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules.activation import ZombiesMoved
from bot.rules.adrenaline import LevelReached
from bot.rules.classic.allies.dogs import Fetched
from bot.rules.classic.combining import Combined
from bot.rules.classic.places.barricades import BarricadeRaised
from bot.rules.classic.vehicles.stash import Stashed
from bot.rules.companions import Rallied
from bot.rules.conditions import in_force, progress
from bot.rules.effects import Lost
from bot.rules.equipment import Found
from bot.rules.escape import Escaped
from bot.rules.flags import FlagRaised
from bot.rules.hits import Killed
from bot.rules.ko import KnockedOut
from bot.rules.molotov import Burned
from bot.rules.movement import Moved
from bot.rules.objectives import ObjectiveTaken
from bot.rules.reading import CardRead
from bot.rules.sheets import Achieved, Marked
from bot.rules.spawning import SpawnsSwitched, ZombiesRemoved
from bot.rules.steam.blowing_steam import SpawnsDestroyed
from bot.rules.steam.gauge import GaugeMoved
from bot.rules.steam.machines import Switched
from bot.rules.western.corpse_piles import PileMadeSafe
from bot.rules.western.spawn_tokens import SpawnTokensMoved
from bot.rules.western.train import TrainMoved
from bot.rules.western.wagon import Hauled, Loaded
from bot.rules.wounds import Eliminated

MAY_WIN: Value[None, bool] = Value("whether meeting the goals wins the mission at this moment")
MAY_RETURN: Value[None, bool] = Value("whether someone who is off the board can yet come back")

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
    "read": (CardRead, Lost),
    "burned": (Burned,),
    "occupied": (Moved,),
    "spawning": (SpawnsSwitched,),
    "achieved": (Achieved,),
    "marked": (Marked,),
    "played": (),
    "gauge": (GaugeMoved,),
    "shut": (Switched,),
    "blessed": (PileMadeSafe,),
    "herded": (SpawnTokensMoved,),
    "destroyed": (SpawnsDestroyed,),
    "aboard": (Moved,),
    "departed": (TrainMoved,),
    "loaded": (Loaded,),
    "hauled": (Hauled,),
    "saved": (Rallied,),
    "leads": (Rallied,),
    "is_a": (Rallied, LevelReached),
    "carried": (Found, Combined, Stashed, Fetched),
    "barricaded": (BarricadeRaised,),
    "landed": (Moved,),
}


@Procedure
def conclude(game: Game, won: bool, reason: str) -> None:
    """End a mission that has run its course."""
    game.end(won=won, reason=reason)


@record
class CheckGoals(Step):
    """Ends the game if it is won, or if nobody is left on the board to win it."""

    def run(self, game: Game) -> None:
        agenda = game.state.agenda
        unfinished = next((index for index, step in enumerate(agenda) if step.before_victory), None)
        if unfinished is not None and game.team:
            agenda.insert(unfinished, self)
        elif _is_won(game):
            conclude(game, True, game.mission.victory or "Every goal is met.")
        elif not game.team and not game.value(MAY_RETURN, None, False):
            conclude(game, False, "Nobody is left to finish the job.")


def _is_won(game: Game) -> bool:
    alive = (not each.companion and each.fate in ("", "escaped") for each in game.state.figures.values())
    return all(progress(game, goal).met for goal in in_force(game)) and any(alive) and game.value(MAY_WIN, None, True)


def rule_for(mission: Mission) -> Rule:
    rule = Rule()
    for event in {
        KnockedOut,
        Eliminated,
        FlagRaised,
        *(event for goal in mission.win for event in _CAN_FULFIL[goal.word]),
    }:
        rule.reacts(event)(lambda game, _: game.then(CheckGoals()))
    return rule
