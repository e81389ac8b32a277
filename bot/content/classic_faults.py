"""Finds what parses among a mission's classic pieces but could not be played."""

from collections import Counter
from collections.abc import Iterator

from bot.content.causes import Fault
from bot.content.classic import HELICOPTER
from bot.content.components import Components
from bot.content.grid import Cell, cell_of, tile_of
from bot.content.mission import Mission
from bot.content.names import listed

TENT_CARDS = 11


def classic_checks(mission: Mission, components: Components) -> list[Iterator[Fault]]:
    return [
        _zone_faults(mission),
        _misplaced(mission),
        _obstacle_faults(mission),
        _entrance_faults(mission),
        _door_faults(mission),
        _plank_faults(mission),
        _barrier_faults(mission),
        _spawn_faults(mission),
        _trigger_faults(mission),
        _helicopter_faults(mission, components),
        _goal_faults(mission, components),
        _team_faults(mission),
    ]


def _team_faults(mission: Mission) -> Iterator[Fault]:
    teams = mission.rules.get("teams", {}).get("count", 1)
    if (size := len(mission.survivors) or mission.team_size) % teams:
        yield (
            ("rules", "teams"),
            f"{size} Survivors do not make {teams} teams of one size. Change the 'count' or the 'team_size'.",
        )


def _zone_faults(mission: Mission) -> Iterator[Fault]:
    grid, kinds = mission.grid, dict[str, str]()
    rooms = {key: getattr(mission, key) for key in ("alleys", "cells", "wards", "security", "towers")}
    rooms["gate"] = [mission.gate.zone] if mission.gate else []
    for key, zones in (*rooms.items(), ("holes", mission.holes), ("tents", mission.tents)):
        for zone in zones:
            if kinds.setdefault(zone, key) != key:
                yield (key, zone), f"{zone} is under '{kinds[zone]}' already. Keep it in one place."
            elif key in rooms and zone not in grid.rooms:
                yield (key, zone), f"{zone} needs walls. Draw it with a letter, as a room is."
            elif key == "tents" and zone in grid.rooms:
                yield (key, zone), f"A tent is open all round. Draw {zone} as a street."
    for zone in set(mission.start).intersection((*mission.security, *mission.tents)):
        yield ("start",), f"Nobody can start in {zone}, which is under '{kinds[zone]}'. Choose another Zone."


def _misplaced(mission: Mission) -> Iterator[Fault]:
    """Find the pieces that stand where nobody could use them, or where they could never get to in play."""
    security, towers = dict.fromkeys(mission.security, "a Security Zone"), dict.fromkeys(mission.towers, "a tower")
    holes, tents = dict.fromkeys(mission.holes, "a hole"), dict.fromkeys(mission.tents, "a tent")
    hatches = {key: [mission.grid.zone(cell) for cell in getattr(mission, key)] for key in ("manholes", "beds")}
    for key, zones, barred in (
        ("gate", [mission.gate.switch] if mission.gate else [], security),
        ("switches", mission.switches, security),
        ("objectives", mission.objectives, security),
        ("exit", [mission.exit], security),
        ("companions", mission.companions.values(), security),
        ("cars", mission.cars, holes | towers),
        ("zombies", mission.zombies, security | towers | tents),
        *((key, zones, security | towers | tents) for key, zones in hatches.items()),
    ):
        for zone in zones:
            if zone in barred:
                yield (key, zone), f"Nothing under '{key}' can be in {zone}, which is {barred[zone]}. Move it."


def _obstacle_faults(mission: Mission) -> Iterator[Fault]:
    grid = mission.grid
    for key in ("tents", "security"):
        for sides in {grid.sides(border) for border in grid.borders}:
            if set(sides).issubset(getattr(mission, key)):
                yield (key,), f"{listed(sides)} touch. Leave another Zone between them, or draw them as one."
    if len(mission.tents) > TENT_CARDS:
        yield ("tents",), f"The box has {TENT_CARDS} tents. Use fewer."
    for name in mission.rubble:
        if not grid.is_gap(name):
            yield ("rubble", name), f"Rubble is no Zone. Draw {name} as '-' on the map."


