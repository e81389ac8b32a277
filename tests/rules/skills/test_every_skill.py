"""Each Skill is tried on one position with and without it, so none can pass by doing nothing."""

import pytest

from bot.content.rulesets import load_components
from bot.engine.budget import budget
from bot.rules.hits import Killed
from bot.rules.inventory import free_slots
from bot.rules.resolution import Attacked, Rolled
from tests.positions import HOUSE, Position


def price_of_first(verb):
    return lambda position: min(position.options("ned", verb).values())


def both_styles(measure, weapon="gunblade"):
    def probe(position):
        position.give("ned", weapon).put("A1", walker=20).dice(*[1] * 20)
        return measure(position.do("ned", "melee", weapon)), measure(position.do("ned", "shoot", "A1", weapon))

    return probe


def attack_prices(position):
    position.give("ned", "gunblade").put("A1", walker=1)
    return price_of_first("melee")(position), price_of_first("shoot")(position)


def rolls_by_ammunition(position):
    position.give("ned", "pistol", "shotgun").put("A1", walker=9).dice(*[1] * 9)
    return tuple(len(position.do("ned", "shoot", "A1", weapon).saw(Rolled)) for weapon in ("pistol", "shotgun"))


def pairs(position):
    return list(position.give("ned", "kukri", "kukri").put("A1", walker=1).options("ned", "melee"))


def searched(position):
    return sorted(position.stack("equipment", "katana", "kukri", "katana").do("ned", "search").cards("ned")[0])


def health_next_round(position):
    position["ned"].health = 1
    return position.end_round()["ned"].health


def shoves(position):
    return position.put("A1", walker=1).options("ned", "shove")


def moves_through_zombies(position):
    return position.put("A1", walker=2).put("A2", walker=1).options("ned", "move")


def shot_past_a_fatty(position):
    position.give("ned", "evil-twins").put("A2", fatty=1, runner=1).place(amy="A2").dice(6, 1)
    return position.do("ned", "shoot", "A2", "evil-twins").zombies["A2"], position["amy"].health


def by_style(probe, hands=("gunblade",), dice=(), **horde):
    """Make a probe of what one Melee attack and one shot each come to, on a fresh horde."""

    def attack(position, *move):
        position = position.twin().give("ned", *hands).put("A1", **horde).dice(*dice, *[1] * 30)
        return probe(position.do("ned", *move))

    return lambda position: (attack(position, "melee", hands[0]), attack(position, "shoot", "A1", hands[-1]))


def kills(position):
    return sum(sum(event.horde.values()) for event in position.saw(Killed))


def dice_rolled(position):
    return sum(len(roll.dice) for roll in position.saw(Rolled))


def third_attack(position):
    action = position.saw(Attacked)[0].attack
    move = ("melee", action.weapon) if action.style == "melee" else ("shoot", "A1", action.weapon)
    return dice_rolled(position.do("ned", *move).do("ned", *move))


def after(verb, *args, then, setup=lambda position: position):
    """Make a probe that uses a Skill's own action, and gives None if there is no such action."""

    def probe(position):
        return then(position.do("ned", verb, *args)) if " ".join(args) in setup(position).options("ned", verb) else None

    return probe


def whereabouts(position):
    return position["ned"].zone, position.actions("ned"), budget(position.game, position["ned"]).free


def dash(verb, zone="B2", hands=("gunblade",), zombies="B2"):
    return after(
        verb, zone, then=whereabouts, setup=lambda position: position.give("ned", *hands).put(zombies, walker=1)
    )


def mauled_by(kind):
    return lambda position: position.put("A1", **{kind: 1}).end_round()["ned"].health


def mauled_by_each(position):
    return tuple(mauled_by(kind)(position.twin()) for kind in ("walker", "fatty", "runner"))


def dice_of_friend(position):
    position.place(amy="A1").teach("amy").give("amy", "gunblade").put("A1", walker=20).dice(*[1] * 9)
    melee, ranged = (position.twin().do("amy", *move, "gunblade") for move in (("melee",), ("shoot", "A1")))
    return (
        dice_rolled(melee),
        len(ranged.saw(Rolled)[0].dice),
        position.put("A1", walker=1).options("amy", "move")["A2"],
    )


def all_pairs(position):
    position.put("A1", walker=1)
    weapons = (("melee", "kukri"), ("shoot", "shotgun"))
    return tuple(len(position.give("ned", card, card).options("ned", verb)) for verb, card in weapons)


