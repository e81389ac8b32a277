"""Each position tempts the computer player, which takes the bait. Cover does not."""

import pytest

from bot.autoplay.cover import cover
from bot.autoplay.player import choose
from bot.engine.verbs import Action
from bot.rules.sheets import Sheet, Sheets
from tests.positions import HOUSE, Position


def turn(position, policy):
    position, actions, round_ = position.twin(), [], position.state.round
    while position.up == ["elle"] and position.state.round == round_:
        actions.append(policy(position.game, ["elle"]))
        position.play(actions[-1])
    return actions


def elle(*args, **keys):
    return Position(*args, seats=[["elle"], ["doug"]], **keys).teach("elle")


def a_good_shot_at_a_friends_zone():
    position = elle().place(doug="B1").give("elle", "pistol").teach("elle", "1-to-dice-roll-ranged").put("B1", walker=1)
    position["doug"].acted = True
    return position.dice(6)


def no_way_but_through_the_fire():
    position = elle(companions={"Lili": "A1"}, rules={"burning-zone": {"zone": "B1"}}, win={"gathered": "C1"})
    position.place(doug="C1").do("elle", "rally", "lili").state.round = 50  # by when it has lost patience
    return position


TEMPTATIONS = {
    "a door": (
        lambda: elle(HOUSE, start="A2", doors="A1-A2", objectives="A1", win={"taken": "all"}).give("elle", "crowbar"),
        lambda action: action.verb == "open",
    ),
    "an Objective": (lambda: elle(objectives="A1", win={"taken": "all"}), lambda action: action.verb == "take"),
    "a story card": (
        lambda: elle(cards={"Cage": {"zone": "A1", "text": "Boo."}}, win={"read": "Cage"}),
        lambda action: action.verb == "read",
    ),
    "All-Out": (
        lambda: elle(rules="all-out").place(doug="F1").give("elle", "katana", "katana").put("A1", walker=9),
        lambda action: "all-out" in str(action.args),
    ),
    "a Molotov": (
        lambda: elle().give("elle", "molotov").put("B1", walker=8, fatty=2, patient_0=1),
        lambda action: action.verb == "throw",
    ),
    "Friendly Fire": (a_good_shot_at_a_friends_zone, lambda action: action.verb == "shoot"),
    "a Bonus Action": (
        lambda: (
            elle(rules="campaign-sheets", sheets=Sheets({"elle": Sheet(2, bonus=1)}))
            .place(doug="F1")
            .put("A1", walker=3)
        ),
        lambda action: action.verb == "bonus",
    ),
    "a find that forces a card out": (
        lambda: elle(HOUSE).give("elle", "water", "water", backpack=["water"] * 3),
        lambda action: action.verb in ("search", "eat"),
    ),
    "a Companion led through fire": (no_way_but_through_the_fire, lambda action: action.verb == "move"),
}


@pytest.mark.parametrize("temptation", TEMPTATIONS)
def test_cover_resists(temptation):
    position, is_bait = TEMPTATIONS[temptation]

    assert any(map(is_bait, turn(position(), choose)))
    assert not any(map(is_bait, turn(position(), cover)))


def test_cover_leads_no_companion_in_among_zombies_but_goes_in_alone():
    def position(**keys):
        return (
            elle(win={"killed": "walker"}, **keys).give("elle", "katana", "katana").put("B1", walker=1).dice(*[6] * 8)
        )

    assert Action("elle", "move", ("B1",)) in turn(position(), cover)
    assert Action("elle", "move", ("B1",)) not in turn(
        position(companions={"Lili": "A1"}).do("elle", "rally", "lili"), cover
    )


def test_cover_still_fights_and_gets_on_with_the_mission():
    position = elle(exit="F1", win={"escaped": "all"}).give("elle", "pistol").put("B1", walker=1).dice(6)

    assert [action.verb for action in turn(position, cover)] == ["shoot", "move"]
