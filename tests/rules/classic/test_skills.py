"""Each Skill that is this edition's own is tried with and without it. The rest are the 2nd Edition's."""

import pytest

from bot.content.rulesets import load_components
from bot.rules.inventory import free_slots
from bot.rules.resolution import Rolled
from tests.classic import WALKERS_AGAIN, activate, classic
from tests.frontier import kills, settle

MAP = """
a - - - - -
. . . . . .
"""


def skilled(*skills, **keys):
    usual = {"openings": "A1-A2", "start": "A2", "rules": ["ultrared", "toxic", "berserkers"]}
    return classic(MAP, **usual | keys).teach("amy", *skills).place(doug="F2")


def hurt(position):
    position["amy"].health = 1
    return position


def one_move(position):
    return [zone for zone, price in position.options("amy", "move").items() if price == 1][-1]


def dice_by_style(position):
    position.give("amy", "gunblade").put("A2", walker=9).dice(*[1] * 9)
    rolls = (position.do("amy", *move, "gunblade").saw(Rolled) for move in (["melee"], ["shoot", "A2"]))
    return tuple(len(roll.dice) for [roll] in rolls)


def rolls(*weapons):
    def probe(position):
        position.give("amy", *weapons).put("B2", walker=9).dice(*[1] * 9)
        return tuple(len(position.do("amy", "shoot", "B2", weapon).saw(Rolled)) for weapon in weapons)

    return probe


def xp_by_kind(position):
    position.give("amy", "molotov").put("B2", toxic_walker=1, fatty=2, runner=3)
    return position.do("amy", "throw", "B2", "molotov")["amy"].adrenaline


def after(verb, *args, then):
    def probe(position):
        return then(position.do("amy", verb, *args)) if " ".join(args) in position.options("amy", verb) else None

    return probe


def shot(weapon, zone, *dice, **horde):
    def probe(position):
        position.give("amy", weapon).put(zone, **horde).dice(*dice)
        return kills(settle(position.do("amy", "shoot", zone, weapon)))

    return probe


def shot_by_doug(position):
    position.place(doug="B2").give("doug", "pistol").put("A2", walker=1).dice(6)
    return position.do("doug", "shoot", "A2", "pistol")["amy"].health


def sprayed(position):
    return position.give("amy", "pan").put("A2", toxic_walker=1).dice(6).do("amy", "melee", "pan")["amy"].health


def aloft_with(other):
    def probe(position):
        position = position.with_keys(cars={"A2": "helicopter"}).place(doug="A2").teach("doug", "helicopter-pilot")
        if other:
            position.do("doug", "get-in", "helicopter", "driver").do("doug", "end")
        position.do("amy", "get-in", "helicopter", "passenger" if other else "driver")
        if other:
            position.end_round().do("doug", "take-off").do("doug", "end")
        return bool(position.options("amy", "rope" if other else "take-off"))

    return probe


def up_after_an_extra_activation(position):
    position = position.with_keys(spawns="F2").stack("zombies", WALKERS_AGAIN)
    position["doug"].level = 1
    return position.end_round().state.phase


