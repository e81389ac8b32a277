"""Positions that a turn might lead to. They are imagined, not played, so no die is rolled and no story is told."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.engine.budget import turn_of
from bot.engine.game import Game
from bot.engine.state import Figure, Horde, Item
from bot.engine.verbs import Action
from bot.rules import horde
from bot.rules.beams import Beam, Beams
from bot.rules.cars.fleet import Car, Cars
from bot.rules.steam.bottles import Bottle, Bottles
from bot.rules.western.gatling import burst
from bot.rules.western.vade_retro import Halted, mortals
from bot.rules.western.wagon import Freight


class Scene(NamedTuple):
    """How things stand for the Survivor in play, and how the board differs from the real one.

    `zombies` holds the change in the count of each Zone and kind, `used` what works once a turn, and `done` the verb
    and Zone of each deed that works once for good. `beam` is where their Flashlight points, if it is on.

    `wounds` are those taken on the way, `deeds` the goals met by a roll, and `cranked` the Gatling's shots in a row.
    The other three name Zones: those with Steam Bottles, that of a Vade Retro, and where the Wagon was hauled to.
    """

    zone: str
    hands: tuple[Item, ...]
    fleet: tuple[Car, ...]
    beam: str = ""
    zombies: frozenset[tuple[tuple[str, str], int]] = frozenset()
    opened: frozenset[str] = frozenset()
    used: frozenset[str] = frozenset()
    done: frozenset[tuple[str, str]] = frozenset()
    adrenaline: int = 0
    escaped: bool = False
    wounds: int = 0
    deeds: int = 0
    cranked: tuple[str, ...] = ()
    bottles: tuple[str, ...] = ()
    halted: str = ""
    wagon: str = ""

    def after(self, verb: str) -> "Scene":
        """Note a deed that works once for good."""
        return self._replace(done=self.done | {(verb, self.zone)})

    def with_zombies(self, zone: str, more: Mapping[str, int], sign: int = 1) -> "Scene":
        changes = dict(self.zombies)
        for kind, count in more.items():
            changes[zone, kind] = changes.get((zone, kind), 0) + sign * count
        return self._replace(zombies=frozenset(change for change in changes.items() if change[1]))

    def car_of(self, survivor: str) -> Car | None:
        return next((car for car in self.fleet if survivor in car.riders), None) if self.fleet else None


class Prospect(NamedTuple):
    """What an action brings that no scene shows, and the chance of each scene that may follow it."""

    gain: float
    outcomes: list[tuple[float, Scene]]


class Toll(NamedTuple):
    """What an attack risks in friends and weapons, and the chance of each lot of zombies that it may kill."""

    price: float
    kills: list[tuple[float, Horde]]


class Setting(NamedTuple):
    """A scene, with the game and the Survivor as they are in it."""

    scene: Scene
    game: Game
    figure: Figure


def surely(scene: Scene, gain: float = 0) -> Prospect:
    return Prospect(gain, [(1, scene)])


def present(game: Game, figure: Figure) -> Scene:
    beam = game.get(Beams).of.get(figure.id)
    scene = Scene(figure.zone, figure.hands, _fleet(game, figure), beam.toward if beam else "")
    cranked = tuple(used for used in turn_of(game, figure).used if used.startswith(burst("")))
    return scene._replace(cranked=cranked, bottles=tuple(bottle.zone for bottle in game.get(Bottles).placed))


def _fleet(game: Game, figure: Figure) -> tuple[Car, ...]:
    """Return the cars, or none while they are all empty and the mission lets nobody drive them."""
    fleet, drive = game.get(Cars).fleet, Action(figure.id, "drive")
    for car in fleet:
        there = game.fork()
        there.state.figures[figure.id].zone = car.zone
        if car.riders or not any(ban(there, drive) for ban in game.hooks(figure).bans[drive.verb]):
            return fleet
    return ()


def zombies_in(game: Game, scene: Scene) -> dict[str, Horde]:
    zombies = {zone: kinds.copy() for zone, kinds in game.state.zombies.items()}
    for (zone, kind), change in sorted(scene.zombies):
        if change > 0:
            horde.add(zombies, zone, {kind: change})
        else:
            horde.remove(zombies, zone, {kind: -change})
    return zombies


def stage(game: Game, figure: Figure, scene: Scene) -> Setting:
    """Return a game that looks like the scene, so that the rules can say what is possible there."""
    staged = game.fork()
    actor, turn = staged.state.figures[figure.id], turn_of(game, figure)
    actor.zone, actor.hands = scene.zone, scene.hands
    used = (each for each in turn.used if not each.startswith(burst("")))
    staged.state.turns = [turn._replace(used=(*used, *scene.used, *scene.cranked))]
    if scene.zombies:
        staged.state.zombies = zombies_in(game, scene)
    for door in sorted(scene.opened):
        staged.set_barrier(door, None)
    if scene.fleet:
        staged.put(Cars(scene.fleet))
    if (beams := game.get(Beams).of) or scene.beam:
        others = {name: beam for name, beam in beams.items() if name != figure.id}
        staged.put(Beams(others | ({figure.id: Beam(0, scene.beam)} if scene.beam else {})))
    _stage_the_west(staged, scene)
    figures = staged.state.figures
    for car in scene.fleet:
        for rider in car.riders:
            figures[rider].zone = car.zone
    for each in figures.values():
        if each.leader and game.state.figures[each.id].zone == game.state.figures[each.leader].zone:
            each.zone = figures[each.leader].zone
    return Setting(scene, staged, actor)


def _stage_the_west(staged: Game, scene: Scene) -> None:
    if scene.bottles or staged.get(Bottles).placed:
        staged.put(Bottles(tuple(Bottle(zone, Item("", "")) for zone in scene.bottles)))
    if scene.halted in staged.state.zombies:
        staged.put(Halted({**staged.get(Halted).group, scene.halted: mortals(staged, scene.halted)}))
    if scene.wagon:
        freight = staged.get(Freight)
        for rider in staged.team:
            rider.zone = scene.wagon if rider.zone == freight.wagon else rider.zone
        staged.put(Freight(scene.wagon, scene.wagon if freight.gatling == freight.wagon else freight.gatling))


def performed(at: Setting, verb: str, args: tuple[str, ...]) -> Game:
    """Return the game after a verb that only moves pieces about: one that rolls nothing and is no cue for a story."""
    after = at.game.fork()
    actor = after.state.figures[at.figure.id]
    after.hooks(actor).verbs[verb].perform(after, actor, args)
    return after
