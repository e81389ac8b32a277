"""Protection, Major Injury, death, Conditions and damage that is not an enemy's."""

import pytest

from bot.chronicles import clock, harm, hazards, inventory
from bot.chronicles.character import HINDERING, IMPAIRING, MOST_CONDITIONS, Condition, Orders
from bot.chronicles.state import GM
from tests.chronicles.deeds import conditions, gear, hits, refusal
from tests.chronicles.scenes import Scene


def test_one_piece_of_protection_takes_what_it_can():
    scene = Scene()
    ann = scene.add("Ann", "riot-shield", "protective-gear")
    assert "lets Riot shield take 2 damage, which breaks it" in scene.do(harm.hurt, ann, 3, "a blow")
    assert (ann.hp, gear(ann)) == (3, [("Riot shield (0/2 HP)", "ready"), ("Protective gear (1/1 HP)", "backpack")])


def test_a_player_may_choose_how_much_protection_takes():
    scene = Scene()
    ann = scene.add("Ann", "flak-jacket", orders=Orders(soak="ask"))
    scene.do(harm.hurt, ann, 2, "a blow")
    assert scene.labels("ann") == ["Flak jacket takes 2", "Flak jacket takes 1", "Lose 2 HP"]
    scene.choose("ann", "Flak jacket takes 1")
    assert (ann.hp, ann.items[0].protection) == (3, 1)


def test_a_holstered_shield_stops_nothing_and_armor_no_radiation():
    scene = Scene()
    ann, bob = scene.add("Ann", "riot-shield"), scene.add("Bob", "flak-jacket")
    scene.do(inventory.stow, ann, "riot shield", "holster")
    scene.do(harm.hurt, ann, 1, "a blow")
    scene.do(hazards.expose, bob, "low-radiation")
    assert (ann.hp, bob.hp, bob.items[0].protection) == (3, 3, 2)


def felled(face, *carried, **scores):
    scene = Scene()
    ann = scene.add("Ann", *carried, **scores)
    scene.do(harm.hurt, ann, 9, "a blow", dice=[face])
    return scene, ann


def test_a_molotov_on_the_injury_die_is_a_scar():
    scene, ann = felled(6)
    assert (ann.hp, ann.able, ann.scars, ann.injuries, scene.game.prompts) == (0, False, 1, [], {})


@pytest.mark.parametrize("weeks", [2, 5])
def test_a_number_lowers_an_attribute_for_so_many_weeks(weeks):
    scene, ann = felled(weeks, brains=0)
    assert scene.labels("ann") == ["Muscle to 1", "Grit to 1"]
    scene.choose("ann", "Grit")
    scene.do(clock.pass_time, weeks * clock.WEEK - 1)
    assert (ann.max_hp, ann.max_stress, ann.dice("cool"), ann.scars) == (3, 2, 3, 1)
    assert "regains 1 Grit" in scene.do(clock.pass_time, 1)
    assert (ann.hp, ann.max_hp, ann.max_stress) == (0, 4, 4)


def test_a_survivor_keeps_a_maximum_of_one_hit_point():
    _, ann = felled(3, muscle=1, brains=0, grit=0)
    assert (ann.score("muscle"), ann.max_hp) == (0, 1)


def test_a_head_is_death_once_the_gm_approves():
    scene, ann = felled(1, "crowbar")
    assert (ann.standing, harm.heal(scene.game, ann, 2)) == ("playing", 0)
    scene.choose(GM, "Approve")
    assert (ann.standing, ann.items, [item.name for item in scene.game.pile]) == ("dead", [], ["Crowbar"])


def test_the_gm_may_spare_the_dying():
    scene, ann = felled(1)
    scene.choose(GM, "Spare, badly")
    scene.choose("ann", "Muscle")
    assert (ann.standing, ann.injuries) == ("playing", [("muscle", scene.game.minute + 5 * clock.WEEK)])


