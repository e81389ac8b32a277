"""The classic missions: that they use the whole edition, and that each one's idea works and leads to a win."""

import pytest

from bot.content.classic import CLASSIC_KEYS
from bot.content.grid import parse_cell
from bot.content.mission import TEAM
from bot.rules.classic.competitive import scores
from bot.rules.classic.rooms import EventTriggered
from bot.rules.classic.zombivors import is_zombivor
from bot.rules.editions import EDITIONS, shipped
from tests.missions.classic_walker import ClassicWalk
from tests.shelf import CLASSIC

MISSIONS = [shipped()[name].box.mission for name in CLASSIC]
# A round is a day, so even with time for the fighting a mission should be over in this many.
LONGEST = 11


def finished(walk):
    """Whether the mission is won in good time, with all of its story told."""
    story = {effect.say for effect in walk.mission.effects if effect.say}
    return walk.won and walk.state.round <= LONGEST and set(walk.story) == story


def test_between_them_they_use_every_module_key_and_goal_of_the_edition():
    optional = EDITIONS["classic"].optional
    elsewhere = {name for key, edition in EDITIONS.items() if key != "classic" for name in edition.optional}
    modules = {name for name, rule in optional.items() if rule.expansion or name not in elsewhere}
    assert modules > {"toxic", "ultrared", "competitive"}
    assert modules - {name for mission in MISSIONS for name in mission.rules} == set()
    assert [key for key in CLASSIC_KEYS if not any(getattr(mission, key) for mission in MISSIONS)] == []
    assert {goal.word for mission in MISSIONS for goal in mission.win} > {"carried", "barricaded", "landed"}


def test_between_them_they_use_every_vehicle_both_kinds_of_zombivor_and_a_large_team():
    assert {car.kind for each in MISSIONS for car in each.cars.values()} == {"police-car", "pimpmobile", "helicopter"}
    assert {each.rules["zombivors"]["from_the_start"] for each in MISSIONS if "zombivors" in each.rules} == {
        True,
        False,
    }
    assert max(len(shipped()[name].box.team) for name in CLASSIC) > TEAM


@pytest.mark.parametrize("mission", MISSIONS, ids=CLASSIC)
def test_the_map_fits_a_phone(mission):
    assert mission.grid.width <= 9
    assert 4 <= mission.grid.tiles <= 9


class TestMilkRun:
    def test_burning_the_drain_stops_it_but_nobody_goes_home_without_the_water(self):
        walk = ClassicWalk("milk-run")
        assert walk.spawning == {"red", "blue"}
        walk.follow(
            "to C6",
            amy="to G5, open F4 crowbar, to F4, take, to C6",
            doug="to C3, get-in police-car driver, drive E3 D3, drive G3 F3, get-out, to G2, open H2 crowbar, to H1, "
            "take, combine molotov, to H3, throw I3 molotov, to C6",
        )
        assert walk.spawning == {"red"}
        assert "Carry Canned Food" in walk.refusal(walk.up[0], "escape")

    def test_it_can_be_won(self):
        assert finished(
            ClassicWalk("milk-run").follow(
                "to C6, escape",
                amy="to G5, open F4 crowbar, to F4, take, to C6, escape",
                wanda="to G2, open H2 crowbar, to H1, take, combine molotov, to H3, throw I3 molotov, to C6, escape",
                ned="to E3, open E2 crowbar, to E1, take, to C6, escape",
            )
        )


class TestClosingDownSale:
    KEYS = "to H4, open G4 crowbar, to A2, open A1 crowbar, to A1, take"

    def test_the_car_needs_its_keys_and_then_the_front_doors(self):
        walk = ClassicWalk("closing-down-sale").sweep().place(amy="D2")
        walk.do("amy", "get-in", "pimpmobile", "driver")
        assert "neither driven nor searched" in walk.refusal("amy", "drive", "C2", "")
        walk.follow(derek=self.KEYS, amy="drive C3 C2, drive C5 C4, drive E5 D5").wait(walk.state.round + 1)
        assert walk.spawning == {"red", "blue"}
        assert {way.split()[0] for way in walk.options("amy", "drive")} == {"C5", "D5", "E5", "F5", "G5"}

    def test_it_can_be_won(self):
        assert finished(
            ClassicWalk("closing-down-sale").follow(
                "to G6, escape",
                amy=f"{self.KEYS}, to D2, get-in pimpmobile driver, drive C3 C2, drive C5 C4, drive E5 D5, "
                "drive F6 E6, drive G6, escape",
                derek="to C5, open A5 crowbar, to A5, take, to H6, to G6, escape",
                elsa="to G2, open H2 crowbar, to H2, take, to G6, escape",
            )
        )


