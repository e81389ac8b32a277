import pytest

from bot.content.grid import Grid
from bot.rules.maps import compile_board
from tests.positions import box


def test_touching_cells_with_one_mark_are_one_zone_named_after_the_first():
    grid = Grid("- a 1 1\na a . .")
    assert grid.cells == {"B1": ((1, 0), (0, 1), (1, 1)), "C1": ((2, 0), (3, 0)), "C2": ((2, 1),), "D2": ((3, 1),)}
    assert grid.rooms == {"B1"}


def test_a_letter_can_be_used_again_where_the_rooms_do_not_share_a_side():
    assert Grid("a .\n. a").rooms == {"A1", "B2"}


def test_tiles_count_only_where_there_are_zones():
    assert Grid("a a a - - - .\n- - - - - - -").tiles == 2


@pytest.mark.parametrize(("typed", "wall"), [("B1-B2", "B1-B2"), ("B2-B1", "B1-B2"), ("A1-C2", "C1-C2")])
def test_a_wall_lies_between_the_named_cells_or_else_between_their_zones(typed, wall):
    assert Grid("a a a\n1 1 2").wall(typed) == wall


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("b1", "A1"), (" B 2 ", "B2"), ("halloran’s", "A1"), ("A1 (Halloran's)", "A1"), ("C1", None), ("", None)],
)
def test_a_zone_answers_to_any_of_its_cells_and_to_its_name(typed, zone):
    assert compile_board(box("a a\n. .", zones={"A1": "Halloran's"}).mission).find(typed) == zone