def _entrance_faults(mission: Mission) -> Iterator[Fault]:
    grid = mission.grid

    def walls_of(zone: str, walls: tuple[str, ...]) -> list[str]:
        return [wall for wall in walls if zone in grid.sides(wall)]

    for tower in mission.towers:
        if len(walls_of(tower, mission.openings)) != 1 or walls_of(tower, tuple(mission.doors)):
            yield ("towers", tower), "Give a tower one opening, which is its ladder, and no door."
    if mission.gate and walls_of(mission.gate.zone, tuple(mission.doors)):
        yield ("gate",), "A gate has no doors. List its ways in under 'openings'."
    elif mission.gate and not walls_of(mission.gate.zone, mission.openings)[1:]:
        yield ("gate",), "A gate needs at least two ways in. List them under 'openings'."


def _door_faults(mission: Mission) -> Iterator[Fault]:
    for wall in (*mission.openings, *mission.doors):
        if mission.is_unwalled(wall):
            yield (
                ("alleys",),
                f"Alleys that touch have no wall between them. Remove {wall} from the doors and openings.",
            )
    for wall in mission.double_doors:
        if wall not in (*mission.doors, *mission.openings):
            yield ("double_doors", wall), f"List {wall} under 'doors' too, or under 'openings' if it starts open."
    for zone, switch in mission.switches.items():
        if switch.colour not in mission.doors.values():
            yield ("switches", zone), f"There is no {switch.colour} door. Add one under 'doors'."


def _plank_faults(mission: Mission) -> Iterator[Fault]:
    grid = mission.grid
    for index, ends in enumerate(mission.planks):
        near = [{cell for x, y in grid.cells[end] for cell in _eight_around(x, y)} for end in ends]
        spanned = any(all(not each.isdisjoint(grid.cells[hole]) for each in near) for hole in mission.holes)
        if not spanned or len(set(ends).difference(mission.holes)) < len(ends):
            yield ("planks", index), "A plank joins two Zones at the edge of one hole. Name those."
        elif set(ends) in mission.ways:
            yield ("planks", index), f"{listed(ends)} are joined already. Remove the plank, or their opening."
        elif set(ends) in map(set, mission.planks[:index]):
            yield ("planks", index), f"{listed(ends)} have a plank already. Remove this one."


def _eight_around(x: int, y: int) -> Iterator[tuple[int, int]]:
    return ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def _barrier_faults(mission: Mission) -> Iterator[Fault]:
    """A way holds one barrier at a time. A barricade can follow a door, once that is open for good."""
    grid, switched = mission.grid, {switch.colour for switch in mission.switches.values()}
    special = {*mission.tents, *mission.towers, *([mission.gate.zone] if mission.gate else [])}
    doors = {frozenset(grid.sides(door)): lock for door, lock in mission.doors.items()}
    taken: set[frozenset[str]] = set()
    for key in ("barbwire", "fences", "barricades"):
        for border in getattr(mission, key):
            sides = frozenset(grid.sides(border))
            hinged = sides in doors and (key != "barricades" or doors[sides] in switched)
            if sides not in mission.ways:
                yield (key, border), f"{border} is a solid wall. Add it to 'openings', or choose another place."
            elif sides in taken or hinged or sides & special:
                yield (key, border), f"Something else stands at {border} already. Choose another place."
            taken.add(sides)


