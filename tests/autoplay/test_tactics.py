import pytest

from bot.autoplay.player import choose
from tests.autoplay.playing import APART, OUT, PAIR, first, turn
from tests.positions import Position

CROSSING = "- . -\n. . .\n- . -"


def test_it_strikes_with_the_better_odds():
    assert first(Position().give("ned", "crowbar", "baseball-bat").put("A1", walker=2)) == "melee baseball-bat"


def test_it_picks_the_weapon_that_can_kill_a_fatty():
    assert first(Position().give("ned", "baseball-bat", "fire-axe").put("A1", fatty=1)) == "melee fire-axe"


def test_it_shoots_the_runner_before_the_walker():
    position = Position(start="B1").give("ned", "pistol").put("A1", walker=1).put("C1", runner=1)
    assert first(position) == "shoot C1 pistol"


@pytest.mark.parametrize(("weapon", "walkers", "fights"), [("golden-kukri", 2, True), ("crowbar", 5, False)])
def test_it_walks_into_a_fight_only_with_the_odds_on_its_side(weapon, walkers, fights):
    position = Position(start="C1", exit="F1", win=OUT).give("ned", weapon).put("D1", walker=walkers)
    assert (first(position) == "move D1") == fights


def test_it_does_not_end_within_reach_of_a_horde():
    position = Position(start="C1", exit="F1", win=OUT).put("E1", runner=4)
    turn(position)
    assert (position["ned"].health, position["ned"].zone in position.zombies) == (3, False)


def test_it_does_not_end_in_a_spawn_zone():
    position = Position(exit="F1", win=OUT, spawns="D1")
    turn(position)
    assert position["ned"].zone != "D1"


def test_it_walks_away_from_an_abomination():
    position = Position().give("ned", "kukri").put("A1", patient_0=1)
    turn(position)
    assert position["ned"].health == 3


@pytest.mark.parametrize(("skills", "shoots"), [((), False), (("sniper",), True)])
def test_it_holds_fire_when_a_miss_would_hit_a_friend(skills, shoots):
    position = Position(seats=APART).teach("ned", *skills).give("ned", "shotgun").place(amy="B1").put("B1", walker=1)
    assert ("shoot B1 shotgun" in turn(position)) == shoots


def test_it_goes_to_help_a_friend_who_cannot_act():
    position = Position(seats=PAIR).give("ned", "kukri").place(amy="B1").put("B1", walker=2)
    position["amy"].acted = True
    assert turn(position.dice(6, 6))[:2] == ["move B1", "melee kukri"]


def test_it_throws_a_molotov_at_a_horde_but_not_at_a_friend():
    position = Position(seats=APART).give("ned", "molotov").put("B1", fatty=6)
    assert first(position) == "throw B1 molotov"
    assert "throw B1 molotov" not in turn(position.place(amy="B1"))


def test_it_saves_a_molotov_when_one_walker_comes():
    assert "throw B1 molotov" not in turn(Position().give("ned", "molotov").put("B1", walker=1))


def test_it_takes_a_molotov_out_for_an_abomination():
    position = Position().give("ned", "pistol", "pistol", backpack=["molotov"]).put("B1", patient_0=1)
    assert turn(position)[:2] == ["reorganize molotov+pistol", "throw B1 molotov"]


def test_it_reloads_to_fire_again():
    position = Position().give("ned", "sawed-off").put("B1", runner=3).dice(6, 6, 6, 6)
    assert turn(position.do("ned", "shoot", "B1", "sawed-off")) == ["reload sawed-off~empty", "shoot B1 sawed-off"]


@pytest.mark.parametrize(("others", "kills"), [(0, False), (6, True)])
def test_it_passes_up_a_kill_that_would_take_it_alone_to_yellow(others, kills):
    position = Position(seats=APART, start="A1").give("ned", "sniper-rifle").put("D1", walker=1)
    position["ned"].adrenaline, position["amy"].adrenaline = 6, others
    assert (first(position) == "shoot D1 sniper-rifle") == kills


@pytest.mark.parametrize(("others", "eats"), [(0, False), (7, True)])
def test_it_eats_to_catch_up_but_not_to_run_ahead(others, eats):
    position = Position(seats=APART).give("ned", backpack=["water"])
    position["ned"].adrenaline, position["amy"].adrenaline, position["amy"].level = 5, others, int(others >= 7)
    assert (first(position) == "eat water") == eats


def test_it_sprints():
    position = Position(exit="F1", win=OUT).teach("ned", "sprint")
    assert turn(position) == ["move F1", "escape"]


def test_it_charges():
    position = Position().teach("ned", "charge").give("ned", "golden-kukri").put("C1", walker=3)
    assert first(position) == "charge C1"


def test_it_jumps_over_a_horde():
    position = Position(exit="D1", win=OUT).teach("ned", "jump").put("B1", fatty=5)
    assert turn(position) == ["jump C1", "move D1", "escape"]


def test_it_shoves_a_horde_out_of_its_way():
    position = Position(CROSSING, start="B2", exit="C2", win=OUT).teach("ned", "shove").put("B2", fatty=5)
    assert turn(position)[0].startswith("shove")
    assert position.state.ending.won


def test_a_kid_slips_out_of_a_horde():
    position = Position(seats=[["lou"]], exit="C1", win=OUT).put("A1", walker=6)
    assert choose(position.game) == ("lou", "move", ("C1",))
