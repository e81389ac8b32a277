import pytest

from bot.rules.activation import ZombiesAttacked, ZombiesMoved
from tests.positions import HOUSE, Position

# A Survivor in A2 is out of sight of everything but A1.
ALLEY = ". . . . . .\n. - - - - -"
BLOCK = ". . .\n. - .\n. . ."
TRIO = [["ned", "amy", "doug"]]


def test_a_zombie_that_arrives_does_not_attack_with_the_same_action():
    position = Position().put("B1", walker=1).put("E1", fatty=1).end_round()
    assert (position.zombies, position["ned"].health) == ({"A1": {"walker": 1}, "D1": {"fatty": 1}}, 3)


def test_all_attacks_come_before_all_moves():
    position = Position().put("B1", walker=1).put("A1", fatty=1).end_round()
    assert [type(event) for event in position.saw((ZombiesAttacked, ZombiesMoved))] == [ZombiesAttacked, ZombiesMoved]
    assert position["ned"].health == 2


def test_a_column_of_zombies_moves_one_zone_each():
    position = Position().put("E1", walker=1).put("D1", walker=2).put("C1", walker=3).end_round()
    assert position.zombies == {"D1": {"walker": 1}, "C1": {"walker": 2}, "B1": {"walker": 3}}


def test_a_survivor_in_sight_beats_any_noise():
    assert Position().noise(F1=5).put("D1", walker=1).end_round().zombies == {"C1": {"walker": 1}}


def test_of_survivors_in_sight_the_noisiest_zone_wins_however_far():
    position = Position(seats=TRIO).place(amy="F1", doug="F1").put("B1", walker=1)
    assert position.end_round().zombies == {"C1": {"walker": 1}}


def test_tokens_count_towards_the_noisiest_zone_in_sight():
    position = Position(seats=TRIO).place(amy="F1", doug="F1").noise(A1=2).put("E1", walker=1)
    assert position.end_round().zombies == {"D1": {"walker": 1}}


@pytest.mark.parametrize(("tokens", "ends_in"), [({}, "B1"), ({"F1": 2}, "D1"), ({"C1": 2}, "C1")])
def test_a_zombie_that_sees_nobody_goes_to_the_noisiest_zone_and_stays_there(tokens, ends_in):
    position = Position(ALLEY, start="A2").noise(**tokens).put("C1", walker=1)
    assert position.end_round().zombies == {ends_in: {"walker": 1}}


def test_zombies_with_no_open_path_stay_still():
    position = Position(HOUSE, doors="A1-A2").put("D2", runner=1).put("A2", fatty=1).end_round()
    assert position.zombies == {"D2": {"runner": 1}, "A2": {"fatty": 1}}


def test_zombies_take_the_shortest_open_path_round_a_closed_door():
    position = Position(HOUSE, doors="A1-A2", openings=["A1-B1", "B1-B2"]).put("A2", walker=1)
    assert position.end_round().zombies == {"B2": {"walker": 1}}


def test_a_tied_destination_that_cannot_be_reached_is_ignored():
    position = Position(HOUSE, doors="A1-A2").noise(D2=1).put("B2", walker=2)
    assert position.end_round().zombies == {"C2": {"walker": 2}}


def test_each_kind_splits_evenly_between_equal_routes():
    # The rulebook's example. The Runner's second Action takes it on along its side.
    position = Position(BLOCK).put("C3", walker=4, fatty=3, runner=1).end_round()
    first = sorted((event.horde for event in position.saw(ZombiesMoved) if event.action == 1), key=len)
    assert first == [{"walker": 2, "fatty": 1}, {"walker": 2, "fatty": 2, "runner": 1}]


def test_zombies_split_between_equally_noisy_destinations_at_any_distance():
    position = Position(seats=[["ned", "amy"]]).place(amy="F1").put("C1", walker=2).end_round()
    assert position.zombies == {"B1": {"walker": 1}, "D1": {"walker": 1}}


def test_routes_that_share_a_first_step_count_as_one():
    position = Position(". . . . . .\n. - - - - -", seats=TRIO).place(amy="E1", doug="F1").put("C1", walker=6)
    assert position.end_round().zombies == {"B1": {"walker": 3}, "D1": {"walker": 3}}


def test_an_odd_zombie_goes_farthest_from_the_survivors_unasked():
    position = Position(seats=[["ned", "amy"]]).place(amy="F1").put("C1", walker=3).end_round()
    assert (position.questions, position.zombies) == ([], {"B1": {"walker": 1}, "D1": {"walker": 2}})


def test_the_threatened_player_directs_an_odd_zombie_that_could_reach_them():
    position = Position(seats=[["ned"], ["amy"]]).place(amy="F1").put("E1", walker=3).end_round()
    assert (position.questions[0].survivor, position.choices) == ("amy", ["D1=1", "F1=1"])
    assert position.answer("F1=1").zombies == {"D1": {"walker": 1}, "F1": {"walker": 2}}


@pytest.mark.parametrize(
    ("start", "ends_in", "health"), [("D1", "B1", 3), ("C1", "A1", 3), ("B1", "A1", 2), ("A1", "A1", 1)]
)
def test_a_runner_has_two_actions(start, ends_in, health):
    position = Position().put(start, runner=1).end_round()
    assert (position.zombies, position["ned"].health) == ({ends_in: {"runner": 1}}, health)


def test_a_runner_judges_its_second_action_afresh():
    position = Position(". . . .\n- . - -", start="B2").noise(D1=5).put("A1", runner=1)
    assert position.end_round().zombies == {"B2": {"runner": 1}}


def test_runners_act_again_only_after_every_first_action():
    position = Position().put("D1", runner=1).put("F1", walker=1).end_round()
    assert [(event.origin, event.action) for event in position.saw(ZombiesMoved)] == [("D1", 1), ("F1", 1), ("C1", 2)]
