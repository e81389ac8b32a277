"""Each western Skill and Invention is tried with and without it, so none can pass by doing nothing."""

import pytest

from bot.content.rulesets import load_components
from bot.rules.resolution import Rolled
from tests.frontier import MACHINE, deplete, kills, sight, town

WESTERN, SECOND = load_components("undead-or-alive"), load_components("second")


def rolls(position, *move, dice=(6,) * 20):
    return position.twin().put("A2", walker=20).dice(*dice).do("henry", *move).saw(Rolled)


def steam_dice(position):
    position.give("henry", "saber", "colt-saa")
    moves = ("melee", "saber:steam"), ("shoot", "A2", "colt-saa:steam"), ("melee", "saber")
    return tuple(len(rolls(position, *move)[0].risky) for move in moves)


def doubled(position):
    position.give("henry", "chainsaw", "saber").put("A2", walker=20)
    ways = [way for way in position.options("henry", "melee") if way.endswith(":x2")]
    return [len(rolls(position, "melee", way)[0].risky) for way in ways]


def refill_prices(position):
    position.give("henry", "saber", backpack=["steam-bottle"])
    return deplete(position, "henry", "pickaxe").options("henry", "refill")


def asked_after(*dice):
    return lambda position: bool(
        position.give("henry", "saber").put("A2", walker=9).dice(*dice).do("henry", "melee", "saber:steam").questions
    )


def with_and_without_steam(position, move, **horde):
    position.give("henry", move[-1]).put("A2", **horde).dice(*[6] * 9)
    return tuple(kills(position.twin().do("henry", *move[:-1], move[-1] + manner)) for manner in ("", ":steam"))


def wounds_from_a_miss(shooter, target):
    def probe(position):
        position.give(shooter, "old-timer").put("A2", walker=1).dice(1)
        before = position[target].health
        return before - position.place(jeb="A2").do(shooter, "shoot", "A2", "old-timer")[target].health

    return probe


def offered(verb, *hands, **horde):
    return lambda position: list(position.give("henry", *hands).put("B2", **horde).options("henry", verb))


BOTTLE, SIPHON = "pickaxe~depleted steam-bottle", "pickaxe~depleted saber"
SKILLS = {
    "lucky": (lambda p: len(rolls(p.give("henry", "saber"), "melee", "saber", dice=[1, 1, 6, 6])), 1, 2),
    "low-profile": (wounds_from_a_miss("jeb", "henry"), 1, 0),
    "steady-hand": (wounds_from_a_miss("henry", "jeb"), 1, 0),
    "fanning": (offered("shoot", "old-timer", walker=1), ["B2 old-timer"], ["B2 old-timer", "B2 old-timer:fan"]),
    "vade-retro": (offered("vade-retro", walker=1), [], ["B2"]),
    "blessing": (offered("sprinkle", "water", bowler_hat=1), [], ["B2 water"]),
    "steam-vision": (lambda p: "D2" in sight(p, "henry"), False, True),
    "1-free-refill": (refill_prices, {BOTTLE: 1}, {BOTTLE: 0}),
    "emergency-refill": (refill_prices, {BOTTLE: 1}, {BOTTLE: 1, SIPHON: 1}),
    "engineer": (
        lambda p: (SIPHON in refill_prices(p), len(rolls(p, "melee", "saber:steam")[0].dice)),
        (False, 2),
        (True, 3),
    ),
    "1-steam-die-melee": (steam_dice, (1, 1, 0), (2, 1, 0)),
    "1-steam-die-ranged": (steam_dice, (1, 1, 0), (1, 2, 0)),
    "1-steam-die-combat": (steam_dice, (1, 1, 0), (2, 2, 0)),
    "1-steam-re-roll": (asked_after(6, 6, 1), False, True),
    "double-steam-dice": (doubled, [], [4, 2]),
    "double-steam-dice-chainsaw": (doubled, [], [4]),
    "full-steam-1-damage-combat": (lambda p: with_and_without_steam(p, ["melee", "saber"], brute=9), (0, 0), (0, 3)),
    "full-steam-sniper": (
        lambda p: with_and_without_steam(p, ["shoot", "A2", "colt-saa"], brute=1, runner=9),
        (0, 0),
        (0, 3),
    ),
}


def skilled(*skills):
    return town(machines={"D1": MACHINE["D1"] | {"broken": True}}).place(jeb="E1").teach("henry", *skills)


@pytest.mark.parametrize("skill", [name for name, skill in WESTERN.skill.items() if skill != SECOND.skill.get(name)])
def test_every_skill_of_its_own_makes_its_difference(skill):
    probe, without, with_it = SKILLS[skill]
    assert (probe(skilled()), probe(skilled(skill))) == (without, with_it)


def test_a_steam_die_is_added_for_each_weapon_of_a_pair_and_is_not_doubled():
    position = skilled("1-steam-die-melee", "double-steam-dice").give("henry", "saber", "saber")
    assert [len(rolls(position, "melee", f"saber*2:steam{more}")[0].risky) for more in ("", ":x2")] == [4, 6]


def test_destiny_draws_again_from_the_same_deck():
    position = skilled("destiny").place(henry="E1").stack("inventions", "long-arm", "jump-boots").do("henry", "search")
    assert position.answer(position.choices[-1]).cards("henry") == ([], ["jump-boots"])


def can(verb):
    return lambda position: bool(position.put("B2", walker=1).options("henry", verb))


INVENTIONS = {
    "brawler-gloves": can("charge"),
    "jump-boots": can("jump"),
    "gunslinger-fist": lambda p: "B2 old-timer:fan" in p.put("B2", walker=1).options("henry", "shoot"),
    "long-arm": lambda p: bool(p.place(henry="D2").put("F2", walker=1).options("henry", "shoot")),
    "marksman-goggles": lambda p: bool(
        kills(p.put("B2", brute=1, runner=1).dice(6).do("henry", "shoot", "B2", "old-timer"))
    ),
    "sprint-boots": lambda p: p.options("henry", "move")["C2"] == 1,
    "steam-vision-goggles": SKILLS["steam-vision"][0],
    "body-armor-type-alpha": lambda p: not wounds_from_a_miss("jeb", "henry")(p),
}


@pytest.mark.parametrize("card", [card.id for card in WESTERN.cards if card.invention and card.skills])
def test_an_invention_grants_its_skill_without_being_in_hand(card):
    carrying = (skilled().give("henry", "old-timer", backpack=cards) for cards in ([], [card]))
    assert [INVENTIONS[card](position) for position in carrying] == [False, True]


def test_a_weapon_grants_its_skill_only_to_its_own_attacks():
    position = skilled().give("henry", "dr-klaus-clockwork-rifle", "colt-saa").put("B2", bowler_hat=1, runner=9)
    shots = (position.twin().dice(6, 6).do("henry", "shoot", "B2", gun) for gun in position.cards("henry")[0])
    assert [kills(shot) for shot in shots] == [2, 0]
