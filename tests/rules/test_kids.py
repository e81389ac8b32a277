from tests.positions import Position


def kid(*skills):
    return Position(seats=[["odin"]]).teach("odin", *skills)


def test_a_kid_dies_to_the_second_wound():
    assert kid().put("A1", walker=2).end_round().state.ending.won is False


def test_a_kid_slips_away_once_a_turn():
    position = kid().put("A1", walker=5).put("B1", walker=1)
    assert position.options("odin", "move") == {"B1": 1}
    assert position.do("odin", "move", "B1").options("odin", "move")["C1"] == 2


def test_the_slip_is_kept_for_the_move_that_needs_it():
    position = kid().put("B1", walker=5).put("C1", walker=1)
    assert position.options("odin", "move") == {"B1": 1, "C1": 2}
    assert (position.do("odin", "move", "C1")["odin"].zone, position.actions("odin")) == ("C1", 1)


def test_one_slip_covers_a_whole_sprint():
    position = kid("sprint").put("A1", walker=1).put("B1", walker=1).put("C1", walker=1).put("D1", walker=1)
    assert position.options("odin", "move") == {"B1": 1, "C1": 1, "D1": 1}


def test_the_slip_is_for_move_actions_only():
    assert kid("charge").put("A1", walker=2).put("B1", walker=1).options("odin", "charge") == {"B1": 2}
