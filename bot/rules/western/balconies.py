"""Balconies: reached by stairs from one room, with a view of the streets below."""

from collections.abc import Iterator, Mapping

from bot.engine.game import SIGHT, Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.engine.verbs import Action, Args, Cost, Option, Verb
from bot.rules.movement import leaving_toll, relocate
from bot.rules.wounds import Wound

rule = Rule()


@rule.changes(SIGHT, Stage.CLAMP)
def _up_and_down(game: Game, viewer: Viewer, ranges: Mapping[str, int]) -> Mapping[str, int]:
    """A balcony sees the streets that its own street sees, one Range farther off, and they see it."""
    balconies, zones = game.mission.balconies, game.board.zones
    if street := balconies.get(viewer.zone):
        below = game.sight(viewer._replace(zone=street))
        streets = {zone: distance + 1 for zone, distance in below.items() if not zones[zone].indoors}
        return {**streets, **{zone: near for zone, near in ranges.items() if near < streets.get(zone, near + 1)}}
    if zones[viewer.zone].indoors:
        return ranges
    return {**ranges, **{balcony: ranges[street] + 1 for balcony, street in balconies.items() if street in ranges}}


@rule.forbids("search")
def _nothing_to_find(game: Game, action: Action) -> str | None:
    up = game.state.figures[action.survivor].zone in game.mission.balconies
    return "There is nothing to find on a balcony. Go in and search a room." if up else None


@rule.offers
class Drop(Verb):
    """Take the quick way down, for a Move and a Wound."""

    name = "leap"
    kinds = ("move",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        street = game.mission.balconies.get(figure.zone)
        if street and game.board.zones[street].cells:
            yield (), Cost(1, leaving_toll(game, figure))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if figure.zone in game.mission.balconies:
            return "The Train is in the way. Take the stairs."
        return f"{game.name(figure.id)} is not on a balcony."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Leap down to {game.mission.balconies[figure.zone]}, for a Wound"

    def destination(self, game: Game, figure: Figure, args: Args) -> str | None:
        return game.mission.balconies.get(figure.zone)

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(Wound(figure.id, 1, "a fall"))
        relocate(game, figure, (game.mission.balconies[figure.zone],), self.name, leaving_toll(game, figure))
