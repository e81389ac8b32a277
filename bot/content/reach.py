"""Plays a mission with every chance in the Survivors' favour, to find what they could still never get to."""

from collections.abc import Iterable, Iterator, Sized

from bot.content.causes import Fault, Where
from bot.content.mission import Mission, flags_set_by
from bot.content.model import COLOURS
from bot.content.names import slug
from bot.content.references import ALL
from bot.content.story import Condition, Cue, Effect, Guarded

_NO_WAY = "No way leads from the start to {}. Add a door or an opening."
_LOCKED_OUT = "{} is behind a door that can only be opened from beyond it. Move its key, or add another way in."
_NEVER = "This goal can never be met, as what it needs is out of reach, untouchable or waits for itself. Check that."


class _Reach:
    """The Zones that can be entered, the cards that can be read and the effects that can happen.

    With `master_key`, any door opens that something in the mission could open.
    """

    def __init__(self, mission: Mission, *, master_key: bool = False) -> None:
        self._mission = mission
        self._set_somewhere = flags_set_by(mission.effects)
        self.zones = {*mission.start, *mission.rules.get("split-start", {}).get("groups", ())}
        self._spawning = {"red"}
        self.read: set[str] = set()
        self.flags: set[str] = set()
        self._opened = {effect.open for effect in mission.effects if master_key}
        self._unlocked = {"closed", *(("barred", *COLOURS) if master_key else _unheld(mission))}
        while self._grow():
            pass

    def can_hold(self, line: Condition | Cue) -> bool:
        mission, value = self._mission, getattr(line, line.word)
        match line.word:
            case "flag":
                return self.can_raise(value)
            case "read":
                return value in self.read or value not in mission.story
            case "spawning":
                return value in self._spawning or value not in mission.spawns.values()
            case "parked" if not self.can_raise(mission.rules.get("locked-cars", {}).get("until")):
                return False
            case _:
                return self._is_in_reach(line)

    def _is_in_reach(self, line: Condition | Cue) -> bool:
        mission, value = self._mission, getattr(line, line.word)
        match line.word:
            case "burned":
                return not self._is_walled_up(value)
            case "cleared":
                return not any(zone in mission.zombies and self._is_walled_up(zone) for zone in value)
            case "occupied" | "gathered" | "entered" | "searched" | "parked" | "hauled":
                return value in self.zones or value not in mission.grid.cells
            case "taken":
                within = self.zones.intersection(_takeable(mission))
                found = [zone in within for zone, colour in mission.objectives.items() if value in (ALL, zone, colour)]
                return any(found) if found and isinstance(line, Cue) and value != ALL else all(found)
            case "opened":
                return value not in mission.doors or self._opens(value)
            case "rallied":
                return mission.companions.get(value) in (None, *self.zones)
        return True

    def can_raise(self, flag: str | None) -> bool:
        return flag in self.flags or flag not in self._set_somewhere  # that would be another fault

    def _is_walled_up(self, zone: str) -> bool:
        """Whether neither a shot nor the story can get at a Zone."""
        mission = self._mission
        swept = (each for effect in mission.effects for each in (*(effect.blaze or ()), *(effect.clear or ())))
        ways = (each for sides in (*mission.ways, *mission.planks) for each in sides)
        return zone in mission.grid.rooms and zone not in {*self.zones, *swept, *ways}

    def _grow(self) -> bool:
        mission, before = self._mission, self._size
        self._walk()
        self._unlocked |= {switch.colour for zone, switch in mission.switches.items() if zone in self.zones}
        for name, card in mission.card.items():
            places = mission.grid.sides(card.door) if card.door else [card.zone]
            if self._allows(card) and ("convoy" in mission.rules or not self.zones.isdisjoint(places)):
                self.read.add(name)
        for trigger in mission.triggers:
            if self.can_hold(trigger.when) and self._allows(trigger):
                self._do(trigger.do)
        for name in self.read.intersection(mission.story):
            self._do(mission.story[name].do)
        return self._size > before

    @property
    def _size(self) -> int:
        found: tuple[Sized, ...] = self.zones, self.read, self.flags, self._opened, self._unlocked, self._spawning
        return sum(map(len, found))

    def _walk(self) -> None:
        mission, grid = self._mission, self._mission.grid
        shut = (*(door for door in mission.doors if not self._opens(door)), *mission.fences, *mission.barbwire)
        ways = [*mission.ways.difference(frozenset(grid.sides(border)) for border in shut)]
        ways += (*map(frozenset, mission.planks), frozenset(mission.landing))
        if train := mission.train:
            ways += (frozenset((grid.zone_at.get(cell, ""), *train.zones)) for cell in train.cells)
        while beyond := [sides for sides in ways if sides & self.zones and not sides <= self.zones]:
            self.zones.update(*beyond)

    def _opens(self, door: str) -> bool:
        mission = self._mission
        lock, near = mission.doors[door], self.zones.intersection(mission.grid.sides(door))
        from_indoors = lock == "barred" and not near.isdisjoint(mission.indoors)
        forced = "forced-doors" in mission.rules
        return door in self._opened or forced or from_indoors or (bool(near) and lock in self._unlocked)

    def _allows(self, part: Guarded) -> bool:
        return all(map(self.can_hold, part.conditions))

    def _do(self, effects: Iterable[Effect]) -> None:
        for effect in filter(self._allows, effects):
            self.flags |= flags_set_by([effect])
            self.read.update(filter(None, [effect.note]))
            self._opened.add(effect.open)
            self._spawning.update(filter(None, [effect.activate]))
            self._unlocked.update(filter(None, [effect.unlock]))
            for option in filter(self._allows, effect.vote.options if effect.vote else ()):
                self._do(option.do)


