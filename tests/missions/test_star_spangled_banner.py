"""Star-Spangled Banner's missions have the facts and the special rules that the box prints for them."""

import pytest

from bot.campaign.story import stories
from bot.content.grid import TILE
from bot.engine.terrain import SURVIVOR
from bot.render.preview import preview
from bot.render.wording import goal_list
from bot.rules.crates import Crates
from bot.rules.doors import is_closed
from bot.rules.editions import shipped
from bot.rules.military import is_military, military_cells
from bot.rules.votes import Decided
from tests.missions.walker import HERO, Walk

COVER, WRATH = "companion-cover", "backpack-attack"
EVERYWHERE = {"all-out", "advanced-decks", "shooters", "ko", "campaign-sheets", "clock"}
# Title, tiles, military tiles, hour, Penny's ability and the other rules.
PRINTED = {
    "gathering-the-braves": ("Gathering the Braves", 6, 0, 10, COVER, {"split-start", "early-zombies"}),
    "digital-clues": ("Digital Clues", 6, 4, 7, COVER, set()),
    "send-my-love-to-linda": ("Send My Love to Linda", 6, 4, 9, COVER, set()),
    "secret-lab": ("Secret Lab", 4, 4, 4, WRATH, {"locked-cars"}),
    "pathogen-eden": ("Pathogen Eden", 6, 3, 20, WRATH, set()),
    "area-romero": ("Area Romero", 6, 5, 22, WRATH, set()),
    "the-headquarters": ("The Headquarters", 6, 5, 11, WRATH, {"burning-zone"}),
    "in-the-army-now": ("In the Army Now", 9, 6, 4, WRATH, set()),
    "pandoras-box": ("Pandora's Box", 6, 2, 5, WRATH, {"contagion"}),
    "purple-haze": ("Purple Haze", 8, 5, 1, WRATH, {"contagion", "relentless", "forced-doors"}),
}


def tiles_of(cells):
    return {(x // TILE, y // TILE) for x, y in cells}


def is_central(walk, zone):
    return any((x % TILE, y % TILE) == (1, 1) for x, y in walk.game.board.zones[zone].cells)


def ever_entered(mission, room):
    ends = Walk(mission).endings()
    return any(room in end.game.terrain.distances(SURVIVOR, end.mission.start[0]) for end in ends)


@pytest.mark.parametrize("name", PRINTED)
def test_a_mission_has_its_printed_facts(name):
    title, tiles, military, hour, ability, others = PRINTED[name]
    box = shipped()[name].box
    mission = box.mission
    assert (mission.title, mission.grid.tiles, len(tiles_of(military_cells(box)))) == (title, tiles, military)
    assert mission.rules["clock"] == {"hour": hour}
    assert mission.companions == {"penny": None}
    assert mission.rules[ability] == {"companion": "penny"}
    assert set(mission.rules) - {"military", "beacon"} == {*EVERYWHERE, ability, *others}
    assert bool(mission.crates) == (name != "purple-haze")


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("digital-clues", "command-office"),
        ("pathogen-eden", "refrigerators"),
        ("area-romero", "officers-room"),
        ("the-headquarters", "fort-hendrixs-hq"),
        ("pandoras-box", "hendrixs-legacy"),
    ],
)
def test_the_printed_card_is_a_goal_from_the_start_and_lies_on_a_military_tile(name, card):
    walk = Walk(name)
    assert any(goal.read == card and not goal.after for goal in walk.mission.win)
    assert is_military(walk.game, walk.mission.card[card].zone)


def test_m1_starts_in_two_groups_after_a_zombie_phase():
    walk = Walk("gathering-the-braves")
    groups = [{figure.id for figure in walk.game.survivors_in(zone)} for zone in walk.mission.start]
    assert groups == [{"javier", "karl", "riley"}, {"marian", "michelle", "wayne", "penny"}]
    assert walk["penny"].leader in groups[1]
    assert walk.state.round == 1
    assert "E1" in walk.mission.zombies
    assert "E1" not in walk.zombies


def test_m1_allows_one_card_until_everyone_has_gathered_and_then_reads_a_note():
    walk = Walk("gathering-the-braves")
    assert walk.takeable() == {"electronic-stuff"}
    assert walk.gather("G1").read == ["All together"]
    assert walk.takeable() == set(walk.mission.card)
    assert not walk.state.ending


