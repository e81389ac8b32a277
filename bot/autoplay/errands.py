"""Reads a mission's goals as the next place to go."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.autoplay.routes import NOWHERE, Passage, Route, crowding, route_to
from bot.content.references import ANYWHERE
from bot.content.story import Condition, Goal
from bot.engine.budget import ACTIONS_A_TURN
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules import horde
from bot.rules.cars.fleet import Cars, car_of
from bot.rules.companions import stranded
from bot.rules.conditions import in_force, progress
from bot.rules.crates import Crates
from bot.rules.doors import TOOLS, is_closed, lock_on
from bot.rules.ko import lying
from bot.rules.objective_cards import waits_for
from bot.rules.objectives import Objectives, matching
from bot.rules.reading import unread
from bot.rules.spawning import active_spawns

# With nothing else left to try, the team visits each room in turn, for this many rounds.
_ROUNDS_A_VISIT = 3

CARD, FALLEN = "the card", "the fallen Survivor"


class _Lead(NamedTuple):
    """Places that are worth going to, and what to call one."""

    places: list[str]
    what: str
    pressing: bool = True
    drive: Route = NOWHERE


class Errand(NamedTuple):
    """Where a Survivor is heading and the way there. `drive` is the way for a car, if a goal wants one moved now.

    It is `pressing` unless the team is only passing the time.
    """

    place: str = ""
    what: str = ""
    route: Route = NOWHERE
    pressing: bool = False
    drive: Route = NOWHERE


def errand(game: Game, figure: Figure) -> Errand:
    """Return the first lead that can be followed. Of its places, all go to the one nearest to the team as a whole."""
    doors: Passage = "doors" if any(opens_doors(game, other) for other in game.team) else "open"
    crowds = crowding(game)
    for lead in _leads(game):
        passage = "streets" if lead.drive.steps and car_of(game, figure) else doors
        routes = {place: route_to(game, place, passage, crowds) for place in lead.places}
        if places := [place for place, route in routes.items() if figure.zone in route.steps]:
            place = min(places, key=lambda place: sum(routes[place].steps.get(each.zone, 0) for each in game.team))
            return Errand(place, lead.what, routes[place], lead.pressing, lead.drive)
    return Errand()


def is_homeward(game: Game) -> bool:
    """Whether all that is left is to get everyone to one place."""
    return all(goal.escaped or goal.gathered not in (None, ANYWHERE) for goal in unmet_goals(game))


def unmet_goals(game: Game) -> list[Goal]:
    return [goal for goal in in_force(game) if not progress(game, goal).met]


def wanted_fires(game: Game) -> list[str]:
    return [goal.burned for goal in in_force(game) if goal.burned and not progress(game, goal).met]


def wanted_cards(game: Game) -> list[str]:
    return [goal.read for goal in unmet_goals(game) if goal.read]


def wanted_objectives(game: Game) -> set[str]:
    """Return the Zones of the Objectives that a goal asks for."""
    left = game.get(Objectives).left
    return {zone for goal in in_force(game) if goal.taken for zone in matching(left, goal.taken)}


def opens_doors(game: Game, figure: Figure) -> bool:
    carried = tuple(item.card for item in figure.inventory if game.components.card[item.card].door)
    return bool(game.value_for(figure, TOOLS, carried))


def _leads(game: Game) -> Iterator[_Lead]:
    """Yield who needs help, the goals' places in order, then places to explore for whatever stands in their way."""
    yield _Lead([figure.zone for figure in stranded(game)], "the Companion")
    yield _Lead(_within_help(game), FALLEN)
    unmet = [goal for goal in unmet_goals(game) if not goal.round]
    last = [goal for goal in unmet if goal.escaped or goal.gathered]
    tasks = [goal for goal in unmet if goal not in last]
    for goal in tasks or last:
        yield _lead(game, goal)
    yield _cards(game, unread(game))
    yield _Lead(list(game.get(Objectives).left), "the Objective")
    yield _Lead(list(game.get(Crates).zones), "the crate")
    if unmet:
        yield from _exploring(game)
    yield _Lead(_shelters(game), "a place to hold", pressing=False)


def _lead(game: Game, goal: Condition) -> _Lead:
    match goal:
        case Condition(taken=str(which)):
            return _Lead(matching(game.get(Objectives).left, which), "the Objective")
        case Condition(rallied="all"):
            alone = [figure.zone for figure in game.survivors if figure.companion and not figure.leader]
            return _Lead(alone, "the Companion")
        case Condition(cleared=tuple(zones)):
            return _Lead([zone for zone in zones if zone in game.state.zombies], "the zombies", pressing=False)
        case Condition(killed=str(name)):
            return _Lead(_quarry(game, name), "the zombie to be killed", pressing=False)
        case Condition(danger=str()) if not game.get(Objectives).left:
            return _Lead(list(game.state.zombies), "the zombies", pressing=False)
        case Condition(parked=str(zone)):
            return _delivery(game, zone)
        case Condition(escaped="all") if game.mission.exit:
            return _Lead([game.mission.exit], "the Exit")
    return _story_lead(game, goal)


