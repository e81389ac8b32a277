"""Getting in, getting out and changing seats."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Action, Args, Option, Verb
from bot.rules.cars.fleet import Car, Cars, car_name, car_of, update
from bot.rules.escape import Escaped
from bot.rules.inventory import split_keys
from bot.rules.movement import Moved
from bot.rules.paths import GAIT, STILL, Gait
from bot.rules.wounds import Eliminated

DRIVER, PASSENGER = "driver", "passenger"
PASSENGERS = 3
RIDE = "ride"

TAKES_A_SEAT: Value[Figure, bool] = Value("whether a Companion needs a seat of their own")

rule = Rule()


@record
class Seated(Event):
    """A Survivor took a seat in a car or, with none, got out of it."""

    survivor: str
    car: str
    seat: str | None


def _seated(car: Car, survivor: str, seat: str) -> Car:
    car = car.without(survivor)
    return car._replace(driver=survivor) if seat == DRIVER else car._replace(passengers=(*car.passengers, survivor))


def _spare_seats(game: Game, car: Car) -> int:
    brought = (figure for figure in game.survivors if figure.leader in car.riders)
    return PASSENGERS - len(car.passengers) - sum(game.value(TAKES_A_SEAT, figure, True) for figure in brought)


def _has_room(game: Game, car: Car, figure: Figure, seat: str) -> bool:
    return not (seat == DRIVER and car.driver) and _spare_seats(game, _seated(car, figure.id, seat)) >= 0


def _sit(game: Game, figure: Figure, car: Car, seat: str | None) -> None:
    update(game, _seated(car, figure.id, seat) if seat else car.without(figure.id))
    game.emit(Seated(figure.id, car.id, seat))


def not_in_a_car(game: Game, figure: Figure) -> str:
    return f"{game.name(figure.id)} is not in a car. Get into one first."


@rule.offers
class GetIn(Verb):
    """Take a free seat in a car, in a Zone with no zombies."""

    name = "get-in"
    slots = ("car", "seat")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone not in game.state.zombies and not car_of(game, figure):
            for car in game.get(Cars).at(figure.zone):
                yield from (
                    ((car.id, seat), ONE_ACTION) for seat in (DRIVER, PASSENGER) if _has_room(game, car, figure, seat)
                )

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if car := car_of(game, figure):
            return f"{game.name(figure.id)} is in the {car.name} already."
        if not game.get(Cars).at(figure.zone):
            return f"There is no car in {figure.zone}. Try {listed((car.zone for car in game.get(Cars).fleet), 'or')}."
        if figure.zone in game.state.zombies:
            return f"There are zombies in {figure.zone}. Clear them out before getting in."
        return f"That seat is not free. A car holds a Driver and {PASSENGERS} Passengers, Companions included."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Get in the {car_name(args[0])} as {args[1].title()}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        _sit(game, figure, game.get(Cars)[args[0]], args[1])


@rule.offers
class GetOut(Verb):
    """Leave a car, whatever is around it."""

    name = "get-out"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if car_of(game, figure):
            yield (), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return not_in_a_car(game, figure)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Get out of the car"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        if car := car_of(game, figure):
            _sit(game, figure, car, None)


@rule.offers
class ChangeSeat(Verb):
    """Climb into a free seat of the other kind, even among zombies."""

    name = "change-seat"
    slots = ("seat",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if car := car_of(game, figure):
            seat = PASSENGER if car.driver == figure.id else DRIVER
            if _has_room(game, car, figure, seat):
                yield (seat,), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return (
            "That seat is not free. Someone must leave it first."
            if car_of(game, figure)
            else not_in_a_car(game, figure)
        )

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Take the wheel" if args[0] == DRIVER else "Move to a Passenger seat"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        if car := car_of(game, figure):
            _sit(game, figure, car, args[0])


@rule.changes(GAIT, Stage.CLAMP)
def _belted_in(game: Game, figure: Figure, gait: Gait) -> Gait:
    return STILL if car_of(game, figure) else gait


@rule.forbids("move")
def _get_out_first(game: Game, action: Action) -> str | None:
    car = car_of(game, game.state.figures[action.survivor])
    return f"{game.name(action.survivor)} is in the {car.name}. Drive, or get out first." if car else None


@rule.forbids("rally")
@rule.forbids("trade")
def _a_companion_needs_a_seat(game: Game, action: Action) -> str | None:
    figure, figures = game.state.figures[action.survivor], game.state.figures
    match action.args:
        case (_,) if action.verb == "rally":
            arriving = {figure.id: 1}
        case (partner, gift, request) if partner in figures:
            given, taken = (len(game.mission.companions.keys() & split_keys(side)) for side in (gift, request))
            arriving = {figure.id: taken - given, partner: given - taken}
        case _:
            return None
    for car in game.get(Cars).fleet:
        if sum(arriving.get(rider, 0) for rider in car.riders) > _spare_seats(game, car):
            return f"The {car.name} has no seat left for a Companion. Someone must get out first."
    return None


def _leave_seat(game: Game, event: Moved | Escaped | Eliminated) -> None:
    """Whoever escapes, dies or is pulled out of the Zone, leaves the car behind."""
    car = car_of(game, game.state.figures[event.survivor])
    if car and not (isinstance(event, Moved) and event.how == RIDE):
        update(game, car.without(event.survivor))


rule.reacts(Moved)(_leave_seat)
rule.reacts(Escaped)(_leave_seat)
rule.reacts(Eliminated)(_leave_seat)