def after_a_molotov(position):
    return position.give("ned", "molotov").put("A2", fatty=1).dice(4).do("ned", "throw", "A2", "molotov").cards("ned")


def after_a_kill(position):
    position.give("ned", "kukri").put("A1", walker=2).dice(6, 1).stack("equipment", "katana")
    return position.do("ned", "melee", "kukri")


def shot_by_amy(position):
    position.place(amy="A2").give("amy", "pistol").put("A1", walker=1).dice(1)
    return position.do("amy", "shoot", "A1", "pistol")["ned"].health


def spawn_next_door(position):
    position = position.with_keys(spawns=["A2", "D2"]).give("ned", "pistol").stack("zombies", 1, 9).end_round()
    return (
        position.state.round,
        position.up if position.state.round == 1 else [],
        position.questions and position.choices,
    )


def extra_activation(position):
    return position.with_keys(spawns="D2").stack("zombies", 37).end_round().state.round


def pulled(position):
    return position.place(amy="A2").put("A2", walker=1)


def hurt_amy(position):
    position["amy"].health = 1
    return position.place(amy="B2")


def from_the_start(probe):
    def start(position):
        tree = {"blue": [grant.skill for grant in position["ned"].learned] or "lucky"}
        pieces = {"survivors": [{"name": "Zed", "health": 3, "skills": tree}]}
        return probe(Position(seats=[["zed"]], pieces=pieces, dealt=True, survivors={"Ned": "Pistol"}))

    return start


DICE = both_styles(lambda position: len(position.saw(Rolled)[0].dice))
ACCURACY = both_styles(lambda position: position.saw(Rolled)[0].accuracy)
ROLLS = both_styles(lambda position: len(position.saw(Rolled)))

