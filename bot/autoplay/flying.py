"""The helicopter: who boards it, and how it is flown. Nothing can reach it in the air, so that needs no search."""

from bot.autoplay import weights
from bot.autoplay.errands import Errand
from bot.autoplay.goals import unmet_goals
from bot.autoplay.leads.classic import AIRLIFT
from bot.autoplay.routes import FAR
from bot.autoplay.sides import allies
from bot.content.classic import HELICOPTER
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules.cars.fleet import Car, car_of
from bot.rules.cars.seats import PASSENGERS
from bot.rules.classic.airways import Flight, air_distances
from bot.rules.classic.allies.dogs import is_dog
from bot.rules.classic.vehicles.helicopter import PILOT, Fly, Land, TakeOff
from bot.rules.companions import at_heel


def seat_worth(game: Game, figure: Figure, helicopter: Car, job: Errand) -> float:
    """Return what a seat is worth, in steps. The pilot's is for someone who can fly."""
    if job.what != AIRLIFT:
        return -1
    pilots = game.value_for(figure, PILOT, False)
    return weights.ERRAND * (1 + (helicopter.driver == figure.id) * (1 / 2 if pilots else -2))


def piloting(game: Game, figure: Figure, job: Errand) -> Action | None:
    """Return what a pilot does next: take off once the team is aboard, fly straight there, and land."""
    helicopter = car_of(game, figure)
    if not (helicopter and helicopter.kind == HELICOPTER and game.mission.landing):
        return None
    if not game.get(Flight).aloft:
        ready = job.what == AIRLIFT and _all_aboard(game, figure, helicopter)
        return next(iter(legal_actions(game, figure.id, TakeOff.name)), None) if ready else None
    far = air_distances(game.mission.grid, landing_place(game, figure, job))
    ways = legal_actions(game, figure.id, Fly.name if far[figure.zone] else Land.name)
    return min(ways, key=lambda action: [far[zone] for zone in action.args], default=None)


def landing_place(game: Game, figure: Figure, job: Errand) -> str:
    """Return where a goal wants it or else, for a flight that someone else began, where the walk is shortest."""
    if wanted := [goal.landed for goal in unmet_goals(game) if goal.landed]:
        return wanted[0]
    far = air_distances(game.mission.grid, figure.zone)
    return min(game.mission.landing, key=lambda zone: (job.route.steps.get(zone, FAR), far[zone]))


def _all_aboard(game: Game, figure: Figure, helicopter: Car) -> bool:
    """It waits for whoever could walk there and find a seat."""
    aboard = [each for each in game.survivors if car_of(game, each) == helicopter]
    seats = 1 + PASSENGERS - sum(not is_dog(game, each) for each in aboard)
    walk = game.terrain.distances(SURVIVOR, helicopter.zone)
    waiting = (each for each in allies(game, figure) if each not in aboard and each.zone in walk)
    return all(sum(not is_dog(game, other) for other in at_heel(game, each)) >= seats for each in waiting)
