import pytest

from bot.rules.noise import noise_levels
from tests.positions import Position


def test_making_noise_costs_an_action_and_leaves_a_token():
    position = Position().do("ned", "noise").do("ned", "noise")
    assert (position.tokens, position.actions("ned")) == ({"A1": 2}, 1)


def test_a_zones_noise_is_its_tokens_and_its_survivors():
    position = Position(seats=[["ned", "amy", "doug"]]).place(doug="C1").noise(A1=1, E1=2)
    assert noise_levels(position.game) == {"A1": 3, "C1": 1, "E1": 2}


def test_tokens_stay_where_they_were_made_until_the_end_phase():
    position = Position().do("ned", "noise").do("ned", "move", "B1")
    assert position.tokens == {"A1": 1}
    assert position.end_round().tokens == {}


def test_a_noisy_attack_leaves_one_token_with_the_shooter_whatever_the_dice():
    position = Position().give("ned", "sub-mg", "sub-mg").put("B1", fatty=1)
    assert position.do("ned", "shoot", "B1", "sub-mg*2").tokens == {"A1": 1}


@pytest.mark.parametrize(("weapon", "tokens"), [("chainsaw", {"A1": 1}), ("fire-axe", {}), ("gunblade", {})])
def test_melee_is_silent_but_for_the_chainsaw(weapon, tokens):
    assert Position().give("ned", weapon).put("A1", walker=1).do("ned", "melee", weapon).tokens == tokens


def test_a_beacon_sounds_every_round():
    position = Position(rules={"beacon": {"zone": "E1", "noise": 3}}).noise(E1=1)
    assert noise_levels(position.game)["E1"] == 4
    assert noise_levels(position.end_round().game)["E1"] == 3


def test_a_beacon_sounds_only_between_its_two_flags():
    flags = [{"when": {"round": 2}, "do": {"flag": "on"}}, {"when": {"round": 3}, "do": {"flag": "off"}}]
    position = Position(rules={"beacon": {"zone": "E1", "noise": 3, "after": "on", "until": "off"}}, triggers=flags)
    heard = [noise_levels(position.game).get("E1")]
    heard += [noise_levels(position.end_round().game).get("E1") for _ in range(2)]
    assert heard == [None, 3, None]


@pytest.mark.parametrize(("hiding", "ends_in"), [("A2", "D1"), ("A1", "B1")])
def test_a_beacon_draws_only_the_zombies_that_see_nobody(hiding, ends_in):
    position = Position(". . . . .\n. - - - -", start=hiding, rules={"beacon": {"zone": "E1", "noise": 3}})
    assert position.put("C1", walker=1).end_round().zombies == {ends_in: {"walker": 1}}
