import pytest

from bot.rules.classic.breeds.vips import Collections
from bot.rules.horde import spare_miniatures
from bot.rules.spawning import ZombiesPlaced
from tests.classic import activate, classic, draw, told
from tests.frontier import kills, settle


def alone(rules, drawing=". . . . . .", **keys):
    return classic(drawing, team=["amy"], rules=rules, **keys)


def strike(position, weapon, *dice):
    return settle(position.give("amy", weapon).dice(*dice).do("amy", "melee", weapon))


def shoot(position, weapon, zone, *dice):
    return settle(position.give("amy", weapon).dice(*dice).do("amy", "shoot", zone, weapon))


def test_berserkers_die_to_blades_but_not_to_shots_and_shield_those_behind():
    assert kills(shoot(alone("berserkers").put("B1", berserker_walker=1, runner=1), "shotgun", "B1", 6, 6)) == 0
    assert kills(strike(alone("berserkers").put("A1", berserker_walker=1), "pan", 6)) == 1


def test_a_car_kills_berserkers():
    position = alone("berserkers", cars={"A1": "police car"}).put("B1", berserker_walker=1).dice(4)
    assert kills(position.do("amy", "get-in", "police-car", "driver").do("amy", "drive", "B1", "")) == 1


@pytest.mark.parametrize(("start", "end"), [("F1", "D1"), ("C1", "A1"), ("B1", "A1")])
def test_the_berserker_abomination_moves_two_zones_and_does_not_attack_after(start, end):
    position = activate(alone("berserkers").put(start, berserker_abomination=1))
    assert (list(position.zombies), position["amy"].health) == ([end], 2)


def test_a_fatty_is_escorted_by_its_own_family():
    assert draw(alone("berserkers"), 85, "F1").zombies == {"F1": {"berserker-fatty": 1, "berserker-walker": 2}}


def test_each_toxic_zombie_killed_up_close_wounds_its_killer_alone():
    position = strike(classic(rules="toxic").put("A1", toxic_walker=2), "katana", 6, 6)
    assert (position["amy"].fate, position["doug"].health, position["amy"].adrenaline) == ("dead", 2, 2)


@pytest.mark.parametrize(("zone", "health"), [("A1", 1), ("B1", 2)])
def test_a_shot_is_sprayed_only_at_range_0(zone, health):
    assert shoot(alone("toxic").put(zone, toxic_walker=1), "pistol", zone, 6)["amy"].health == health


def test_neither_a_gas_mask_nor_a_driver_is_sprayed():
    masked = alone("toxic").give("amy", "pan", backpack=["gas-mask"]).put("A1", toxic_walker=1).dice(6)
    assert masked.do("amy", "melee", "pan")["amy"].health == 2
    driving = alone("toxic", cars={"A1": "police car"}).do("amy", "get-in", "police-car", "driver")
    driving.put("A1", toxic_walker=1).dice(6).do("amy", "drive", "B1", "")
    assert (kills(driving), driving["amy"].health) == (1, 2)


def test_the_toxic_abomination_turns_standard_zombies_while_figures_last():
    position = alone(["toxic", "berserkers"], ". - . - .").put("E1", toxic_fatty=3)
    position.put("C1", toxic_abomination=1, walker=2, fatty=2, berserker_walker=1).end_round()
    turned = {"toxic-abomination": 1, "toxic-walker": 2, "toxic-fatty": 1, "fatty": 1, "berserker-walker": 1}
    assert position.zombies["C1"] == turned


@pytest.mark.parametrize(
    ("dice", "left"),
    [
        ((6, 1, 1), {"skinner-walker": 1, "crawler": 1}),
        ((6, 6, 1), {"crawler": 1}),
        ((6, 6, 2), {}),
        ((1, 1, 1), {"skinner-walker": 2}),
    ],
)
def test_each_1_leaves_a_crawler_of_a_skinner_killed_in_that_roll(dice, left):
    position = strike(alone("skinners").put("A1", skinner_walker=2), "sword", *dice)
    assert position.zombies.get("A1", {}) == left
    assert position["amy"].adrenaline == dice.count(6)


