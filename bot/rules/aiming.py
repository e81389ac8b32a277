"""Choosing a target at Range, for anything shot or thrown."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from bot.content.components import Card
from bot.content.names import listed
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Value
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Args, Option, Verb
from bot.rules.attacks import cost_with, why_not_wielded, wielded
from bot.rules.movement import no_such_zone

Range = tuple[int, int]

RANGE: Value[Card, Range] = Value("a weapon's least and greatest Range")


class RangedVerb(Verb):
    """A Ranged Action at a Zone with zombies that is in sight and in Range."""

    slots = ("zone", "weapon")
    kinds = ("ranged", "combat")
    takes: ClassVar[str]

    @abstractmethod
    def printed_range(self, card: Card) -> Range | None:
        """Return the card's Range, if it can be used this way."""

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if not game.state.zombies:
            return
        for weapon, _, (least, most) in self._weapons(game, figure):
            for zone, distance in game.sight(Viewer(SURVIVOR, figure.zone), figure).items():
                if zone in game.state.zombies and least <= distance <= most:
                    yield (zone, weapon), cost_with(weapon)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        zone, named = args or ("", "")
        usable = [(card, reach) for weapon, card, reach in self._weapons(game, figure) if named in ("", weapon)]
        if not usable:
            return why_not_wielded(game, figure, named, self.takes)
        card, (least, most) = max(usable, key=lambda weapon: weapon[1][1])
        reach = f"the {card.name} reaches Range {least}" + (f" to {most}" if most != least else "")
        sight = game.sight(Viewer(SURVIVOR, figure.zone), figure)
        if not zone:
            return f"No zombies are within reach: {reach}, in a straight line."
        if zone not in game.board.zones:
            return no_such_zone(figure, zone)
        name = game.name(figure.id)
        targets = listed(dict.fromkeys(target for (target, _), _ in self.options(game, figure)), "or")
        instead = f"{name} can aim at {targets}." if targets else "Move to get a shot."
        if zone not in sight:
            why = "Sight runs in straight lines, and walls and closed doors stop it."
            return f"{name} cannot see {zone} from {figure.zone}. {why} {instead}"
        if zone not in game.state.zombies:
            return f"There are no zombies in {zone}. {instead}"
        advice = "Move closer" if sight[zone] > most else "Back away"
        return f"{zone} is at Range {sight[zone]}, and {reach}. {advice} first."

    def has_target_from(self, game: Game, figure: Figure, zone: str) -> bool:
        sight = game.sight(Viewer(SURVIVOR, zone), figure)
        ranges = [distance for target, distance in sight.items() if target in game.state.zombies]
        return any(least <= each <= most for _, _, (least, most) in self._weapons(game, figure) for each in ranges)

    def _weapons(self, game: Game, figure: Figure) -> Iterator[tuple[str, Card, Range]]:
        for weapon, card in wielded(game, figure):
            if printed := self.printed_range(card):
                yield weapon, card, game.hooks(figure).value(game, RANGE, card, printed)