def test_a_condition_from_one_source_is_kept_once_and_ends_on_time():
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(harm.afflict, ann, Condition("Cold", IMPAIRING, "the river"))
    scene.do(harm.afflict, ann, Condition("cold", HINDERING, "The River", until=scene.game.minute + 30))
    scene.do(clock.pass_time, 29)
    assert conditions(ann) == [("cold", IMPAIRING)]
    scene.do(clock.pass_time, 1)
    assert "no such Condition" in refusal(scene, harm.relieve, ann, "cold")


def test_the_gm_is_refused_a_condition_too_many_but_the_rules_are_not():
    scene = Scene()
    ann = scene.add("Ann")
    ann.conditions = [Condition(f"Ache {number}", HINDERING) for number in range(MOST_CONDITIONS)]
    assert "Lift one first" in refusal(scene, harm.afflict, ann, Condition("Tired", HINDERING))
    scene.do(hazards.expose, ann, "low-radiation")
    assert (len(ann.conditions), ann.conditions[0].name, ann.conditions[-1].name) == (20, "Ache 1", "Sick")


@pytest.mark.parametrize(
    ("source", "amount", "save", "action", "saves", "lost"),
    [
        ("fall", 7, None, "Stunt", [0], 3),
        ("fall", 7, None, "Stunt", [2], 1),
        ("fall", 7, None, "Stunt", [3], 0),
        ("fall", 1, None, "", [], 0),
        ("soft-fall", 10, None, "Stunt", [0], 2),
        ("drowning", 2, None, "", [], 0),
        ("drowning", 6, None, "Endure", [1], 3),
        ("contained", None, None, "Stunt", [0], 3),
        ("contained", 1, None, "", [], 0),
        ("powerful", 0, None, "Stunt", [1], 5),
        ("powerful", 1, None, "Stunt", [0], 3),
        ("powerful", 2, None, "", [], 0),
        ("devastating", 0, None, "Stunt", [0], 9),
        ("devastating", 1, None, "Stunt", [0], 6),
        ("devastating", 2, None, "Stunt", [0], 3),
        ("limited-fire", None, None, "Endure", [0], 1),
        ("medium-fire", 2, None, "Endure", [0, 2], 2),
        ("high-fire", 2, False, "", [], 6),
        ("low-radiation", 2, None, "", [], 2),
        ("moderate-radiation", 1, None, "", [], 2),
        ("severe-radiation", 1, True, "Endure", [1], 2),
        ("severe-poison", 1, None, "Endure", [2], 1),
    ],
)
def test_other_damage(source, amount, save, action, saves, lost):
    scene = Scene()
    ann = scene.add("Ann")
    ann.extra_hp = 6
    scene.do(clock.pass_time, 0)
    told = scene.do(hazards.expose, ann, source, amount, save, dice=[die for each in saves for die in hits(each)])
    assert (told.count(f"rolls {action}"), 10 - ann.hp, "unharmed" in told) == (
        len(saves),
        lost,
        not lost or 2 in saves[1:],
    )
    assert [grade for _, grade in conditions(ann)] == [min(IMPAIRING, lost)] * bool(lost)


def test_ordinary_poison_is_a_condition_unless_it_is_endured():
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(hazards.expose, ann, "poison", dice=hits(1))
    assert not ann.conditions
    scene.do(hazards.expose, ann, "poison", dice=hits(0))
    assert (ann.hp, conditions(ann)) == (4, [("Poisoned", IMPAIRING)])


def test_critical_radiation_kills_with_no_roll():
    scene = Scene()
    told = scene.do(hazards.expose, scene.add("Ann"), "critical-radiation", save=True)
    assert (told, scene.labels(GM)[-1]) == ("Ann is dying: critical radiation.", "Approve the death")


def test_a_standing_order_forces_to_save_every_hit_point_that_it_can():
    scene = Scene()
    ann = scene.add("Ann", orders=Orders("needed"))
    scene.do(hazards.expose, ann, "contained", dice=[5, 5, 2, 2])
    assert (ann.hp, ann.stress) == (3, 2)


def test_a_long_exposure_is_given_in_parts():
    scene = Scene()
    assert "at most 10 at a time" in refusal(scene, hazards.expose, scene.add("Ann"), "high-fire", 11)
