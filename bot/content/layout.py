"""Lays tiles out by id and rotation, and makes one map of them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

from bot.content.grid import (
    MAX_SIDE,
    TILE,
    Border,
    Cell,
    Grid,
    around,
    border_name,
    cell_name,
    cell_of,
    tile_of,
)
from bot.content.mission import Mission, Place
from bot.content.names import hint, slug
from bot.content.tiles import ZONE_LISTS, Tile, border_of

_TURNS = {"": 0, "0": 0, "90": 1, "180": 2, "270": 3, "-90": 3}


class LayoutError(ValueError):
    """Its arguments are the causes, one for each fault."""


class _Placed(NamedTuple):
    """A tile in its column and row, after so many quarter turns clockwise."""

    tile: Tile
    slot: Cell
    turns: int

    def at(self, cell: Cell) -> Cell:
        x, y = cell
        for _ in range(self.turns):
            x, y = TILE - 1 - y, x
        return self.slot[0] * TILE + x, self.slot[1] * TILE + y

    def named(self, name: str) -> Cell:
        return self.at(cell_of(name))

    def across(self, border: Border) -> Border:
        return self.at(border[0]), self.at(border[1])

    def walls(self, key: str) -> list[Border]:
        return [self.across(border_of(self.tile.grid, name)) for name in getattr(self.tile, key)]


class Layout:
    """The `drawing` that a mission would have had by hand, and all that is printed on its tiles."""

    def __init__(self, layout: str, tiles: Mapping[str, Tile]) -> None:
        self._placed = _read(layout, tiles)
        self._seams = {each.across(seam) for each in self._placed for seam in each.tile.seams}
        self._rooms = {each.at(cell) for each in self._placed for cell in _cells(each.tile, each.tile.grid.rooms)}
        self.drawing = self._drawn(self._zones())
        try:
            self.grid = Grid(self.drawing)
        except ValueError as error:
            raise LayoutError(str(error)) from error

    def under(self, mission: Mission, lacks: Collection[str]) -> Mission:
        """Return a mission with what is printed added. Where both say something, the mission holds."""
        keys: dict[str, Any] = {"zones": self._places(mission)}
        for key in (key for key in (*ZONE_LISTS, "manholes") if key not in lacks):
            cells = (each.named(name) for each in self._placed for name in getattr(each.tile, key))
            names = [cell_name(cell) if key == "manholes" else self.grid.zone_at[cell] for cell in cells]
            own = getattr(mission, key)
            if key == "corpse_piles":
                keys[key] = dict.fromkeys(names, "dormant") | own
            else:
                keys[key] = tuple(dict.fromkeys((*names, *own)))
        openings, doors = list(mission.openings), dict(mission.doors)
        taken = {frozenset(self.grid.sides(wall)) for wall in (*openings, *doors)}
        for wall, is_door in sorted(self._passages(), key=lambda passage: passage[1]):
            sides = frozenset(self.grid.sides(wall))
            if sides not in taken and not sides.issubset(keys.get("alleys", ())):
                taken.add(sides)
                if is_door and "doors" not in lacks:
                    doors[wall] = "closed"
                else:
                    openings.append(wall)
        return mission.with_keys(**keys, openings=tuple(openings), doors=doors)

    def _zones(self) -> dict[Cell, frozenset[Cell]]:
        """Return each cell's Zone. Two that both join, and are both rooms or both streets, become one."""
        zones: dict[Cell, frozenset[Cell]] = {}
        for each in self._placed:
            for cells in each.tile.grid.cells.values():
                zones |= dict.fromkeys(zone := frozenset(map(each.at, cells)), zone)
        for here, there in self._seams:
            if (there, here) in self._seams and (here in self._rooms) == (there in self._rooms):
                zones |= dict.fromkeys(zone := zones[here] | zones[there], zone)
        return zones

    def _drawn(self, zones: Mapping[Cell, frozenset[Cell]]) -> str:
        marks: dict[Cell, str] = {}
        for cell, zone in sorted(zones.items()):
            if cell not in marks:
                touching = {marks.get(other) for own in zone for other in around(own)}
                choices = ascii_lowercase if cell in self._rooms else digits if len(zone) > 1 else "."
                marks |= dict.fromkeys(zone, next((mark for mark in choices if mark not in touching), "."))
        width, height = (1 + max((cell[axis] for cell in marks), default=0) for axis in (0, 1))
        return "\n".join(" ".join(marks.get((x, y), "-") for x in range(width)) for y in range(max(2, height)))

    def _passages(self) -> Iterator[tuple[str, bool]]:
        """Yield each wall with a way through, and whether that is a door. Between tiles, no room may have a wall."""
        doors = {border for each in self._placed for border in each.walls("doors")}
        gaps = {*doors, *self._seams, *(border for each in self._placed for border in each.walls("openings"))}
        for here, there in sorted(gaps):
            within = tile_of(here) == tile_of(there)
            if there in self.grid.zone_at and (wall := border_name((here, there))) in self.grid.borders:
                walled = (here in self._rooms, there in self._rooms)
                if (within or (there, here) in gaps or not walled[1]) and any(walled):
                    yield wall, (here, there) in doors or (there, here) in doors

    def _places(self, mission: Mission) -> dict[str, Place]:
        printed = (
            (self.grid.zone_at[each.named(name)], place)
            for each in self._placed
            for name, place in each.tile.zones.items()
        )
        places: dict[str, dict[str, Any]] = {}
        for zone, place in printed:
            places[zone] = place.model_dump(exclude_unset=True) | places.get(zone, {})
        seen: Counter[str] = Counter()
        for keys in filter(lambda keys: keys.get("name"), places.values()):  # players type a Zone by its name
            seen[name := keys["name"]] += 1
            keys["name"] = f"{name[:20]} {seen[name]}" if seen[name] > 1 else name
        for zone, place in mission.zones.items():
            places.setdefault(zone, {}).update(place.model_dump(exclude_unset=True))
        return {zone: Place(**keys) for zone, keys in places.items()}


def _cells(tile: Tile, zones: Collection[str]) -> Iterator[Cell]:
    return (cell for zone in zones for cell in tile.grid.cells[zone])


def _read(layout: str, tiles: Mapping[str, Tile]) -> list[_Placed]:
    rows = [re.sub(r"\s*@\s*", "@", line).replace(",", " ").split() for line in layout.splitlines() if line.strip()]
    if max(len(rows), *map(len, rows)) * TILE > MAX_SIDE:
        raise LayoutError(f"A layout is at most {MAX_SIDE // TILE} tiles wide and high.")
    placed, faults = [], []
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            faults.append(f"Row {y + 1} has {len(row)} tiles and row 1 has {len(rows[0])}. Fill gaps with '-'.")
        for x, word in enumerate(row):
            name, _, degrees = word.removesuffix("°").partition("@")
            if degrees not in _TURNS:
                faults.append(f"'{word}' must be turned by 90, 180 or 270 degrees clockwise, like {name}@90.")
            elif slug(name) in tiles:
                placed.append(_Placed(tiles[slug(name)], (x, y), _TURNS[degrees]))
            elif word != "-":
                advice = hint(name, map(str.upper, tiles)) if tiles else "Name the pack that has it under 'packs'."
                faults.append(f"There is no tile called '{name}'. {advice}")
    if faults:
        raise LayoutError(*faults)
    return placed
