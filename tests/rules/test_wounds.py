from bot.content.rulesets import load_components
from bot.rules.wounds import Wounded
from tests.positions import Position

TEAM = ["ned", "amy", "doug", "elle", "josh", "wanda"]


def health(position):
    return [figure.health for figure in position.state.figures.values()]


def test_each_zombie_deals_one_wound_without_a_roll_and_stays():
    position = Position().give("ned", "pistol").put("A1", fatty=1, patient_0=1).end_round()
    assert position.saw(Wounded) == [Wounded("ned", 2, 1, "zombies")]
    assert (position.zombies, position.cards("ned")[0]) == ({"A1": {"fatty": 1, "patient-0": 1}}, ["pistol"])


def test_the_third_wound_eliminates_and_one_death_loses():
    position = Position(seats=[["ned", "amy"]]).place(amy="F1").put("A1", walker=3).end_round()
    assert (position["ned"].fate, position.state.ending.won) == ("dead", False)
    assert position.state.ending.reason == "Ned fell to zombies in A1."


def test_the_players_share_a_zones_wounds_and_the_default_spreads_them():
    position = Position(seats=[["ned"], ["amy"]]).put("A1", walker=2).end_round()
    assert position.choices == ["ned=1,amy=1", "ned=2", "amy=2"]
    assert health(position.answer("amy=2")) == [3, 1]


def test_a_lethal_share_is_not_offered_while_a_safe_one_exists():
    position = Position(seats=[["ned"], ["amy"]]).put("A1", walker=3).end_round()
    assert set(position.choices) == {"ned=2,amy=1", "ned=1,amy=2"}


def test_the_only_safe_share_is_taken_unasked():
    position = Position(seats=[["ned"], ["amy"]]).put("A1", walker=2)
    position["ned"].health = 1
    assert (health(position.end_round()), position.questions) == ([1, 1], [])


def test_nobody_is_asked_when_a_death_cannot_be_avoided():
    position = Position(seats=[["ned"], ["amy"]]).put("A1", walker=5).end_round()
    assert (sorted(health(position)), position.state.ending.won) == ([0, 1], False)


def test_the_first_in_turn_order_among_the_victims_decides():
    position = Position(seats=[["ned"], ["amy"], ["doug"], ["elle"]]).place(doug="F1").put("A1", walker=1)
    position.state.first_seat = 2
    assert position.end_round().questions[0].survivor == "elle"


def test_a_share_with_too_many_ways_to_list_is_built_a_wound_at_a_time():
    position = Position(seats=[TEAM]).put("A1", walker=4).end_round()
    assert position.choices[1:] == [f"+{name}" for name in TEAM]
    position.answer("+wanda").answer("+wanda")
    assert "+wanda" not in position.choices
    assert health(position.answer("+josh").answer("josh=2,wanda=2")) == [3, 3, 3, 3, 1, 1]


def test_twelve_survivors_share_a_dozen_wounds_evenly_by_default_or_one_at_a_time():
    position = Position(seats=[list(load_components("second").survivor)]).put("A1", walker=12).end_round()
    assert len(position.choices) == 13
    assert sorted(figure.health for figure in position.answer(position.choices[0]).game.team) == [1] * 6 + [2] * 6


def test_among_equals_the_default_spares_a_leader_and_then_the_highest_level():
    position = Position(seats=[["ned", "amy", "doug"]], companions={"Lili": "A1"}).do("ned", "rally", "lili")
    position["amy"].level = 1

    assert position.twin().put("A1", walker=1).end_round().choices[0] == "doug=1"
    assert position.put("A1", walker=2).end_round().choices[0] == "amy=1,doug=1"
