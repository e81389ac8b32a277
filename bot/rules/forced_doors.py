"""An optional rule: zombies that want into one building force its doors, when they get an extra Activation."""

from dataclasses import replace

from bot.content.model import Model
from bot.content.references import ZoneName
from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.rules.activation import ZombiesAdvance
from bot.rules.doors import SwingOpen, closed_doors, is_closed
from bot.rules.noise import noise_levels
from bot.rules.relentless import wished_steps
from bot.rules.routes import lure_of


class Besieged(Model):
    """Any room of the building."""

    building: ZoneName


@record
class Breaches(RuleState):
    """The building, its doors that zombies can force, and those that they have."""

    rooms: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    forced: tuple[str, ...] = ()


@record
class DoorForced(Event):
    """Zombies are breaking a door down. It is the `number`th."""

    door: str
    number: int


@record
class ForceDoor(Step):
    """Breaks a door down."""

    door: str

    def run(self, game: Game) -> None:
        before = game.get(Breaches)
        if is_closed(game, self.door):
            game.put(replace(before, forced=(*before.forced, self.door)))
            game.then(SwingOpen(self.door))
            game.emit(DoorForced(self.door, len(before.forced) + 1))


def _battered(game: Game, step: ZombiesAdvance, zone: str) -> str | None:
    """Return the weak door that these zombies are trying to get in by, if there is one."""
    weak = {other: door for other, door in closed_doors(game, zone).items() if door in game.get(Breaches).weak}
    if not weak or zone in game.get(Breaches).rooms or zone in step.attacked_in or zone not in game.state.zombies:
        return None
    zombie = Viewer(next(iter(step.group[zone])), zone)
    lure = lure_of(game, zombie, noise_levels(game), step.prey)
    if lure.ways:
        return None
    return next((weak[way] for way in wished_steps(game, zombie, list(lure.goals)) if way in weak), None)


def rule_for(besieged: Besieged) -> Rule:
    rule = Rule()

    @rule.during("setup")
    def _mark_its_doors(game: Game) -> None:
        rooms = tuple(game.board.building(besieged.building))
        edges = (edge.id for room in rooms for edge, _ in game.board.exits[room])
        game.put(Breaches(rooms, tuple(edge for edge in edges if game.mission.doors.get(edge, "sealed") != "sealed")))

    @rule.intercepts(ZombiesAdvance)
    def _batter(game: Game, step: ZombiesAdvance) -> ZombiesAdvance | None:
        doors = {zone: found for zone in step.group if step.extra and (found := _battered(game, step, zone))}
        if not doors:
            return step
        # Forcing a door takes their Action, as an attack would.
        game.then(*map(ForceDoor, doors.values()))
        game.then(replace(step, attacked_in=(*step.attacked_in, *doors)))
        return None

    return rule
