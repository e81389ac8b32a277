"""Spawn tokens, Corpse Piles and Holy Water."""

import pytest

from bot.rules.spawning import ZombieCardDrawn, active_spawns
from tests.frontier import ABOMINATION, NOTHING, ONE_BRUTE, ONE_WALKER, lost_because, noise, plain, settle, town

HOLY = "holy-water"


def drawn_for(position, *cards):
    """Return the Zones that draw a card in this round's Spawn Step."""
    position.stack("zombies", *cards, *NOTHING, *ONE_WALKER).end_round()
    return [event.zone for event in position.saw(ZombieCardDrawn)]


def sprinkle(position, zone, card=HOLY):
    return settle(position.give("henry", card).do("henry", "sprinkle", zone, card))


def test_the_starting_token_draws_first_and_an_abomination_token_sleeps():
    assert drawn_for(plain(spawns={"D1": "mobile", "E1": "abomination", "F1": "starting"})) == ["F1", "D1"]


def test_an_abomination_wakes_its_tokens_and_those_still_to_come_draw_at_once():
    position = plain(spawns={"F1": "starting", "C1": "abomination", "D1": "mobile", "E1": "abomination"})
    assert drawn_for(position, ONE_BRUTE, ABOMINATION) == ["F1", "D1", "E1"]
    assert active_spawns(position.game) == ["F1", "C1", "D1", "E1"]


def test_they_sleep_again_once_it_is_dead():
    position = plain(spawns={"F1": "abomination"}).put("B1", bowler_hat=1)
    assert active_spawns(position.game) == ["F1"]
    assert active_spawns(sprinkle(position, "B1").game) == []


def test_a_second_abomination_card_activates_the_one_in_play():
    position = plain(spawns={"F1": "starting"}).put("E1", bowler_hat=1)
    drawn_for(position, ABOMINATION)
    assert position.zombies == {"C1": {"bowler-hat": 1}}


def test_running_out_of_miniatures_brings_an_abomination_and_no_extra_activation():
    position = plain(spawns={"F1": "starting"}).put("E1", brute=16).stack("abomination", "steam-monster")
    drawn_for(position, ONE_BRUTE)
    assert position.zombies == {"D1": {"brute": 16}, "F1": {"steam-monster": 1}}


@pytest.mark.parametrize(("rules", "cards"), [([], range(1, 38)), ({"zombie-deck": {"cards": "easy"}}, range(34, 71))])
def test_the_deck_is_the_boxs_unless_the_gentler_one_is_asked_for(rules, cards):
    assert sorted(map(int, plain(rules=rules).state.decks["zombies"].pile)) == list(cards)


def test_entering_a_building_draws_no_card_but_wakes_its_piles_which_draw_last():
    position = town(spawns={"F2": "starting"}, corpse_piles=["C1", "E1"]).do("henry", "move", "A1")
    assert position.zombies == {}
    assert drawn_for(position.place(jeb="A1")) == ["F2", "C1"]


@pytest.mark.parametrize(
    ("keys", "active"),
    [
        ({"corpse_piles": {"C1": "inactive"}}, []),
        ({"corpse_piles": ["C1"], "start": "B1"}, []),
        ({"corpse_piles": {"E1": "active"}}, ["E1"]),
    ],
)
def test_a_pile_is_as_the_mission_says_and_never_wakes_where_the_team_starts(keys, active):
    assert active_spawns(town(**keys).do("henry", "move", "A1").game) == active


def test_the_seventh_active_token_loses():
    spawns = {"F2": "starting", "E2": "mobile", "D2": "mobile", "C2": "mobile"}
    assert town(spawns=spawns, corpse_piles=["B1", "C1"]).do("henry", "move", "A1").state.ending is None
    position = town(spawns=spawns, corpse_piles=["A1", "B1", "C1"]).do("henry", "move", "A1")
    assert lost_because(position).startswith("7 Spawn tokens are active")


def test_an_abomination_that_wakes_the_seventh_loses_too():
    spawns = {"F2": "starting", "E2": "mobile", "D2": "abomination", "C2": "abomination"}
    position = town(spawns=spawns, corpse_piles=dict.fromkeys(["A1", "B1", "C1"], "active"))
    drawn_for(position, ABOMINATION)
    assert lost_because(position).startswith("7 Spawn tokens are active")


def test_holy_water_makes_a_pile_safe_for_good_and_in_silence():
    position = sprinkle(town(corpse_piles=["B1"]).do("henry", "move", "A1"), "B1")
    assert (noise(position), HOLY in position.cards("henry")[0]) == (("Bang", "A2"), False)
    assert active_spawns(position.do("henry", "move", "B1").game) == []


def test_a_mobile_token_is_sent_to_the_starting_one_and_goes_on_drawing():
    position = sprinkle(plain(spawns={"F1": "starting", "B1": "mobile"}), "B1")
    assert drawn_for(position) == ["F1", "F1"]


def test_it_kills_an_abomination_and_harms_nobody_else():
    position = sprinkle(plain().place(jeb="B1").put("B1", steam_monster=1, walker=2), "B1")
    assert (position.zombies, position["henry"].adrenaline, position["jeb"].health) == ({"B1": {"walker": 2}}, 5, 2)


def test_it_is_not_offered_where_it_would_do_nothing():
    position = plain(spawns={"A1": "starting", "B1": "abomination", "C1": "mobile"}).put("B1", walker=1)
    assert position.give("henry", HOLY).options("henry", "sprinkle") == {}


def test_dynamite_leaves_a_token_where_it_is():
    position = plain(spawns={"F1": "starting", "B1": "mobile"}).give("henry", "dynamite").put("B1", walker=1)
    assert active_spawns(position.do("henry", "throw", "B1", "dynamite").game) == ["F1", "B1"]
