"""Finds what parses in a mission but could not be played."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from bot.content.causes import Fault, Where
from bot.content.classic_faults import classic_checks
from bot.content.components import Components
from bot.content.loops import loops
from bot.content.mission import Mission
from bot.content.plot import story_checks
from bot.content.reach import unreachable
from bot.content.references import UnreadError
from bot.content.western_faults import western_checks


def faults(mission: Mission, components: Components) -> Iterator[Fault]:
    """The mission may be a draft. A check then goes as far as it can without the faulty keys."""
    for check in (
        _map_faults(mission),
        _cars_indoors(mission),
        _too_many_zombies(mission, components),
        _cast_faults(mission, components),
        _absent_helpers(mission, components),
        *western_checks(mission, components),
        *classic_checks(mission, components),
        *story_checks(mission, components),
        unreachable(mission),
        loops(mission, components),
    ):
        with suppress(UnreadError):
            yield from check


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
    able = {each.id for each in components.survivors if each.skills}
    if not mission.survivors and mission.team_size > len(able.difference(mission.companions)):
        yield ("companions",), f"The box has {len(able)} Survivors who can be played. Use fewer, or fewer Companions."
    for name, cards in mission.survivors.items():
        if not components.survivor[name].skills:
            yield ("survivors", name), f"{components.survivor[name].name} can only be one of the 'companions'."
        if any(components.card[card].ambush for card in cards):
            yield ("survivors", name), "One of these cards cannot be carried. Use 'zombies' to place a zombie."


def _absent_helpers(mission: Mission, components: Components) -> Iterator[Fault]:
    for rule, given in mission.rules.items():
        if (name := given.get("companion")) and name not in mission.companions:
            yield ("rules", rule), f"{components.survivor[name].name} is not one of the 'companions'. Name one who is."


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
