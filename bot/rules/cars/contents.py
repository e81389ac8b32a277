"""The crate in a Pimpmobile, and the weapons in a police car."""

from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.verbs import Args
from bot.rules.cars.driving import Drove
from bot.rules.cars.fleet import POLICE, Cars, update
from bot.rules.crates import Crates
from bot.rules.equipment import Found
from bot.rules.search import Search

rule = Rule()


@rule.offers
class Rummage(Search):
    """A Search that goes on until it finds a weapon. A police car never runs out."""

    name = "rummage"
    weapons_only = True

    def fits(self, game: Game, figure: Figure) -> bool:
        return any(car.kind == POLICE for car in game.get(Cars).at(figure.zone))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if self.fits(game, figure):
            return super().explain(game, figure, args)
        return f"There is no police car in {figure.zone}. Search a room instead."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Search the police car"


@record
class LoadCrates(Step):
    """Adds the cars' crates to those that the mission has placed."""

    def run(self, game: Game) -> None:
        game.put(Crates((*game.get(Crates).zones, *(car.zone for car in game.get(Cars).fleet if car.crate))))


@rule.during("setup")
def _load(game: Game) -> None:
    game.then(LoadCrates())


@rule.reacts(Drove)
def _carry_the_crate(game: Game, event: Drove) -> None:
    if game.get(Cars)[event.car].crate:
        zones = list(game.get(Crates).zones)
        zones[zones.index(event.origin)] = event.zone
        game.put(Crates(tuple(zones)))


@rule.reacts(Found)
def _unload(game: Game, event: Found) -> None:
    """A crate on the ground is taken before one in a car."""
    zone = game.state.figures[event.survivor].zone
    laden = [car for car in game.get(Cars).at(zone) if car.crate]
    if len(laden) > game.get(Crates).zones.count(zone):
        update(game, laden[0]._replace(crate=False))
