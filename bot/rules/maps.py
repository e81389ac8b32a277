"""Reading a mission's map into the Zones and edges of a board."""

from bot.content.mission import Mission, Place
from bot.engine.board import Board, Edge, Zone


def compile_board(mission: Mission) -> Board:
    grid = mission.grid
    zones = [
        Zone(zone, cells, zone in mission.indoors, mission.zones.get(zone, Place()))
        for zone, cells in grid.cells.items()
    ]
    streets: dict[frozenset[str], list[str]] = {}
    for border in grid.borders:
        if mission.is_unwalled(border):
            streets.setdefault(frozenset(grid.sides(border)), []).append(border)

    def edge(kind: str, *borders: str) -> Edge:
        return Edge(borders[0], kind, grid.sides(borders[0]), tuple(grid.borders[border] for border in borders))

    def plank(first: str, second: str) -> Edge:
        ends = grid.cells[first][0], grid.cells[second][0]
        return Edge(f"{first}-{second}", "plank", (first, second), (ends,), straight=False)

    gate = mission.gate and mission.gate.zone
    return Board(
        zones,
        [
            *(edge("street", *borders) for borders in streets.values()),
            *(edge("gate" if gate in grid.sides(wall) else "opening", wall) for wall in mission.openings),
            *(plank(*ends) for ends in mission.planks),
            *(edge("door", wall) for wall in mission.doors),
        ],
    )
