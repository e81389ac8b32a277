import pytest

from tests.positions import Position

ALL = ["patient-0", "hobomination", "abominacop", "abominawild"]
CANNON = {"name": "Cannon", "ranged": {"range": [0, 1], "dice": 1, "accuracy": 2, "damage": 3}}


def test_the_card_places_the_top_abomination():
    position = Position(spawns="F1").stack("zombies", 35).stack("abomination", "abominacop", "patient-0").end_round()
    assert position.zombies == {"F1": {"abominacop": 1}}
    assert position.state.decks["abomination"].pile == ("patient-0",)


def test_a_second_card_activates_the_one_on_the_board():
    position = Position(spawns=["F1", "E1"]).stack("zombies", 35, 36).stack("abomination", *ALL).end_round()
    assert position.zombies == {"E1": {"patient-0": 1}}


def test_the_easier_cards_bring_none_at_blue():
    assert Position(spawns="F1").stack("zombies", 17).end_round().zombies == {}


@pytest.mark.parametrize("kind", ALL)
def test_it_takes_damage_three_gives_five_adrenaline_and_goes_back_into_its_deck(kind):
    position = Position(zombies={"B1": {kind: 1}}, pieces={"cards": [CANNON]}).give("ned", "shotgun", "cannon")
    assert kind not in position.state.decks["abomination"].pile
    assert position.dice(6, 6).do("ned", "shoot", "B1", "shotgun").zombies == {"B1": {kind: 1}}
    position.dice(6).do("ned", "shoot", "B1", "cannon")
    assert (position.zombies, position["ned"].adrenaline) == ({}, 5)
    assert sorted(position.state.decks["abomination"].pile) == sorted(ALL)


@pytest.mark.parametrize(("kind", "left"), [("patient-0", {"walker": 1}), ("abominacop", {"fatty": 1, "walker": 1})])
def test_an_abomination_shares_the_fattys_rank_but_the_abominacop_comes_first(kind, left):
    position = Position().give("ned", "shotgun").put("B1", fatty=1, walker=1, **{kind: 1}).dice(6, 6)
    assert position.do("ned", "shoot", "B1", "shotgun").zombies == {"B1": {kind: 1, **left}}


def test_the_shooter_chooses_between_an_abomination_and_a_fatty():
    position = Position(pieces={"cards": [CANNON]}).give("ned", "cannon").put("B1", fatty=1, patient_0=1).dice(6)
    assert position.do("ned", "shoot", "B1", "cannon").choices == ["patient-0=1", "fatty=1"]


def test_nobody_fights_in_the_hobominations_zone():
    position = Position().give("ned", "gunblade", "molotov").put("A1", hobomination=1, walker=1).put("B1", walker=1)
    assert [position.options("ned", verb) for verb in ("melee", "shoot", "throw")] == [{}, {}, {}]
    assert position.options("ned", "move") == {"B1": 3}


def test_a_molotov_kills_the_abominawild_and_nothing_else():
    position = Position(seats=[["ned", "amy"]], zombies={"B1": {"Abominawild": 1, "Walker": 2}}).place(amy="B1")
    position.give("ned", "molotov").do("ned", "throw", "B1", "molotov")
    assert (position.zombies, position["amy"].health, position["ned"].adrenaline) == ({"B1": {"walker": 2}}, 3, 5)
