"""Optional rules for holding a place: a barricade, and Zones that no zombie may reach."""

from bot.content.model import Model
from bot.content.references import WallName
from bot.content.story import Zones
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.terrain import SURVIVOR, Barrier
from bot.rules.activation import ZombiesMoved
from bot.rules.movement import Moved
from bot.rules.spawning import ZombiesPlaced

SANCTUARIES: Value[None, tuple[str, ...]] = Value("the Zones that no zombie may reach")

BARRICADE = Barrier(
    "barricade",
    lambda game, edge, goal: "A barricade is in the way.",
    see_through=True,
    lets_through=lambda mover, edge, into: mover == SURVIVOR,
)


class Barricade(Model):
    """The opening that zombies cannot pass, until a Survivor enters the room behind it."""

    opening: WallName


class Sanctuary(Model):
    """The mission is lost when a zombie reaches one of these."""

    zones: Zones


@record
class BarricadeFell(Event):
    """A Survivor got in behind the barricade, and zombies can follow."""

    survivor: str
    zone: str


def barricade(given: Barricade) -> Rule:
    rule = Rule()
    rule.defines(BARRICADE)
    rule.during("setup")(lambda game: game.set_barrier(given.opening, BARRICADE.name))

    @rule.reacts(Moved)
    def _torn_down(game: Game, event: Moved) -> None:
        behind = [zone for zone in game.mission.grid.sides(given.opening) if zone in game.mission.grid.rooms]
        if given.opening in game.state.barriers and (room := next((at for at in event.path if at in behind), None)):
            game.set_barrier(given.opening, None)
            game.emit(BarricadeFell(event.survivor, room))

    return rule


def sanctuary(given: Sanctuary) -> Rule:
    rule = Rule()

    def breach(game: Game, event: ZombiesMoved | ZombiesPlaced) -> None:
        if event.zone in given.zones:
            game.end(won=False, reason=f"The zombies reached {game.board.zones[event.zone].label}.")

    rule.sets(SANCTUARIES, given.zones)
    rule.reacts(ZombiesMoved)(breach)
    rule.reacts(ZombiesPlaced)(breach)
    return rule
