"""Switching a Flashlight on and off at night, and turning its beam."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.engine.verbs import FREE, ONE_ACTION, Args, Option, Verb
from bot.rules.attacks import Attack, Manner
from bot.rules.beams import WALL, Beams, carry, facings, has_light, lit_zones, point
from bot.rules.clock import DAWN, HourStruck, is_night
from bot.rules.escape import Escaped
from bot.rules.inventory import Discarded
from bot.rules.ko import KnockedOut
from bot.rules.molotov import Thrown
from bot.rules.movement import Moved
from bot.rules.resolution import Attacked
from bot.rules.search import SEARCH_CARDS, Search
from bot.rules.trade import Traded
from bot.rules.wielding import WAYS

OFF = "off"

rule = Rule()


def _is_on(game: Game, figure: Figure) -> bool:
    return figure.id in game.get(Beams).of


def _could_switch_on(game: Game, figure: Figure) -> bool:
    return is_night(game) and has_light(game, figure) and not _is_on(game, figure)


def _is_near(game: Game, figure: Figure, zone: str) -> bool:
    return game.terrain.sight(figure.zone).get(zone, 2) <= 1


def _discreetly(game: Game, figure: Figure) -> str:
    """Return the way to point a beam that lights the least."""
    ways = [beam.toward for beam in facings(game.board, figure.zone)]
    return min(ways, key=lambda toward: (toward != WALL, _is_near(game, figure, toward)))


def lights_its_target(game: Game, attack: Attack) -> bool:
    figure = game.state.figures[attack.survivor]
    return (attack.made(Manner.LIT) or _is_on(game, figure)) and _is_near(game, figure, attack.zone)


@rule.offers
class Light(Verb):
    """Switch a Flashlight on or off for an Action, or turn its beam for free."""

    name = "light"
    slots = ("zone",)
    fits_lent_turn = True

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        beam = game.get(Beams).of.get(figure.id)
        if beam or _could_switch_on(game, figure):
            for toward in dict.fromkeys(each.toward for each in facings(game.board, figure.zone)):
                if not beam or toward != beam.toward:
                    yield (toward,), FREE if beam else ONE_ACTION
        if beam:
            yield (OFF,), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not is_night(game):
            return "It is broad day, and a Flashlight casts no beam until 7pm."
        if not has_light(game, figure):
            return f"{game.name(figure.id)} has no Flashlight. Search for one, or trade."
        return f"Choose {listed((toward for (toward,), _ in self.options(game, figure)), 'or')} for the beam."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        if args[0] == OFF:
            return "Switch the Flashlight off"
        toward = "the wall" if args[0] == WALL else game.board.zones[args[0]].label
        return f"Turn the beam to {toward}" if _is_on(game, figure) else f"Shine the Flashlight at {toward}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        point(game, figure, None if args[0] == OFF else args[0])


@rule.offers
class SearchByLight(Search):
    """A Search that switches the Flashlight on, for its second card."""

    name = "search-lit"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        return super().options(game, figure) if _could_switch_on(game, figure) else iter(())

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if _could_switch_on(game, figure):
            return super().explain(game, figure, args)
        return "That takes a Flashlight that is off, at night. A plain Search will do."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Search by Flashlight"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        point(game, figure, _discreetly(game, figure))
        super().perform(game, figure, args)


@rule.changes(SEARCH_CARDS, Stage.CLAMP)
def _no_help_while_off(game: Game, figure: Figure, cards: int) -> int:
    if not _could_switch_on(game, figure):
        return cards
    lights = {skill for card in game.components.cards if card.light for skill in card.skills}
    return cards if any(grant.skill in lights for grant in figure.learned) else 1


@rule.changes(WAYS, Stage.CLAMP)
def _or_by_light(game: Game, attack: Attack, ways: list[str]) -> list[str]:
    figure = game.state.figures[attack.survivor]
    if attack.style != "ranged" or not (_could_switch_on(game, figure) and attack.card(game).ranged):
        return ways
    helps = _is_near(game, figure, attack.zone) and attack.zone not in lit_zones(game)
    return [*ways, *(way + Manner.LIT for way in ways if helps)]


def _aim(game: Game, figure: Figure, zone: str) -> None:
    if zone != figure.zone:
        point(game, figure, zone, in_passing=True)
    elif not _is_on(game, figure):
        point(game, figure, _discreetly(game, figure), in_passing=True)


@rule.reacts(Attacked)
def _light_the_target(game: Game, event: Attacked) -> None:
    if event.attack.style == "ranged" and lights_its_target(game, event.attack):
        _aim(game, game.state.figures[event.attack.survivor], event.attack.zone)


@rule.reacts(Thrown)
def _light_the_throw(game: Game, event: Thrown) -> None:
    figure = game.state.figures[event.survivor]
    if _is_on(game, figure) and _is_near(game, figure, event.zone):
        _aim(game, figure, event.zone)


@rule.reacts(Moved)
def _keep_its_direction(game: Game, event: Moved) -> None:
    carry(game, event.survivor, event.path[-1])


@rule.reacts(Traded)
def _handed_over(game: Game, event: Traded) -> None:
    for name in (event.survivor, event.partner):
        if not has_light(game, game.state.figures[name]):
            point(game, game.state.figures[name], None, in_passing=True)


def _dropped(game: Game, event: Discarded | KnockedOut | Escaped) -> None:
    figure = game.state.figures[event.survivor]
    if figure.fate or not has_light(game, figure):
        point(game, figure, None, in_passing=True)


rule.reacts(Discarded)(_dropped)
rule.reacts(KnockedOut)(_dropped)
rule.reacts(Escaped)(_dropped)


@rule.reacts(HourStruck)
def _daybreak(game: Game, event: HourStruck) -> None:
    if event.hour == DAWN:
        game.put(Beams())
