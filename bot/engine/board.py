"""The map as a graph of Zones and edges. Nothing here changes in play; `Terrain` adds what does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.content.grid import DIRECTIONS, Border, Cell, parse_cell, tile_of
from bot.content.mission import Place
from bot.content.names import slug


@dataclass(frozen=True, slots=True)
class Zone:
    """A room or a stretch of street. One with no cells is out of play for now, and has no edges."""

    id: str
    cells: tuple[Cell, ...]
    indoors: bool
    place: Place

    @property
    def tiles(self) -> set[Cell]:
        return set(map(tile_of, self.cells))

    @property
    def label(self) -> str:
        return f"{self.id} ({self.place.name})" if self.place.name not in ("", self.id) else self.id


@dataclass(frozen=True, slots=True)
class Edge:
    """A way between two Zones, across the given cell borders. Zones with only a wall between them have no edge.

    Its `kind` is for the rules to name, but an "opening" joins the rooms of a building. No line of sight runs along one
    that is not `straight`.
    """

    id: str
    kind: str
    sides: tuple[str, str]
    borders: tuple[Border, ...]
    straight: bool = True


Crossing = tuple[Edge, str]


class Board:
    """Zones, the edges between them, the buildings they form and the straight lines through them."""

    def __init__(self, zones: Iterable[Zone], edges: Iterable[Edge]) -> None:
        self.zones = {zone.id: zone for zone in zones}
        self.edges = {edge.id: edge for edge in edges}
        self.zone_at = {cell: zone.id for zone in self.zones.values() for cell in zone.cells}
        self.exits: dict[str, list[Crossing]] = {zone: [] for zone in self.zones}
        self._edge_across: dict[Border, Edge] = {}
        for edge in self.edges.values():
            first, second = edge.sides
            self.exits[first].append((edge, second))
            self.exits[second].append((edge, first))
            for here, there in edge.borders if edge.straight else ():
                self._edge_across[here, there] = self._edge_across[there, here] = edge

    def find(self, typed: str) -> str | None:
        """Return the Zone that a player means by any of its cells, or by its name."""
        if cell := parse_cell(typed):
            return self.zone_at.get(cell)
        name = slug(typed)
        named = (zone for zone in self.zones.values() if name and name in (slug(zone.place.name), slug(zone.label)))
        return next((zone.id for zone in named), None)

    def between(self, first: str, second: str) -> Edge | None:
        return next((edge for edge, other in self.exits[first] if other == second), None)

    def building(self, zone: str) -> list[str]:
        """Return the rooms that openings join to this one, nearest first. A street is in no building."""
        rooms = [zone] if self.zones[zone].indoors else []
        for room in rooms:
            joined = (other for edge, other in self.exits[room] if edge.kind == "opening")
            rooms.extend(other for other in joined if self.zones[other].indoors and other not in rooms)
        return rooms

    def lines(self, zone: str) -> Iterator[list[Crossing]]:
        """Yield the edges crossed and Zones entered along each straight line from a Zone, up to a wall."""
        for start in self.zones[zone].cells:
            for dx, dy in DIRECTIONS:
                line, here = [], start
                while (there := (here[0] + dx, here[1] + dy)) in self.zone_at:
                    if self.zone_at[there] != self.zone_at[here]:
                        if (here, there) not in self._edge_across:
                            break
                        line.append((self._edge_across[here, there], self.zone_at[there]))
                    here = there
                yield line