class TestGoodBehaviour:
    TURN = "to F2, pull, to G2, rotate right"

    def test_turning_the_gate_lets_the_team_in_and_shuts_in_whoever_turned_it(self):
        walk = ClassicWalk("good-behaviour")
        assert walk.reach("F5") & {"G2", "A2", "A5"} == {"G2"}
        walk.follow(belle=self.TURN)
        assert walk.reach("F5") & {"G2", "A1", "A5"} == {"A1"}
        assert walk.follow(belle="to G3, pull").reach("G2") > {"F5", "A1", "A5"}

    def test_the_staff_exit_opens_by_itself_if_nobody_pulls_its_switch(self):
        walk = ClassicWalk("good-behaviour").follow(belle=self.TURN)
        assert "G3" not in walk.wait(7).reach("F5")
        assert walk.wait(8).reach("F5") & {"G3", "A5"} == {"G3"}

    def test_turning_it_the_other_way_leads_to_the_concrete_saw(self):
        walk = ClassicWalk("good-behaviour").follow(belle="to G2, rotate left, to E1, take")
        assert "concrete-saw" in walk.cards("belle")[0]

    def test_it_can_be_won(self):
        walk = ClassicWalk("good-behaviour").follow(
            "to C2, to A5, escape",
            belle=f"{self.TURN}, to G3, pull, to A5, escape",
            grindlock="to D4, to C2, to A1, take, to A5, escape",
        )
        assert (walk.won, walk.state.round <= LONGEST, walk.spawning) == (True, True, {"red", "blue"})


class TestVisitingHours:
    def test_each_wing_wakes_when_it_is_entered(self):
        walk = ClassicWalk("visiting-hours").follow(amy="to C2")
        woken = [set(event.rooms) for event in walk.log if isinstance(event, EventTriggered)]
        assert woken == [{"D1", "E1", "D3", "F3"}, {"A1", "B1", "A3", "C3"}]

    def test_matron_comes_when_visiting_ends(self):
        walk = ClassicWalk("visiting-hours").wait(3)
        assert (walk.zombies, walk.spawning) == ({}, {"red"})
        assert (walk.wait(4).zombies, walk.spawning) == ({"E1": {"a-bomb-abomination": 1}}, {"red", "blue"})

    def test_the_pharmacy_has_what_stops_her(self):
        walk = ClassicWalk("visiting-hours").follow(amy="to D2, open D1 crowbar, to D1, take, to D2").wait(4)
        assert walk.do("amy", "throw", "E1", "molotov").zombies == {}

    def test_it_can_be_won(self):
        assert finished(
            ClassicWalk("visiting-hours").follow(
                "to D5, escape",
                amy="to A1, take, to D5, escape",
                doug="to D2, open D1 crowbar, to D1, take, to I1, take, to D5, escape",
            )
        )


class TestLastFlightOut:
    def test_only_the_helicopter_gets_out_and_only_with_the_manual(self):
        walk = ClassicWalk("last-flight-out").follow(dan="to G5, get-in helicopter driver")
        assert "I1" not in walk.reach("G5")
        assert "no Helicopter pilot" in walk.wait(walk.state.round + 1).refusal("dan", "take-off")
        assert walk.follow(joe="to B2, take").wait(walk.state.round + 1).options("dan", "take-off")

    def test_the_vaccine_brings_the_crowz(self):
        walk = ClassicWalk("last-flight-out").follow(joe="to D4, take")
        assert (walk.zombies, walk.spawning) == ({"F1": {"crowz": 3}}, {"red", "green"})

    def test_it_can_be_won(self):
        aboard = "to G5, get-in helicopter passenger"
        walk = ClassicWalk("last-flight-out").follow(
            dan="to G5, get-in helicopter driver",
            james=aboard,
            joe=f"to B2, take, {aboard}",
            louise=f"to D4, take, {aboard}",
        )
        assert finished(walk.follow(dan="take-off, fly I4, fly I2, fly I1, land"))


