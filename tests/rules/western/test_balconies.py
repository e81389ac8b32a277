from tests.frontier import next_round, plain, sight

# The balcony B1 is reached from the room A1, and hangs over the crossing C1.
CORNER = """
a b . . . .
c - . - - -
. . . - - -
"""


def corner(**keys):
    return plain(CORNER, openings=["A1-B1", "A1-A2", "A2-A3"], balconies={"B1": "C1"}, start="B1", **keys)


def test_a_balcony_sees_its_room_its_street_and_each_street_line_from_there():
    assert sight(corner(), "henry") == {"B1": 0, "A1": 1, "C1": 1, "D1": 2, "E1": 3, "F1": 4, "C2": 2, "C3": 3}


def test_those_streets_see_it_at_the_same_range_and_no_others():
    assert [sight(corner().place(jeb=zone), "jeb").get("B1") for zone in ("C1", "C3", "B3")] == [1, 3, None]


def test_nobody_climbs_up_or_strikes_down():
    position = corner().place(jeb="C1").give("henry", "pan", "winchester").put("C1", walker=1)
    assert "B1" not in position.options("jeb", "move")
    assert (position.options("henry", "melee"), "C1 winchester" in position.options("henry", "shoot")) == ({}, True)


def test_the_way_down_is_the_stairs_or_a_leap_for_a_move_and_a_wound():
    position = corner()
    assert position.options("henry", "move")["A1"] == 1
    position.do("henry", "leap")
    assert (position["henry"].zone, position["henry"].health, position.actions("henry")) == ("C1", 2, 2)
    assert position.refusal("henry", "leap") == "Henry is not on a balcony."


def test_zombies_that_see_someone_up_there_take_the_stairs():
    assert list(next_round(corner().put("C1", walker=1)).zombies) == ["C2"]


def test_a_balcony_cannot_be_searched():
    assert "nothing to find on a balcony" in corner().refusal("henry", "search")
