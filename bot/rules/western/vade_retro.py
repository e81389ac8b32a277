"""Vade Retro: the zombies of one Zone lose every activation until the round ends."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure, Horde, RuleState
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import ONE_ACTION, Args, Option
from bot.rules import abominations, horde
from bot.rules.activation import ACTING, ZombiesMoved
from bot.rules.hits import Killed
from bot.rules.horde import Group
from bot.rules.skills.feats import Feat
from bot.rules.spawning import ZombiesRemoved

rule = Rule()


@record
class Halted(RuleState):
    """The zombies that do nothing this round. Of a kind in one Zone, those that are not halted are killed first."""

    group: Mapping[str, Horde] = field(default_factory=dict)


@record
class ZombiesHalted(Event):
    """A Survivor stopped these zombies in their tracks."""

    survivor: str
    zone: str
    horde: Horde


def mortals(game: Game, zone: str) -> Horde:
    return {kind: n for kind, n in game.state.zombies[zone].items() if not abominations.is_one(game, kind)}


class VadeRetro(Feat):
    """Halt the zombies of a Zone in sight."""

    name, title = "vade-retro", "Vade Retro"
    slots = ("zone",)
    needs = "on zombies in sight, other than Abominations"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        halted = game.get(Halted).group
        for zone in game.sight(Viewer(SURVIVOR, figure.zone), figure):
            if zone in game.state.zombies and mortals(game, zone) not in ({}, halted.get(zone)):
                yield (zone,), ONE_ACTION

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Vade Retro: halt the zombies in {args[0]}"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        [zone] = args
        game.put(Halted({**game.get(Halted).group, zone: mortals(game, zone)}))
        game.emit(ZombiesHalted(figure.id, zone, mortals(game, zone)))


@rule.changes(ACTING, Stage.CLAMP)
def _not_the_halted(game: Game, _: None, group: Group) -> Group:
    if not (halted := game.get(Halted).group):
        return group
    acting: Group = {}
    for zone, named in group.items():
        there, still = game.state.zombies[zone], halted.get(zone, {})
        horde.add(acting, zone, {kind: min(n, max(0, there[kind] - still.get(kind, 0))) for kind, n in named.items()})
    return acting


def _keep_track(game: Game, event: Killed | ZombiesRemoved | ZombiesMoved) -> None:
    """Whoever is missing from the halted has died, or has been pushed and is halted where they are now."""
    origin, halted = event.origin if isinstance(event, ZombiesMoved) else event.zone, game.get(Halted).group
    if origin in halted:
        group, left = {zone: dict(each) for zone, each in halted.items()}, game.state.zombies.get(origin, {})
        missing = {kind: n - left.get(kind, 0) for kind, n in halted[origin].items() if n > left.get(kind, 0)}
        horde.remove(group, origin, missing)
        horde.add(group, event.zone, missing if event.zone != origin else {})
        game.put(Halted(group))


rule.reacts(Killed)(_keep_track)
rule.reacts(ZombiesRemoved)(_keep_track)
rule.reacts(ZombiesMoved)(_keep_track)
rule.during("end")(lambda game: game.put(Halted()))