def _story_lead(game: Game, goal: Condition) -> _Lead:
    if goal.read:
        return _cards(game, [goal.read])
    if goal.burned:
        return _Lead(_throwing_spots(game, goal.burned), "a place to throw from")
    if goal.gathered == ANYWHERE:
        return _Lead(_middle(game), "the meeting place")
    return _Lead([goal.gathered] if goal.gathered else [], "the meeting place")


def _within_help(game: Game) -> list[str]:
    """Return where those lie whom somebody could still reach and rescue in time."""
    places = []
    for name, deadline in lying(game).items():
        zone, rounds = game.state.figures[name].zone, deadline - game.state.round + 1
        walk = game.terrain.distances(SURVIVOR, zone)
        if any(walk[each.zone] < ACTIONS_A_TURN * (rounds - each.acted) for each in game.team if each.zone in walk):
            places.append(zone)
    return places


def _cards(game: Game, names: Iterable[str]) -> _Lead:
    """Lead to those of these cards that can be taken now."""
    on_board, places = unread(game), list[str]()
    for card in (on_board[name] for name in names if name in on_board and not waits_for(game, on_board[name])):
        if card.zone:
            places.append(card.zone)
        elif card.door and is_closed(game, card.door):
            tool = any(opens_doors(game, figure) for figure in game.team)
            places += [side for side in game.board.edges[card.door].sides if tool or lock_on(game, card.door, side)]
    return _Lead(places, CARD)


def _throwing_spots(game: Game, target: str) -> list[str]:
    """Return the Zones next to a target, once somebody has something to throw at it."""
    if not any(game.components.card[item.card].blaze for figure in game.team for item in figure.inventory):
        return []
    return [zone for zone, distance in game.terrain.sight(target).items() if distance == 1]


def _middle(game: Game) -> list[str]:
    """Return the Zone that everyone can reach soonest or, while doors part them, those where they stand."""
    walks = [game.terrain.distances(SURVIVOR, figure.zone) for figure in game.team]
    shared = [zone for zone in walks[0] if all(zone in walk for walk in walks)]
    if not shared:
        return [figure.zone for figure in game.team]

    def delay(zone: str) -> tuple[int, str]:
        trips = ((walk[zone], figure.acted) for figure, walk in zip(game.team, walks, strict=True))
        return sum((steps + ACTIONS_A_TURN * acted) ** 2 for steps, acted in trips if steps), zone

    return [min(shared, key=delay)]


def _quarry(game: Game, name: str) -> list[str]:
    """Return where a wanted zombie stands, once the team has what it takes to kill it."""
    cards = [game.components.card[item.card] for figure in game.team for item in figure.inventory]
    damage = max((line.damage for card in cards for line in (card.melee, card.ranged) if line), default=0)
    burns = any(card.blaze for card in cards)
    kinds = [kind for kind in game.components.kinds(name) if burns or game.components.zombie[kind].toughness <= damage]
    return list(horde.on_board(game, kinds))


def _delivery(game: Game, zone: str) -> _Lead:
    drive = route_to(game, zone, "streets", {})
    cars = [car.zone for car in game.get(Cars).fleet if car.drivable and car.zone in drive.steps]
    if any(figure.zone in cars for figure in game.team):
        return _Lead([zone], "the place to park", drive=drive)
    return _Lead(cars, "the car", drive=drive)


def _exploring(game: Game) -> Iterator[_Lead]:
    reached = game.terrain.distances(SURVIVOR, game.team[0].zone)
    sides = [side for door in game.state.barriers for side in game.board.edges[door].sides]
    yield _Lead([side for side in sides if side not in reached], "the unexplored room")
    # Rooms are where stories happen, and where a missing tool or Molotov can be found.
    rooms = sorted(zone for zone in reached if game.board.zones[zone].indoors) or sorted(reached)
    yield _Lead([rooms[game.state.round // _ROUNDS_A_VISIT % len(rooms)]], "a look round")


def _shelters(game: Game) -> list[str]:
    """Return where to wait: in what must be kept clear, or else in the nearest room that no Rush can reach."""
    if guarded := [zone for goal in in_force(game) for zone in goal.cleared or ()]:
        return guarded
    spawns = [game.terrain.distances(SURVIVOR, zone) for zone in active_spawns(game)]
    rooms = [zone for zone in game.terrain.distances(SURVIVOR, game.team[0].zone) if game.board.zones[zone].indoors]
    return [room for room in rooms if all(walk.get(room, 2) > 1 for walk in spawns)][:1]
