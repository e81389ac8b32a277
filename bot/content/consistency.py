"""Finds what parses in a mission but could not be played."""

from collections import Counter
from collections.abc import Iterator

from bot.content.classic_faults import classic_faults
from bot.content.components import Components
from bot.content.document import Where
from bot.content.mission import Mission
from bot.content.plot import Fault, story_faults
from bot.content.western_faults import western_faults


def faults(mission: Mission, components: Components) -> Iterator[Fault]:
    yield from _map_faults(mission)
    yield from _cars_indoors(mission)
    yield from _unreachable(mission)
    yield from _too_many_zombies(mission, components)
    yield from _cast_faults(mission, components)
    yield from western_faults(mission, components)
    yield from classic_faults(mission, components)
    yield from story_faults(mission, components)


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
        if mission.exit and goal.gathered not in (None, mission.exit) and not (goal.after or goal.until):
            cause = f"Nobody can reach the Exit while everyone is in {goal.gathered}."
            yield ("win", index), f"{cause} Have a trigger set a flag then, and make that the goal."
    for zone, place in mission.zones.items():
        if place.dark and zone not in grid.rooms:
            yield ("zones", zone), "Only a room can be dark."


def _cars_indoors(mission: Mission) -> Iterator[Fault]:
    places: dict[Where, str | None] = {("cars", zone): zone for zone in mission.cars}
    places |= {("win", index): goal.parked for index, goal in enumerate(mission.win)}
    for where, zone in places.items():
        if zone in mission.indoors:
            yield where, f"Cars keep to the street, and {zone} is a room."


def _cast_faults(mission: Mission, components: Components) -> Iterator[Fault]:
    for name in mission.companions:
        survivor = components.survivor[name]
        if name in mission.survivors:
            yield ("companions", name), f"{survivor.name} is one of the Survivors. Choose someone else."
        if survivor.zombivor:
            yield ("companions", name), f"{survivor.name} is a Survivor. Use a Companion, like Gunman 1 or Heeler 2."
        elif survivor.first_skill and components.skill[survivor.first_skill].is_a_start:
            yield ("companions", name), "Nobody with a 'Starts with' Skill can be a Companion. Choose someone else."
    if not mission.survivors and len(mission.companions) + mission.team_size > len(components.survivors):
        yield ("companions",), f"The box has {len(components.survivors)} Survivors. Use fewer, or fewer Companions."
    for name, cards in mission.survivors.items():
        if not components.survivor[name].skills:
            yield ("survivors", name), f"{components.survivor[name].name} can only be one of the 'companions'."
        if any(components.card[card].ambush for card in cards):
            yield ("survivors", name), "One of these cards cannot be carried. Use 'zombies' to place a zombie."


def _unreachable(mission: Mission) -> Iterator[Fault]:
    grid = mission.grid
    opened = {effect.open for effect in mission.effects}
    sealed = (door for door, kind in mission.doors.items() if kind == "sealed" and door not in opened)
    shut = (frozenset(grid.sides(border)) for border in (*sealed, *mission.fences, *mission.barbwire))
    ways = [*mission.ways.difference(shut), *map(frozenset, mission.planks), frozenset(mission.landing)]
    if train := mission.train:
        track = (grid.zone_at.get(cell, "") for cell in train.cells)
        ways += (frozenset((zone, *train.zones)) for zone in track)
    reached = list(mission.start)
    for zone in reached:
        reached.extend({other for sides in ways if zone in sides for other in sides}.difference(reached))
    needs = {"objectives": mission.objectives, "crates": mission.crates, "companions": mission.companions.values()}
    needs |= {"recruits": [recruit.zone for recruit in mission.recruits]}
    for key, zones in (*needs.items(), ("exit", [mission.exit])):
        for needed in zones:
            if needed and needed not in reached:
                yield (key, needed), f"No way leads from the start to {needed}. Add a door or an opening."
    for name, card in mission.cards.items():
        if set(reached).isdisjoint(grid.sides(card.door) if card.door else [card.zone]):
            yield ("cards", name), "No way leads from the start to this card. Add a door or an opening."


def _too_many_zombies(mission: Mission, components: Components) -> Iterator[Fault]:
    """A shortage at set-up would have the zombies act before the first turn. A family shares one place on the board."""
    placed: Counter[str] = Counter()
    for zone, horde in mission.zombies.items():
        for name, count in horde.items():
            zombie = components.zombie[components.kinds(name)[0]]
            stock = zombie.id if zombie.like else zombie.family or zombie.id
            placed[stock] += count
            if placed[stock] > zombie.miniatures:
                limit = f"1 {stock.replace('-', ' ').title()}" if zombie.family else zombie.counted(zombie.miniatures)
                yield ("zombies", zone), f"The board holds at most {limit}. Start with fewer."
