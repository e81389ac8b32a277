import pytest

from bot.content.document import ContentError
from bot.rules.noise import noise_levels
from tests.positions import HOUSE, Position, box

PAIR = [["ned"], ["amy"]]


def waiting(zone="B1", **keys):
    return Position(seats=PAIR, companions={"Lili": zone}, **keys)


def rallied(**keys):
    return waiting(**keys).do("ned", "move", "B1").do("ned", "rally", "lili")


def test_a_companion_has_no_turn_and_no_cards_but_makes_noise():
    position = waiting(dealt=True)
    assert (position.cards("lili"), noise_levels(position.game)) == (([], []), {"A1": 2, "B1": 1})
    assert "takes no Actions" in position.refusal("lili", "move", "A1")
    assert position.end_round().state.round == 2


def test_rallying_takes_an_action_in_their_zone_and_then_they_follow():
    assert "Lili is in B1" in waiting().refusal("ned", "rally", "lili")
    position = rallied().reopen()
    assert position.actions("ned") == 1
    assert position.do("ned", "move", "C1")["lili"].zone == "C1"


def test_a_companion_with_no_zone_starts_with_a_leader_and_shares_their_movement_skills():
    position = waiting(None).teach("ned", "jump").put("B1", walker=3)
    assert position.do("ned", "jump", "C1")["lili"].zone == "C1"


def test_the_leader_has_the_companions_blue_skill_until_they_are_traded():
    position = rallied().place(amy="B1").give("ned", "pistol", backpack=["water"] * 3).put("D1", walker=1)
    position.give("amy", "pistol", "water", backpack=["water"] * 3)
    assert list(position.options("ned", "shoot")) == ["D1 pistol"]
    position.do("ned", "trade", "amy", "lili", "").do("ned", "end")
    assert (position["lili"].leader, list(position.options("amy", "shoot")), position.questions) == (
        "amy",
        ["D1 pistol"],
        [],
    )


def test_wounds_go_to_others_while_they_can_bear_them():
    position = rallied().place(amy="F1").put("B1", walker=2).end_round()
    assert (position["ned"].health, position["lili"].health, position.state.ending) == (1, 1, None)


def test_any_wound_kills_a_companion_and_loses_the_mission():
    assert "Lili fell to zombies" in waiting().put("B1", walker=1).end_round().state.ending.reason
    position = waiting().give("ned", "pistol").put("B1", walker=1).dice(1).do("ned", "shoot", "B1", "pistol")
    assert "Lili fell to friendly fire" in position.state.ending.reason


def test_a_choice_about_a_lone_companion_goes_to_a_player():
    position = waiting("C1").place(ned="E1", amy="F1").put("D1", walker=1).end_round()
    assert position.questions[0].survivor == "ned"


def test_a_companion_leaves_with_their_leader_and_the_exit_waits_for_the_rally():
    keys = {"exit": "B1", "win": [{"rallied": "all"}, {"escaped": "all"}]}
    assert "Rally Lili" in waiting(**keys).do("ned", "move", "B1").refusal("ned", "escape")
    position = rallied(**keys).do("ned", "escape")
    assert (position["lili"].fate, position.do("amy", "move", "B1").do("amy", "escape").state.ending.won) == (
        "escaped",
        True,
    )


def test_a_companion_does_not_keep_a_building_from_spawning():
    position = Position(
        HOUSE, start="A2", doors="A1-A2", openings="A1-B1", zones={"B1": {"dark": True}}, companions={"Lili": "A1"}
    )
    assert position.give("ned", "crowbar").stack("zombies", 9).do("ned", "open", "A1", "crowbar").zombies == {
        "B1": {"fatty": 1}
    }


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"companions": "Lily"}, "Did you mean lili"),
        ({"companions": "Amy", "survivors": ["Amy"]}, "one of the Survivors"),
        ({"companions": "Amy", "team_size": 12}, "The box has 12"),
        ({"win": {"rallied": "all"}}, "no such Companion"),
        ({"win": {"parked": "A2"}}, "no car"),
        ({"cars": {"A1": "pimpmobile"}}, "keep to the street"),
        ({"survivors": {"Amy": "Aaahh"}}, "cannot be carried"),
    ],
)
def test_a_cast_that_cannot_be_played_is_refused(keys, cause):
    with pytest.raises(ContentError, match=cause):
        box(HOUSE, **keys)
