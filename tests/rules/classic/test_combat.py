import pytest

from bot.engine.state import Item
from bot.rules.resolution import Rolled
from tests.classic import classic
from tests.frontier import kills, settle
from tests.positions import HOUSE

EVERY_BREED = ["toxic", "berserkers", "skinners", "dogz", "crowz", "seekers", "vips"]
RANKS = [
    ["toxic-walker", "crowz"],
    ["walker", "skinner-walker", "vip", "seeker"],
    ["berserker-walker"],
    ["toxic-fatty", "toxic-abomination"],
    ["fatty", "skinner-fatty", "abomination", "a-bomb-abomination"],
    ["berserker-fatty", "berserker-abomination"],
    ["toxic-runner"],
    ["runner", "skinner-runner"],
    ["berserker-runner"],
    ["crawler", "dogz"],
]


def shoot(position, weapon, *dice, zone="B1"):
    return (
        position.give("amy", *[weapon.removesuffix("*2")] * (1 + ("*2" in weapon)))
        .dice(*dice)
        .do("amy", "shoot", zone, weapon)
    )


def test_every_kind_has_its_rank_in_the_targeting_order():
    zombies = classic(rules=EVERY_BREED).game.components.zombies
    ranks = sorted({each.priority for each in zombies})
    assert [{each.id for each in zombies if each.priority == rank} for rank in ranks] == list(map(set, RANKS))


def test_hits_go_to_walkers_then_fatties_then_runners():
    position = shoot(classic().put("B1", walker=1, fatty=1, runner=1), "shotgun", 6, 6)
    assert position.zombies == {"B1": {"runner": 1}}


def test_what_a_weapon_cannot_kill_shields_the_ranks_behind():
    assert kills(shoot(classic().put("B1", fatty=1, runner=2), "sub-mg", 6, 6, 6)) == 0


def test_a_teammate_is_hit_before_any_zombie_and_misses_hurt_nobody():
    position = shoot(classic().place(doug="B1").put("B1", walker=1), "sub-mg", 6, 1, 1)
    assert (position["doug"].health, kills(position)) == (1, 0)


def test_a_hit_on_a_teammate_deals_its_damage_and_earns_nothing():
    position = shoot(classic().place(doug="B1").put("B1", walker=2), "shotgun", 6, 6)
    assert (position["doug"].fate, kills(position), position["amy"].adrenaline) == ("dead", 1, 1)


def test_the_shooter_is_never_hit_nor_anyone_on_the_way():
    position = shoot(classic().place(doug="B1").put("C1", walker=1), "rifle", 6, zone="C1")
    assert (position["doug"].health, kills(position)) == (2, 1)
    assert shoot(position.put("A1", walker=1), "pistol", 6, zone="A1")["amy"].health == 2


def test_melee_picks_its_targets_and_spares_teammates():
    position = classic().give("amy", "crowbar").put("A1", walker=1, runner=1).dice(6).do("amy", "melee", "crowbar")
    assert (settle(position).zombies, position["doug"].health) == ({"A1": {"walker": 1}}, 2)


def test_a_dual_pair_adds_its_dice_but_not_its_damage_and_makes_one_noise():
    position = shoot(classic().put("B1", walker=1, fatty=1), "pistol*2", 6, 6)
    assert (position.zombies, position.tokens) == ({"B1": {"fatty": 1}}, {"A1": 1})


@pytest.mark.parametrize(
    ("hands", "weapon", "dice"),
    [(["knife", "knife"], "knife*2", 4), (["katana", "wakizashi"], "katana", 4), (["knife", "pan"], "pan", 2)],
)
def test_a_card_in_the_other_hand_can_lend_dice(hands, weapon, dice):
    position = classic().give("amy", *hands).put("A1", walker=9).do("amy", "melee", weapon)
    assert len(position.saw(Rolled)[0].dice) == dice


def test_an_abomination_takes_damage_3_and_is_worth_5_xp():
    assert kills(shoot(classic().put("B1", abomination=1), "shotgun", 6, 6)) == 0
    assert shoot(classic().put("B1", abomination=1), "pas-gun", 6)["amy"].adrenaline == 5


