"""The helicopter. Aloft, it is the noisiest thing there is, and nobody in it can reach or be reached."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from bot.content.classic import HELICOPTER
from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import EVERY_VERB, Rule, Stage, Value
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Action, Args, Cost, Option, Verb
from bot.rules.cars.fleet import Cars, car_of, update
from bot.rules.cars.seats import RIDE
from bot.rules.classic.airways import Flight, air_distances, aloft
from bot.rules.companions import at_heel
from bot.rules.inventory import split_keys
from bot.rules.movement import relocate
from bot.rules.noise import DIN, NOTICED, loudest
from bot.rules.resolution import BYSTANDERS
from bot.rules.wounds import Eliminate

REACH = 2
ROPE = "rope"
_IN_THE_CABIN = frozenset(("fly", "land", "rope", "end", "trade", "reorganize", "discard", "combine", "reload"))

PILOT: Value[Figure, bool] = Value("whether a Survivor can fly")
ROPES: Value[Figure, bool] = Value("whether a Survivor can leave a flying helicopter")

rule = Rule()


@record
class Flew(Event):
    """The helicopter went from `origin` to `zone`. If they are the same it took off or, when not `aloft`, landed."""

    survivor: str
    origin: str
    zone: str
    aloft: bool = True


class _Piloting(Verb):
    """Something that only a pilot does, from the pilot's seat, with the helicopter `in_the_air` or not."""

    in_the_air: ClassVar[bool] = True
    advice: ClassVar[str]

    @abstractmethod
    def ways(self, game: Game, zone: str) -> Iterable[Args]: ...

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if not self._fault(game, figure):
            yield from ((args, ONE_ACTION) for args in self.ways(game, figure.zone))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return self._fault(game, figure) or self.advice.format(listed(game.mission.landing, "or") or "no Zone")

    def _fault(self, game: Game, figure: Figure) -> str | None:
        car = car_of(game, figure)
        if not (car and car.kind == HELICOPTER and car.driver == figure.id):
            return "That is done from the pilot's seat of a helicopter."
        if not car.drivable:
            return "The helicopter will not start in this mission. Go on foot."
        if not game.value_for(figure, PILOT, False):
            return f"{game.name(figure.id)} is no Helicopter pilot. Leave the seat to one."
        if game.get(Flight).aloft != self.in_the_air:
            return (
                "The helicopter is on the ground. Take off first." if self.in_the_air else "It is in the air already."
            )
        return None


@rule.offers
class TakeOff(_Piloting):
    """Leave the ground."""

    name = "take-off"
    in_the_air, advice = False, "Taking off needs nothing more."

    def ways(self, game: Game, zone: str) -> Iterable[Args]:
        return [()]

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Take off"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.put(Flight(aloft=True))
        game.emit(Flew(figure.id, figure.zone, figure.zone))


@rule.offers
class Fly(_Piloting):
    """Go one or two Zones, over anything. Nobody enters them, so nothing there is set off."""

    name = "fly"
    slots = ("zone",)
    advice = "A flight covers one or two Zones."

    def ways(self, game: Game, zone: str) -> Iterable[Args]:
        return ((other,) for other, far in air_distances(game.mission.grid, zone).items() if 0 < far <= REACH)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Fly to {game.board.zones[args[0]].label}"

    def destination(self, game: Game, figure: Figure, args: Args) -> str:
        return args[0]

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        origin = figure.zone
        for rider in aloft(game):
            rider.zone = args[0]
        update(game, game.get(Cars)[HELICOPTER]._replace(zone=args[0]))
        game.emit(Flew(figure.id, origin, args[0]))


@rule.offers
class Land(_Piloting):
    """Come down on a helipad or a wasteland."""

    name = "land"
    advice = "The helicopter can land in {}."

    def ways(self, game: Game, zone: str) -> Iterable[Args]:
        return [()] * (zone in game.mission.landing)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Land"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.put(Flight())
        game.emit(Flew(figure.id, figure.zone, figure.zone, aloft=False))
        for rider in game.get(Cars)[HELICOPTER].riders:
            relocate(game, game.state.figures[rider], (figure.zone,), RIDE)


@rule.offers
class Rope(Verb):
    """Slide down to the outdoor Zone below, with one's Companions."""

    name = ROPE

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure in aloft(game) and game.value_for(figure, ROPES, False):
            outdoors = figure.zone not in game.mission.grid.rooms.union(game.mission.tents).difference(
                game.mission.towers
            )
            if outdoors and game.get(Cars)[HELICOPTER].driver != figure.id:
                yield (), Cost(1, len(at_heel(game, figure)))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return "That takes the Fast roping Skill, a passenger's seat in a flying helicopter, and open sky below."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Rope down to {figure.zone}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        relocate(game, figure, (figure.zone,), ROPE)


@rule.forbids(EVERY_VERB)
def _worlds_apart(game: Game, action: Action) -> str | None:
    if not game.get(Flight).aloft:
        return None
    flying = {HELICOPTER, *(figure.id for figure in aloft(game))}
    named = {key for arg in action.args for key in split_keys(arg)} & {HELICOPTER, *game.state.figures}
    if action.survivor not in flying:
        return "The helicopter is in the air, out of anyone's reach." if named & flying else None
    if action.verb not in _IN_THE_CABIN or named - flying:
        return f"{game.name(action.survivor)} is in the air, and can do nothing outside the cabin. Land first."
    return None


def _on_the_ground(game: Game, _: object, figures: list[Figure]) -> list[Figure]:
    flying = aloft(game)
    return [figure for figure in figures if figure not in flying] if flying else figures


rule.changes(NOTICED, Stage.CLAMP)(_on_the_ground)
rule.changes(BYSTANDERS, Stage.CLAMP)(_on_the_ground)


@rule.intercepts(Eliminate)
def _above_the_flames(game: Game, step: Eliminate) -> Eliminate | None:
    return None if step.cause == "fire" and game.state.figures[step.survivor] in aloft(game) else step


@rule.changes(DIN, Stage.CLAMP)
def _deafening(game: Game, _: None, levels: Mapping[str, int]) -> Mapping[str, int]:
    return loudest(game, levels, game.get(Cars)[HELICOPTER].zone) if game.get(Flight).aloft else levels
