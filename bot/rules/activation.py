"""Zombie activation: with each Action, all attacks and then all moves."""

from collections.abc import Mapping
from functools import partial

from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Procedure, Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure, Horde
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.horde import Group
from bot.rules.noise import noise_levels, noticed
from bot.rules.routes import Lure, lure_of, split
from bot.rules.sharing import Share
from bot.rules.wounds import Cause, share_blows

ACTING: Value[None, Group] = Value("which of the zombies told to activate really do")
HARMLESS: Value[Figure, tuple[str, ...]] = Value("the kinds of zombie that cannot wound a Survivor")

rule = Rule()


@record
class ZombiesAttacked(Event):
    """These zombies attacked the Survivors in their Zone."""

    zone: str
    horde: Horde


@record
class ZombiesMoved(Event):
    """These zombies went one Zone. `action` is 2 for a Runner's second, and 0 if they were pushed."""

    origin: str
    zone: str
    horde: Horde
    action: int = 1
    lures: tuple[Lure, ...] = ()


@record
class ZombiesStayed(Event):
    """These zombies neither attacked nor moved: they are where they want to be, or have no way there."""

    zone: str
    horde: Horde
    lure: Lure


@record
class ExtraActivation(Event):
    """All zombies of a kind or family are about to act out of turn."""

    zombie: str


@record
class Activate(Step):
    """Has a group take its Action with this number. Those that have more Actions then go on to the next.

    With `prey`, they go for that Survivor and ignore all others. An `extra` Activation is one out of turn.
    """

    group: Group
    action: int = 1
    prey: str | None = None
    extra: bool = False

    def run(self, game: Game) -> None:
        group = game.value(ACTING, None, still_standing(game, self.group))
        occupied = {figure.zone for figure in noticed(game) if self.prey in (None, figure.id)}
        attackers = {zone: acting for zone, acting in group.items() if zone in occupied}
        if attackers:
            game.then(ZombiesAttack(attackers, self.prey))
        if group:
            game.then(ZombiesAdvance(group, tuple(attackers), self.action, self.prey, self.extra))


@record
class ActivateAll(Step):
    """Gives an extra Activation to each zombie of a kind or family then on the board, and `also` to other kinds."""

    zombie: str
    also: tuple[str, ...] = ()

    def run(self, game: Game) -> None:
        if group := horde.on_board(game, game.components.kinds(self.zombie) + self.also):
            game.emit(ExtraActivation(self.zombie))
            game.then(Activate(group, extra=True))


@record
class ZombiesAttack(Step):
    """Deals the Wounds of every Zone where zombies have caught Survivors."""

    group: Group
    prey: str | None = None
    often_asks = True

    def run(self, game: Game) -> None:
        for zone, attackers in self.group.items():
            game.emit(ZombiesAttacked(zone, attackers))
        for wounds in game.together(partial(self._wounds, game, zone) for zone in self.group):
            game.then(*wounds)

    def _wounds(self, game: Game, zone: str) -> list[Step]:
        victims = [figure for figure in noticed(game) if figure.zone == zone and self.prey in (None, figure.id)]
        return wounds_from(game, self.group[zone], victims, "zombies")


@Procedure
def wounds_from(game: Game, attackers: Horde, victims: list[Figure], cause: Cause) -> list[Step]:
    # Whoever a kind cannot wound takes all of its attacks.
    harmless = {kind for figure in victims for kind in game.value_for(figure, HARMLESS, ())}
    kinds = game.components.zombie
    blows = sum(kinds[kind].wounds * count for kind, count in attackers.items() if kind not in harmless)
    return share_blows(game, victims, blows, 1, cause)


@record
class ZombiesAdvance(Step):
    """Moves the zombies of a group that did not attack, all at once."""

    group: Group
    attacked_in: tuple[str, ...]
    action: int
    prey: str | None = None
    extra: bool = False

    def run(self, game: Game) -> None:
        group, noise = still_standing(game, self.group), noise_levels(game)
        movers = [Viewer(kind, zone) for zone in group if zone not in self.attacked_in for kind in group[zone]]
        lures = {mover: lure_of(game, mover, noise, self.prey, self.action) for mover in movers}
        if instead := before_setting_off(game, self, group, lures):
            game.then(instead)
            return
        shares = game.together(partial(_route, game, mover, group, lure) for mover, lure in lures.items())
        moves: dict[str, Group] = {}
        for mover, share in zip(movers, shares, strict=True):
            for zone, count in share.items():
                horde.add(moves.setdefault(mover.zone, {}), zone, {mover.kind: count})
            if not share and self.action == 1:
                game.emit(ZombiesStayed(mover.zone, {mover.kind: group[mover.zone][mover.kind]}, lures[mover]))
        for origin, arrivals in moves.items():
            for zone, moving in arrivals.items():
                _shift(group, origin, zone, moving)
                why = tuple({lures[Viewer(kind, origin)]: None for kind in moving})
                move_zombies(game, origin, zone, moving, self.action, why)
        kinds = game.components.zombie
        again: Group = {}
        for zone, acted in group.items():
            horde.add(again, zone, {kind: count for kind, count in acted.items() if kinds[kind].actions > self.action})
        if again:
            game.then(Activate(again, self.action + 1, self.prey, self.extra))


@Procedure
def before_setting_off(game: Game, step: ZombiesAdvance, group: Group, lures: Mapping[Viewer, Lure]) -> Step | None:
    """Return a step to take the place of an advance, now that it is known where its zombies want to go."""
    return None


def move_zombies(
    game: Game, origin: str, zone: str, moving: Horde, action: int = 0, why: tuple[Lure, ...] = ()
) -> None:
    _shift(game.state.zombies, origin, zone, moving)
    game.emit(ZombiesMoved(origin, zone, moving, action, why))


def _shift(group: Group, origin: str, zone: str, moving: Horde) -> None:
    horde.remove(group, origin, moving)
    horde.add(group, zone, moving)


def _route(game: Game, zombie: Viewer, group: Group, lure: Lure) -> Share:
    return split(game, zombie, group[zombie.zone][zombie.kind], list(lure.ways)) if lure.ways else {}


def still_standing(game: Game, group: Group) -> Group:
    """Return a copy of the group without any zombies that have left their Zone since it was named."""
    standing: Group = {}
    for zone, named in group.items():
        there = game.state.zombies.get(zone, {})
        if left := {kind: min(count, there[kind]) for kind, count in named.items() if kind in there}:
            standing[zone] = left
    return standing


@rule.during("activation")
def _activate_everything(game: Game) -> None:
    game.then(Activate(horde.on_board(game, game.components.zombie)))
