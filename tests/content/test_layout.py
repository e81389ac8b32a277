import pytest

from bot.engine import play
from bot.engine.terrain import SURVIVOR
from tests.content.groups import pack, refusals, shelf, with_pack

CORNER = {"map": "a a .\nb . .\n. . .", "zones": {"A2": "Porch"}, "openings": "A1-A2", "doors": "B1-C1"}
STREET = {"map": ". . .\n. . .\n. . ."}
BLOCK = {"map": "a a a\na a a\na a a"}


def laid(layout, edition="second", start="A1", mission=None, **tiles):
    keys = {"edition": edition, "map": None, "layout": layout, "start": start, **(mission or {})}
    return with_pack(pack(None, tiles=tiles), **keys).box.mission


@pytest.mark.parametrize(
    ("turn", "rows", "porch", "opening", "door"),
    [
        ("", "aa./b../...", "A2", "A1-A2", "B1-C1"),
        ("@90", ".ab/..b/...", "B1", "B1-C1", "C2-C3"),
        ("@180", ".../..a/.bb", "C2", "C2-C3", "A3-B3"),
        ("@270", ".../a../ab.", "B3", "A3-B3", "A1-A2"),
        (" @ -90°", ".../a../ab.", "B3", "A3-B3", "A1-A2"),
    ],
)
def test_a_tile_turns_clockwise_with_all_that_is_on_it(turn, rows, porch, opening, door):
    mission = laid(f"T{turn}", t=CORNER)

    drawn = laid(None, mission={"map": rows.replace("/", "\n")}, t=CORNER).grid
    assert (mission.grid.cells, mission.grid.rooms) == (drawn.cells, drawn.rooms)
    assert {zone: place.name for zone, place in mission.zones.items()} == {porch: "Porch"}
    assert (mission.openings, mission.doors) == ((opening,), {door: "closed"})


@pytest.mark.parametrize(
    ("west", "east", "between"),
    [
        (STREET | {"joins": "east"}, STREET | {"joins": "A2-west"}, "one Zone"),
        (STREET | {"joins": "east"}, STREET, "street"),
        (BLOCK | {"joins": "C2-east"}, BLOCK | {"joins": "west"}, "one Zone"),
        (BLOCK | {"joins": "C2-east"}, BLOCK | {"openings": "A2-west"}, "opening"),
        (BLOCK | {"joins": "C2-east"}, STREET | {"joins": "west"}, "opening"),
        (BLOCK | {"joins": "east"}, BLOCK, None),
        (BLOCK | {"openings": "C2-east"}, STREET, "opening"),
        (BLOCK | {"openings": "C2-east"}, BLOCK | {"openings": "A2-west"}, "opening"),
        (BLOCK | {"openings": "C2-east"}, BLOCK | {"openings": "A1-west"}, None),
        (BLOCK | {"doors": "C2-east"}, STREET, "door"),
        (BLOCK | {"doors": "C2-east"}, BLOCK | {"openings": "A2-west"}, "door"),
        (BLOCK | {"doors": "C2-east"}, BLOCK, None),
        (BLOCK, STREET | {"joins": "west"}, None),
        (BLOCK, BLOCK, None),
    ],
)
@pytest.mark.parametrize(("layout", "cells"), [("w e", ("C2", "D2")), ("e@270\nw@270", ("B4", "B3"))])
def test_what_lies_between_two_tiles(west, east, between, layout, cells):
    board = with_pack(pack(None, tiles={"w": west, "e": east}), map=None, layout=layout).board

    here, there = map(board.find, cells)
    edge = board.between(here, there)
    assert ("one Zone" if here == there else edge and edge.kind) == between


def test_a_zone_runs_over_four_tiles_and_is_one_step():
    crossing = STREET | {"joins": ["C3-east", "C3-south"]}
    scenario = with_pack(pack(None, tiles={"x": crossing}), map=None, layout="x x@90\nx@270 x@180", start="B3")

    game = play.start(scenario, [["amy"]], "seed").game

    assert len(scenario.board.zones["C3"].tiles) == 4
    assert game.terrain.distances(SURVIVOR, "B3")["E4"] == 2


def test_the_mission_goes_over_what_is_printed():
    own = {"doors": {"A1-A2": "sealed", "A2-A3": "barred"}, "openings": "B1-C1", "zones": {"A2": {"dark": True}}}

    mission = laid("t", mission=own, t=CORNER)

    assert (mission.openings, mission.doors) == (("B1-C1",), own["doors"])
    assert (mission.zones["A2"].name, mission.zones["A2"].dark) == ("Porch", True)


def test_a_name_that_comes_twice_is_numbered_and_a_dash_is_no_tile():
    mission = laid("t -\n- t", t=CORNER)

    assert [place.name for place in mission.zones.values()] == ["Porch", "Porch 2"]
    assert mission.grid.tiles == 2


def test_an_edition_takes_from_a_tile_what_it_has_rules_for():
    tile = CORNER | {"manholes": "C3", "cells": "A2", "corpse_piles": "B1"}

    classic, western = laid("t@90", "classic", t=tile), laid("t@90", "undead-or-alive", t=tile)

    assert (classic.manholes, classic.cells, classic.corpse_piles) == (("A3",), ("B1",), {})
    assert (western.manholes, western.corpse_piles, western.doors) == ((), {"C1": "dormant"}, {})
    assert set(western.openings) == {"B1-C1", "C2-C3"}


def test_a_narrow_tile_at_the_end_leaves_no_empty_rows():
    assert laid("s\nrails", s=STREET, rails={"map": ". . .\n- - -\n- - -"}).grid.height == 4


def test_every_fault_of_a_layout_is_named_at_once():
    found = refusals(laid, "1R 1RR\n1R@45 1R 1R", **{"1R": STREET})

    assert len(found) == 3
    assert "no tile called '1RR'. Did you mean 1R?" in found[2]
    assert "like 1R@90" in found[0]
    assert "Row 2 has 3 tiles" in found[1]


@pytest.mark.parametrize(
    ("layout", "keys", "cause"),
    [
        ("t " * 9, {}, "at most 8 tiles"),
        ("t", {"map": ". .\n. ."}, "a 'map' or a 'layout'"),
        ("t", {"packs": None}, "Name the pack that has it under 'packs'"),
        ("t", {"packs": "mien"}, "no pack called 'mien'. Did you mean mine?"),
        ("t", {"packs": "mission"}, "is a mission, not a pack"),
        ("t", {"doors": "A1-C3"}, "must join two Zones that touch"),
    ],
)
def test_a_layout_that_cannot_be_made_has_one_cause(layout, keys, cause):
    [found] = refusals(laid, layout, mission=keys, t=CORNER)
    assert cause in found


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"map": "a a\n. ."}, "3 × 3 cells, not 2 × 2"),
        ({"openings": "A1-nrth"}, "Did you mean north?"),
        ({"openings": "A2-east"}, "A2 is not on the east edge"),
        ({"doors": "C3-south"}, "no wall at 'C3-south'"),
        ({"doors": "A1-C3"}, "touch along a side"),
        ({"joins": "up"}, "must be a side"),
        ({"joins": "C2-C3"}, "within the tile"),
        ({"manholes": "D4"}, "runs from A1 to C3"),
    ],
)
def test_a_fault_in_a_tile_is_named(keys, cause):
    [found] = refusals(shelf(mine=pack(None, tiles={"t": CORNER | keys})).load, "mine")
    assert cause in found
    assert f"tiles.t.{next(iter(keys))}" in found