class TestNeighbourhoodWatch:
    def test_the_south_road_ends_in_the_hole(self):
        walk = ClassicWalk("neighbourhood-watch").sweep().put("C6", walker=3)
        assert walk.end_round().end_round().end_round().zombies == {"D5": {"walker": 3}}

    def test_a_barricade_keeps_the_zombies_out_until_a_seeker_card_comes(self):
        walk = ClassicWalk("neighbourhood-watch").follow(parker="to C3, barricade B3", travis="to C3, barricade B3")
        walk.sweep().put("B3", seeker=1).end_round()
        assert (walk.zombies, "A3" in walk.reach("C3")) == ({"B3": {"seeker": 1}}, False)
        assert "A3" in walk.stack("zombies", 193, *[walk.harmless] * 3).end_round().reach("C3")

    def test_it_can_be_won(self):
        assert finished(
            ClassicWalk("neighbourhood-watch").follow(
                parker="to C2, open A2 crowbar, to A1, rally handyman-1, to E2, barricade E1, barricade E1",
                travis="to F2, open H2 crowbar, to H1, rally gunman-1",
                wanda="to G6, open H6 crowbar, to H6, rally sniper-1",
                josh="to C3, barricade B3, barricade B3",
                laurie="to G3, barricade H3, barricade H3",
                elsa="to E2, barricade E1, barricade E1",
            )
        )


class TestDogDays:
    def test_everyone_is_a_zombivor_and_shares_in_each_rosette(self):
        walk = ClassicWalk("dog-days").follow(doug="to C3, take")
        assert all(is_zombivor(walk.game, figure) for figure in walk.game.team)
        assert [figure.adrenaline for figure in walk.game.team] == [10, 5, 5, 5, 5, 5]

    def test_best_in_show_brings_the_judge_and_the_weapon_that_wins_it(self):
        walk = ClassicWalk("dog-days").follow(
            doug="to C7, rally shepherd-1, rally heeler-1, to C6, rally bulldog-1, to C3, take, to D2",
            ned="to B4, open A4 crowbar, to A4, take",
            belle="to E5, open F4 crowbar, to F4, take",
        )
        walk.follow(doug="to C2, open A2 crowbar, to A1, take")
        assert (walk.won, walk.zombies) == (False, {"E2": {"abomination": 1}})
        walk.follow(doug="to E2").wait(walk.state.round + 1).put("E2", abomination=1)
        assert finished(walk.dice(*[6] * 8).do("doug", "melee", "flaming-nailbat"))


class TestFindersKeepers:
    def test_each_half_of_the_map_is_the_mirror_of_the_other(self):
        mission = shipped()["finders-keepers"].box.mission
        grid = mission.grid

        def facing(zone):
            x, y = parse_cell(zone)
            return grid.zone_at[grid.width - 1 - x, y]

        def layout(place):
            tokens = [
                {place(zone): colour for zone, colour in each.items()}
                for each in (mission.objectives, mission.spawns, mission.cars)
            ]
            doors = {frozenset(map(place, grid.sides(door))): lock for door, lock in mission.doors.items()}
            return tokens, doors, {frozenset(map(place, way)) for way in mission.ways}, set(map(place, grid.rooms))

        assert layout(facing) == layout(str)
        assert [figure.zone for figure in ClassicWalk("finders-keepers").game.team] == ["A5"] * 3 + [facing("A5")] * 3

    def test_the_vault_opens_on_both_sides_in_round_6(self):
        walk = ClassicWalk("finders-keepers")
        assert walk.wait(5).reach("E2") == {"E2"}
        assert walk.wait(6).reach("E2") > {"D2", "F2"}

    def test_it_ends_in_round_9_whatever_is_left(self):
        walk = ClassicWalk("finders-keepers").follow(ned="to G4, open H4 crowbar, to H4, take").wait(8)
        assert not walk.state.ending
        assert walk.wait(9).state.ending.reason.startswith("Ned's team wins, 5–0 XP")

    def test_the_last_objective_ends_it_sooner_and_the_vault_counts_treble(self):
        walk = ClassicWalk("finders-keepers").follow(
            amy="to C2, open A2 crowbar, to A2, take, to A1, take",
            doug="to C4, open A4 crowbar, to A4, take",
            josh="to E4, open D5 crowbar, to D5, take",
            ned="to G2, open H2 crowbar, to H2, take, to H1, take",
            phil="to G4, open H4 crowbar, to H4, take",
            wanda="to G3, open F3 crowbar, to F2, to E2, take",
        )
        assert (walk.won, walk.state.round, scores(walk.game)) == (True, 6, [20, 30])