@pytest.mark.parametrize("order", [("guardhouse", "command-office"), ("command-office", "guardhouse")])
def test_m2_allows_two_cards_until_both_are_taken(order):
    walk = Walk("digital-clues")
    assert walk.takeable() == set(order)
    assert walk.take(order[0]).takeable() == {order[1]}
    assert walk.take(order[1]).takeable() == {"intercom", "blast-door", "notice-board"}


def test_m2s_data_centre_is_never_opened():
    assert ever_entered("digital-clues", "D1")
    assert not ever_entered("digital-clues", "F4")


def test_m3s_hospital_straddles_two_tiles_and_is_never_opened():
    board = Walk("send-my-love-to-linda").game.board
    assert len(tiles_of(cell for room in board.building("D5") for cell in board.zones[room].cells)) == 2
    assert not ever_entered("send-my-love-to-linda", "D5")


@pytest.mark.parametrize(("street", "room"), [("A4", "B4"), ("C6", "C5"), ("C1", "C2")])
def test_m4s_barred_doors_open_only_from_inside(street, room):
    walk = Walk("secret-lab")
    assert not walk.can_open(street, room)
    assert walk.can_open(room, street)


def test_m4s_car_is_neither_driven_nor_looted_without_the_keys():
    def uses(walk):
        walk.at("D6").do(HERO, "get-in", "pimpmobile", "driver")
        return [verb for verb in ("drive", "loot") if walk.options(HERO, verb)]

    assert uses(Walk("secret-lab")) == []
    assert uses(Walk("secret-lab").take("office-desk")) == ["drive", "loot"]


def test_m5s_green_door_cannot_be_opened_from_either_side():
    walk = Walk("pathogen-eden").take("gas-main").take("refrigerators")
    assert not walk.can_open("H4", "H3")
    assert not walk.can_open("H3", "H4")
    assert is_closed(walk.game, "H3-H4")


def test_m5s_laboratories_burn_with_the_zombies_in_them():
    walk = Walk("pathogen-eden").take("gas-main").take("refrigerators")
    walk.place(**dict.fromkeys(walk.state.figures, "H7")).at("H6").place(penny=walk[walk["penny"].leader].zone)
    walk.put("G1", fatty=2).put("A9", walker=1).do(HERO, "move", "H7")
    assert list(walk.zombies) == ["A9"]
    assert walk.state.ending.won


def test_m6s_blue_and_green_doors_wait_for_the_metal_door():
    walk = Walk("area-romero")
    assert [walk.can_open("C6", wing) for wing in ("B5", "D5")] == [False, False]
    assert walk.at("C7").do(HERO, "open", "C6", "crowbar").read == ["Metal door"]
    assert [walk.can_open("C6", wing) for wing in ("B5", "D5")] == [True, True]


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("area-romero", ["twelve-beds", "trial-film", "officers-room"]),
        ("in-the-army-now", ["muster-roll", "the-chaplain"]),
    ],
)
def test_the_green_spawn_zone_sleeps_until_the_story_wakes_it(name, cards):
    walk = Walk(name)
    for card in cards:
        assert "green" not in walk.spawning
        walk.take(card)
    assert "green" in walk.spawning


def test_m7_before_m6_cannot_be_won_until_the_wreck_is_burnt_out():
    walk = Walk("the-headquarters").take("pump-house")
    assert "green" in walk.spawning
    assert "fort-hendrixs-hq" not in walk.takeable()
    assert "green" not in walk.burn("E5").spawning
    assert walk.take("fort-hendrixs-hq").state.ending.won


def test_m7_after_m6_has_no_vanguard():
    walk = Walk("the-headquarters", played=["area-romero"])
    assert "green" not in walk.spawning
    assert walk.take("pump-house").take("fort-hendrixs-hq").state.ending.won


def test_m7s_helicopter_burns_in_the_middle_of_a_tile():
    walk = Walk("the-headquarters")
    assert is_central(walk, "E5")
    assert walk.at("E6").dice(4).do(HERO, "move", "E5")[HERO].health == 2


def test_m7s_crate_waits_for_the_helicopters_card():
    walk = Walk("the-headquarters")
    assert not walk.at("E5").options(HERO, "loot")
    assert walk.take("crashed-helicopter").options(HERO, "loot")


@pytest.mark.parametrize("played", [[], ["area-romero"]])
def test_m7s_molotov_destroys_the_helicopters_card_and_crate(played):
    walk = Walk("the-headquarters", played=played)
    assert ("crashed-helicopter" in walk.takeable(), "E5" in walk.game.get(Crates).zones) == (True, True)
    walk.burn("E5")
    assert ("crashed-helicopter" in walk.takeable(), "E5" in walk.game.get(Crates).zones) == (False, False)


