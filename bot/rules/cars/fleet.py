"""Where the cars are, and who sits in them."""

from collections import Counter
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, RuleState

POLICE = "police-car"

rule = Rule()


class Car(NamedTuple):
    """One car. Companions are not listed: they ride with their Leader."""

    id: str
    kind: str
    zone: str
    drivable: bool
    crate: bool
    driver: str = ""
    passengers: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return car_name(self.id)

    @property
    def riders(self) -> tuple[str, ...]:
        return (self.driver, *self.passengers) if self.driver else self.passengers

    def without(self, survivor: str) -> "Car":
        driver = "" if self.driver == survivor else self.driver
        return self._replace(driver=driver, passengers=tuple(name for name in self.passengers if name != survivor))


@record
class Cars(RuleState):
    """Every car on the board."""

    fleet: tuple[Car, ...] = ()

    def __getitem__(self, name: str) -> Car:
        return next(car for car in self.fleet if car.id == name)

    def at(self, zone: str) -> list[Car]:
        return [car for car in self.fleet if car.zone == zone]


def car_name(car: str) -> str:
    return car.replace("-", " ").capitalize()


def car_of(game: Game, figure: Figure) -> Car | None:
    """Return the car that a Survivor or a Companion is in."""
    rider = figure.leader or figure.id
    for car in game.get(Cars).fleet:
        if (rider == car.driver or rider in car.passengers) and (rider == figure.id or figure.zone == car.zone):
            return car
    return None


def update(game: Game, changed: Car) -> None:
    game.put(Cars(tuple(changed if car.id == changed.id else car for car in game.get(Cars).fleet)))


def unseat(game: Game, figure: Figure) -> None:
    if car := car_of(game, figure):
        update(game, car.without(figure.id))


@rule.during("setup")
def _park(game: Game) -> None:
    kinds, seen, fleet = Counter(car.kind for car in game.mission.cars.values()), Counter[str](), []
    for zone, parked in game.mission.cars.items():
        seen[parked.kind] += 1
        name = f"{parked.kind}-{seen[parked.kind]}" if kinds[parked.kind] > 1 else parked.kind
        fleet.append(Car(name, parked.kind, zone, parked.drivable, parked.crate))
    game.put(Cars(tuple(fleet)))
