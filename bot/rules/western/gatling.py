"""Firing the Gatling, which winds up over three shots in a row at one Zone."""

from collections.abc import Iterator

from bot.content.components import Card
from bot.engine.budget import forget, turn_of, use_up
from bot.engine.events import Spent
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.engine.verbs import Args, Option
from bot.rules.aiming import Range, range_of
from bot.rules.attacks import DAMAGE, DICE, Attack
from bot.rules.combat import Attacking, Shoot
from bot.rules.resolution import Landed
from bot.rules.western.wagon import Freight

GATLING = "gatling"
MORE_DICE, MOST_STEPS = 3, 2

rule = Rule()


class _Mounted(Shoot):
    """Aims as any gun does, with the one weapon that stands in the Zone."""

    def weapons(self, game: Game, figure: Figure) -> list[tuple[str, Card, Range]]:
        card = game.components.card[GATLING]
        return [(GATLING, card, range_of(game, figure, card, card.ranged.range))] if card.ranged else []


@rule.offers
class Crank(Attacking):
    """A Ranged Action with the Gatling in one's Zone."""

    name = GATLING
    slots = ("zone",)
    kinds = ("ranged", "combat")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if game.get(Freight).gatling == figure.zone:
            yield from ((args[:1], cost) for args, cost in _Mounted().options(game, figure))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        zone = game.get(Freight).gatling
        if zone != figure.zone:
            return f"The Gatling is in {zone}. Go there to fire it." if zone else "The Gatling is gone."
        return _Mounted().explain(game, figure, args and (args[0], GATLING))

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Fire the Gatling at {args[0]}"

    def attack(self, figure: Figure, args: Args) -> Attack:
        return Attack(figure.id, "ranged", GATLING, args[0])


def wound_up(game: Game, attack: Attack) -> int:
    if attack.weapon != GATLING:
        return 0
    return min(MOST_STEPS, turn_of(game, game.state.figures[attack.survivor]).used.count(burst(attack.zone)))


def burst(zone: str) -> str:
    """Return what a turn notes as used, for each shot in a row at this Zone."""
    return f"{GATLING}:{zone}"


def _wind_down(game: Game, unless: str = "") -> None:
    for used in game.state.turns[-1].used if game.state.turns else ():
        if used.startswith(burst("")) and used != unless:
            forget(game, used)


@rule.reacts(Landed)
def _wind_up(game: Game, event: Landed) -> None:
    if event.attack.weapon == GATLING:
        _wind_down(game, unless=burst(event.attack.zone))
        use_up(game, burst(event.attack.zone))


rule.reacts(Spent)(lambda game, event: _wind_down(game) if event.verb != GATLING else None)
rule.changes(DICE, Stage.ADD)(lambda game, attack, dice: dice + MORE_DICE * wound_up(game, attack))
rule.changes(DAMAGE, Stage.ADD)(lambda game, attack, damage: damage + wound_up(game, attack))
