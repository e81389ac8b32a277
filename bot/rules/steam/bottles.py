"""Steam Bottles as bombs: put down with one Action, and set off by a shot."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, Item, RuleState
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules import decks
from bot.rules.attacks import Attack, Manner, weapon_name
from bot.rules.combat import Shoot
from bot.rules.inventory import put_down
from bot.rules.molotov import Blaze
from bot.rules.noise import AddNoise
from bot.rules.resolution import LandAttack, Landed

rule = Rule()


class Bottle(NamedTuple):
    """A card that lies on the board."""

    zone: str
    item: Item


@record
class Bottles(RuleState):
    """The Steam Bottles that have been put down."""

    placed: tuple[Bottle, ...] = ()


@record
class BottlePlaced(Event):
    """A Survivor put a Steam Bottle down, for good."""

    survivor: str
    zone: str


@record
class BottleBurst(Event):
    """A shot hit a Steam Bottle, and the blast follows."""

    survivor: str
    zone: str


@record
class Burst(Step):
    """Blows up one of the bottles in the attack's Zone."""

    attack: Attack

    def run(self, game: Game) -> None:
        survivor, zone, placed = self.attack.survivor, self.attack.zone, list(game.get(Bottles).placed)
        bottle = next(each for each in placed if each.zone == zone)
        placed.remove(bottle)
        game.put(Bottles(tuple(placed)))
        decks.discard(game, bottle.item.deck, bottle.item.card)
        game.then(AddNoise(zone, boom=True), Blaze(survivor, zone, blast=True))
        game.emit(BottleBurst(survivor, zone))
        game.emit(Landed(self.attack))


def carried_bottle(game: Game, figure: Figure) -> Item | None:
    return next((item for item in figure.backpack if game.components.card[item.card].bottle), None)


@rule.offers
class Plant(Verb):
    """Put a Steam Bottle down at Range 0 to 1."""

    name = "plant"
    slots = ("zone",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if carried_bottle(game, figure):
            sight = game.sight(Viewer(SURVIVOR, figure.zone), figure)
            yield from (((zone,), ONE_ACTION) for zone, distance in sight.items() if distance <= 1)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not carried_bottle(game, figure):
            return f"{game.name(figure.id)} has no Steam Bottle. Search a room with a Switch for one."
        return f"A Steam Bottle goes in {figure.zone}, or in a Zone in sight next to it."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Put a Steam Bottle in {args[0]}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        bottle = carried_bottle(game, figure)
        assert bottle is not None
        put_down(figure, bottle)
        game.put(Bottles((*game.get(Bottles).placed, Bottle(args[0], bottle))))
        game.emit(BottlePlaced(figure.id, args[0]))


@rule.offers
class Detonate(Shoot):
    """Shoot at a Steam Bottle, whatever stands around it."""

    name = "detonate"
    aims_at = "Steam Bottles"

    def targets(self, game: Game) -> Collection[str]:
        return {bottle.zone for bottle in game.get(Bottles).placed}

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Shoot the Steam Bottle in {args[0]} with the {weapon_name(game, args[1])}"

    def attack(self, figure: Figure, args: Args) -> Attack:
        return Attack(figure.id, "ranged", args[1] + Manner.AT_BOTTLE, args[0])


@rule.intercepts(LandAttack)
def _one_hit_is_enough(game: Game, step: LandAttack) -> Step:
    return Burst(step.attack) if step.figures.blast and step.hits else step
