"""The fine print of Skills."""

import pytest

from bot.rules.resolution import Rolled
from bot.rules.skills.effects import effect
from bot.rules.skills.surviving import Healed
from tests.positions import HOUSE, Position


def skilled(*skills, seats=(("ned", "amy"),), **keys):
    return (
        Position(HOUSE, seats=seats, openings="A1-A2", rules="ultrared", **keys).teach("ned", *skills).place(amy="B1")
    )


def searched(position):
    return sorted(position.stack("equipment", "katana", "kukri", "katana").do("ned", "search").cards("ned")[0])


def street(*skills, seats=(("ned", "amy"),), **keys):
    return Position(seats=seats, rules="ultrared", **keys).teach("ned", *skills).teach("amy").place(amy="F1")


def test_a_free_search_is_still_the_only_search_of_the_turn():
    position = skilled("1-free-search-action").stack("equipment", "water").do("ned", "search")
    assert (position.actions("ned"), position.options("ned", "search")) == (3, {})


def test_flashlights_work_from_the_backpack_and_do_not_stack():
    position = skilled().give("ned", backpack=["flashlight", "flashlight"])
    assert searched(position) == ["katana", "kukri"]
    assert position.state.decks["equipment"].pile == ("katana",)


@pytest.mark.parametrize("deck", [("kukri", "kukri"), ("katana", "kukri")])
def test_matching_set_needs_a_dual_card_whose_twin_is_in_the_deck(deck):
    assert skilled("matching-set").stack("equipment", *deck).do("ned", "search").cards("ned") == ([deck[0]], [])


def test_matching_set_does_nothing_for_another_survivors_search():
    position = skilled("matching-set").stack("equipment", "katana", "katana").do("amy", "search")
    assert position.state.decks["equipment"].pile == ("katana",)


def test_a_medic_heals_the_wounded_in_the_zone_for_adrenaline():
    position = Position(seats=[["ned", "amy", "doug", "elle"]]).teach("ned", "medic").place(elle="B1")
    position["amy"].health, position["doug"].health, position["elle"].health = 1, 2, 2
    assert position.end_round().saw(Healed) == [Healed("ned", ("amy", "doug"))]
    assert ([figure.health for figure in position.game.survivors], position["ned"].adrenaline) == ([3, 2, 3, 2], 2)


def test_shove_pushes_every_zombie_once_a_turn():
    position = skilled("shove").put("A1", walker=2, patient_0=1).do("ned", "shove", "A2")
    assert (position.zombies, position.actions("ned")) == ({"A2": {"walker": 2, "patient-0": 1}}, 3)
    assert position.do("ned", "move", "A2").options("ned", "shove") == {}


def test_sprint_works_once_a_turn_and_a_single_step_does_not_use_it():
    position = Position().teach("ned", "sprint").do("ned", "move", "B1")
    assert position.options("ned", "move") == {"A1": 1, "C1": 1, "D1": 1, "E1": 1, "F1": 2}
    assert position.do("ned", "move", "D1").options("ned", "move") == {"C1": 1, "E1": 1}


def test_zombies_tax_and_end_a_sprint():
    position = Position().teach("ned", "sprint").put("A1", walker=1).put("C1", walker=1)
    assert position.options("ned", "move") == {"B1": 2, "C1": 2}


@pytest.mark.parametrize("verb", ["charge", "jump"])
def test_zombies_left_behind_tax_a_dash_and_it_works_once_a_turn(verb):
    position = street(verb).put("A1", walker=1).put("C1", walker=1).put("E1", walker=1)
    assert position.options("ned", verb) == {"C1": 1 + (verb == "jump")}
    assert "once a turn" in position.do("ned", verb, "C1").refusal("ned", verb, "E1")


def test_zombies_in_the_way_end_a_charge_and_slippery_helps_it_but_not_a_jump():
    position = street("charge", "jump").put("A1", walker=2).put("B1", walker=1).put("C1", walker=1)
    assert position.options("ned", "charge") == {"B1": 2}
    position.teach("ned", "charge", "jump", "slippery")
    assert (position.options("ned", "charge"), position.options("ned", "jump")) == ({"B1": 0, "C1": 0}, {"C1": 3})


def test_a_jump_does_not_pass_a_closed_door():
    assert list(Position(HOUSE, doors="A1-A2", start="B2").teach("ned", "jump").options("ned", "jump")) == ["D2"]


