"""Skills that carry a Survivor two Zones, once a turn."""

from collections.abc import Container, Iterator
from typing import ClassVar

from bot.content.components import Skill
from bot.engine.budget import earn
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.state import Figure
from bot.engine.verbs import Args, Cost, Option
from bot.rules import horde
from bot.rules.combat import Shoot
from bot.rules.molotov import Throw
from bot.rules.movement import leaving_toll, relocate
from bot.rules.paths import GAIT, WALKING, Path, short_trips
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import Feat
from bot.rules.skills.surviving import heal
from bot.rules.wounds import full_health

REACH = 2


class Dash(Feat):
    """Goes up to two Zones by the rules of movement, to one of its `goals`. It may earn a free Action there."""

    slots: ClassVar[tuple[str, ...]] = ("zone",)
    actions: ClassVar[int] = 1
    earns: ClassVar[str] = ""

    def goals(self, game: Game, figure: Figure) -> Container[str]:
        """Return the Zones worth going to, near or far."""
        return game.board.zones

    def trips(self, game: Game, figure: Figure) -> dict[str, Path]:
        return short_trips(game, figure, REACH)

    def toll(self, game: Game, figure: Figure) -> int:
        return leaving_toll(game, figure)

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        goals, cost = self.goals(game, figure), Cost(self.actions, self.toll(game, figure))
        return (((zone,), cost) for zone in self.trips(game, figure) if zone in goals)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"{self.title} to {game.board.zones[args[0]].label}"

    def destination(self, game: Game, figure: Figure, args: Args) -> str:
        return args[0]

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        if args[0] != figure.zone:
            relocate(game, figure, self.trips(game, figure)[args[0]], self.name, self.toll(game, figure))
        if self.earns:
            earn(game, self.earns)

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return not self.actions


class _IntoZombies(Dash):
    needs = "into a Zone with zombies within two"

    def goals(self, game: Game, figure: Figure) -> Container[str]:
        return game.state.zombies


class Charge(_IntoZombies):
    """A free dash in among zombies."""

    name, title = "charge", "Charge"
    actions = 0


class Blitz(Dash):
    """A dash to a firing position, and a free shot."""

    name, title = "blitz", "Blitz"
    needs = "to a Zone within two from which a weapon in Hand has a target"
    earns = "ranged"

    def goals(self, game: Game, figure: Figure) -> Container[str]:
        near, verbs = self.trips(game, figure), (Shoot(), Throw())
        return [zone for zone in near if any(verb.has_target_from(game, figure, zone) for verb in verbs)]


class Jump(Dash):
    """Exactly two Zones, over whatever is between. Move Skills do not help, so zombies left behind always count."""

    name, title = "jump", "Jump"
    needs = "to a Zone exactly two away"

    def trips(self, game: Game, figure: Figure) -> dict[str, Path]:
        return {zone: path[-1:] for zone, path in short_trips(game, figure, REACH, hindered=False).items() if path[1:]}

    def toll(self, game: Game, figure: Figure) -> int:
        return horde.count_in(game, figure.zone) + game.value_for(figure, GAIT, WALKING).climb


class FieldMedic(Dash):
    """A dash to another Survivor, then a Wound healed for anyone there."""

    name, title = "field-medic", "Field medic"
    slots = ("zone", "patient")
    needs = "in a Zone with another Survivor within two"

    def goals(self, game: Game, figure: Figure) -> Container[str]:
        return {other.zone for other in game.survivors if other is not figure}

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        here = [((figure.zone,), Cost())] if figure.zone in self.goals(game, figure) else []
        for (zone,), cost in (*here, *super().ways(game, figure)):
            present = {each.id: each for each in (*game.survivors_in(zone), figure)}
            hurt = [name for name, each in present.items() if each.health < full_health(game, each)]
            yield from (((zone, patient), cost) for patient in hurt or [""] * (zone != figure.zone))

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        zone, patient = args
        return f"Field medic: heal {game.name(patient)} in {zone}" if patient else f"Field medic: run to {zone}"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        super().use(game, figure, args)
        if args[1]:
            heal(game, figure, [game.state.figures[args[1]]])


@effect
def charge(rule: Rule, skill: Skill) -> None:
    rule.offers(Charge)


@effect
def blitz(rule: Rule, skill: Skill) -> None:
    rule.offers(Blitz)


@effect
def jump(rule: Rule, skill: Skill) -> None:
    rule.offers(Jump)


@effect
def field_medic(rule: Rule, skill: Skill) -> None:
    rule.offers(FieldMedic)


@effect
def bloodlust(rule: Rule, skill: Skill) -> None:
    @rule.offers
    class Bloodlust(_IntoZombies):
        name, title, earns = skill.id, skill.name, skill.scope
