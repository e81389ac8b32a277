"""Switches that open and close the doors of a colour. The first pull takes the Objective that lies there."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.verbs import ONE_ACTION, Action, Args, Option, Verb
from bot.rules.doors import DOOR, SwingOpen, is_closed
from bot.rules.objectives import Objectives, Take

rule = Rule()


@record
class Pulls(RuleState):
    """The Zones of the switches that have been pulled."""

    zones: tuple[str, ...] = ()


@record
class SwitchPulled(Event):
    """The doors of a colour are about to open, or have `shut`."""

    survivor: str
    colour: str
    shut: bool


def take_linked_objective(game: Game, figure: Figure) -> None:
    if figure.zone in game.get(Objectives).left:
        Take().perform(game, figure, ())


def _doors(game: Game, zone: str) -> list[str]:
    return [door for door, lock in game.mission.doors.items() if lock == game.mission.switches[zone].colour]


def would_open(game: Game, zone: str) -> bool:
    return game.mission.switches[zone].once or any(is_closed(game, door) for door in _doors(game, zone))


@rule.offers
class Pull(Verb):
    """Pull the switch in one's Zone."""

    name = "pull"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        switch = game.mission.switches.get(figure.zone)
        if switch and not (switch.once and figure.zone in game.get(Pulls).zones):
            yield (), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if figure.zone in game.mission.switches:
            return "This switch works only once, and its doors stay open."
        return f"There is no switch for doors in {figure.zone}. Try {listed(game.mission.switches, 'or')}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        what = "open" if would_open(game, figure.zone) else "close"
        return f"Pull the switch to {what} the {game.mission.switches[figure.zone].colour} doors"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        opens = would_open(game, figure.zone)
        game.put(Pulls(tuple(sorted({*game.get(Pulls).zones, figure.zone}))))
        game.emit(SwitchPulled(figure.id, game.mission.switches[figure.zone].colour, not opens))
        take_linked_objective(game, figure)
        for door in _doors(game, figure.zone):
            if opens:
                game.then(SwingOpen(door))
            else:
                game.set_barrier(door, DOOR.name)


@rule.forbids(Take.name)
def _linked(game: Game, action: Action) -> str | None:
    zone, gate = game.state.figures[action.survivor].zone, game.mission.gate
    linked = zone in game.get(Objectives).left and (zone in game.mission.switches or (gate and gate.switch == zone))
    return "This Objective goes to whoever first works the switch here. Do that." if linked else None