SKILLS = {
    "1-zone-per-move": (one_move, "B2", "C2"),
    "2-zones-per-move": (one_move, "B2", "C2"),
    "1-re-roll-per-turn": (rolls("pistol", "shotgun"), (1, 1), (2, 1)),
    "born-leader": (after("lead", "doug", then=lambda position: position.do("amy", "end").actions("doug")), None, 4),
    "collector-walker": (xp_by_kind, 6, 7),
    "collector-fatty": (xp_by_kind, 6, 8),
    "collector-runner": (xp_by_kind, 6, 9),
    "death-grasp": (
        lambda position: activate(position.give("amy", "pan").put("A2", walker=1)).cards("amy")[0],
        [],
        ["pan"],
    ),
    "fast-roping": (aloft_with(other=True), False, True),
    "frenzy-melee": (lambda position: dice_by_style(hurt(position)), (2, 1), (3, 1)),
    "frenzy-ranged": (lambda position: dice_by_style(hurt(position)), (2, 1), (2, 2)),
    "frenzy-combat": (lambda position: dice_by_style(hurt(position)), (2, 1), (3, 2)),
    "full-auto": (shot("pistol", "B2", 6, 6, 6, walker=3), 1, 3),
    "handyman": (lambda position: position.options("amy", "barricade"), {}, {"A1": 2, "B2": 2}),
    "helicopter-pilot": (aloft_with(other=False), False, True),
    "hoard": (lambda position: free_slots(position.game, position["amy"]), 5, 6),
    "loud": (
        after("loud", then=lambda position: list(activate(position.put("D2", walker=1).noise(F2=5)).zombies)),
        None,
        ["C2"],
    ),
    "low-profile": (shot_by_doug, 1, 2),
    "medic": (lambda position: after("heal", "amy", then=lambda healed: healed["amy"].health)(hurt(position)), None, 2),
    "plenty-of-light-ammo": (rolls("pistol", "shotgun"), (1, 1), (2, 1)),
    "plenty-of-heavy-ammo": (rolls("pistol", "shotgun"), (1, 1), (1, 2)),
    "point-blank": (shot("pistol", "A2", 6, fatty=1, berserker_runner=1), 0, 1),
    "rotten": (lambda position: position.put("A2", walker=1).end_round()["amy"].health, 1, 2),
    "scavenger": (lambda position: position.options("amy", "search"), {}, {"": 1}),
    "search-1-card": (
        lambda position: len(
            position.place(amy="A1").stack("equipment", "pan", "pan").do("amy", "search")["amy"].inventory
        ),
        1,
        2,
    ),
    "slippery": (lambda position: position.put("A2", walker=2).options("amy", "move")["B2"], 3, 1),
    "sniper": (shot("pistol", "B2", 6, fatty=1, runner=1), 0, 1),
    "taunt": (
        lambda position: after("taunt", "E2", then=lambda taunted: list(taunted.zombies))(
            position.put("E2", walker=1).noise(F2=5)
        ),
        None,
        ["D2"],
    ),
    "tough": (lambda position: position.put("A2", runner=1).end_round()["amy"].health, 0, 1),
    "toxic-immunity": (sprayed, 1, 2),
    "zombie-link": (up_after_an_extra_activation, "players", "spawn"),
}
OWN = [
    skill.id
    for skill in load_components("classic").skills
    if skill != load_components("second").skill.get(skill.id) and not skill.is_a_start
]


@pytest.mark.parametrize("skill", OWN)
def test_every_skill_makes_its_difference(skill):
    probe, without, with_it = SKILLS[skill]
    assert (probe(skilled()), probe(skilled(skill))) == (without, with_it)


@pytest.mark.parametrize(("survivor", "card"), [("phil", "pistol"), ("watts", "baseball-bat")])
def test_a_starting_skill_brings_its_card(survivor, card):
    assert sorted(classic(team=[survivor], dealt=True).cards(survivor)[0]) == sorted(["fire-axe", card])


def test_the_movement_skills_stack():
    assert one_move(skilled("2-zones-per-move", "1-zone-per-move")) == "D2"


def test_zombies_end_even_a_slippery_survivors_move():
    assert "C2" not in skilled("slippery", "2-zones-per-move").put("B2", walker=1).options("amy", "move")


def test_rotten_ends_with_a_fight_or_a_noise():
    assert skilled("rotten").put("A2", walker=1).do("amy", "noise").end_round()["amy"].health == 1


def test_tough_holds_once_a_zombie_phase_and_against_toxic_blood_never():
    assert skilled("tough").put("A2", walker=1).end_round().end_round()["amy"].health == 2
    assert sprayed(skilled("tough")) == 1


def test_dreadnought_holds_against_its_kind_in_any_family_and_against_its_spray():
    assert skilled("dreadnought-walker").put("A2", berserker_walker=3).end_round()["amy"].health == 2
    assert sprayed(skilled("dreadnought-walker")) == 2
