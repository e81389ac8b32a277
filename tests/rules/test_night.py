"""The Clock, night and light. The tests named for an example follow the rulebook's, with its outcome."""

import pytest

from bot.content.document import ContentError
from bot.render.cautions import coming
from bot.render.narration import narrate
from bot.rules.attacks import Attack, profile
from bot.rules.beams import lit_zones
from bot.rules.clock import Clock, HourStruck, is_night
from bot.rules.forecast import forecast
from bot.rules.night import Roused
from bot.rules.resolution import Rolled
from tests.positions import HOUSE, STREET, Position, box


def night(drawing=STREET, who=("ned",), hour="10pm", **keys):
    return Position(drawing, seats=[who], rules={"clock": {"hour": hour}, "all-out": {}}, **keys)


def accuracy(position, who, weapon, zone):
    return profile(position.game, Attack(who, "ranged", weapon, zone)).accuracy


def lit(position):
    return sorted(lit_zones(position.game))


@pytest.mark.parametrize(
    ("written", "hour"), [("10am", 10), ("8 PM", 20), ("12am", 0), ("12 p.m.", 12), (22, 22), ("04:00", 4), (24, 0)]
)
def test_the_starting_hour_is_read_as_people_write_it(written, hour):
    assert night(hour=written).game.get(Clock).hour == hour


@pytest.mark.parametrize("written", ["13pm", "25", "10:30", "dusk"])
def test_anything_but_a_whole_hour_is_refused(written):
    with pytest.raises(ContentError, match="not a whole hour"):
        box(rules={"clock": {"hour": written}})


@pytest.mark.parametrize(("hour", "nights"), [("5pm", [False, False, True]), ("5am", [True, True, False])])
def test_each_end_phase_adds_an_hour_and_night_lasts_from_7pm_to_6am(hour, nights):
    position = night(hour=hour)
    assert [is_night(position.game), is_night(position.end_round().game), is_night(position.end_round().game)] == nights


def test_survivors_see_one_zone_and_need_a_six_that_bonuses_still_help():
    position = night().give("ned", "sniper-rifle", "molotov").put("B1", walker=1).put("C1", walker=1)
    assert [way for way in position.options("ned", "shoot") if ":" not in way] == ["B1 sniper-rifle"]
    assert "too dark" in position.refusal("ned", "shoot", "C1", "sniper-rifle")
    assert accuracy(position, "ned", "sniper-rifle", "B1") == 6
    assert accuracy(position.teach("ned", "1-to-dice-roll-ranged"), "ned", "sniper-rifle", "B1") == 5
    assert "B1" not in position.do("ned", "throw", "B1", "molotov").zombies


def test_melee_is_as_by_day():
    assert night().give("ned", "kukri").put("A1", walker=1).do("ned", "melee", "kukri").saw(Rolled)[0].accuracy == 4


@pytest.mark.parametrize(("hour", "goes_to"), [("12pm", "A1"), ("10pm", "C1")])
def test_zombies_see_nobody_in_the_dark_and_follow_noise(hour, goes_to):
    assert list(night(hour=hour).put("B1", walker=1).noise(F1=2).end_round().zombies) == [goes_to]


# A street along row 2 with a side street below B2, and two rooms above it.
CORNER = """
- a b - - -
. . . . . .
- . - - - -
- . - - - -
"""


def test_example_karl_lights_his_target_for_free_and_each_zombie_that_sees_it_acts_once_more():
    position = night(CORNER, ["karl"], start="C2", openings=["B1-B2"]).give(
        "karl", "sawed-off", backpack=["flashlight"]
    )
    position.put("B2", runner=1).put("F2", patient_0=1).put("B4", walker=1).put("B1", fatty=1).put("C1", walker=1)
    assert accuracy(position, "karl", "sawed-off", "B2") == 6

    position.dice(1, 1).do("karl", "shoot", "B2", "sawed-off:lit")
    assert (position.saw(Rolled)[0].accuracy, lit(position), position.actions("karl")) == (3, ["B2", "C2"], 2)
    position["karl"].health = 9
    [roused] = position.end_round().saw(Roused)
    assert roused.group == {"B2": {"runner": 1}, "F2": {"patient-0": 1}, "B4": {"walker": 1}, "B1": {"fatty": 1}}
    assert position.zombies["D2"] == {"patient-0": 1}  # it saw two lit Zones, and took two steps in all


def test_example_javier_shoots_far_into_the_light_and_a_walker_that_sees_it_follows_the_noise():
    position = night(CORNER, ["javier", "karl"], start="B2").place(karl="E2").give("karl", "flashlight")
    position.give("javier", "sniper-rifle").put("A2", walker=1).put("D2", runner=1)
    position.do("karl", "light", "D2").do("karl", "end")

    assert {"A2 sniper-rifle", "D2 sniper-rifle"} <= set(position.options("javier", "shoot"))
    assert [accuracy(position, "javier", "sniper-rifle", zone) for zone in ("A2", "D2")] == [6, 3]


def test_example_a_zombie_that_sees_a_light_but_nobody_goes_for_the_noisiest_zone():
    position = night(CORNER, ["javier", "karl"], start="A2").place(karl="C2").give("karl", "flashlight")
    position.put("B4", walker=1).noise(A2=2).do("karl", "light", "B2").end_round()
    assert position.saw(Roused) == [Roused({"B4": {"walker": 1}})]
    assert position.zombies == {"B2": {"walker": 1}}