def test_a_long_stride_does_not_use_up_a_sprint():
    position = street("sprint", "1-zone-per-move").do("ned", "move", "C1")
    assert position.options("ned", "move")["F1"] == 1


def test_hit_and_run_ignores_the_zombies_left_and_lapses_with_the_next_action():
    position = street("hit-run").give("ned", "kukri").put("A1", walker=5).dice(6, 1).do("ned", "melee", "kukri")
    assert position.twin().do("ned", "run", "B1").actions("ned") == 2
    assert position.do("ned", "noise").options("ned", "run") == {}


def test_escalation_is_reset_by_another_kind_of_action():
    position = street("escalation-melee", "1-action").give("ned", "crowbar").put("A1", fatty=1)
    position.do("ned", "melee", "crowbar").do("ned", "noise").do("ned", "melee", "crowbar")
    assert len(position.saw(Rolled)[0].dice) == 1


def test_reaper_frees_a_hit_for_the_next_rank_and_works_once():
    position = street("reaper-ranged").give("ned", "shotgun").put("B1", fatty=2, walker=3).dice(6, 6)
    assert position.do("ned", "shoot", "B1", "shotgun").zombies == {"B1": {"walker": 2}}


def test_a_reaper_may_still_choose_the_lone_runner():
    position = street("reaper-melee").give("ned", "crowbar").put("A1", runner=1, walker=2).dice(6)
    assert position.do("ned", "melee", "crowbar").choices == ["walker", "none"]
    assert position.answer("none").answer("runner=1").zombies == {"A1": {"walker": 2}}


def test_sixes_count_after_the_re_roll_and_ask_before_risking_a_friend():
    position = street("roll-6-1-die-ranged", "lucky").give("ned", "pistol").put("B1", walker=3).place(amy="B1")
    position.dice(1, 6, 2).do("ned", "shoot", "B1", "pistol")
    assert position.twin().answer("stop")["amy"].health == 3
    assert position.answer("roll")["amy"].health == 2


def test_full_auto_holds_back_near_a_friend():
    position = street("full-auto").give("ned", "pistol").put("B1", walker=5).place(amy="B1").dice(6)
    assert len(position.do("ned", "shoot", "B1", "pistol").saw(Rolled)[0].dice) == 1


def test_point_blank_frees_the_aim_only_in_ones_own_zone():
    position = street("point-blank").give("ned", "pistol").put("A1", fatty=1, runner=1).put("B1", fatty=1, runner=1)
    position.dice(6, 6).do("ned", "shoot", "A1", "pistol").do("ned", "shoot", "B1", "pistol")
    assert position.zombies == {"A1": {"fatty": 1}, "B1": {"fatty": 1, "runner": 1}}


def test_tough_counts_afresh_for_a_runners_second_action_and_takes_the_wound_for_others():
    assert street("tough").put("A1", runner=1, walker=1).end_round()["ned"].health == 2
    assert street("tough").place(amy="A1").put("A1", walker=1).end_round().choices[0] == "ned=1"


def test_cards_dropped_in_place_of_wounds_save_a_life():
    position = street("is-that-all-youve-got").give("ned", "pistol", backpack=["water"]).put("A1", walker=3).end_round()
    assert position.choices == ["water", "pistol"]
    position.reopen().answer("water").answer("wound")
    assert (position["ned"].health, position.cards("ned"), position.state.round) == (1, (["pistol"], []), 2)


def test_destiny_throws_back_an_ambush_once():
    position = skilled("destiny", "search-2-cards").stack("equipment", "aaahh", "katana", "water").do("ned", "search")
    position.reopen().answer("again")
    assert (position.zombies, position.cards("ned"), position.questions) == ({}, (["katana"], ["water"]), [])


def test_a_born_leaders_action_leaves_both_turns_whole():
    position = street("born-leader", seats=[["ned"], ["amy"]]).do("ned", "lead", "amy").reopen().do("amy", "move", "E1")
    assert (position.up, position.actions("ned"), position.options("ned", "lead")) == (["ned"], 3, {})
    assert position.do("ned", "end").actions("amy") == 3


def test_combat_reflexes_strike_only_the_new_zombies_and_before_their_rush():
    position = street("combat-reflexes", spawns="B1").place(ned="C1").give("ned", "pistol").stack("zombies", 5)
    position.put("E1", walker=1).noise(C1=3).end_round()
    assert (position.zombies["D1"], position.options("ned", "shoot")) == ({"walker": 1}, {"B1 pistol": 0})
    assert position.reopen().dice(6).do("ned", "shoot", "B1", "pistol").zombies == {"D1": {"walker": 1}}