def unreachable(mission: Mission) -> Iterator[Fault]:
    reach, walls_only = _Reach(mission), _Reach(mission, master_key=True)
    faults: list[Fault] = []
    for where, name, places in _needs(mission):
        if reach.zones.isdisjoint(places):
            cause = _NO_WAY.format(name) if walls_only.zones.isdisjoint(places) else _LOCKED_OUT.format(name)
            faults.append((where, cause[0].upper() + cause[1:]))
    yield from faults
    for index, goal in enumerate(() if faults else mission.win):  # a goal would only repeat those
        if not (reach.can_hold(goal) or goal.until in reach.flags):
            yield ("win", index), _NEVER
        elif not reach.can_raise(goal.after):
            yield ("win", index), f"The flag '{goal.after}' can never be set: all that sets it waits for itself."


def _needs(mission: Mission) -> Iterator[tuple[Where, str, Iterable[str | None]]]:
    needs = {"objectives": _takeable(mission), "crates": mission.crates, "companions": mission.companions.values()}
    needs |= {"recruits": [recruit.zone for recruit in mission.recruits]}
    for key, zones in (*needs.items(), ("exit", [mission.exit])):
        yield from (((key, zone), zone, [zone]) for zone in zones if zone)
    for index, goal in enumerate(mission.win):
        if (zone := goal.occupied or goal.gathered or goal.parked) and zone in mission.grid.cells and not goal.until:
            yield ("win", index), zone, [zone]
    for name, card in mission.cards.items():
        yield ("cards", slug(name)), "this card", mission.grid.sides(card.door) if card.door else [card.zone]


def _takeable(mission: Mission) -> list[str]:
    marks_a_place = mission.rules.get("untouchable", {}).get("colour")
    return [zone for zone, colour in mission.objectives.items() if colour != marks_a_place]


def _unheld(mission: Mission) -> set[str]:
    """Return the colours that nothing unlocks at all, which is reported by itself."""
    opened = (mission.doors.get(effect.open or "") for effect in mission.effects)
    keys = (*(effect.unlock for effect in mission.effects), *(switch.colour for switch in mission.switches.values()))
    return set[str](COLOURS).difference(opened, keys)