def test_m7_never_runs_out_of_molotovs_while_one_is_needed():
    def finds_one(walk):
        walk.sweep().end_round().at("C6").stack("military", "ka-bar").do(HERO, "search")
        return "molotov" in [item.card for item in walk[HERO].inventory]

    walk = Walk("the-headquarters")
    assert [finds_one(walk) for _ in range(3)] == [True] * 3
    assert not finds_one(walk.sweep().end_round().burn("E5"))


def test_m8s_horde_stands_in_the_middle_of_a_military_tile():
    walk = Walk("in-the-army-now")
    assert walk.zombies == {"D4": {"walker": 20, "fatty": 8, "runner": 8, "shooter-walker": 1}}
    assert is_central(walk, "D4")
    assert is_military(walk.game, "D4")


@pytest.mark.parametrize("name", ["pandoras-box", "purple-haze"])
def test_four_contaminated_take_away_the_blue_skill(name):
    def skills(times):
        walk = Walk(name, marks=["Contaminated"] * times)
        return [grant.skill for grant in walk.game.skills(walk[HERO])]

    assert (skills(3), skills(4)) == (["sniper"], [])


def test_m10s_green_spawn_zone_is_active_until_the_bridge_is_blown():
    walk = Walk("purple-haze").take("exploder")
    assert "green" in walk.spawning
    assert "green" not in walk.take("firing-point").spawning


def test_m10s_outsiders_walk_up_to_the_gatehouse():
    walk = Walk("purple-haze").sweep().put("G1", walker=1)
    assert walk.end_round().zombies == {"G2": {"walker": 1}}


@pytest.mark.parametrize(("besieged", "notes"), [(["A2"], []), (["A2", "G2"], ["They are through"])])
def test_m10s_note_is_read_when_zombies_force_a_second_door(besieged, notes):
    walk = Walk("purple-haze").at("C4").do(HERO, "open", "B3", "crowbar").at("C6")  # a Survivor's door does not count
    walk[HERO].level = 1  # an Extra Activation card does nothing at Blue
    for zone in besieged:
        walk.put(zone, fatty=1)
    assert walk.end_round().read == notes
    assert not is_closed(walk.game, "A2-B2")
    assert ("Breach" in walk.sheets.achievements) == bool(notes)


def test_two_missions_are_played_in_either_order():
    outline = stories()["star-spangled-banner"].outline
    assert [len(stage) for stage in outline.missions] == [1, 1, 1, 1, 1, 2, 1, 1, 1]
    assert (outline.vital, outline.fatal) == ("penny", "Contaminated")


@pytest.mark.parametrize(("first", "marks"), [("lindas-cot", ("Contaminated",)), ("cages", ("Respirator",))])
def test_the_secret_labs_respirator_protects_in_the_same_mission(first, marks):
    walk = Walk("secret-lab").take(first).take("office-desk").at("D3").do(HERO, "read", "air-handler")
    assert walk.answer(walk.choices[1]).sheets.of(HERO).marks == marks


@pytest.mark.parametrize(
    ("name", "label", "left"), [("the-headquarters", "Run the showers", 2), ("pandoras-box", "The team", 0)]
)
def test_the_whole_team_can_be_cured(name, label, left):
    ends = Walk(name, marks=["Contaminated"] * 3).endings()
    cured = next(end for end in ends if any(isinstance(event, Decided) and event.label == label for event in end.log))
    assert {sheet.times("Contaminated") for sheet in cured.sheets.sheets.values()} == {left}


@pytest.mark.parametrize("name", PRINTED)
def test_a_team_that_has_lost_every_tool_can_still_search_for_one(name):
    walk = Walk(name)
    walk.idle(5)
    police = [zone for zone, car in walk.mission.cars.items() if car.kind == "police-car"]
    reach = walk.game.terrain.distances(SURVIVOR, walk.mission.start[0])
    assert [zone for zone in reach if walk.game.board.zones[zone].indoors or zone in police]


def test_the_briefing_of_the_headquarters_knows_whether_area_romero_came_first():
    before, after = (goal_list(preview(shipped()["the-headquarters"], (), won)) for won in ((), ("area-romero",)))
    assert ("Molotov" in before, "Molotov" in after) == (True, False)
