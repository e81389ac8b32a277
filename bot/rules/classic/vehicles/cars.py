"""Cars run over everyone on foot, where they start too. A Pimpmobile is searched once."""

from collections.abc import Iterable, Iterator

from bot.content.classic import HELICOPTER
from bot.engine.budget import use_up
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, Args, Cost, Option
from bot.rules import horde
from bot.rules.attacks import POOL, Attack
from bot.rules.cars.contents import Rummage
from bot.rules.cars.driving import CAR, Drive, DriveOn
from bot.rules.cars.fleet import Cars, car_of, update
from bot.rules.cars.seats import DRIVER, GetIn, GetOut
from bot.rules.companions import at_heel
from bot.rules.crates import Crates, take_pimpweapon
from bot.rules.equipment import DrawEquipment
from bot.rules.resolution import in_the_way, launch
from bot.rules.search import Search, Searched

PIMPMOBILE = "pimpmobile"

rule = Rule()


@record
class RunOver(Step):
    """Attacks the Zone that a car is in, if anyone there is on foot."""

    car: str

    def run(self, game: Game) -> None:
        car = game.get(Cars)[self.car]
        if car.driver and _on_foot(game, attack := Attack(car.driver, "car", CAR, car.zone)):
            launch(game, attack)


def _on_foot(game: Game, attack: Attack) -> int:
    return horde.count_in(game, attack.zone) + len(in_the_way(game, attack))


def roads_from(game: Game, zone: str) -> list[str]:
    """Return where a car can go next: along streets and alleys, and between them by an open double door."""
    mission = game.mission
    return sorted(
        other
        for edge, other in game.board.exits[zone]
        if (edge.kind == "street" or edge.id in mission.double_doors) and edge.id not in game.state.barriers
        if other not in mission.indoors and other not in mission.holes
    )


@rule.offers
class Plough(Drive):
    """One Zone, or two by way of `via`, which may be out and back."""

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        car = car_of(game, figure)
        if car and car.drivable and car.driver == figure.id and car.kind != HELICOPTER:
            for via in roads_from(game, car.zone):
                yield (via, ""), ONE_ACTION
                yield from (((zone, via), ONE_ACTION) for zone in roads_from(game, via))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        car = car_of(game, figure)
        if car and car.kind == HELICOPTER:
            return "A helicopter is not driven. Take off, and fly."
        if car and car.drivable and car.driver == figure.id:
            return "A car goes one or two Zones, along streets and alleys and through open double doors."
        return super().explain(game, figure, args)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        zone, via = args
        if zone == figure.zone:
            return f"Drive to {via} and back"
        return f"Drive to {game.board.zones[zone].label}" + f" by {via}" * bool(via)

    def attacks(self, game: Game, figure: Figure, args: Args) -> list[Attack]:
        passed = (Attack(figure.id, "car", CAR, zone) for zone in (figure.zone, args[1], args[0]) if zone)
        return [attack for attack in passed if _on_foot(game, attack)]

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        if car := car_of(game, figure):
            game.then(RunOver(car.id))
            for zone in filter(None, reversed(args)):
                game.then(DriveOn(car.id, zone, fast=False), RunOver(car.id))


@rule.intercepts(DriveOn)
def _needs_a_driver(game: Game, step: DriveOn) -> DriveOn | None:
    return step if game.get(Cars)[step.car].driver else None


@rule.changes(POOL, Stage.SET)
def _a_die_each(game: Game, attack: Attack, pool: int) -> int:
    return _on_foot(game, attack) if attack.style == "car" else pool


def _with_companions(game: Game, figure: Figure, options: Iterable[Option]) -> Iterator[Option]:
    """Each Companion has to be told to come along, which takes an Action of its own."""
    return ((args, Cost(1, len(at_heel(game, figure)))) for args, _ in options)


@rule.offers
class Embark(GetIn):
    """Take a seat, with one's Companions."""

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        return _with_companions(game, figure, super().options(game, figure))

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return (
            "Get in the helicopter as Pilot" if args == (HELICOPTER, DRIVER) else super().describe(game, figure, args)
        )


@rule.offers
class Alight(GetOut):
    """Leave one's seat, with one's Companions."""

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        return _with_companions(game, figure, super().options(game, figure))

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        car = car_of(game, figure)
        return "Get out of the helicopter" if car and car.kind == HELICOPTER else super().describe(game, figure, args)


@rule.offers
class SearchCar(Rummage):
    """Search a Pimpmobile for its one weapon, or a police car until a weapon turns up. No Flashlight helps."""

    def fits(self, game: Game, figure: Figure) -> bool:
        return figure.zone in game.get(Crates).zones or super().fits(game, figure)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if self.fits(game, figure):
            return super().explain(game, figure, args)
        return f"There is no police car in {figure.zone}, nor a Pimpmobile with its weapon. Search a room instead."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Search the Pimpmobile" if figure.zone in game.get(Crates).zones else "Search the police car"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        use_up(game, Search.name)
        if figure.zone in game.get(Crates).zones:
            take_pimpweapon(game, figure, PIMPMOBILE)
        else:
            game.then(DrawEquipment(figure.id, "equipment", Search.name, weapons_only=True))
        game.emit(Searched(figure.id, figure.zone))


@rule.during("setup")
def _arm_the_pimpmobiles(game: Game) -> None:
    for car in game.get(Cars).fleet:
        update(game, car._replace(crate=car.kind == PIMPMOBILE))
