"""What a seat in a car is worth, in the steps that it will save."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from bot.autoplay.routes import Route
from bot.autoplay.sides import friends_first
from bot.content.classic import HELICOPTER
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules.cars.fleet import Car
from bot.rules.cars.seats import PASSENGERS

_A_DRIVE = 6
_GETTING_OUT = 1


def roadworthy(fleet: Iterable[Car]) -> list[Car]:
    return [car for car in fleet if car.drivable and car.kind != HELICOPTER]


def in_its_way(game: Game, fleet: Sequence[Car], drive: Route) -> set[str]:
    """Return the Zones in which someone on foot would be run over by a car that a goal wants moved."""
    driven = (car for car in roadworthy(fleet) if car.driver and friends_first(game))
    return {zone for car in driven if drive.steps.get(car.zone) for zone in drive.way_from(car.zone)}


def steps_saved(game: Game, figure: Figure, car: Car, route: Route, others: Sequence[Figure]) -> float:
    """A driver covers the street ahead in half the steps. A Passenger gains only if somebody is going to drive."""
    street = list(takewhile(lambda zone: not game.board.zones[zone].indoors, route.way_from(car.zone)))
    ahead = min(_A_DRIVE, len(street) - 1) * car.drivable
    if car.driver == figure.id:
        return ahead / 2 - _GETTING_OUT
    drivers = [other for other in others if other.id == car.driver] or _at_the_kerb(others, figure, car)
    if not drivers:
        return -_GETTING_OUT
    return ahead * (1 / 2 if drivers[0].acted else 1) - _GETTING_OUT


def stranded(game: Game, fleet: Sequence[Car], walkers: Iterable[str], route: Route) -> int:
    """Return how far the worst off of those on foot is from a free seat, of those who have a long way to go."""
    lifts = [car.zone for car in roadworthy(fleet) if len(car.riders) <= PASSENGERS]
    gaps = [
        min(game.terrain.distances(SURVIVOR, lift).get(zone, 0) for lift in lifts)
        for zone in walkers
        if lifts and all(route.steps.get(zone, 0) > max(_A_DRIVE, route.steps.get(lift, 0)) for lift in lifts)
    ]
    return max(gaps, default=0)


def left_standing(others: Sequence[Figure], driver: Figure, car: Car) -> int:
    """Return how many teammates could still get in this round, if the car waited for them."""
    return min(PASSENGERS - len(car.passengers), len(_at_the_kerb(others, driver, car)))


def _at_the_kerb(others: Sequence[Figure], figure: Figure, car: Car) -> list[Figure]:
    """Only those of the same player count, since nobody knows what the others will do."""
    waiting = (other for other in others if other.seat == figure.seat and not other.acted)
    return [other for other in waiting if other.zone == car.zone and other.id not in car.riders]