def _spawn_faults(mission: Mission) -> Iterator[Fault]:
    for zone in set(mission.locators).difference(mission.spawns):
        yield ("locators", zone), f"{zone} is no Spawn Zone. Add it under 'spawns'."
    numbers = Counter(number for each in mission.locators.values() for number in each)
    if numbers and (wrong := [str(face) for face in range(1, 7) if numbers[face] != 1]):
        yield ("locators",), f"Each number from 1 to 6 belongs to one Zone. Check {listed(wrong)}."
    if mission.extra_dice and not numbers:
        yield ("extra_dice",), "Dice are rolled only for 'locators'. Add those."
    if mission.beds and "skinners" not in mission.rules:
        yield ("beds",), "The bed cards come with the rule 'skinners'. Add that under 'rules'."
    for zone in set(mission.spawns).intersection((*mission.security, *mission.holes, *mission.towers, *mission.tents)):
        yield ("spawns", zone), f"Zombies cannot spawn in {zone}. Choose a street, an alley or a room."


def _trigger_faults(mission: Mission) -> Iterator[Fault]:
    rooms = {tile_of(mission.grid.cells[room][0]) for room in mission.grid.rooms & mission.indoors}
    first: dict[Cell, str] = {}
    for name in mission.event_triggers:
        tile = tile_of(cell_of(name))
        if first.setdefault(tile, name) != name:
            yield ("event_triggers", name), f"{name} is on the same tile as {first[tile]}. Keep one of them."
        elif tile not in rooms:
            yield ("event_triggers", name), f"No room begins on the tile of {name}, so nothing would spawn. Move it."


def _helicopter_faults(mission: Mission, components: Components) -> Iterator[Fault]:
    helicopters = [zone for zone, car in mission.cars.items() if car.kind == HELICOPTER]
    if helicopters and not any(skill.effect == "pilot" for skill in components.skills):
        yield ("cars", helicopters[0]), "This edition has no helicopter. Use a police car or a Pimpmobile."
    if helicopters[1:]:
        yield ("cars", helicopters[1]), "The box has one helicopter. Remove the other."
    if mission.landing and not helicopters:
        yield ("landing",), "There is nothing to land. Add a helicopter under 'cars'."
    for zone in mission.grid.rooms.union(mission.holes, mission.tents).intersection(mission.landing):
        yield ("landing", zone), f"A helicopter lands in the open, and {zone} is not. Choose a street."


def _goal_faults(mission: Mission, components: Components) -> Iterator[Fault]:
    sites = [set(mission.grid.sides(site)) for site in mission.barricades]
    for index, goal in enumerate(mission.win):
        if goal.landed and goal.landed not in mission.landing:
            yield ("win", index), f"The helicopter cannot land in {goal.landed}. Add it under 'landing'."
        elif goal.landed and (cause := _grounded(mission, components)):
            yield ("win", index), cause
        for card in (components.card[name] for name in goal.carried or ()):
            if card.ambush or card.id not in _obtainable(mission, components):
                yield ("win", index), f"Nobody could come to carry {card.name} in this mission. Choose another card."
        for border in goal.barricaded or ():
            if set(mission.grid.sides(border)) not in sites:
                yield ("win", index), f"No barricade can be built at {border}. Add it under 'barricades'."


def _grounded(mission: Mission, components: Components) -> str | None:
    if any(car.kind == HELICOPTER and not car.drivable for car in mission.cars.values()):
        return "The helicopter cannot fly. Remove its 'drivable: false'."
    piloting = {skill.id for skill in components.skills if skill.effect == "pilot"}
    known = {skill for name in mission.survivors for skill in components.survivor[name].also}
    if mission.survivors and piloting.isdisjoint((*known, *(effect.teach for effect in mission.effects))):
        return "None of the 'survivors' can fly. Add a pilot, or have a trigger do 'teach: Helicopter pilot'."
    return None


def _obtainable(mission: Mission, components: Components) -> set[str | None]:
    piles = (*(deck.cards for deck in components.decks), components.kit, *mission.survivors.values())
    given = (effect.give for effect in mission.effects)
    return {*(card for pile in piles for card in pile), *(card.id for card in components.made), *given}
