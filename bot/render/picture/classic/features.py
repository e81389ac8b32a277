"""Where a classic mission has its special Zones, rubble and planks: all that belongs to the fixed layer."""

from typing import NamedTuple

from bot.content.grid import Border, Cell, parse_cell
from bot.content.mission import Mission
from bot.render.picture.theme import Terrain


class Signage(NamedTuple):
    """The icon beside the name of a special Zone, what one with no name is called, and the key's words for it."""

    icon: str
    caption: str
    legend: str


SIGNAGE: dict[Terrain, Signage] = {
    "alley": Signage("", "", "Alley"),
    "cell": Signage("handcuffs", "Cell", "Cell"),
    "ward": Signage("square-plus", "Ward", "Ward"),
    "security": Signage("ban", "Security", "Security Zone"),
    "tower": Signage("tower-observation", "Tower", "Tower"),
    "gate": Signage("rotate", "Gate", "Gate"),
    "hole": Signage("person-falling", "Hole", "Hole"),
    "tent": Signage("tent", "Tent", "Tent"),
    "landing": Signage("helicopter-symbol", "", "Landing Zone"),
}


class Features(NamedTuple):
    """`hurdled` are the borders where something other than a door may stand, and `double` those of double doors.

    A map is `tiled` if it matters in play where one tile ends.
    """

    kinds: tuple[tuple[str, Terrain], ...] = ()
    rubble: tuple[Cell, ...] = ()
    planks: tuple[tuple[str, str], ...] = ()
    double: frozenset[Border] = frozenset()
    hurdled: tuple[Border, ...] = ()
    tiled: bool = False

    def kind_of(self, zone: str) -> Terrain | None:
        return dict(self.kinds).get(zone)


def features_of(mission: Mission) -> Features:
    grid, gate = mission.grid, (mission.gate.zone,) if mission.gate else ()
    zones: dict[Terrain, tuple[str, ...]] = {
        "alley": mission.alleys,
        "cell": mission.cells,
        "ward": mission.wards,
        "security": mission.security,
        "tower": mission.towers,
        "gate": gate,
        "hole": mission.holes,
        "tent": mission.tents,
        "landing": mission.landing,
    }
    ways = {grid.sides(border) for border in (*mission.fences, *mission.barbwire, *mission.barricades)}
    ways |= {grid.sides(wall) for wall in mission.openings if wall in mission.double_doors}
    ways |= {sides for wall in mission.openings if set(sides := grid.sides(wall)).intersection(mission.towers)}
    hurdled = (
        border
        for name, border in (grid.borders.items() if ways or gate else ())
        if (sides := grid.sides(name)) in ways or sides[::-1] in ways or set(sides).intersection(gate)
    )
    return Features(
        tuple((zone, kind) for kind, each in zones.items() for zone in each),
        tuple(filter(None, map(parse_cell, mission.rubble))),
        mission.planks,
        frozenset(grid.borders[wall] for wall in mission.double_doors),
        tuple(hurdled),
        bool(mission.manholes or mission.beds or mission.tents or mission.event_triggers),
    )