# The probe, what it shows without the Skill, and what it shows with it.
SKILLS = {
    "1-action": (lambda position: position.actions("ned"), 3, 4),
    "1-free-move-action": (price_of_first("move"), 1, 0),
    "1-free-search-action": (price_of_first("search"), 1, 0),
    "1-free-melee-action": (attack_prices, (1, 1), (0, 1)),
    "1-free-ranged-action": (attack_prices, (1, 1), (1, 0)),
    "1-free-combat-action": (attack_prices, (1, 1), (0, 0)),
    "1-die-melee": (DICE, (4, 2), (5, 2)),
    "1-die-ranged": (DICE, (4, 2), (4, 3)),
    "1-die-combat": (DICE, (4, 2), (5, 3)),
    "1-to-dice-roll-melee": (ACCURACY, (4, 4), (3, 4)),
    "1-to-dice-roll-ranged": (ACCURACY, (4, 4), (4, 3)),
    "1-to-dice-roll-combat": (ACCURACY, (4, 4), (3, 3)),
    "lucky": (ROLLS, (1, 1), (2, 2)),
    "plenty-of-bullets": (rolls_by_ammunition, (1, 1), (2, 1)),
    "plenty-of-shells": (rolls_by_ammunition, (1, 1), (1, 2)),
    "ambidextrous": (pairs, ["kukri"], ["kukri*2", "kukri"]),
    "matching-set": (searched, ["katana"], ["katana", "katana"]),
    "search-2-cards": (searched, ["katana"], ["katana", "kukri"]),
    "medic": (health_next_round, 1, 2),
    "shove": (shoves, {}, {"A2": 0}),
    "slippery": (moves_through_zombies, {"A2": 3}, {"A2": 1, "B2": 2, "C2": 3}),
    "sniper": (shot_past_a_fatty, ({"fatty": 1, "runner": 1}, 2), ({"fatty": 1}, 3)),
    "sprint": (lambda position: position.options("ned", "move")["C2"], 3, 1),
    "1-max-range": (
        lambda p: list(p.place(ned="A2").give("ned", "pistol").put("C2", walker=1).options("ned", "shoot")),
        [],
        ["C2 pistol"],
    ),
    "1-zone-per-move": (lambda position: position.options("ned", "move").get("D2"), None, 2),
    "2-cocktails-are-better-than-1": (after_a_molotov, ([], []), ([], ["molotov"])),
    "barbarian": (DICE, (4, 2), (20, 2)),
    "full-auto": (DICE, (4, 2), (4, 20)),
    "blitz": (dash("blitz", zombies="C2"), None, ("B2", 2, ("ranged",))),
    "charge": (dash("charge"), None, ("B2", 3, ())),
    "jump": (dash("jump", zombies="A2"), None, ("B2", 2, ())),
    "born-leader": (after("lead", "amy", then=lambda p: (p.up, p.actions("amy"))), None, (["amy"], 1)),
    "break-in": (lambda position: position.with_keys(doors="A1-B1").options("ned", "open"), {}, {"B1 lockpicks": 0}),
    "brother-in-arms-1-die-melee": (dice_of_friend, (4, 2, 2), (5, 2, 2)),
    "brother-in-arms-1-die-ranged": (dice_of_friend, (4, 2, 2), (4, 3, 2)),
    "brother-in-arms-slippery": (dice_of_friend, (4, 2, 2), (4, 2, 1)),
    "can-search-more-than-once": (
        lambda p: p.stack("equipment", "water").do("ned", "search").options("ned", "search"),
        {},
        {"": 1},
    ),
    "combat-reflexes": (spawn_next_door, (2, [], []), (1, ["ned"], [])),
    "sidestep": (spawn_next_door, (2, [], []), (1, [], ["stay", "A2"])),
    "distributor": (spawn_next_door, (2, [], []), (1, [], ["1", "9"])),
    "destiny": (
        lambda p: [each.topic for each in p.stack("equipment", "water").do("ned", "search").questions],
        [],
        ["destiny"],
    ),
    "dreadnought-walker": (mauled_by_each, (2, 2, 1), (3, 2, 1)),
    "dreadnought-fatty": (mauled_by_each, (2, 2, 1), (2, 3, 1)),
    "dreadnought-runner": (mauled_by_each, (2, 2, 1), (2, 2, 3)),
    "dual-expert": (
        lambda p: p.give("ned", "katana", "katana").put("A1", walker=1).options("ned", "melee"),
        {"katana*2": 1, "katana": 1},
        {"katana*2": 0, "katana": 1},
    ),
    "field-medic": (
        after("field-medic", "B2", "amy", then=lambda p: (p["ned"].zone, p["amy"].health), setup=hurt_amy),
        None,
        ("B2", 2),
    ),
    "free-reload": (
        lambda p: p.give("ned", "sawed-off").put("A1", walker=9).do("ned", "shoot", "A1", "sawed-off").cards("ned")[0],
        ["sawed-off~empty"],
        ["sawed-off"],
    ),
    "gunslinger": (all_pairs, (1, 1), (1, 2)),
    "swordmaster": (all_pairs, (1, 1), (2, 1)),
    "hit-run": (lambda position: after_a_kill(position).options("ned", "run"), {}, {"A2": 0}),
    "hoard": (lambda position: free_slots(position.game, position["ned"]), 5, 7),
    "hold-your-nose": (
        lambda p: after_a_kill(p).dice(6, 6).do("ned", "melee", "kukri").cards("ned")[0],
        ["kukri"],
        ["kukri", "katana"],
    ),
    "home-defender": (
        lambda p: list(
            p.with_keys("a b c\n. . .", openings=["A1-B1", "B1-C1"])
            .give("ned", "sniper-rifle")
            .put("C1", walker=1)
            .options("ned", "shoot")
        ),
        [],
        ["C1 sniper-rifle"],
    ),
    "improvised-weapon-melee": (
        after(
            "bludgeon", then=lambda p: (kills(p), p.actions("ned")), setup=lambda p: p.put("A1", walker=3).dice(4, 3)
        ),
        None,
        (1, 3),
    ),
    "improvised-weapon-ranged": (
        after(
            "hurl", "A2", then=lambda p: (kills(p), p.actions("ned")), setup=lambda p: p.put("A2", walker=3).dice(4, 4)
        ),
        None,
        (2, 3),
    ),
    "is-that-all-youve-got": (
        lambda p: [each.topic for each in p.give("ned", "water").put("A1", walker=1).end_round().questions],
        [],
        ["parry"],
    ),
    "lifesaver": (
        after("lifesaver", "A2", "amy", then=lambda position: position["amy"].zone, setup=pulled),
        None,
        "A1",
    ),
    "low-profile": (shot_by_amy, 2, 3),
    "point-blank": (
        lambda p: list(p.give("ned", "golden-ak-47").put("A1", walker=1).options("ned", "shoot")),
        [],
        ["A1 golden-ak-47"],
    ),
    "regeneration": (health_next_round, 1, 3),
    "scavenger": (lambda position: position.place(ned="A2").options("ned", "search"), {}, {"": 1}),
    "steady-hand": (shot_past_a_fatty, ({"fatty": 1, "runner": 1}, 2), ({"fatty": 1, "runner": 1}, 3)),
    "super-strength": (by_style(kills, dice=[4], patient_0=1), (0, 0), (1, 0)),
    "tactician": (lambda position: position.with_keys(seats=[["amy"], ["ned"]]).up, ["amy"], ["amy", "ned"]),
    "taunt": (
        after("taunt", "B2", then=lambda position: position.zombies, setup=lambda p: p.put("B2", walker=2)),
        None,
        {"A2": {"walker": 2}},
    ),
    "tough": (mauled_by("walker"), 2, 3),
    "webbing": (
        lambda p: list(p.give("ned", backpack=["kukri"]).put("A1", walker=1).options("ned", "melee")),
        [],
        ["kukri"],
    ),
    "zombie-link": (extra_activation, 2, 1),
    "starts-with-4-health": (from_the_start(lambda position: position["zed"].health), 3, 4),
    "starts-with-2-ap": (from_the_start(lambda position: position["zed"].adrenaline), 0, 2),
    "starts-with-plenty-of-bullets": (
        from_the_start(lambda position: position.cards("zed")[1]),
        [],
        ["plenty-of-bullets"],
    ),
    "starts-with-plenty-of-shells": (
        from_the_start(lambda position: position.cards("zed")[1]),
        [],
        ["plenty-of-shells"],
    ),
}
# Skills that come for Melee, for Ranged and for both: the probe, and what it shows of each style without and with.
WEAK = ("katana", "evil-twins")
FAMILIES = {
    "1-damage-{}": (by_style(kills, dice=[4], patient_0=1), (0, 0), (1, 1)),
    "{}-damage-2": (by_style(kills, WEAK, dice=[4], fatty=1), (0, 0), (1, 1)),
    "roll-6-1-die-{}": (by_style(dice_rolled, WEAK, dice=[6, 1, 6], walker=9), (2, 2), (4, 4)),
    "roll-6-1-damage-{}": (by_style(kills, WEAK, dice=[6, 4], fatty=3), (0, 0), (2, 2)),
    "reaper-{}": (by_style(kills, dice=[4, 4], walker=9), (2, 2), (3, 3)),
    "escalation-{}": (by_style(third_attack, walker=9), (4, 2), (6, 4)),
}
for scope, applies in {"melee": (1, 0), "ranged": (0, 1), "combat": (1, 1)}.items():
    SKILLS[f"bloodlust-{scope}"] = (dash(f"bloodlust-{scope}"), None, ("B2", 2, (scope,)))
    for name, (probe, *shown) in FAMILIES.items():
        SKILLS[name.format(scope)] = (probe, shown[0], tuple(shown[on][style] for style, on in enumerate(applies)))


def skilled(*skills):
    return (
        Position(HOUSE, seats=[["ned", "amy"]], openings="A1-A2", rules="ultrared")
        .teach("ned", *skills)
        .place(amy="B1")
    )


@pytest.mark.parametrize("skill", load_components("second").skill)
def test_every_skill_makes_its_difference(skill):
    probe, without, with_it = SKILLS[skill]
    assert (probe(skilled()), probe(skilled(skill))) == (without, with_it)


def test_a_skill_helps_only_its_holder():
    assert DICE(skilled().teach("amy", "1-die-combat").place(amy="A1").teach("ned", "sniper")) == (4, 2)


def test_an_extra_die_counts_for_each_weapon_of_a_pair_and_stacks():
    position = skilled("1-die-melee", "1-die-melee").give("ned", "machete", "machete").put("A1", walker=1)
    assert len(position.do("ned", "melee", "machete*2").saw(Rolled)[0].dice) == 6


def test_a_one_misses_whatever_the_bonus():
    position = skilled("1-to-dice-roll-melee", "1-to-dice-roll-combat").give("ned", "nailbat").put("A1", walker=2)
    assert position.dice(1, 2).do("ned", "melee", "nailbat").zombies == {"A1": {"walker": 1}}
