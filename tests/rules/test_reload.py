from tests.positions import Position


def armed(*hands):
    return Position().give("ned", *hands).put("B1", patient_0=1)


def test_a_fired_weapon_is_empty_until_an_action_reloads_it():
    position = armed("sawed-off").do("ned", "shoot", "B1", "sawed-off")
    assert position.options("ned", "shoot") == {}
    position.do("ned", "reload", "sawed-off~empty")
    assert (position.options("ned", "shoot"), position.actions("ned")) == ({"B1 sawed-off": 1}, 1)


def test_one_action_reloads_both_of_a_pair():
    position = armed("sawed-off", "sawed-off").do("ned", "shoot", "B1", "sawed-off*2")
    assert position.options("ned", "reload") == {"sawed-off~empty*2": 1}
    assert position.do("ned", "reload", "sawed-off~empty*2").cards("ned")[0] == ["sawed-off", "sawed-off"]


def test_the_two_of_a_pair_can_be_fired_one_after_the_other():
    position = armed("sawed-off", "sawed-off").do("ned", "shoot", "B1", "sawed-off")
    assert position.options("ned", "shoot") == {"B1 sawed-off": 1}
    assert position.do("ned", "shoot", "B1", "sawed-off").options("ned", "shoot") == {}


def test_the_end_phase_reloads_everything_in_the_backpack_too():
    position = armed("sawed-off", "sawed-off").do("ned", "shoot", "B1", "sawed-off*2")
    position.do("ned", "reorganize", "sawed-off~empty").end_round()
    assert position.cards("ned") == (["sawed-off"], ["sawed-off"])


def test_mas_shotgun_strikes_while_empty_and_is_not_emptied_by_striking():
    position = armed("mas-shotgun").put("A1", walker=9).do("ned", "melee", "mas-shotgun")
    position.do("ned", "shoot", "B1", "mas-shotgun")
    assert (position.options("ned", "shoot"), position.options("ned", "melee")) == ({}, {"mas-shotgun~empty": 1})
