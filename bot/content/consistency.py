"""Finds what parses in a mission but could not be played."""

from collections import Counter
from collections.abc import Iterator

from bot.content.components import Components
from bot.content.document import Where
from bot.content.mission import Mission
from bot.content.references import unset_flag
from bot.content.story import Condition, Cue, Effect

Fault = tuple[Where, str]


def faults(mission: Mission, components: Components) -> Iterator[Fault]:
    yield from _map_faults(mission)
    yield from _cars_indoors(mission)
    yield from _unreachable(mission)
    yield from _too_many_zombies(mission, components)
    yield from _cast_faults(mission, components)
    effects = [effect for trigger in mission.triggers for effect in trigger.do]
    for door, lock in mission.doors.items():
        if lock != "closed" and not any(lock == effect.unlock or door == effect.open for effect in effects):
            yield ("doors", door), f"Nothing unlocks this door. Add a trigger that does 'unlock: {lock}'."
    flags = {effect.flag for effect in effects}
    for where, line in _story_lines(mission):
        if cause := _missing_piece(mission, line) or _impossible(components, line):
            yield where, cause
        elif isinstance(line, Condition) and line.flag and line.flag not in flags:
            yield where, unset_flag(line.flag)


def _map_faults(mission: Mission) -> Iterator[Fault]:
    grid = mission.grid
    joined: dict[frozenset[str], str] = {}
    for key, walls in (("openings", mission.openings), ("doors", mission.doors)):
        for wall in walls:
            sides = frozenset(grid.sides(wall))
            if sides in joined:
                yield (key, wall), f"{wall} joins the same Zones as {joined[sides]}. Keep one of them."
            joined[sides] = wall
    if mission.exit and not any(goal.escaped for goal in mission.win):
        yield ("exit",), "No goal uses this Exit. Add 'escaped: all' under 'win', or remove it."
    for index, goal in enumerate(mission.win):
        if mission.exit and goal.gathered not in (None, mission.exit):
            cause = f"Nobody can reach the Exit while everyone is in {goal.gathered}."
            yield ("win", index), f"{cause} Have a trigger set a flag then, and make that the goal."
    for zone, place in mission.zones.items():
        if place.dark and zone not in grid.rooms:
            yield ("zones", zone), "Only a room can be dark."


def _cars_indoors(mission: Mission) -> Iterator[Fault]:
    places: dict[Where, str | None] = {("cars", zone): zone for zone in mission.cars}
    places |= {("win", index): goal.parked for index, goal in enumerate(mission.win)}
    for where, zone in places.items():
        if zone in mission.grid.rooms:
            yield where, f"Cars keep to the street, and {zone} is a room."


def _cast_faults(mission: Mission, components: Components) -> Iterator[Fault]:
    for name in mission.companions:
        survivor = components.survivor[name]
        if name in mission.survivors:
            yield ("companions", name), f"{survivor.name} is one of the Survivors. Choose someone else."
        if components.skill[survivor.skills["blue"][0]].is_a_start:
            yield ("companions", name), "Nobody with a 'Starts with' Skill can be a Companion. Choose someone else."
    if not mission.survivors and len(mission.companions) + mission.team_size > len(components.survivors):
        yield ("companions",), f"The box has {len(components.survivors)} Survivors. Use fewer, or fewer Companions."
    for name, cards in mission.survivors.items():
        if any(components.card[card].ambush for card in cards):
            yield ("survivors", name), "One of these cards cannot be carried. Use 'zombies' to place a zombie."


def _unreachable(mission: Mission) -> Iterator[Fault]:
    grid = mission.grid
    streets = (frozenset(grid.sides(border)) for border in grid.borders)
    walls = (frozenset(grid.sides(wall)) for wall in (*mission.openings, *mission.doors))
    ways = [*walls, *(sides for sides in streets if not sides & grid.rooms)]
    reached = list(mission.start)
    for zone in reached:
        reached.extend({other for sides in ways if zone in sides for other in sides}.difference(reached))
    needs = {"objectives": mission.objectives, "crates": mission.crates, "companions": mission.companions.values()}
    for key, zones in (*needs.items(), ("exit", [mission.exit])):
        for needed in zones:
            if needed and needed not in reached:
                yield (key, needed), f"No way leads from the start to {needed}. Add a door or an opening."


def _too_many_zombies(mission: Mission, components: Components) -> Iterator[Fault]:
    """A shortage at set-up would have the zombies act before the first turn. A family shares one place on the board."""
    placed: Counter[str] = Counter()
    for zone, horde in mission.zombies.items():
        for name, count in horde.items():
            zombie = components.zombie[components.kinds(name)[0]]
            stock = zombie.family or zombie.id
            placed[stock] += count
            if placed[stock] > zombie.miniatures:
                limit = f"1 {stock.title()}" if zombie.family else zombie.counted(zombie.miniatures)
                yield ("zombies", zone), f"The board holds at most {limit}. Start with fewer."


def _story_lines(mission: Mission) -> Iterator[tuple[Where, Condition | Cue | Effect]]:
    for index, goal in enumerate(mission.win):
        yield ("win", index), goal
    for number, trigger in enumerate(mission.triggers):
        yield ("triggers", number, "when"), trigger.when
        for index, condition in enumerate(trigger.conditions):
            yield ("triggers", number, "if", index), condition
        for index, effect in enumerate(trigger.do):
            yield ("triggers", number, "do", index), effect


def _missing_piece(mission: Mission, line: Condition | Cue | Effect) -> str | None:
    value = getattr(line, line.word)
    match line.word:
        case "taken" if not any(value in ("all", *token) for token in mission.objectives.items()):
            return f"No Objective matches '{value}'. Add one under 'objectives'."
        case "escaped" if not mission.exit:
            return "There is no Exit to escape through. Add 'exit' with its Zone."
        case "rallied" if not (mission.companions if value == "all" else mission.companions.get(value)):
            return "There is no such Companion to rally. Add one under 'companions', with a Zone."
        case "parked" if not any(car.drivable for car in mission.cars.values()):
            return "There is no car to drive there. Add one under 'cars'."
        case "opened" | "open" if value not in mission.doors:
            return f"There is no door at {value}. Name it as it stands under 'doors'."
        case "unlock" if value not in mission.doors.values():
            return f"There is no {value} door. Add one under 'doors'."
        case "activate" | "deactivate" if value not in mission.spawns.values():
            return f"There is no {value} Spawn Zone. Add one under 'spawns'."
    return None


def _impossible(components: Components, line: Condition | Cue | Effect) -> str | None:
    if isinstance(line, Cue) and line.danger == "blue":
        return "Everyone starts at Blue, so nobody reaches it. Use 'round: 1' for the start of the game."
    if isinstance(line, Effect) and line.give and components.card[line.give].ambush:
        return f"{components.card[line.give].name} cannot be carried. Use 'spawn' to place a zombie."
    return None
