"""The computer player on small positions of the classic edition."""

import pytest

from bot.autoplay.cover import cover
from bot.autoplay.player import choose, suggest
from bot.engine.agenda import resolve
from bot.engine.verbs import Action
from bot.rules.classic.airways import Flight
from bot.rules.classic.places.barricades import is_blocked
from bot.rules.wounds import Wound
from tests.autoplay.playing import OUT, first, turn
from tests.classic import NOTHING, classic
from tests.positions import HOUSE

ALONE = ("amy",)
APART = [["amy"], ["doug"]]
RIVALS = {"seats": APART, "rules": ["teams", "competitive"]}


def played(position, last_round):
    """Play on with no zombie cards, and return the actions as typed words. Each must have a sentence for a reason."""
    words = []
    position.stack("zombies", NOTHING)
    while not position.state.ending and position.state.round <= last_round:
        move, reason = suggest(position.game)
        assert reason.endswith(".")
        assert len(reason) < 110
        words += [" ".join((move.verb, *move.args)).strip()] if isinstance(move, Action) else []
        position.play(move)
    return words


def wins(position, last_round):
    played(position, last_round)
    return bool(position.state.ending and position.state.ending.won)


def asked(position, *steps):
    position.game, position.events, _ = resolve(position.game, *steps)
    return position


def answered(position):
    return position.questions[0].topic, choose(position.game).value


class TestFighting:
    def test_it_shoots_at_zombies_but_never_through_a_friend(self):
        position = classic(seats=APART).give("amy", "pistol").put("B1", walker=1)
        assert first(position) == "shoot B1 pistol"
        assert not first(position.place(doug="B1")).startswith("shoot")

    def test_in_a_shared_zone_the_best_blade_goes_first(self):
        position = classic().give("amy", "pistol").give("doug", "katana").put("A1", walker=2)
        assert choose(position.game) == Action("doug", "melee", ("katana",))

    def test_it_steps_back_to_shoot_a_toxic_unless_it_is_masked(self):
        position = classic(team=ALONE, rules=["toxic"]).give("amy", "katana", "pistol").put("A1", toxic_walker=1)
        assert first(position).startswith("move")
        assert first(position.give("amy", "katana", "pistol", backpack=["gas-mask"])) == "melee katana"

    def test_it_spends_a_hit_on_the_zombie_that_does_not_spray(self):
        position = classic(rules=["toxic"]).give("amy", "machete").put("A1", walker=1, toxic_walker=1)
        assert answered(position.dice(6).do("amy", "melee", "machete")) == ("hits", "walker=1")

    def test_it_wastes_no_shot_on_a_berserker(self):
        position = classic(team=ALONE, rules=["berserkers"]).give("amy", "shotgun", "crowbar")
        assert first(position.put("A1", berserker_walker=1)) == "melee crowbar"

    def test_it_makes_a_molotov_and_burns_an_abomination_with_it(self):
        position = classic(team=ALONE).give("amy", backpack=["gasoline", "glass-bottles"]).put("B1", abomination=1)
        assert played(position, 1)[:2] == ["combine molotov", "throw B1 molotov"]

    def test_it_brings_the_parts_of_a_molotov_together(self):
        position = classic().give("amy", backpack=["gasoline"]).give("doug", backpack=["glass-bottles"])
        assert "combine molotov" in played(position, 2)

    @pytest.mark.parametrize(
        ("companion", "zone", "action"), [("Sniper 1", "C1", "volley C1 sniper"), ("Bulldog 1", "A1", "bite bulldog-1")]
    )
    def test_it_has_a_companion_attack(self, companion, zone, action):
        assert first(classic(team=ALONE, companions={companion: None}).put(zone, runner=1)) == action

    def test_a_medic_heals_for_free(self):
        position = classic(seats=APART).teach("amy", "medic")
        position["doug"].health = 1
        assert first(position) == "heal doug"

    def test_an_ultrared_weapon_is_thrown_away_at_blue_and_used_at_red(self):
        position = classic(team=ALONE, rules=["ultrared"]).give("amy", "betty", "pan").put("A1", walker=2)
        assert first(position) == "discard betty"
        position["amy"].level, position["amy"].adrenaline = 3, 43
        assert first(position) == "melee betty"


