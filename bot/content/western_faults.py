"""Finds what parses among a mission's western pieces but could not be played."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.content.causes import Fault
from bot.content.components import Components
from bot.content.mission import Mission
from bot.content.model import COLOURS
from bot.content.names import listed, unknown
from bot.content.references import TRAIN_ZONES
from bot.content.western import Train

_Places = dict[str, Iterable[str | None]]
# The keys and the other rules without which a rule would mean nothing.
_NEEDS = {
    "steam-start": ("train", "steam-gauge"),
    "last-call": ("train", "steam-gauge"),
    "locked-wagon": ("wagon",),
    "stuck-switches": ("machines",),
    "blowing-steam": ("spawns",),
}


def western_checks(mission: Mission, components: Components) -> list[Iterator[Fault]]:
    return [
        _token_faults(mission, components),
        _building_faults(mission),
        _machine_faults(mission),
        _track_faults(mission),
        _goal_faults(mission),
        _rule_faults(mission),
        _recruit_faults(mission),
    ]


def _recruit_faults(mission: Mission) -> Iterator[Fault]:
    for index, recruit in enumerate(mission.recruits):
        if recruit.card and recruit.card not in mission.card:
            yield ("recruits", index), unknown("card", recruit.card, mission.cards)
        elif recruit.card and mission.card[recruit.card].zone != recruit.zone:
            yield ("recruits", index), f"A Companion stands on their card. Put both in {recruit.zone}."


def _goal_faults(mission: Mission) -> Iterator[Fault]:
    for index, goal in enumerate(mission.win):
        if goal.hauled in mission.grid.rooms:
            yield ("win", index), f"The Wagon keeps to the street, and {goal.hauled} is a room."
        elif goal.loaded and (not mission.objectives or mission.grid.rooms.intersection(mission.objectives)):
            yield ("win", index), "The Wagon loads each Objective where it lies. Put one or more, all on the street."
        elif goal.departed and mission.train and not _can_move(mission, mission.train):
            yield ("win", index), "Nothing starts the Train. Give it a 'speed', or add the effect 'train: normal'."


def _rule_faults(mission: Mission) -> Iterator[Fault]:
    for rule in mission.rules:
        needs = _NEEDS.get(rule, ())
        if missing := [f"'{need}'" for need in needs if not (need in mission.rules or getattr(mission, need, None))]:
            yield ("rules", rule), f"'{rule}' needs {listed(missing)}. Add what is missing."
    if (barricade := mission.rules.get("barricade")) and barricade["opening"] not in mission.openings:
        yield ("rules", "barricade"), f"A barricade stands in an opening. Add {barricade['opening']} to 'openings'."


def _can_move(mission: Mission, train: Train) -> bool:
    return train.speed != "stopped" or "steam-start" in mission.rules or any(each.train for each in mission.effects)


def _token_faults(mission: Mission, components: Components) -> Iterator[Fault]:
    stock, used = components.spawn_tokens, Counter[str]()
    kinds = [kind for kind in stock if kind != "corpse-pile"] or list(COLOURS)
    for zone, kind in mission.spawns.items():
        used[kind] += 1
        if kind not in kinds:
            yield ("spawns", zone), f"A Spawn Zone of this edition is {listed(kinds, 'or')}. Say which."
        elif stock and used[kind] > stock[kind]:
            yield ("spawns", zone), f"The box has only {stock[kind]} of the {kind} kind. Use another."
    if used["mobile"] and not used["starting"]:
        yield ("spawns",), "Holy Water sends a mobile token to the starting one. Add that."
    if len(mission.corpse_piles) > stock.get("corpse-pile", 0):
        yield ("corpse_piles",), f"The box has {stock.get('corpse-pile', 0)} Corpse Piles. Use fewer."


def _building_faults(mission: Mission) -> Iterator[Fault]:
    grid = mission.grid
    touching = {frozenset(grid.sides(border)) for border in grid.borders}
    for zone in mission.corpse_piles:
        if zone not in grid.rooms or zone in mission.balconies:
            yield ("corpse_piles", zone), "A Corpse Pile lies in a room. Move it indoors."
    for zone, street in mission.balconies.items():
        stairs = [side for wall in mission.openings if zone in grid.sides(wall) for side in grid.sides(wall)]
        if len(stairs) != 2 or not grid.rooms.issuperset(stairs):
            yield ("balconies", zone), "Draw a balcony as a room with one opening, which is the stairs to another room."
        elif street in grid.rooms or frozenset((zone, street)) not in touching:
            yield ("balconies", zone), f"A balcony hangs over a street that it touches, and {street} is not one."
    if mission.wagon in grid.rooms:
        yield ("wagon",), f"The Wagon keeps to the street, and {mission.wagon} is a room."


def _machine_faults(mission: Mission) -> Iterator[Fault]:
    grid, ends = mission.grid, set[tuple[str, str]]()
    for name, machine in mission.machines.items():
        if not grid.is_gap(name):
            yield ("machines", name), f"A Steam Machine is no Zone. Draw {name} as '-' on the map."
        for end in (("Switch", machine.switch), ("Nozzle", machine.nozzle)):
            if end in ends:
                yield ("machines", name), "Another machine has its {} in {}. Move one of them.".format(*end)
            ends.add(end)


def _track_faults(mission: Mission) -> Iterator[Fault]:
    grid, train = mission.grid, mission.train
    if train is None:
        return
    zones = [grid.zone_at.get(cell) for cell in train.cells]
    if any(zone is None or zone in grid.rooms or grid.cells[zone][1:] for zone in zones):
        yield ("train", "track"), "Draw each cell of the track as '.', a street Zone of its own."
        return
    under = {grid.zone_at[cell] for cell in train.covered(train.engine)}
    absent = {zone for zone in TRAIN_ZONES if not train.parts(train.engine).get(zone)}
    # A token can wait under a Train that will move, or on a car that has yet to arrive.
    missing = set(TRAIN_ZONES).difference(train.zones) if _can_move(mission, train) else under | absent
    figures: _Places = {
        "start": mission.start,
        "zombies": mission.zombies,
        "companions": mission.companions.values(),
        "recruits": [recruit.zone for recruit in mission.recruits],
        "wagon": [mission.wagon],
    }
    tokens: _Places = {
        "spawns": mission.spawns,
        "objectives": mission.objectives,
        "cards": [card.zone for card in mission.cards.values()],
        "exit": [mission.exit],
        "gatling": [mission.gatling],
    }
    aboard = listed((zone for zone in train.zones if zone not in absent), "or")
    for places, barred in ((figures, under | absent), (tokens, missing)):
        for key, named in places.items():
            for zone in sorted(barred.intersection(named)):
                why = "is under the Train" if zone in under else "is not on the board"
                yield (key,), f"{zone} {why}. Use another Zone{f', such as {aboard}' * bool(aboard)}."
