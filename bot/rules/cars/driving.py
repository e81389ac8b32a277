"""Driving slowly for one Zone, or fast for two and through whatever stands there."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import ONE_ACTION, Args, Option
from bot.rules.attacks import Attack
from bot.rules.cars.fleet import Cars, car_of, update
from bot.rules.cars.seats import RIDE, not_in_a_car
from bot.rules.combat import RunsOver
from bot.rules.movement import relocate
from bot.rules.resolution import BYSTANDERS, launch

CAR = "car-attack"

rule = Rule()


@record
class Drove(Event):
    """A car went one Zone."""

    survivor: str
    car: str
    origin: str
    zone: str
    fast: bool


@record
class DriveOn(Step):
    """Takes a car and everyone in it into the next Zone."""

    car: str
    zone: str
    fast: bool

    def run(self, game: Game) -> None:
        car = game.get(Cars)[self.car]
        update(game, car._replace(zone=self.zone))
        game.emit(Drove(car.driver, car.id, car.zone, self.zone, self.fast))
        if self.fast and self.zone in game.state.zombies:
            launch(game, Attack(car.driver, "car", CAR, self.zone))
        for rider in car.riders:
            relocate(game, game.state.figures[rider], (self.zone,), RIDE)


def _streets_from(game: Game, zone: str) -> list[str]:
    return [other for other in game.terrain.neighbours(SURVIVOR)[zone] if not game.board.zones[other].indoors]


@rule.offers
class Drive(RunsOver):
    """No Move, so zombies neither slow nor stop it. A slow drive goes `via` nothing."""

    name = "drive"
    slots = ("zone", "via")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        car = car_of(game, figure)
        if car and car.drivable and car.driver == figure.id:
            for via in _streets_from(game, car.zone):
                yield (via, ""), ONE_ACTION
                yield from (((zone, via), ONE_ACTION) for zone in _streets_from(game, via) if zone != car.zone)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        car = car_of(game, figure)
        if car is None:
            return not_in_a_car(game, figure)
        if not car.drivable:
            return f"The {car.name} will not start in this mission. Go on foot."
        if car.driver != figure.id:
            return f"{game.name(figure.id)} is a Passenger. Take the wheel first."
        return "A car keeps to the street: one Zone slowly, or two fast with no turning back."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        zone, via = args
        label = game.board.zones[zone].label
        return f"Drive fast to {label} by {via}" if via else f"Drive slowly to {label}"

    def destination(self, game: Game, figure: Figure, args: Args) -> str:
        return args[0]

    def attacks(self, game: Game, figure: Figure, args: Args) -> list[Attack]:
        zone, via = args
        return [Attack(figure.id, "car", CAR, each) for each in (via, zone) if via and each in game.state.zombies]

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        zone, via = args
        if car := car_of(game, figure):
            game.then(*(DriveOn(car.id, each, fast=bool(via)) for each in (via, zone) if each))


@rule.changes(BYSTANDERS, Stage.CLAMP)
def _only_those_on_foot(game: Game, attack: Attack, others: list[Figure]) -> list[Figure]:
    return [figure for figure in others if not car_of(game, figure)] if attack.style == "car" else others
