import pytest

from bot.chronicles.combat import assault, hordes
from bot.chronicles.combat.glance import glance
from bot.chronicles.naming import RuleError
from tests.chronicles.combat.fights import Brawl, foes, rolled


def home(*gear, names=("Ann",), **sheet):
    fight = Brawl()
    for name in names:
        fight.add(name, *gear, **sheet)
    return fight


def crowds(fight):
    return sorted((pack.at, pack.name, len(pack.health)) for pack in glance(fight.game).packs)


def openings(fight):
    return [opening.hp for opening in fight.game.shelter.openings]


def test_zombies_split_evenly_and_batter_their_openings():
    fight = home()
    fight.besiege(foes("walker", 3) + foes("brute", 1), "door", "window")
    assert crowds(fight) == [("Door 1", "Brute", 1), ("Door 1", "Walker", 1), ("Window 2", "Walkers", 2)]
    fight.end("ann")
    assert (openings(fight), fight.game["ann"].hp) == ([12, 3], 4)


def test_runners_batter_twice():
    fight = home()
    fight.besiege(foes("runner", 2), "door")
    assert openings(fight) == [13]
    assert "Door 1 takes 2 damage (11/15)." in fight.end("ann")


def test_a_large_shelter_can_face_every_kind_at_every_opening():
    fight = home()
    packs = [pack for kind in ("walker", "ratz", "brute", "abomination") for pack in foes(kind, 10)]
    fight.besiege(packs, *["door"] * 10)
    assert len(crowds(fight)) == 40


def test_two_a_round_attack_through_a_window_and_nobody_through_a_door():
    fight = home("fire-axe", names=("Ann", "Bob", "Cat"))
    fight.besiege(foes("walker", 8), "door", "window")
    assert fight.labels("cat")[:2] == ["Attack with Fire Axe through Window 2 (5 dice)", "End turn"]
    fight.roll("ann", "Attack", 1)
    fight.roll("bob", "Attack", 1)
    assert not fight.option("cat", "Attack")
    fight.end("cat")
    assert crowds(fight) == [("Door 1", "Walkers", 4), ("Window 2", "Walkers", 2)]
    assert fight.option("cat", "Attack")


def test_a_survivor_keeps_to_one_window_for_a_round():
    fight = home("fire-axe", skills=["bloodlust"])
    fight.besiege(foes("walker", 4), "window", "window")
    fight.roll("ann", "Attack with Fire Axe through Window 2")
    assert fight.labels("ann")[:2] == ["Attack with Fire Axe through Window 2 (5 dice)", "End turn"]


def test_a_shooting_point_takes_two_shooters_with_any_gun():
    fight = home("sniper-rifle", names=("Ann", "Bob", "Cat"))
    fight.besiege(foes("walker", 4), "door", assets=["shooting-point"])
    assert not fight.option("ann", "Attack with Bare hands")
    fight.roll("ann", "Attack with Sniper Rifle at the crowd by Door 1", 1)
    fight.roll("bob", "Attack", 1)
    assert (fight.enemies, fight.option("cat", "Attack")) == ("2 Walkers", None)


def test_a_molotov_through_a_window_burns_only_that_crowd():
    fight = home("molotov")
    fight.besiege(foes("walker", 4), "door", "window")
    fight.choose("ann", "Draw Molotov")
    fight.roll("ann", "Throw", 1)
    assert (crowds(fight), fight.game["ann"].hp) == ([("Door 1", "Walkers", 2)], 4)


@pytest.mark.parametrize(("opening", "inside"), [("door", 15), ("window", 5)])
def test_a_broken_opening_admits_so_much_strength_a_round(opening, inside):
    fight = home(grit=30)
    fight.besiege(foes("walker", 20), opening)
    assert f"{inside} Walkers come in through" in fight.end("ann")
    assert fight.game["ann"].hp == 32
    fight.end("ann")
    assert fight.game["ann"].hp == 32 - inside


def test_its_own_crowd_comes_in_first_and_then_the_others():
    fight = home()
    fight.besiege(foes("brute", 3) + foes("walker", 1), "door", "window")
    fight.game.shelter.openings[1].hp = 1
    fight.end("ann")
    assert crowds(fight) == [("", "Brutes", 2), ("", "Walker", 1), ("Door 1", "Brute", 1)]


def test_the_alarm_stops_surprise_and_buys_a_round():
    fight = home()
    fight.besiege(foes("runner", 2), "door", assets=["security-alarm"], surprised=True)
    assert (openings(fight), fight.game.fight.surprised) == ([15], False)
    fight.end("ann")
    assert (fight.round, openings(fight)) == (2, [13])


@pytest.mark.parametrize(("assets", "dark"), [([], True), (["generator"], False)])
def test_the_generator_keeps_the_dark_out(assets, dark):
    fight = home()
    fight.besiege(foes("walker", 1), "door", assets=assets, dark=2)
    assert glance(fight.game).dark == dark


def test_afterwards_a_head_destroys_an_asset():
    fight = home()
    fight.besiege(foes("walker", 1), "window", assets=["library", "workshop"])
    fight.roll("ann", "Attack", 1, then=(1, 2))
    assert fight.game.shelter.assets == ["workshop"]


def breached(*assets):
    fight = home()
    fight.besiege(foes("walker", 1), "window", assets=assets)
    fight.game.shelter.openings[0].hp = 1
    assert not fight.option("ann", "Escape")
    fight.end("ann")
    return fight


def test_after_a_breach_each_asset_rolls_twice_and_with_none_left_the_shelter_is_lost():
    fight = breached("library")
    assert "Library is destroyed (rolled 2 and 1).\nHome is lost." in fight.roll("ann", "Attack", 1, then=(2, 1))
    assert fight.game.shelter is None


def test_the_secret_exit_takes_one_success_and_abandons_the_shelter():
    fight = breached("secret-exit")
    fight.choose("ann", "Escape", rolled(4))
    assert fight.place("ann") == "contact"
    fight.choose("ann", "Escape", rolled(4, 1))
    assert (fight.game.fight, fight.game.shelter, fight.game["ann"].hp) == (None, None, 4)


def test_the_garage_takes_no_roll():
    fight = breached("garage")
    assert "Home is lost" in fight.choose("ann", "Get away in the car")


def test_an_assault_needs_the_survivors_at_home():
    fight = breached("garage")
    fight.game.fight, fight.game.district = None, "downtown"
    with pytest.raises(RuleError, match="not at Home"):
        fight.do(assault.begin, foes("walker", 1), hordes.Staging())


def test_one_tap_waits_behind_a_door_until_it_gives_way():
    fight = home()
    fight.besiege(foes("walker", 4), "door")
    told = fight.choose("ann", "Wait for them")
    assert (told.count("waits for them"), fight.round, openings(fight)) == (1, 5, [0])
    assert fight.labels("ann")[0].startswith("Attack")
