"""Steam Machines: their Switches and Nozzles, the Steam Jets of broken ones, and the Inventions beside them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from bot.content.model import Model
from bot.content.names import listed
from bot.content.references import FlagName
from bot.content.western import Machine
from bot.engine.events import Event, Spent, TurnBegan
from bot.engine.game import SIGHT, Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.verbs import ONE_ACTION, Action, Args, Option, Verb
from bot.rules.activation import ZombiesMoved
from bot.rules.aiming import MURK
from bot.rules.flags import is_between
from bot.rules.horde import has_trait
from bot.rules.paths import SHUNNED
from bot.rules.search import SEARCH_DECK
from bot.rules.spawning import ZombiesPlaced
from bot.rules.steam.gauge import SCALDS_AT, pressure
from bot.rules.wounds import Wound

INVENTIONS = "inventions"

rule = Rule()


@record
class Pipework(RuleState):
    """The Zones of the Switches that are `off`, and of the Nozzles that are `broken`."""

    off: tuple[str, ...] = ()
    broken: tuple[str, ...] = ()


@record
class Switched(Event):
    """A Survivor turned a machine On or Off."""

    survivor: str
    zone: str
    on: bool


@record
class NozzleChanged(Event):
    """A Nozzle broke, or was mended."""

    zone: str
    broken: bool


def machine_at(game: Game, switch: str) -> Machine | None:
    return next((machine for machine in game.mission.machines.values() if machine.switch == switch), None)


def _active_nozzles(game: Game, pipes: Pipework) -> list[str]:
    return [machine.nozzle for machine in game.mission.machines.values() if machine.switch not in pipes.off]


def working_nozzles(game: Game) -> list[str]:
    pipes = game.get(Pipework)
    return [zone for zone in _active_nozzles(game, pipes) if zone not in pipes.broken]


def jets(game: Game) -> frozenset[str]:
    """Return the Zones with an active Steam Jet."""
    pipes = game.get(Pipework)
    return frozenset(pipes.broken).intersection(_active_nozzles(game, pipes)) if pipes.broken else frozenset()


def scalding(game: Game) -> frozenset[str]:
    return jets(game) if pressure(game) >= SCALDS_AT else frozenset()


def set_broken(game: Game, zone: str, *, broken: bool) -> None:
    pipes = game.get(Pipework)
    if broken != (zone in pipes.broken) and any(each.nozzle == zone for each in game.mission.machines.values()):
        game.put(replace(pipes, broken=tuple(sorted({zone}.symmetric_difference(pipes.broken)))))
        game.emit(NozzleChanged(zone, broken))


@rule.offers
class Flip(Verb):
    """Turn the Switch in one's Zone On or Off."""

    name = "switch"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if machine_at(game, figure.zone):
            yield (), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        switches = listed((machine.switch for machine in game.mission.machines.values()), "or")
        return f"There is no Switch in {figure.zone}. Try {switches}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        machine, turn = machine_at(game, figure.zone), "On" if figure.zone in game.get(Pipework).off else "Off"
        return f"Switch {turn} the Nozzle in {machine and machine.nozzle}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        pipes = game.get(Pipework)
        game.put(replace(pipes, off=tuple(sorted({figure.zone}.symmetric_difference(pipes.off)))))
        game.emit(Switched(figure.id, figure.zone, figure.zone in pipes.off))


@rule.during("setup")
def _lay_pipes(game: Game) -> None:
    machines = game.mission.machines.values()
    off, broken = (each.switch for each in machines if not each.running), (e.nozzle for e in machines if e.broken)
    game.put(Pipework(tuple(sorted(off)), tuple(sorted(broken))))


@rule.changes(SIGHT, Stage.ADD)
def _clouded(game: Game, viewer: Viewer, ranges: Mapping[str, int]) -> Mapping[str, int]:
    if viewer.keen or ranges.keys().isdisjoint(game.get(Pipework).broken) or (fog := jets(game)).isdisjoint(ranges):
        return ranges
    clear = game.terrain.sight(viewer.zone, through_rooms=True, fog=fog)
    return {zone: distance for zone, distance in ranges.items() if zone in clear}


@rule.changes(SEARCH_DECK, Stage.SET)
def _inventions(game: Game, figure: Figure, deck: str) -> str:
    return INVENTIONS if machine_at(game, figure.zone) else deck


@rule.reacts(TurnBegan)
def _waking_in_it(game: Game, event: TurnBegan) -> None:
    if game.state.figures[event.survivor].zone in scalding(game):
        game.then(Wound(event.survivor, 1, "steam"))


@rule.reacts(Spent)
def _acting_in_it(game: Game, event: Spent) -> None:
    if game.state.figures[event.survivor].zone in scalding(game):
        game.afterwards(Wound(event.survivor, 1, "steam"))


def _trample(game: Game, zone: str, kinds: Collection[str]) -> None:
    if any(has_trait(game, kind, "breaks-nozzles") for kind in kinds):
        set_broken(game, zone, broken=True)


rule.reacts(ZombiesMoved)(lambda game, event: _trample(game, event.zone, event.horde))
rule.reacts(ZombiesPlaced)(lambda game, event: _trample(game, event.zone, [event.zombie]))
rule.changes(SHUNNED, Stage.ADD)(lambda game, _, zones: zones | scalding(game))
rule.sets(MURK, "A Steam Jet blocks the view.")


class Stuck(Model):
    """An optional rule: no Switch can be turned Off until a flag is raised."""

    until: FlagName


def stuck_switches(stuck: Stuck) -> Rule:
    rule = Rule()

    @rule.forbids(Flip.name)
    def _too_hot(game: Game, action: Action) -> str | None:
        zone = game.state.figures[action.survivor].zone
        held = machine_at(game, zone) and zone not in game.get(Pipework).off and is_between(game, None, stuck.until)
        return "The Switches are too hot to turn Off. See to the damaged machines first." if held else None

    return rule
