"""Going All-Out, the night, Shooters, the fallen, Penny and fire."""

import pytest

from bot.autoplay.player import choose, suggest
from bot.engine.agenda import resolve
from bot.engine.state import Grant
from bot.rules.beams import WALL, point
from bot.rules.ko import KnockOut
from bot.rules.sheets import Sheet, Sheets
from tests.autoplay.playing import OUT, PAIR, first, turn, wins_by
from tests.positions import HOUSE, Position

NIGHT = {"clock": {"hour": "10pm"}}
PENNY = {"companions": ["Penny"]}


def felled(position, survivor):
    position.game = resolve(position.game, KnockOut(survivor, "zombies")).game
    return position


@pytest.mark.parametrize(
    ("walkers", "backpack", "weapon"),
    [(1, (), "katana"), (5, (), "katana:all-out"), (2, ("repair-kit",), "katana:all-out")],
)
def test_it_risks_a_break_only_in_need_or_with_a_repair_kit(walkers, backpack, weapon):
    position = Position(rules=["all-out"]).give("ned", "katana", backpack=backpack).put("A1", walker=walkers)
    suggestion = suggest(position.game)
    assert suggestion.move.args == (weapon,)
    assert ("31% to Break" in suggestion.reason) == ("all-out" in weapon)


@pytest.mark.parametrize(
    ("weapon", "spare", "answer"), [("chainsaw", "crowbar", "crowbar"), ("crowbar", "chainsaw", "break")]
)
def test_a_break_takes_the_card_that_it_will_miss_least(weapon, spare, answer):
    position = Position(rules=["all-out"]).teach("ned", "spare-parts").give("ned", weapon, spare).put("A1", walker=1)
    position.dice(*[1] * 12).do("ned", "melee", f"{weapon}:all-out")
    assert choose(position.game).value == answer


def test_pennys_leader_attacks_from_the_backpack_once():
    position = Position(rules={"ko": {}, "backpack-attack": {"companion": "Penny"}}, **PENNY)
    position.give("ned", "chainsaw", "army-sniper-rifle", backpack=["sniper-rifle"]).put("D1", walker=12).dice(*[6] * 4)
    assert [action for action in turn(position) if ":bag" in action] == ["shoot D1 sniper-rifle:bag"]


def test_it_shoots_by_flashlight_at_a_lone_zombie():
    position = Position(rules=NIGHT).give("ned", "pistol", "flashlight").put("B1", runner=1)
    assert first(position) == "shoot B1 pistol:lit"


def test_it_puts_out_a_light_that_would_rouse_a_horde():
    position = Position(rules=NIGHT).give("ned", "flashlight").put("D1", runner=4)
    point(position.game, position["ned"], WALL)
    assert turn(position)[0] == "light off"


@pytest.mark.parametrize(("hour", "takes_the_blade"), [("10am", False), ("10pm", True)])
def test_it_values_guns_less_by_night(hour, takes_the_blade):
    position = Position(HOUSE, openings="A1-A2", rules={"clock": {"hour": hour}})
    position.give("ned", "pistol", "pistol", backpack=["katana"]).stack("equipment")
    assert first(position).startswith("reorganize") == takes_the_blade


@pytest.mark.parametrize(("kind", "zone"), [("walker", "A2"), ("shooter_walker", "A1")])
def test_it_steps_out_of_a_shooters_line_of_fire(kind, zone):
    street = "a - - - - - -\n. . . . . . ."
    position = Position(
        street, start="A2", openings="A1-A2", spawns="G2", rules=["shooters"], win=[{"cleared": "A2"}, {"round": 9}]
    )
    turn(position.put("F2", **{kind: 2}).stack("equipment").stack("zombies", 53))
    assert position["ned"].zone == zone


def test_it_kills_a_shooter_before_a_walker():
    position = Position(rules=["shooters"]).give("ned", "pistol").put("B1", walker=1, shooter_walker=1)
    position.dice(6).do("ned", "shoot", "B1", "pistol").play(choose(position.game))
    assert position.zombies == {"B1": {"walker": 1}}


def test_it_turns_back_for_a_fallen_friend():
    position = felled(Position(seats=PAIR, start="E1", exit="F1", win=OUT, rules=["ko"]).place(amy="A1"), "amy")
    assert wins_by(position, 4)
    assert position["amy"].fate == "rescued"


def test_it_gives_up_on_a_friend_whom_nobody_can_reach_in_time():
    road = ". . . . . . . . .\n- - - - - - - - -"
    position = felled(Position(road, PAIR, start="H1", exit="I1", win=OUT, rules=["ko"]).place(amy="A1"), "amy")
    assert turn(position) == ["move I1", "escape"]


def test_it_fetches_penny_when_her_leader_has_fallen():
    position = Position(seats=PAIR, exit="F1", win=OUT, rules=["ko"], **PENNY)
    leader = position["penny"].leader
    position.place(**{name: "E1" for name in ("ned", "amy") if name != leader})
    assert wins_by(felled(position, leader), 5)
    assert position["penny"].fate == "escaped"


def test_it_leads_penny_round_a_fire():
    position = Position(". . .\n. . .", exit="C1", win=OUT, rules={"ko": {}, "burning-zone": {"zone": "B1"}}, **PENNY)
    assert wins_by(position.dice(*[6] * 9), 2)
    assert position["ned"].health == 3


def test_a_field_medic_heals():
    position = Position(seats=PAIR).teach("ned", "field-medic")
    position["amy"].health = 1
    assert suggest(position.game, ["ned"]).reason == "Amy is hurt, and Ned can heal a Wound for free."


@pytest.mark.parametrize(("walkers", "spent"), [(0, 0), (3, 1)])
def test_it_keeps_its_bonus_action_for_a_tight_spot(walkers, spent):
    position = Position(rules=["campaign-sheets"], start="B1", exit="F1", win=OUT)
    position.game.put(Sheets({"ned": Sheet(cxp=2, bonus=1)}))
    turn(position.put("B1", walker=walkers) if walkers else position)
    assert position.game.get(Sheets).of("ned").spent == spent


def test_it_leaves_a_locked_car_alone():
    story = {"triggers": {"when": {"round": 9}, "do": {"flag": "keys"}}, "rules": {"locked-cars": {"until": "keys"}}}
    assert first(Position(cars={"A1": "Pimpmobile"}, exit="F1", win=OUT, **story)) == "move D1"


def test_of_two_spare_weapons_it_drops_the_one_less_likely_to_be_kept():
    position = Position(HOUSE, openings="A1-A2", rules=["campaign-sheets"]).stack("equipment", "molotov")
    position.give("ned", "wristbreaker", "army-sniper-rifle", backpack=["ka-bar", "h-k-mp5", "molotov"])
    assert choose(position.do("ned", "search").game).value == "h-k-mp5"


@pytest.mark.parametrize(("marks", "trades"), [((), True), (("Contaminated",) * 4, False)])
def test_it_does_not_arm_a_survivor_for_a_skill_that_contagion_has_taken(marks, trades):
    position = Position(seats=PAIR, rules={"campaign-sheets": {}, "contagion": {"mark": "Contaminated"}})
    position.give("ned", "pistol").give("amy", "crowbar").teach("ned")
    position["amy"].learned = (Grant("1-die-ranged", "blue"),)
    position.game.put(Sheets({"amy": Sheet(marks=marks)}))
    assert (choose(position.game, ["ned"]).verb == "trade") == trades
