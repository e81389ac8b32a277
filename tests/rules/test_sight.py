from hypothesis import given, settings
from hypothesis import strategies as st

from bot.content.grid import Grid
from tests.positions import HOUSE, Position


def sight(drawing, zone, **keys):
    return dict(Position(drawing, **keys).game.terrain.sight(zone))


def test_a_street_is_seen_along_its_whole_line_and_never_diagonally():
    assert sight(". . . .\n. . . .", "A1") == {"A1": 0, "B1": 1, "C1": 2, "D1": 3, "A2": 1}


def test_a_gap_in_the_board_ends_a_line():
    assert sight(". . - .\n- - - -", "A1") == {"A1": 0, "B1": 1}


def test_a_street_zone_of_several_cells_counts_once_for_range():
    assert sight(". 1 1 1 .\n- - - - -", "A1") == {"A1": 0, "B1": 1, "E1": 2}


def test_a_street_zone_of_several_cells_looks_out_from_each_of_them():
    assert sight("1 1 1\n. - .", "A1") == {"A1": 0, "A2": 1, "C2": 1}


def test_a_line_does_not_bend_inside_a_long_zone():
    assert sight("1 1 1\n. - .", "A2") == {"A2": 0, "A1": 1}


def test_a_street_two_cells_wide_is_one_line_of_zones():
    assert sight("1 2 2 3\n1 2 2 3", "A1") == {"A1": 0, "B1": 1, "D1": 2}


def test_rooms_face_each_other_across_a_wide_street():
    seen = sight("a b\n1 1\n1 1\nc d", "A1", openings=["A1-A2", "A3-A4", "B3-B4"])
    assert seen == {"A1": 0, "A2": 1, "A4": 2}


def test_a_wall_stops_sight():
    assert sight(HOUSE, "A1") == {"A1": 0}


def test_from_the_street_only_the_first_room_is_seen():
    assert sight(". . a b\n- - - -", "A1", openings=["B1-C1", "C1-D1"]) == {"A1": 0, "B1": 1, "C1": 2}


def test_from_a_room_the_next_room_is_seen_and_nothing_past_it():
    assert sight("a b .\n- - -", "A1", openings=["A1-B1", "B1-C1"]) == {"A1": 0, "B1": 1}


def test_from_a_room_the_street_line_is_seen_with_the_room_at_its_end():
    seen = sight("a . . b c\n- . - - -", "A1", openings=["A1-B1", "C1-D1", "D1-E1"])
    assert seen == {"A1": 0, "B1": 1, "C1": 2, "D1": 3}


def test_a_large_room_sees_through_each_of_its_openings():
    assert sight("a a a\n. - b", "A1", openings=["A1-A2", "C1-C2"]) == {"A1": 0, "A2": 1, "C2": 1}


def test_a_room_is_not_seen_from_beside_its_opening():
    assert "A1" not in sight("a a\n. .", "B2", openings="A1-A2")


def test_a_closed_door_stops_sight_until_it_is_opened():
    position = Position(HOUSE, doors="A1-A2", start="A2").give("ned", "crowbar")
    assert "A1" not in position.game.terrain.sight("A2")
    assert position.do("ned", "open", "A1", "crowbar").game.terrain.sight("A2")["A1"] == 1


def test_actors_in_between_do_not_block_a_shot():
    position = Position(seats=[["ned", "amy"]]).give("ned", "sniper-rifle").place(amy="B1")
    position.put("A1", walker=1).put("C1", fatty=2).put("D1", walker=1)
    assert "D1 sniper-rifle" in position.options("ned", "shoot")


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(st.text("ab12.-", min_size=15, max_size=15), st.data())
def test_whoever_is_seen_sees_back_at_the_same_range(cells, data):
    drawing = "\n".join(f".{cells}"[row : row + 4] for row in range(0, 16, 4))
    grid = Grid(drawing)
    walls = {frozenset(grid.sides(wall)): wall for wall in grid.borders if grid.rooms & set(grid.sides(wall))}
    terrain = Position(drawing, openings=[wall for wall in walls.values() if data.draw(st.booleans())]).game.terrain
    ranges = {(zone, other): far for zone in grid.cells for other, far in terrain.sight(zone).items()}
    assert ranges == {(other, zone): far for (zone, other), far in ranges.items()}