class TestGoals:
    def test_it_searches_for_what_must_be_carried(self):
        position = classic(HOUSE, ALONE, start="C2", openings="A1-A2", win={"carried": ["Water"]})
        assert wins(position.stack("equipment", "scope", "water"), 3)

    def test_it_barricades_from_the_inside_with_nobody_shut_out(self):
        keys = {"barricades": {"B1-C1": 1}, "spawns": "A1", "win": {"barricaded": ["B1-C1"]}}
        position = classic(**keys).place(amy="C1")
        assert wins(position, 3)
        assert {figure.zone for figure in position.game.team} <= {"C1", "D1"}

    def test_it_breaks_a_barricade_that_is_in_its_way(self):
        position = classic(barricades={"A1-B1": 1}, exit="C1", win=OUT).give("amy", "crowbar")
        position.do("amy", "barricade", "B1").do("doug", "barricade", "B1")
        assert is_blocked(position.game, "A1-B1")
        assert wins(position, 3)

    def test_it_goes_to_the_switch_of_a_door_in_its_way(self):
        keys = {"doors": {"A1-A2": "blue"}, "switches": {"D2": "blue"}, "objectives": "A1", "win": {"taken": "all"}}
        position = classic(HOUSE, ALONE, start="B2", **keys)
        assert played(position, 3).count("pull") == 1
        assert position.state.ending.won

    @pytest.mark.parametrize(("goal", "turns"), [("A2", ["rotate right"]), ("B1", ["rotate left"])])
    def test_it_turns_the_gate_the_way_that_leads_on(self, goal, turns):
        gate = {"zone": "B2", "switch": "B3" if goal == "A2" else "C2", "open": ["south", "east"]}
        keys = {"openings": ["B2-B3", "B2-C2", "A2-B2", "B1-B2"], "objectives": goal, "win": {"taken": "all"}}
        position = classic("- a -\nb c d\n. . .", ALONE, start="B3", gate=gate, **keys)
        assert [word for word in played(position, 3) if word.startswith("rotate")] == turns
        assert position.state.ending.won

    def test_it_flies_once_the_whole_team_is_aboard_with_the_pilot_at_the_controls(self):
        keys = {"cars": {"B1": "helicopter"}, "landing": ["B1", "F1"], "fences": "D1-E1", "win": {"landed": "F1"}}
        position = classic(**keys).teach("doug", "helicopter-pilot").place(amy="D1")
        assert wins(position, 4)
        assert position["amy"].zone == "F1"

    def test_it_lands_a_helicopter_that_no_goal_needs(self):
        position = classic(team=ALONE, cars={"A1": "helicopter"}, landing=["A1", "E1"], exit="F1", win=OUT)
        position.teach("amy", "helicopter-pilot").do("amy", "get-in", "helicopter", "driver").do("amy", "take-off")
        assert wins(position, 3)
        assert not position.game.get(Flight).aloft

    def test_it_parks_a_car_without_running_over_a_friend(self):
        position = classic(". . . .\n. . . .", cars={"A1": "police car"}, win={"parked": "D1"}).place(doug="D1")
        assert wins(position.do("amy", "get-in", "police-car", "driver").dice(*[6] * 9), 3)
        assert position["doug"].health == 2


class TestPlaces:
    def test_it_ends_no_turn_in_a_security_zone(self):
        keys = {"openings": ["C1-D1", "D1-E1"], "security": "D1", "objectives": "E1", "win": {"taken": "all"}}
        position = classic(". . . a b -\n- - - - - -", ALONE, **keys)
        assert turn(position)[0] == "move C1"
        assert wins(position, 2)

    @pytest.mark.parametrize("pitfall", ["holes", "tents"])
    def test_it_walks_round(self, pitfall):
        position = classic(". . . .\n. . . .", ALONE, exit="D1", win=OUT, **{pitfall: "B1"})
        assert "move B1" not in played(position, 2)
        assert position.state.ending.won

    def test_it_climbs_a_tower_from_walkers_but_knows_that_crowz_can_follow(self):
        keys = {"start": "A2", "towers": "A1", "openings": "A1-A2", "rules": ["crowz"]}
        position = classic("a - - -\n. . . .", ALONE, **keys).put("B2", runner=4)
        assert first(position) == "move A1"
        position.place(amy="A1").put("A1", crowz=1).give("amy", "katana")
        assert first(position) == "melee katana"


