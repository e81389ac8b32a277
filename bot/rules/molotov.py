"""Thrown weapons that kill everything in a Zone."""

from collections.abc import Collection

from bot.content.components import Card
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.step import Step
from bot.engine.verbs import Args
from bot.rules.aiming import Range, RangedVerb
from bot.rules.attacks import Manner, key_of, weapon_name
from bot.rules.hits import kill
from bot.rules.inventory import card_of, expend
from bot.rules.noise import AddNoise
from bot.rules.wounds import Eliminate

FLAMMABLE: Value[None, tuple[str, ...]] = Value("the Zones that a mission wants burned")

rule = Rule()


@record
class Ashes(RuleState):
    """The Zones that have burned."""

    zones: tuple[str, ...] = ()


@record
class Burned(Event):
    """A Zone went up in flames, or in a `blast`."""

    survivor: str
    zone: str
    blast: bool = False


@record
class Thrown(Event):
    """A Survivor threw a card at a Zone."""

    survivor: str
    card: str
    zone: str
    deck: str


@record
class Blaze(Step):
    """Kills everything in a Zone, to the credit of `survivor`. One that is not `thrown` is the story's."""

    survivor: str
    zone: str
    thrown: bool = True
    blast: bool = False

    def run(self, game: Game) -> None:
        game.then(
            *(Eliminate(figure.id, "a blast" if self.blast else "fire") for figure in game.survivors_in(self.zone))
        )
        kill(game, self.survivor, self.zone, dict(game.state.zombies.get(self.zone, {})))
        game.put(Ashes(tuple(sorted({*game.get(Ashes).zones, self.zone}))))
        game.emit(Burned(self.survivor, self.zone, self.blast))


@rule.offers
class Throw(RangedVerb):
    """A Ranged Action with no roll, which uses the card up."""

    name = "throw"
    takes = "something to throw"

    def printed_range(self, card: Card) -> Range | None:
        return card.blaze

    def targets(self, game: Game) -> Collection[str]:
        wanted = game.value(FLAMMABLE, None, ())
        return {*game.state.zombies, *set(wanted).difference(game.get(Ashes).zones)} if wanted else game.state.zombies

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        if game.components.card[card_of(key_of(args[1]))].fuel:
            return f"Burn {args[0]} with the {weapon_name(game, args[1])}"
        return f"Throw the {weapon_name(game, args[1])} at {args[0]}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        zone, weapon = args
        boom = throw(game, figure, weapon, zone).boom
        game.then(AddNoise(zone if boom else figure.zone, boom=boom), Blaze(figure.id, zone, blast=boom))


def throw(game: Game, figure: Figure, weapon: str, zone: str) -> Card:
    card = game.components.card[card_of(key_of(weapon))]
    item = expend(game, figure, card.fuel or key_of(weapon), from_hand=not card.fuel and Manner.STOWED not in weapon)
    game.emit(Thrown(figure.id, card.id, zone, item.deck))
    return card