def test_a_bow_is_silent_and_each_6_adds_damage():
    position = shoot(classic().put("B1", fatty=1), "bow", 6)
    assert (kills(position), position.tokens) == (1, {})


def test_one_action_reloads_a_pair_and_the_end_phase_reloads_for_free():
    position = shoot(classic().put("B1", fatty=1), "sawed-off*2")
    assert "empty" in position.refusal("amy", "shoot", "B1", "sawed-off*2")
    position.do("amy", "reload", "sawed-off~empty*2").do("amy", "shoot", "B1", "sawed-off*2")
    assert position.end_round().cards("amy")[0] == ["sawed-off", "sawed-off"]


def test_from_a_room_one_sees_down_the_whole_street_beyond_its_door():
    position = (
        classic("a . . .\n- . - -", openings="A1-B1").give("amy", "rifle").put("D1", walker=1).put("B2", walker=1)
    )
    assert list(position.options("amy", "shoot")) == ["D1 rifle"]


@pytest.mark.parametrize(
    ("parts", "made"),
    [
        (["gasoline", "glass-bottles"], "molotov"),
        (["baseball-bat", "nails"], "nailbat"),
        (["rifle", "scope"], "sniper-rifle"),
    ],
)
def test_two_cards_combine_into_one_for_free(parts, made):
    position = classic().give("amy", backpack=parts).do("amy", "combine", made)
    assert (position.cards("amy"), position.actions("amy")) == (([made], []), 3)


def test_combining_takes_both_parts_and_a_card_left_in_the_supply():
    position = classic().give("amy", "gasoline")
    assert "a Molotov takes Gasoline and Glass Bottles" in position.refusal("amy", "combine", "molotov")
    for _ in range(2):
        position["doug"].backpack = (Item("gasoline", "equipment"), Item("glass-bottles", "equipment"))
        position.do("doug", "combine", "molotov")
    assert "All 2 Molotov cards" in position.give("amy", "gasoline", "glass-bottles").refusal(
        "amy", "combine", "molotov"
    )


def test_a_sniper_rifle_chooses_its_targets():
    position = settle(shoot(classic().place(doug="B1").put("B1", fatty=1, runner=1), "sniper-rifle", 6))
    assert (position.zombies, position["doug"].health) == ({"B1": {"fatty": 1}}, 2)


def test_a_molotov_kills_everything_and_is_gone():
    position = classic(rules=EVERY_BREED).place(doug="B1").give("amy", "molotov")
    position.put("B1", a_bomb_abomination=1, berserker_fatty=1, skinner_walker=1).do("amy", "throw", "B1", "molotov")
    assert (position.zombies, position["doug"].fate, position.cards("amy")) == ({}, "dead", ([], []))


def test_a_flamethrower_burns_a_gasoline_a_shot():
    position = classic().give("amy", "flamethrower", backpack=["gasoline"]).put("B1", abomination=1)
    assert kills(position.do("amy", "throw", "B1", "flamethrower")) == 1
    assert "burns a Gasoline" in position.put("B1", walker=1).refusal("amy", "throw", "B1", "flamethrower")


def test_flashlights_stack_and_an_aaahh_ends_the_search():
    position = classic(HOUSE).give("amy", backpack=["flashlight"] * 2).stack("equipment", "pan", "water", "aaahh")
    position.do("amy", "search")
    assert (len(position["amy"].inventory), position.zombies) == (4, {"A1": {"walker": 1}})


def test_pans_and_made_cards_are_never_shuffled_into_the_deck():
    position = classic(HOUSE, team=["amy", "doug", "josh", "ned"], dealt=True).stack("equipment")
    [cook] = [figure.id for figure in position.game.team if figure.hands[0].card == "pan"]
    position.do(cook, "discard", "pan").give("amy", "gasoline", "glass-bottles")
    position.do("amy", "combine", "molotov").do("amy", "discard", "molotov")
    assert position.state.decks["equipment"].discards == ("gasoline", "glass-bottles")


def test_a_goal_can_ask_for_supplies_in_anyones_hands():
    position = classic(HOUSE, win={"carried": ["Water", "Water"]}).give("doug", "water").stack("equipment", "water")
    assert position.do("amy", "search").state.ending.won
