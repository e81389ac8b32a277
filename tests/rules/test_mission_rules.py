"""The standing rules that Fort Hendrix's missions use, each by itself."""

import pytest

from bot.engine.verbs import Action
from bot.render.cautions import hazard
from bot.render.offers import offers
from bot.render.preview import preview
from bot.rules.burning_zone import BravedFire
from bot.rules.effects import Told
from bot.rules.equipment import Found
from bot.rules.forced_doors import Breaches
from bot.rules.sheets import Sheets
from bot.rules.split_start import possible_leaders
from tests.positions import HOUSE, Position

PENNY = {"companion": "Penny"}
SIX = ["javier", "karl", "riley", "marian", "michelle", "wayne"]
GROUPS = {"A1": ["Javier", "Karl", "Riley"], "F1": ["Marian", "Michelle", "Wayne", "Penny"]}


def split(team, leader=""):
    rules = {"split-start": {"groups": GROUPS}, "all-out": {}, "campaign-sheets": {}}
    return Position(seats=[team], rules=rules, companions="Penny", sheets=Sheets(leader=leader))


def zones(position):
    return [figure.zone for figure in position.state.figures.values()]


def test_a_split_start_places_the_named_and_gives_the_companion_to_her_own_group():
    position = split(SIX, leader="karl")
    assert (zones(position), position["penny"].leader) == (["A1"] * 3 + ["F1"] * 4, "marian")
    assert possible_leaders(position.game.scenario.box, SIX) == SIX[3:]


def test_other_survivors_even_the_groups_out_and_a_leader_among_them_starts_with_her():
    position = split(["marian", "michelle", "amy", "ned", "josh", "elle"], leader="amy")
    assert (zones(position), position["penny"].leader) == (["F1"] * 3 + ["A1"] * 3 + ["F1"], "amy")


def test_early_zombies_move_and_spawn_before_round_one_but_not_in_the_preview():
    rules = {"early-zombies": {}, "stacked-decks": {"zombies": 1}, "clock": {"hour": 10}}
    position = Position(seats=[["ned", "amy"]], rules=rules, spawns="F1", zombies={"D1": {"Fatty": 1}})
    assert (position.state.round, position.zombies) == (1, {"C1": {"fatty": 1}, "F1": {"walker": 1}})
    assert preview(position.game.scenario).state.zombies == {"D1": {"fatty": 1}}


def test_a_search_on_a_military_tile_draws_from_the_military_deck():
    position = Position("a . . b\n- - - -", [["ned", "amy"]], rules={"military": {"tiles": "D1"}}).place(amy="D1")
    decks = [position.do("ned", "search").saw(Found)[0].deck]
    decks.append(position.do("ned", "end").do("amy", "search").saw(Found)[0].deck)
    assert decks == ["equipment", "military"]
    assert sum(position.game.components.deck["military"].cards.values()) == 50


@pytest.mark.parametrize(("kind", "start", "opens"), [("barred", "A1", 1), ("barred", "A2", 0), ("sealed", "A1", 0)])
def test_a_barred_door_opens_only_from_indoors_and_a_sealed_one_never(kind, start, opens):
    position = Position(HOUSE, doors={"A1-A2": kind}, start=start).give("ned", "crowbar")
    assert len(position.options("ned", "open")) == opens
    if not opens:
        assert f"It is {kind}" in position.refusal("ned", "open", "A1" if start == "A2" else "A2", "crowbar")


def test_locked_cars_can_be_neither_driven_nor_looted_until_the_flag():
    keys = {"cars": {"A1": {"kind": "pimpmobile", "crate": True}}, "rules": {"locked-cars": {"until": "keys"}}}
    position = Position(triggers={"when": {"round": 2}, "do": {"flag": "keys"}}, **keys)
    position.do("ned", "get-in", "pimpmobile", "driver")
    assert position.options("ned", "drive") == {}
    assert "neither driven nor searched" in position.refusal("ned", "loot")
    assert position.end_round().options("ned", "drive")
    assert position.options("ned", "loot")


def test_the_companions_zone_is_safe_from_friendly_fire():
    def shot_at(zone):
        position = Position(
            seats=[["ned", "amy", "josh"]], companions="Penny", rules={"companion-cover": PENNY, "ko": {}}
        )
        position.place(ned="B1", penny="B1", amy=zone, josh="A1").give("josh", "rifle").put(zone, walker=1).dice(1)
        return [each.health for each in position.do("josh", "shoot", zone, "rifle").game.survivors]

    assert (shot_at("B1"), shot_at("C1")) == ([3, 3, 3, 1], [3, 2, 3, 1])


def wrathful():
    position = Position(seats=[["ned", "amy"]], companions="Penny", rules={"backpack-attack": PENNY, "all-out": {}})
    return position.give("ned", "crowbar", backpack=["kukri", "crowbar"]).give("amy", backpack=["kukri"])


def test_the_leader_has_one_free_attack_and_only_from_the_backpack():
    position = wrathful().put("A1", patient_0=1)
    plainly = {way: price for way, price in position.options("ned", "melee").items() if "all-out" not in way}
    assert plainly == {"crowbar": 1, "kukri:bag": 0, "crowbar:bag": 0}
    assert position.options("amy", "melee") == {}
    assert list(position.do("ned", "melee", "kukri:bag").options("ned", "melee")) == ["crowbar", "crowbar:all-out"]
    assert position.actions("ned") == 3