def test_reflexes_wait_for_nobody_who_cannot_attack_and_ignore_an_ambush():
    assert street("combat-reflexes", spawns="B1").stack("zombies", 1).end_round().state.round == 2
    assert skilled("sidestep").stack("equipment", "aaahh").do("ned", "search").questions == []


def test_a_sidestep_comes_before_the_rush_and_is_not_taxed():
    position = street("sidestep", spawns="A1").stack("zombies", 6).end_round().answer("B1")
    assert (position["ned"].zone, position["ned"].health) == ("B1", 3)


def test_a_distributor_swaps_the_cards():
    position = street("distributor", spawns=["C1", "D1"]).stack("zombies", 1, 9).end_round().reopen().answer("9")
    assert position.zombies == {"C1": {"fatty": 1}, "D1": {"walker": 1}}


def test_a_zombie_link_turn_comes_before_the_zombies_act():
    position = street("zombie-link", spawns="D1").put("C1", walker=1).noise(A1=1).stack("zombies", 37)
    position["ned"].level = 1
    position.end_round()
    assert (position.zombies, position.actions("ned")) == ({"B1": {"walker": 1}}, 3)
    assert (position.do("ned", "end").zombies, position.state.round) == ({"A1": {"walker": 1}}, 2)


def test_a_tactician_may_wait_until_last():
    position = street("tactician", seats=[["ned"], ["amy"]])
    assert position.do("amy", "end").up == ["ned"]


def test_taunted_zombies_ignore_everyone_else():
    position = street("taunt").place(amy="B1").put("B1", runner=1).do("ned", "taunt", "B1")
    assert (position["amy"].health, position["ned"].health) == (3, 2)


def test_lifesaver_asks_another_player_and_takes_no_toll():
    position = street("lifesaver", seats=[["ned"], ["amy"]]).place(amy="B1").put("B1", walker=9)
    position.do("ned", "lifesaver", "B1", "amy")
    assert (position.twin().answer("stay")["amy"].zone, position.answer("go")["amy"].zone) == ("B1", "A1")


def test_brothers_in_arms_need_company():
    assert street("brother-in-arms-slippery").put("A1", walker=1).options("ned", "move")["B1"] == 2


def test_with_webbing_a_stowed_gun_empties_and_reloads_and_a_stowed_molotov_flies():
    position = street("webbing").give("ned", "water", "water", backpack=["sawed-off", "molotov"]).put("B1", fatty=1)
    position.do("ned", "shoot", "B1", "sawed-off").do("ned", "throw", "B1", "molotov")
    assert (position.cards("ned")[1], position.options("ned", "reload")) == (
        ["sawed-off~empty"],
        {"sawed-off~empty": 1},
    )


def test_the_second_cocktail_needs_a_four():
    position = street("2-cocktails-are-better-than-1").give("ned", "molotov").put("B1", fatty=1).dice(3)
    assert position.do("ned", "throw", "B1", "molotov").cards("ned") == ([], [])


def test_a_dual_experts_free_attack_keeps_the_turn_open():
    position = street("dual-expert").give("ned", "katana", "katana").put("D1", walker=1).do("ned", "move", "D1")
    assert position.options("ned", "melee") == {"katana*2": 0}


def test_hit_and_run_lapses_with_a_free_skill_too():
    position = street("hit-run", "charge").give("ned", "kukri").put("A1", walker=1).put("C1", walker=4).dice(6, 6)
    assert position.do("ned", "melee", "kukri").do("ned", "charge", "C1").options("ned", "run") == {}


def test_a_re_roll_is_offered_where_only_sixes_could_do_better():
    position = street("lucky", "roll-6-1-die-combat").give("ned", "crowbar").put("A1", walker=4).dice(4)
    assert position.do("ned", "melee", "crowbar").choices == ["keep", "reroll"]


def test_with_ambidextrous_any_weapon_has_a_matching_twin():
    position = skilled("matching-set", "ambidextrous").stack("equipment", "shotgun", "water", "shotgun")
    assert position.do("ned", "search").cards("ned")[0] == ["shotgun", "shotgun"]


def test_two_effects_cannot_share_the_name_that_skills_call_them_by():
    def slippery(rule, skill): ...

    with pytest.raises(TypeError, match="Two effects are called slippery"):
        effect(slippery)
