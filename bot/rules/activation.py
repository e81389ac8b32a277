"""Zombie activation: with each Action, all attacks and then all moves."""

from collections.abc import Mapping
from functools import partial

from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Horde
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.horde import Group
from bot.rules.noise import noise_levels
from bot.rules.routes import destinations, next_steps, split
from bot.rules.sharing import Share
from bot.rules.wounds import share_blows

ACTING: Value[None, Group] = Value("which of the zombies told to activate really do")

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


@record
class ExtraActivation(Event):
    """All zombies of a kind or family are about to act out of turn."""

    zombie: str


@record
class Activate(Step):
    """Has a group take its Action with this number. Those that have more Actions then go on to the next."""

    group: Group
    action: int = 1

    def run(self, game: Game) -> None:
        group = game.value(ACTING, None, _still_standing(game, self.group))
        occupied = {figure.zone for figure in game.survivors}
        attackers = {zone: acting for zone, acting in group.items() if zone in occupied}
        if attackers:
            game.then(ZombiesAttack(attackers))
        if group:
            game.then(ZombiesAdvance(group, tuple(attackers), self.action))


@record
class ActivateAll(Step):
    """Gives an extra Activation to every zombie of a kind or family that is on the board by then."""

    zombie: str

    def run(self, game: Game) -> None:
        if group := horde.on_board(game, game.components.kinds(self.zombie)):
            game.emit(ExtraActivation(self.zombie))
            game.then(Activate(group))


@record
class ZombiesAttack(Step):
    """Deals the Wounds of every Zone where zombies have caught Survivors."""

    group: Group

    def run(self, game: Game) -> None:
        for zone, attackers in self.group.items():
            game.emit(ZombiesAttacked(zone, attackers))
        for wounds in game.together(partial(self._wounds, game, zone) for zone in self.group):
            game.then(*wounds)

    def _wounds(self, game: Game, zone: str) -> list[Step]:
        blows = sum(game.components.zombie[kind].wounds * count for kind, count in self.group[zone].items())
        return share_blows(game, game.survivors_in(zone), blows, 1, "zombies")


@record
class ZombiesAdvance(Step):
    """Moves the zombies of a group that did not attack, all at once."""

    group: Group
    attacked_in: tuple[str, ...]
    action: int

    def run(self, game: Game) -> None:
        group, noise = _still_standing(game, self.group), noise_levels(game)
        movers = [Viewer(kind, zone) for zone in group if zone not in self.attacked_in for kind in group[zone]]
        shares = game.together(partial(_route, game, mover, group[mover.zone][mover.kind], noise) for mover in movers)
        moves: dict[str, Group] = {}
        for mover, share in zip(movers, shares, strict=True):
            for zone, count in share.items():
                horde.add(moves.setdefault(mover.zone, {}), zone, {mover.kind: count})
        for origin, arrivals in moves.items():
            for zone, moving in arrivals.items():
                _shift(group, origin, zone, moving)
                move_zombies(game, origin, zone, moving, self.action)
        kinds = game.components.zombie
        again: Group = {}
        for zone, acted in group.items():
            horde.add(again, zone, {kind: count for kind, count in acted.items() if kinds[kind].actions > self.action})
        if again:
            game.then(Activate(again, self.action + 1))


def move_zombies(game: Game, origin: str, zone: str, moving: Horde, action: int = 0) -> None:
    _shift(game.state.zombies, origin, zone, moving)
    game.emit(ZombiesMoved(origin, zone, moving, action))


def _shift(group: Group, origin: str, zone: str, moving: Horde) -> None:
    horde.remove(group, origin, moving)
    horde.add(group, zone, moving)


def _route(game: Game, zombie: Viewer, count: int, noise: Mapping[str, int]) -> Share:
    ways = next_steps(game, zombie, destinations(game, zombie, noise))
    return split(game, zombie, count, ways) if ways else {}


def _still_standing(game: Game, group: Group) -> Group:
    """Return a copy of the group without any zombies that have left their Zone since it was named."""
    standing: Group = {}
    for zone, named in group.items():
        there = game.state.zombies.get(zone, {})
        horde.add(standing, zone, {kind: min(count, there.get(kind, 0)) for kind, count in named.items()})
    return standing


@rule.during("activation")
def _activate_everything(game: Game) -> None:
    game.then(Activate(horde.on_board(game, game.components.zombie)))
