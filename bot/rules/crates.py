"""Pimpweapon Crates."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.equipment import DrawEquipment

rule = Rule()


@record
class Crates(RuleState):
    """The Zone of each crate that is still shut."""

    zones: tuple[str, ...] = ()


@rule.offers
class Loot(Verb):
    """Take a crate for the weapon in it. This is no Search, so zombies do not prevent it."""

    name = "loot"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone in game.get(Crates).zones:
            yield (), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        elsewhere = listed(game.get(Crates).zones)
        return f"There is no crate in {figure.zone}. " + (f"Try {elsewhere}." if elsewhere else "None is left.")

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Take the crate"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        take_pimpweapon(game, figure, "crate")


def take_pimpweapon(game: Game, figure: Figure, source: str) -> None:
    zones = list(game.get(Crates).zones)
    zones.remove(figure.zone)
    game.put(Crates(tuple(zones)))
    game.then(DrawEquipment(figure.id, "pimpweapon", source))


@rule.during("setup")
def _place(game: Game) -> None:
    game.put(Crates(game.mission.crates))