def test_that_attack_keeps_the_turn_open_and_breaks_the_stowed_weapon():
    position = wrathful().put("A1", patient_0=1).do("ned", "noise").do("ned", "noise").do("ned", "noise").dice(1, 1)
    position.do("ned", "melee", "crowbar:bag:all-out")
    assert (position.cards("ned"), position.up) == ((["crowbar"], ["kukri"]), ["amy"])


def test_a_stowed_gun_is_emptied_and_a_stowed_molotov_thrown():
    position = wrathful().give("ned", "sawed-off", backpack=["sawed-off", "molotov"]).put("B1", patient_0=1)
    assert position.twin().do("ned", "throw", "B1", "molotov:bag").cards("ned") == (["sawed-off"], ["sawed-off"])
    position.do("ned", "shoot", "B1", "sawed-off:bag")
    assert position.cards("ned") == (["sawed-off"], ["sawed-off~empty", "molotov"])


def burning(start="A2", **keys):
    rules = {"burning-zone": {"zone": "A1"}, "ko": {}}
    return Position(HOUSE, [["ned", "amy"]], openings="A1-A2", start=start, rules=rules, **keys)


@pytest.mark.parametrize(("die", "health"), [(3, 3), (4, 2)])
@pytest.mark.parametrize(
    ("start", "action"), [("A2", ("move", "A1")), ("A1", ("noise",)), ("A1", ("end",)), ("A1", ("move", "A2"))]
)
def test_entering_the_fire_or_any_action_in_it_wounds_on_a_four(start, action, die, health):
    position = burning(start).dice(die).do("ned", *action)
    assert (position.saw(BravedFire), position["ned"].health) == ([BravedFire("ned", die)], health)


def test_the_burning_zone_cannot_be_searched_and_burns_nobody_outside():
    assert "on fire" in burning("A1").refusal("ned", "search")
    assert burning().do("ned", "noise").saw(BravedFire) == []


def test_a_companion_rolls_too_and_her_leader_is_warned():
    position = burning(companions="Penny")
    assert hazard(position.game, Action("ned", "move", ("A1",))) == "The fire may kill Penny."
    assert position.dice(1, 4).do("ned", "move", "A1").state.ending.won is False


def test_an_abominawild_smothers_a_fire_that_the_mission_waits_for():
    position = Position(win={"burned": "B1"}).give("ned", "molotov", "molotov").put("B1", abominawild=1)
    assert position.do("ned", "throw", "B1", "molotov").state.ending is None
    assert position.do("ned", "throw", "B1", "molotov").state.ending.won


# A gatehouse of two rooms, between the street outside (row 1) and the yard (row 3).
GATE = """
. . . .
a b - -
. . - -
"""


def besieged(*rules, **keys):
    every = {"relentless": {}, "forced-doors": {"building": "A2"}}
    doors = ["A1-A2", "B1-B2", "B2-B3"]
    return Position(GATE, start="B3", openings="A2-B2", doors=doors, rules={key: every[key] for key in rules}, **keys)


@pytest.mark.parametrize(("rules", "zone"), [((), "D1"), (("relentless",), "B1")])
def test_relentless_zombies_walk_up_to_a_closed_door_and_stay(rules, zone):
    position = besieged(*rules).put("D1", walker=1).end_round().end_round().end_round()
    assert (position.zombies, len(position.state.barriers)) == ({zone: {"walker": 1}}, 3)


def provoked(position):
    position["ned"].level = 1
    return position.stack("zombies", 37, 1).end_round()


def test_only_an_extra_activation_forces_a_door_which_wakes_the_building():
    position = besieged("relentless", "forced-doors", spawns="D1", zones={"A2": {"dark": True}}).put("B1", walker=1)
    assert position.twin().stack("zombies", 13).end_round().game.get(Breaches).forced == ()
    assert provoked(position).game.get(Breaches).forced == ("B1-B2",)
    assert position.zombies == {"B1": {"walker": 1}, "A2": {"walker": 2}}


def test_the_second_forced_door_is_a_cue_and_one_opened_by_hand_does_not_count():
    keys = {"spawns": "D1", "triggers": {"when": {"forced": 2}, "do": {"say": "They are in."}}}
    both = besieged("relentless", "forced-doors", **keys).place(ned="A2").put("A1", walker=1).put("B3", walker=1)
    assert provoked(both).saw(Told) == [Told("They are in.")]

    one = besieged("relentless", "forced-doors", **keys).give("ned", "crowbar").do("ned", "open", "B2", "crowbar")
    provoked(one.put("B1", walker=1))
    assert (one.game.get(Breaches).forced, one.saw(Told)) == (("B1-B2",), [])


def test_zombies_that_want_out_of_the_building_force_nothing():
    position = besieged("relentless", "forced-doors", spawns="D1").put("B2", walker=1)
    assert provoked(position).game.get(Breaches).forced == ()


def crossroads(**keys):
    rules = {"burning-zone": {"zone": "B1"}, "ko": {}}
    return Position(". . .\n. . -", [["ned", "amy"]], rules=rules, companions="Penny", **keys)


def test_a_far_move_goes_round_the_fire_where_that_is_no_longer():
    assert crossroads().do("ned", "move", "B2").saw(BravedFire) == []
    assert crossroads(start="B2").do("ned", "move", "A1").saw(BravedFire) == []


def test_a_move_that_must_cross_the_fire_says_so_and_is_asked_about():
    game, across = crossroads().game, Action("ned", "move", ("C1",))
    assert "🔥" in next(offer.outlook for offer in offers(game, "ned", "move") if offer.action == across)
    assert hazard(game, across) == "The fire may kill Penny."
