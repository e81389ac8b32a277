"""Leaving cards in a car, and taking them out again."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import field

from bot.content.classic import HELICOPTER
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, Item, RuleState
from bot.engine.verbs import ONE_ACTION, Args, Cost, Option, Verb
from bot.rules.cars.fleet import Cars, car_name
from bot.rules.inventory import Gain, join_keys, names, split_keys, take_out

rule = Rule()


@record
class Trunks(RuleState):
    """The cards in each car."""

    cards: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)


@record
class Stashed(Event):
    """A Survivor put cards into a car, or `took` them out."""

    survivor: str
    car: str
    cards: tuple[str, ...]
    took: bool


class _AtTheTrunk(Verb):
    """Moves any number of cards for one Action. Each alone and all together are listed, and any others validated."""

    slots = ("car", "cards")

    @abstractmethod
    def source(self, game: Game, figure: Figure, car: str) -> tuple[Item, ...]: ...

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for car in self._cars(game, figure):
            keys = [item.key for item in self.source(game, figure, car)]
            yield from (((car, some), ONE_ACTION) for some in dict.fromkeys((*keys, join_keys(keys))) if some)

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        car, wanted = args[0], Counter(split_keys(args[1]))
        there = car in self._cars(game, figure) and Counter(item.key for item in self.source(game, figure, car))
        return ONE_ACTION if there and wanted and wanted <= there else None

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not (cars := self._cars(game, figure)):
            return f"There is no car in {figure.zone}."
        car = args[0] if args and args[0] in cars else cars[0]
        keys = [item.key for item in self.source(game, figure, car)]
        return f"For the {car_name(car)}, there is {names(game, keys)} to {self.name}."

    def _cars(self, game: Game, figure: Figure) -> list[str]:
        return [car.id for car in game.get(Cars).at(figure.zone) if car.kind != HELICOPTER]


@rule.offers
class Stash(_AtTheTrunk):
    """Put cards into a car in one's Zone."""

    name = "stash"

    def source(self, game: Game, figure: Figure, car: str) -> tuple[Item, ...]:
        return figure.inventory

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Leave {names(game, split_keys(args[1]))} in the {car_name(args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        car, trunks = args[0], game.get(Trunks).cards
        items = tuple(take_out(figure, key) for key in split_keys(args[1]))
        game.put(Trunks({**trunks, car: trunks.get(car, ()) + items}))
        game.emit(Stashed(figure.id, car, tuple(item.card for item in items), took=False))


@rule.offers
class Retrieve(_AtTheTrunk):
    """Take cards out of a car in one's Zone."""

    name = "retrieve"

    def source(self, game: Game, figure: Figure, car: str) -> tuple[Item, ...]:
        return game.get(Trunks).cards.get(car, ())

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Take {names(game, split_keys(args[1]))} from the {car_name(args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        car, left = args[0], list(self.source(game, figure, args[0]))
        items = tuple(left.pop([item.key for item in left].index(key)) for key in split_keys(args[1]))
        game.put(Trunks({**game.get(Trunks).cards, car: tuple(left)}))
        game.then(Gain(figure.id, items))
        game.emit(Stashed(figure.id, car, tuple(item.card for item in items), took=True))
