import pytest

from tests.frontier import next_round, plain, settle, town


def bounties(position):
    return 6 - len(settle(position).state.decks["bounty"].pile)


def blast(position, **horde):
    return position.give("henry", "dynamite").put("B1", **horde).do("henry", "throw", "B1", "dynamite")


@pytest.mark.parametrize(("colour", "taken"), [("red", 1), ("blue", 0)])
def test_a_red_objective_brings_a_bounty_weapon(colour, taken):
    position = plain(objectives={"A1": colour}).do("henry", "take")
    assert (bounties(position), len(position["henry"].hands), position["henry"].adrenaline) == (taken, taken, 5)


@pytest.mark.parametrize(
    ("horde", "taken"),
    [({"walker": 5}, 0), ({"walker": 6}, 1), ({"bowler_hat": 1}, 1), ({"bowler_hat": 1, "brute": 5}, 2)],
)
def test_killing_an_abomination_or_six_at_once_is_a_feat(horde, taken):
    assert bounties(blast(plain(), **horde)) == taken


def test_a_feat_is_rewarded_once_in_a_mission():
    assert bounties(blast(next_round(settle(blast(plain(), walker=6))), walker=6)) == 1


@pytest.mark.parametrize(
    ("keys", "zone"),
    [({"corpse_piles": {"A1": "active"}}, "A1"), ({"spawns": {"F2": "starting", "B2": "mobile"}}, "B2")],
)
def test_so_is_the_first_good_use_of_holy_water(keys, zone):
    assert bounties(town(**keys).give("henry", "holy-water").do("henry", "sprinkle", zone, "holy-water")) == 1


def test_a_discarded_bounty_or_first_weapon_is_never_found_by_a_search():
    position = plain(objectives={"A1": "red"}, dealt=True).stack("bounty", "revolium-pistol").do("henry", "take")
    deck = position.state.decks["equipment"]
    settle(position).do("henry", "discard", "revolium-pistol").do("henry", "discard", "pan")
    assert position.state.decks["equipment"] == deck
