"""Choosing a target at Range, for anything shot or thrown."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from typing import ClassVar

from bot.content.components import Card
from bot.content.names import listed
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Value
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Args, Option, Verb
from bot.rules.attacks import Attack, cost_with, has_narrow_free_action, without_manner
from bot.rules.movement import no_such_zone
from bot.rules.wielding import usable, ways, why_not_wielded

Range = tuple[int, int]

RANGE: Value[Card, Range] = Value("a weapon's least and greatest Range")
MURK: Value[None, str] = Value("why a Zone in a clear line cannot be seen")
FARTHER: Value[Attack, int] = Value("the Range that a manner of shooting adds")


class RangedVerb(Verb):
    """A Ranged Action at a Zone with zombies that is in sight and in Range."""

    slots = ("zone", "weapon")
    kinds = ("ranged", "combat")
    takes: ClassVar[str]
    aims_at: ClassVar[str] = "zombies"

    @abstractmethod
    def printed_range(self, card: Card) -> Range | None:
        """Return the card's Range, if it can be used this way."""

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if not ((weapons := self.weapons(game, figure)) and (targets := self.targets(game))):
            return
        may_stretch = FARTHER in game.scenario.hooks.changes
        for weapon, card, (least, most) in weapons:
            for zone, distance in game.sight(Viewer(SURVIVOR, figure.zone), figure, card.skills).items():
                if zone in targets and least <= distance and (distance <= most or may_stretch):
                    for way in ways(game, figure, "ranged", weapon, zone):
                        if distance <= most or distance <= most + _farther(game, figure, way, zone):
                            yield (zone, way), cost_with(way, "ranged")

    def targets(self, game: Game) -> Collection[str]:
        return game.state.zombies

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return has_narrow_free_action(game, figure)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        zone, named = args or ("", "")
        meant = named, without_manner(named)
        able = [(card, reach) for weapon, card, reach in self.weapons(game, figure) if not named or weapon in meant]
        if not able:
            return why_not_wielded(game, figure, named, self.takes)
        card, (least, most) = max(able, key=lambda weapon: weapon[1][1])
        reach = f"the {card.name} reaches Range {least}" + (f" to {most}" if most != least else "")
        sight = game.sight(Viewer(SURVIVOR, figure.zone), figure, card.skills)
        if not zone:
            return f"No {self.aims_at} are within reach: {reach}, in a straight line."
        if zone not in game.board.zones:
            return no_such_zone(figure, zone)
        name = game.name(figure.id)
        targets = listed(dict.fromkeys(target for (target, _), _ in self.options(game, figure)), "or")
        instead = f"{name} can aim at {targets}." if targets else "Move to get a shot."
        if zone not in sight:
            why = "Sight runs in straight lines, and walls and closed doors stop it."
            if zone in game.terrain.sight(figure.zone):
                why = game.value(MURK, None, "It is too dark there to see farther than Range 1.")
            return f"{name} cannot see {zone} from {figure.zone}. {why} {instead}"
        if zone not in self.targets(game):
            return f"There are no {self.aims_at} in {zone}. {instead}"
        if least <= sight[zone] <= most:
            return why_not_wielded(game, figure, named, self.takes)
        advice = "Move closer" if sight[zone] > most else "Back away"
        return f"{zone} is at Range {sight[zone]}, and {reach}. {advice} first."

    def has_target_from(self, game: Game, figure: Figure, zone: str) -> bool:
        return any(
            least <= distance <= most and target in game.state.zombies
            for _, card, (least, most) in self.weapons(game, figure)
            for target, distance in game.sight(Viewer(SURVIVOR, zone), figure, card.skills).items()
        )

    def weapons(self, game: Game, figure: Figure) -> list[tuple[str, Card, Range]]:
        return [
            (weapon, card, range_of(game, figure, card, printed))
            for weapon, card in usable(game, figure)
            if (printed := self.printed_range(card))
        ]


def range_of(game: Game, figure: Figure, card: Card, printed: Range) -> Range:
    return game.hooks(figure).value(game, RANGE, card, printed)


def _farther(game: Game, figure: Figure, weapon: str, zone: str) -> int:
    return game.value(FARTHER, Attack(figure.id, "ranged", weapon, zone), 0)