class TestQuestions:
    def test_a_wound_costs_the_card_that_is_least_missed(self):
        position = classic(win=[{"carried": ["Water"]}, {"round": 9}])
        position.give("amy", "katana", "pan", backpack=["water"])
        assert answered(asked(position, Wound("amy", 1, "zombies"))) == ("lose", "pan")

    def test_a_wound_goes_to_whoever_has_a_card_to_spare(self):
        position = classic().give("amy", "chainsaw").give("doug", "katana", "pan").put("A1", walker=1).end_round()
        assert answered(position) == ("wounds", "doug=1")

    @pytest.mark.parametrize(("walkers", "answer"), [(2, "rise"), (6, "stay")])
    def test_a_zombivor_rises_unless_it_would_be_killed_again(self, walkers, answer):
        position = classic(rules=["zombivors"], fences="A1-B1").place(doug="F1").put("A1", walker=walkers)
        assert answered(position.end_round()) == ("rise", answer)

    def test_it_keeps_to_the_order_in_a_team_action(self):
        position = classic(seats=APART, rules={"team-actions": {"cards": ["shoot"]}}).place(amy="B1", doug="B1")
        position.give("amy", "pistol").give("doug", "pistol").put("A1", runner=1).put("C1", walker=1)
        position.do("amy", "team", "shoot", "C1", "amy+doug").do("amy", "end")
        assert choose(position.game) == cover(position.game, ["doug"]) == Action("doug", "shoot", ("C1", "pistol"))


class TestRivals:
    def test_it_gives_a_spare_weapon_to_a_teammate_and_not_to_a_rival(self):
        def opening(**keys):
            return first(classic(**{"seats": APART} | keys).give("amy", "katana", "shotgun", backpack=["machete"]))

        assert opening().startswith("trade")
        assert not opening(**RIVALS).startswith("trade")

    def test_it_turns_down_any_trade_with_a_rival(self):
        position = classic(**RIVALS).give("amy", "pan").give("doug", "pan").do("amy", "trade", "doug", "pan", "pan")
        assert answered(position) == ("trade", "no")

    def test_it_heals_no_rival(self):
        position = classic(**RIVALS).teach("amy", "medic")
        position["doug"].health = 1
        assert first(position) != "heal doug"

    @pytest.mark.parametrize(("walkers", "topic"), [(1, "wounds"), (3, "ko")])
    def test_the_rival_takes_the_blow_when_it_is_the_one_to_choose(self, walkers, topic):
        position = classic(**RIVALS).give("doug", "chainsaw").put("A1", walker=walkers).end_round()
        assert answered(position) == (topic, "doug=1")

    def test_it_goes_for_an_objective_and_not_to_the_rivals_side(self):
        position = classic(objectives=["A1", "F1"], win={"taken": "all"}, **RIVALS).place(amy="E1", doug="A1")
        assert turn(position)[:2] == ["move F1", "take"]


TEMPTATIONS = {
    "a tent": (
        lambda: classic(seats=APART, tents="B1", objectives="B1", win={"taken": "all"}).give("amy", "katana"),
        "move B1",
    ),
    "a Molotov's parts": (
        lambda: classic(seats=APART).give("amy", backpack=["gasoline", "glass-bottles"]),
        "combine molotov",
    ),
    "a rival in reach": (lambda: classic(**RIVALS).give("amy", "katana").put("A1", walker=1), "melee katana"),
}


@pytest.mark.parametrize(("make", "bait"), TEMPTATIONS.values(), ids=TEMPTATIONS)
def test_cover_leaves_alone_what_the_computer_would_do(make, bait):
    position = make()
    assert first(position) == bait
    _, verb, args = cover(position.game, ["amy"])
    assert " ".join((verb, *args)) != bait
