"""Cars and the helicopter, with what is in them."""

from bot.content.classic import HELICOPTER
from bot.engine.game import Game
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import Placed, Token
from bot.rules.cars.fleet import POLICE, Car, Cars, car_name
from bot.rules.classic.airways import Flight
from bot.rules.classic.vehicles.stash import Trunks
from bot.rules.crates import Loot


def has_crates(game: Game) -> bool:
    """Without them, a Pimpmobile's weapon is found by searching the car."""
    return Loot.name in game.scenario.hooks.verbs


def vehicles(theme: Theme, game: Game) -> Placed:
    for car in game.get(Cars).fleet:
        yield car.zone, _vehicle(theme, game, car)
        if cards := game.get(Trunks).cards.get(car.id):
            count = str(len(cards))
            yield car.zone, Token("marker", "rounded", theme.steel, "Cards in a car", icon="suitcase", number=count)


def _vehicle(theme: Theme, game: Game, car: Car) -> Token:
    token = Token("zombie", "rounded", theme.colours["yellow"], car_name(car.kind), icon="car-side")
    if car.kind == POLICE:
        return token._replace(colour=theme.colours["blue"], icon="car-on")
    if car.kind == HELICOPTER and game.get(Flight).aloft:
        return token._replace(role="pointed", shape="cloud", legend="Helicopter, aloft", icon="helicopter")
    if car.kind == HELICOPTER:
        return token._replace(icon="helicopter")
    if car.crate and not has_crates(game):
        return token._replace(legend=f"{token.legend}, not searched", letters="?")
    return token