def test_example_marian_searches_with_her_beam_to_the_wall_and_rouses_nobody_behind_it():
    position = night(HOUSE, ["marian"], start="A1", openings=["B1-B2"], doors=["A1-A2"]).give("marian", "flashlight")
    position.put("B1", fatty=1).stack("equipment", "water", "katana").do("marian", "search-lit")
    assert (lit(position), len(position["marian"].inventory)) == (["A1"], 3)
    assert position.end_round().saw(Roused) == []


BLOCK = """
- c b -
- a - -
- . . .
- . - -
"""


def test_example_michelle_keeps_her_light_on_for_a_turn_and_takes_a_wound_for_it():
    keys = {"start": "B4", "doors": ["B2-B3"], "openings": ["B1-B2", "B1-C1"]}
    position = night(BLOCK, ["michelle"], zones={"B2": {"dark": True}, "C1": {"dark": True}}, **keys)
    position.teach("michelle", "1-action").give("michelle", "colt-m4-carbine", "fire-axe", backpack=["flashlight"])
    position.put("B3", runner=1).stack("zombies", 9, 2).dice(3, 3)

    assert position.do("michelle", "shoot", "B3", "colt-m4-carbine:lit").zombies == {}
    assert lit(position.do("michelle", "move", "B3")) == ["B3"]  # it points at the closed door
    assert lit(position.do("michelle", "open", "B2", "fire-axe")) == ["B2", "B3"]
    assert position.zombies == {"C1": {"fatty": 1}, "B2": {"walker": 2}}
    position.zombies["B1"] = {"walker": 1}  # in the book, this one stands a room farther back
    position.do("michelle", "shoot", "B2", "colt-m4-carbine")

    assert position.saw(Roused) == [Roused({"B2": {"walker": 1}, "B1": {"walker": 1}})]
    assert (position["michelle"].health, position.zombies) == (2, {"B1": {"fatty": 1}, "B3": {"walker": 2}})


def test_a_beam_costs_an_action_to_switch_on_or_off_and_nothing_to_turn():
    position = night(start="B1").give("ned", "flashlight")
    assert position.options("ned", "light") == {"wall": 1, "C1": 1, "A1": 1}
    assert position.do("ned", "light", "C1").options("ned", "light") == {"wall": 0, "A1": 0, "off": 1}
    assert (lit(position.do("ned", "light", "off")), position.actions("ned")) == ([], 1)


def test_a_beam_follows_its_owner_and_keeps_its_direction():
    position = night(start="B1").give("ned", "flashlight").do("ned", "light", "A1").do("ned", "move", "C1")
    assert lit(position.reopen()) == ["B1", "C1"]


def test_a_beam_that_is_on_turns_to_a_target_at_range_1_and_no_farther():
    position = night(start="B1").give("ned", "sniper-rifle", "flashlight").put("C1", patient_0=1).put("D1", walker=1)
    position.do("ned", "light", "A1").do("ned", "shoot", "C1", "sniper-rifle")
    assert (position.saw(Rolled)[0].accuracy, lit(position)) == (3, ["B1", "C1"])
    assert "D1 sniper-rifle" not in position.options("ned", "shoot")


@pytest.mark.parametrize("parting", [("discard", "flashlight"), ("trade", "amy", "flashlight", "")])
def test_a_beam_goes_out_with_its_flashlight(parting):
    position = night(who=["ned", "amy"]).give("ned", "flashlight").do("ned", "light", "B1")
    assert lit(position.do("ned", *parting)) == []


def test_a_search_with_the_light_off_finds_one_card():
    position = night(HOUSE, openings="A1-A2").give("ned", "flashlight").stack("equipment", "water", "katana")
    assert (len(position.do("ned", "search")["ned"].inventory), lit(position)) == (2, [])


def test_by_day_a_flashlight_casts_no_beam_and_dawn_puts_beams_out():
    position = night(hour="6am").give("ned", "flashlight").do("ned", "light", "B1").end_round()
    assert (lit(position), position.options("ned", "light")) == ([], {})
    assert "broad day" in position.refusal("ned", "light", "B1")


def test_a_weapons_night_vision_serves_that_weapon_alone():
    position = night().give("ned", "colt-m16a4-rifle", "rifle").put("C1", walker=1)
    assert [way for way in position.options("ned", "shoot") if ":" not in way] == ["C1 colt-m16a4-rifle"]
    assert accuracy(position, "ned", "colt-m16a4-rifle", "C1") == 3


def test_night_vision_goggles_see_into_dark_zones_too():
    position = Position(HOUSE, zones={"A1": {"dark": True}}, openings="A1-A2", start="A2", rules=["dark-zones", "ko"])
    assert accuracy(position.give("ned", "pistol"), "ned", "pistol", "A1") == 6
    assert accuracy(position.give("ned", "pistol", "night-vision-goggles"), "ned", "pistol", "A1") == 3


def test_the_forecast_counts_the_light():
    position = night().give("ned", "flashlight").put("B1", walker=1)
    assert forecast(position.game).wounds == {}
    assert forecast(position.do("ned", "light", "wall").game).wounds == {"ned": 1}


def test_the_warning_on_a_move_takes_the_beam_along():
    position = night(". . .\n- - .", start="A1").give("ned", "flashlight").put("C2", runner=1).do("ned", "light", "B1")
    assert coming(position.game, position["ned"], "B1") == "2 Wounds coming"


def test_dusk_and_dawn_are_announced_but_not_at_the_set_up():
    def told(position):
        return narrate(position.game, position.saw(HourStruck))

    assert told(night(hour="7am", who=["ned", "amy"])) == ["☀️ 7am"]
    assert told(night(hour="6pm").end_round()) == ["🌙 7pm. **Night falls**"]
