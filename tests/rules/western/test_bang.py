"""The Noise token, and where it sends the zombies."""

import pytest

from tests.frontier import frontier, next_round, noise, plain, town

CROSS = """
- - . - - -
. . . . . .
"""


def shooter(gun):
    return plain().place(henry="C1").give("henry", gun).put("D1", walker=9).dice(*[6] * 5)


def test_it_begins_with_the_team_unless_the_mission_says_otherwise():
    assert (noise(plain(start="B1")), noise(plain(bang="F1"))) == (("Bang", "B1"), ("Bang", "F1"))


@pytest.mark.parametrize(("gun", "token"), [("old-timer", ("Bang", "C1")), ("mas-troubleshooter", ("Boom", "C1"))])
def test_a_gun_brings_it_to_the_shooter(gun, token):
    assert noise(shooter(gun).do("henry", "shoot", "D1", gun)) == token


def test_a_silent_weapon_leaves_it_and_making_noise_fetches_it():
    position = shooter("pan").put("C1", walker=1).do("henry", "melee", "pan")
    assert (noise(position), noise(position.do("henry", "noise"))) == (("Bang", "A1"), ("Bang", "C1"))
    assert position.refusal("henry", "noise") == "The Bang token is here already."


def test_dynamite_booms_where_it_lands_and_no_bang_moves_a_boom():
    position = shooter("dynamite").give("henry", "dynamite", "old-timer").put("B1", walker=1)
    position.put("D1", walker=1).do("henry", "throw", "D1", "dynamite").do("henry", "shoot", "B1", "old-timer")
    assert noise(position) == ("Boom", "D1")
    assert "drowns any Bang" in position.refusal("henry", "noise")


def test_a_boom_fades_where_it_is_and_then_goes_to_the_largest_group():
    position = frontier(team=["henry", "jeb", "nora"]).place(henry="C1").give("henry", "dynamite").put("D1", walker=1)
    position.do("henry", "throw", "D1", "dynamite")
    assert [noise(next_round(position)) for _ in range(2)] == [("Bang", "D1"), ("Bang", "A1")]


def test_companions_count_towards_the_largest_group():
    assert noise(next_round(plain(companions={"Nora": "F1"}).place(jeb="F1"))) == ("Bang", "F1")


def test_the_players_settle_a_tie_and_by_default_it_stays():
    position = plain(bang="F1").place(jeb="F1").end_round()
    assert position.choices == ["F1", "A1"]
    assert noise(position.answer("A1")) == ("Bang", "A1")


def test_zombies_that_see_nobody_go_to_the_token_and_not_to_the_survivors():
    position = town(bang="F2").place(henry="C1", jeb="C1").put("C2", walker=1)
    assert list(next_round(position).zombies) == ["D2"]


@pytest.mark.parametrize(
    ("token", "nora", "step"),
    [("A2", "F2", "B2"), ("C1", "F2", "D2"), ("C1", "A2", "B2")],
    ids=["the token", "the larger group", "the larger group, the other way"],
)
def test_of_those_in_sight_they_prefer(token, nora, step):
    position = frontier(CROSS, ["henry", "jeb", "nora"], start="A2", bang=token).place(jeb="F2", nora=nora)
    assert list(next_round(position.put("C2", walker=1)).zombies) == [step]


def test_of_equal_groups_they_prefer_the_nearer():
    position = plain(CROSS, start="A2", bang="C1").place(jeb="F2").put("D2", walker=2)
    assert next_round(position).zombies == {"E2": {"walker": 2}}


def test_a_racket_is_a_boom_at_the_start_of_each_round_until_its_flag():
    hush = {"when": {"entered": "B1"}, "do": {"flag": "hush"}}
    position = plain(rules={"racket": {"zone": "F1", "until": "hush"}}, triggers=hush)
    assert [noise(position), noise(next_round(position))] == [("Boom", "F1")] * 2
    assert noise(next_round(position.do("henry", "move", "B1"))) == ("Bang", "F1")