def test_a_bonus_does_not_remove_a_1_but_la_guillotine_leaves_no_crawler():
    skilled = alone("skinners").teach("amy", "1-to-dice-roll-melee").put("A1", skinner_walker=1)
    assert strike(skilled, "katana", 6, 1).zombies == {"A1": {"crawler": 1}}
    assert strike(alone("skinners").put("A1", skinner_walker=1), "la-guillotine", 6, 1, 1, 1).zombies == {}


def test_a_zone_that_a_crawler_is_about_to_join_is_not_cleared():
    position = alone("skinners", zombies={"A1": {"Skinner Walker": 1}}, win={"cleared": "A1"})
    assert not strike(position, "katana", 6, 1).state.ending


def test_no_weapon_harms_the_a_bomb():
    assert kills(strike(alone("skinners").put("A1", a_bomb_abomination=1), "concrete-saw", 6, 6, 6)) == 0


def test_the_a_bomb_drags_in_those_at_range_1_after_it_moves_even_through_a_fence():
    position = activate(alone("skinners", fences="A1-B1").put("C1", a_bomb_abomination=1))
    assert (position["amy"].zone, position["amy"].health) == ("B1", 2)
    assert "Amy **is dragged in by the A-Bomb**: A1 → B1" in told(position)


def test_the_a_bomb_cannot_grab_someone_in_a_car():
    position = alone("skinners", cars={"A1": "police car"}).do("amy", "get-in", "police-car", "driver")
    assert activate(position.put("C1", a_bomb_abomination=1))["amy"].zone == "A1"


@pytest.mark.parametrize(("start", "end", "health"), [("F1", "C1", 2), ("C1", "A1", 1)])
def test_dogz_have_three_actions(start, end, health):
    position = activate(alone("dogz").put(start, dogz=1))
    assert (list(position.zombies), position["amy"].health) == ([end], health)


@pytest.mark.parametrize(("start", "end"), [("F1", "C1"), ("D1", "A1"), ("B1", "A1")])
def test_crowz_fly_three_zones_over_walls_with_their_one_action(start, end):
    position = activate(alone("crowz", "a b c . . .").put(start, crowz=2))
    assert (position.zombies, position["amy"].health) == ({end: {"crowz": 2}}, 2)


def test_a_seeker_card_activates_the_seekers_that_were_there_even_at_blue():
    assert draw(alone("seekers").put("E1", seeker=2), 193, "F1").zombies == {"D1": {"seeker": 2}, "F1": {"seeker": 1}}


def test_the_killer_of_a_vip_keeps_it_out_of_the_box():
    position = strike(alone("vips").put("A1", vip=2), "katana", 6, 6)
    assert len(position.game.get(Collections).kept["amy"]) == 2
    assert spare_miniatures(position.game, "vip") == 18


def test_five_different_vips_buy_a_pimpweapon_and_go_back_in_the_box():
    position = alone("vips").give("amy", "molotov").put("B1", vip=20).stack("pimpweapon", "thompson")
    settle(position.do("amy", "throw", "B1", "molotov"))
    assert (position.cards("amy")[0], spare_miniatures(position.game, "vip")) == (["thompson"], 5)


def test_a_vip_is_out_of_the_box_before_the_xp_for_it_can_bring_more():
    more = {"when": {"danger": "yellow"}, "do": {"spawn": {"F1": {"VIP": 20}}}}
    position = alone("vips", triggers=more).put("A1", vip=1)
    position["amy"].adrenaline = 6
    assert strike(position, "pan", 6).saw(ZombiesPlaced)[0].count == 19
    assert "kills **1 VIP** ⚡+1\n🌟 Amy keeps the" in told(position)
