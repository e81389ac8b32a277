import pytest

from bot.engine.verbs import Action
from bot.rules.combat import attack_of
from bot.rules.odds import odds
from bot.rules.steam.bottles import Bottles
from bot.rules.western.spawn_tokens import SpawnTokens
from tests.frontier import NOTHING, noise, plain, settle

BOTTLE = "steam-bottle"
SPAWNS = {"A1": "starting", "C1": "mobile", "E1": "abomination"}


def mined(zone="B1", gun="winchester", **keys):
    position = plain(**keys).give("henry", gun, backpack=[BOTTLE]).place(jeb="F1")
    return position.do("henry", "plant", zone)


def blow_up(position, zone):
    """Have Henry set a bottle off from the next Zone, as often as the test likes."""
    position.place(henry=chr(ord(zone[0]) + 1) + "1").give("henry", "winchester", backpack=[BOTTLE])
    position.state.turns = []
    return settle(position.do("henry", "plant", zone).dice(6, 6).do("henry", "detonate", zone, "winchester"))


def spawns(position):
    return [token.zone for token in position.game.get(SpawnTokens).tokens]


def test_a_bottle_goes_down_within_range_one_for_an_action_and_for_good():
    assert list(plain().give("henry", backpack=[BOTTLE]).options("henry", "plant")) == ["A1", "B1"]
    position = mined()
    assert (position.cards("henry"), position.actions("henry")) == ((["winchester"], []), 2)


def test_one_hit_on_it_kills_everything_for_the_shooters_adrenaline_and_is_a_boom():
    position = mined().put("B1", brute=1, runner=1, steam_monster=1).dice(1, 3)
    settle(position.do("henry", "detonate", "B1", "winchester"))
    assert (position.zombies, position["henry"].adrenaline, noise(position)) == ({}, 7, ("Boom", "B1"))
    assert position.game.get(Bottles).placed == ()


def test_it_kills_survivors_too():
    assert mined().place(jeb="B1").dice(6, 6).do("henry", "detonate", "B1", "winchester")["jeb"].fate == "dead"


def test_a_miss_leaves_it_and_can_hit_a_friend():
    position = mined(gun="old-timer").place(jeb="B1").put("B1", walker=1).dice(1)
    position.do("henry", "detonate", "B1", "old-timer")
    assert (len(position.game.get(Bottles).placed), position["jeb"].health) == (1, 1)


def test_a_shot_at_the_zombies_around_it_leaves_it():
    position = mined().put("B1", walker=5).dice(6, 6).do("henry", "shoot", "B1", "winchester")
    assert (len(position.game.get(Bottles).placed), position.zombies) == (1, {"B1": {"walker": 3}})


def test_it_must_be_in_the_weapons_range():
    assert mined("A1").options("henry", "detonate") == {}


def test_the_odds_are_all_or_nothing():
    position = mined().put("B1", walker=4, bowler_hat=1)
    chances = odds(position.game, attack_of(position.game, Action("henry", "detonate", ("B1", "winchester"))))
    assert dict(chances.kills.items()) == pytest.approx({0: 1 / 9, 5: 8 / 9})


def test_a_blast_moves_no_spawn_token_without_the_missions_rule():
    assert spawns(blow_up(plain(spawns=SPAWNS), "C1")) == ["A1", "C1", "E1"]


def test_blowing_steam_herds_the_tokens_and_only_then_destroys_them():
    position = plain(spawns=SPAWNS, rules="blowing-steam", win={"destroyed": "all"}).place(jeb="F1")
    assert spawns(blow_up(position.stack("zombies", *NOTHING), "A1")) == ["A1", "C1", "E1"]
    assert spawns(blow_up(blow_up(position, "C1"), "E1")) == ["A1"] * 3
    assert position.state.ending is None
    assert (spawns(blow_up(position, "A1")), position.state.ending.won) == ([], True)


def test_they_cannot_be_destroyed_while_a_card_is_left():
    keys = {"rules": "blowing-steam", "cards": {"Deed": {"zone": "F1", "text": "Hm."}}}
    assert spawns(blow_up(plain(spawns={"A1": "starting"}, **keys).place(jeb="F1"), "A1")) == ["A1"]
