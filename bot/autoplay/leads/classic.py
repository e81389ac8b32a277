"""Where the goals of a classic mission lead, and the switches and gates that open the way there."""

from collections.abc import Collection, Iterator, Mapping

from bot.autoplay.goals import unmet_goals, wanted_objectives
from bot.autoplay.leads.lead import NO_LEAD, Lead
from bot.content.classic import HELICOPTER
from bot.content.story import Condition
from bot.engine.board import Edge
from bot.engine.game import Game
from bot.engine.terrain import SURVIVOR, Terrain
from bot.rules.cars.fleet import Cars
from bot.rules.classic.places import barricades
from bot.rules.classic.places.fences import edge_at
from bot.rules.classic.places.gate import BARS, open_sides, ways_in
from bot.rules.classic.places.switches import Pulls, would_open
from bot.rules.classic.rooms import is_bare
from bot.rules.classic.vehicles.helicopter import PILOT
from bot.rules.companions import leaderless
from bot.rules.doors import is_closed
from bot.rules.objectives import Objectives

BARRICADE, CONTROLS, AIRLIFT, SUPPLIES = "the barricade", "the switch", "the helicopter", "a room to search"


def classic_lead(game: Game, goal: Condition) -> Lead | None:
    match goal:
        case Condition(carried=tuple()):
            left = list(game.get(Objectives).left)  # the story may well keep the cards there
            return Lead(left, "the Objective") if left else to_search(game)
        case Condition(barricaded=tuple()):
            return Lead(list(dict.fromkeys(inside for inside, _ in building_sites(game))), BARRICADE)
        case Condition(landed=str()):
            able = any(game.value_for(figure, PILOT, False) for figure in game.team)
            return Lead([game.get(Cars)[HELICOPTER].zone], AIRLIFT) if able else NO_LEAD
    return None


def to_search(game: Game) -> Lead:
    rooms = (zone.id for zone in game.board.zones.values() if zone.indoors and not is_bare(game, zone.id))
    return Lead([room for room in rooms if room not in game.mission.spawns], SUPPLIES, pressing=False)


def building_sites(game: Game) -> list[tuple[str, str]]:
    """Return the Zones inside and outside of each barricade that a goal still wants.

    The inside is the one from which more of the others can be reached once all stand, or else fewer Spawn Zones.
    """
    edges = [edge_at(game, border) for goal in unmet_goals(game) for border in goal.barricaded or ()]
    walled = _with(game, {edge.id: barricades.BARRICADE.name for edge in edges})

    def shelter(zone: str) -> tuple[int, int]:
        walk = walled.distances(SURVIVOR, zone)
        return sum(side in walk for edge in edges for side in edge.sides), -len(walk.keys() & game.mission.spawns)

    sides = (sorted(edge.sides, key=shelter) for edge in edges if edge.id not in game.state.barriers)
    return [(inside, outside) for outside, inside in sides]


def would_shut_out(game: Game, edge: Edge, inside: str) -> bool:
    """Whether the next stage of a barricade would block the edge, with someone left on the far side."""
    works = game.get(barricades.Barricades).works.get(edge.id, barricades.Works())
    if works._replace(stages=works.stages + 1).complete < barricades.needed(game, edge):
        return False
    now = game.terrain.distances(SURVIVOR, inside)
    then = _with(game, {edge.id: barricades.BARRICADE.name}).distances(SURVIVOR, inside)
    return any(figure.zone in now and figure.zone not in then for figure in game.survivors)


def to_controls(game: Game) -> Iterator[Lead]:
    """Yield the gate's switch if a turn would open more of the way, then the switches of doors that are shut."""
    if (gate := game.mission.gate) and best_turn(game, (0, 1, -1, 2)):
        yield Lead([gate.switch], CONTROLS)
    spent = (zone for zone in game.get(Pulls).zones if game.mission.switches[zone].once)
    yield Lead([zone for zone in sorted(game.mission.switches.keys() - spent) if would_open(game, zone)], CONTROLS)


def best_turn(game: Game, quarters: Collection[int]) -> int:
    """Return the turn of the gate that lets the most Survivors reach the most places, were every door open."""
    gathering = (goal.gathered for goal in unmet_goals(game))
    wanted = {*wanted_objectives(game), *(each.zone for each in leaderless(game)), *gathering, game.mission.exit}
    doors = {edge: None for edge in game.state.barriers if is_closed(game, edge)}

    def access(turn: int) -> int:
        sides = open_sides(game, turn)
        bars = {edge: None if side in sides else BARS.name for edge, (side, _) in ways_in(game).items()}
        terrain = _with(game, doors | bars)
        return sum(len(wanted.intersection(terrain.distances(SURVIVOR, each.zone))) for each in game.team)

    return max(quarters, key=access)


def _with(game: Game, changes: Mapping[str, str | None]) -> Terrain:
    """Return the terrain with these barriers put up, or taken down where they are None."""
    barriers = {**game.state.barriers, **changes}
    return game.scenario.terrain(game.board, tuple((edge, name) for edge, name in barriers.items() if name))
