"""The classic board: each thing that a player needs changes the picture, and only where it should."""

from itertools import combinations, product
from typing import get_args

import pytest
from PIL import Image, ImageChops

from bot.autoplay.simulation import begin, random_policy
from bot.content.classic import SIDES
from bot.content.grid import around, cell_name, parse_cell
from bot.engine import play
from bot.engine.state import Item
from bot.render.picture import legend
from bot.render.picture.board import draw_board, draw_close_up, png
from bot.render.picture.classic.hurdles import LEGENDS, hurdle_sprite
from bot.render.picture.geometry import DOOR_THICKNESS, WIDTH
from bot.render.picture.ink import Sprite, words
from bot.render.picture.light import ground_of
from bot.render.picture.pieces import pieces
from bot.render.picture.roster import team
from bot.render.picture.sprites import door_sprite, token_sprite
from bot.render.picture.theme import Terrain, theme_for
from bot.rules.activation import ZombiesMoved
from bot.rules.cars.fleet import Cars, update
from bot.rules.classic.airways import Flight
from bot.rules.classic.breeds.vips import Collections
from bot.rules.classic.places.barricades import Barricades, Works
from bot.rules.classic.places.gate import Rotation
from bot.rules.classic.places.switches import Pulls
from bot.rules.classic.places.tents import BEDS, DECK, Camp
from bot.rules.classic.rooms import Tripped
from bot.rules.classic.vehicles.stash import Trunks
from bot.rules.classic.zombivors import Undead
from bot.rules.editions import shipped
from bot.rules.ko import KO
from tests.classic import classic
from tests.pictures import difference, holds, layout_of, map_of, shows
from tests.shelf import CLASSIC

THEME = theme_for("classic")
MAP = """
a b c d . e f g h
. . . . . . . . .
. . . . . . . - .
. . . . . . . . .
"""
CITY = {
    "start": "E2",
    "cells": ["A1"],
    "wards": ["B1"],
    "alleys": ["C1"],
    "towers": ["D1"],
    "security": ["F1"],
    "gate": {"zone": "G1", "switch": "H1", "open": ["south", "west"]},
    "openings": ["B1-B2", "D1-D2", "E1-F1", "F1-G1", "G1-G2", "G1-H1"],
    "doors": {"A1-A2": "blue", "C1-C2": "closed", "I1-I2": "green"},
    "double_doors": ["C1-C2"],
    "switches": {"A2": "blue", "I2": {"colour": "green", "once": True}},
    "barbwire": ["A3-A4"],
    "fences": ["I3-I4"],
    "barricades": {"E3-E4": 2},
    "holes": ["C3"],
    "planks": [["B3", "D3"], ["B3", "C2"]],
    "rubble": ["H3"],
    "tents": ["G3"],
    "manholes": ["D4"],
    "beds": {"B1": ["blue", "green"]},
    "event_triggers": ["I1"],
    "spawns": {"E1": "red", "A4": "red", "B4": "blue"},
    "locators": {"E1": [1, 2, 3], "A4": [4, 6], "B4": [5]},
    "landing": ["I4"],
    "cars": {"I4": "helicopter", "F4": "pimpmobile", "G4": "police-car"},
    "rules": ["toxic", "berserkers", "skinners", "dogz", "crowz", "seekers", "vips", "zombivors"],
}
PAN = Item("pan", "equipment")


@pytest.fixture(scope="module")
def city():
    return classic(MAP, **CITY)


@pytest.fixture
def position(city):
    return city.twin()


def changed(before, after):
    """Return the cells of the map that look different in greyscale."""
    contrast = ImageChops.difference(map_of(before).convert("L"), map_of(after).convert("L"))
    marks, geometry = contrast.point(lambda level: 255 * (level > 48)), ground_of(THEME, after).geometry
    cells = product(range(geometry.columns), range(geometry.rows))
    return {cell_name(cell) for cell in cells if marks.crop(geometry.box(cell).shrunk(4)).getbbox()}


def with_state(position, *states):
    game = position.twin().game
    for state in states:
        game.put(state)
    return game


def seen(game, zone):
    """Return the tokens that show whole in a Zone."""
    image, placed = map_of(game), layout_of(game).tokens.get(zone, ())
    return [token for box, token in placed if shows(image, token_sprite(THEME, token, box.height), box)]


def legends(game, zone):
    return [token.legend for token in seen(game, zone)]


def key(game):
    return legend.key_entries(THEME, game, layout_of(game))


def says(game, text, size, colour):
    return holds(team(THEME, game), words(THEME, text, size, colour, THEME.panel).image)


def built(stages):
    return Barricades({"E3-E4": Works(stages, "amy" * (stages % 2))})


def board(game, survivor, car):
    vehicle = game.get(Cars)[car]
    update(game, vehicle._replace(driver=survivor))
    game.state.figures[survivor].zone = vehicle.zone
    return game


@pytest.mark.parametrize(
    ("before", "after", "cells"),
    [
        (Barricades(), built(1), "E3 E4"),
        *((built(stages), built(stages + 1), "E3 E4") for stages in (1, 2, 3)),
        (Pulls(), Pulls(("I2",)), "I2"),
        (Pulls(), Pulls(("A2",)), ""),
        (Tripped(), Tripped(("I1",)), "I1"),
        (Camp(), Camp({"G3": "infirmary"}), "G3"),
        (Flight(), Flight(aloft=True), "I4"),
        (Trunks(), Trunks({"police-car": (PAN,)}), "G4"),
        (Trunks({"police-car": (PAN,)}), Trunks({"police-car": (PAN, PAN)}), "G4"),
        (Trunks(), Trunks({"police-car": ()}), ""),
        (Undead(), Undead(("amy",)), "E2"),
    ],
    ids=repr,
)
def test_a_change_shows_in_its_own_cells_and_no_others(city, before, after, cells):
    assert changed(with_state(city, before), with_state(city, after)) == set(cells.split())


@pytest.mark.parametrize(
    ("edge", "closed", "opened"),
    [
        ("A3-A4", "Barbwire", "Torn wire"),
        ("C1-C2", "Double door", "Double door, open"),
        ("A1-A2", "Blue lock", "Open, a switch closes it"),
    ],
)
def test_a_way_that_has_opened_still_shows_what_it_is(city, position, edge, closed, opened):
    position.game.set_barrier(edge, None)
    assert changed(city.game, position.game) == set(edge.split("-"))
    assert key(position.game).keys() - key(city.game).keys() == {opened}
    assert closed not in key(position.game)


@pytest.mark.parametrize(
    ("quarters", "sides"), [(0, "north east"), (1, "east south"), (2, "south west"), (3, "west north")]
)
def test_the_gate_has_bars_on_two_sides_even_where_there_is_a_wall(city, quarters, sides):
    game = with_state(city, Rotation(quarters))
    image, geometry, gate = map_of(game), ground_of(THEME, game).geometry, parse_cell("G1")
    edges = {side: image.crop(geometry.doorway((gate, other))) for side, other in zip(SIDES, around(gate), strict=True)}
    barred = {side for side, edge in edges.items() if THEME.index(THEME.colours["red"]) in edge.tobytes()}
    assert barred == set(sides.split())


def test_a_barricade_that_blocks_shows_as_built_and_so_does_one_on_no_site(city):
    game = with_state(city, Barricades({"E3-E4": Works(4), "B1-B2": Works(2)}))
    unblocked = map_of(game).tobytes()
    for edge in ("E3-E4", "B1-B2"):
        game.set_barrier(edge, "barricade")
    assert changed(city.game, game) == {"E3", "E4", "B1", "B2"}
    assert map_of(game).tobytes() == unblocked


def test_the_order_of_the_decks_gives_nothing_away(position):
    first = png(draw_board(position.stack(DECK, "infirmary", "two-blue").stack("zombies", 1, 2).game))
    assert png(draw_board(position.stack(DECK, "two-blue", "infirmary").stack("zombies", 2, 1).game)) == first
    assert legends(position.game, "G3") == ["Tent, not entered"]


def test_an_entered_tent_shows_its_beds_or_that_it_can_be_searched(city):
    found = {card: seen(with_state(city, Camp({"G3": card})), "G3") for card in BEDS}
    assert {card: [f"{token.number} {token.legend}".strip() for token in each] for card, each in found.items()} == {
        "administrative": ["Tent to search"],
        "infirmary": ["Tent to search"],
        "one-blue": ["Blue bed"],
        "two-blue": ["2 Blue bed"],
        "one-green": ["Green bed"],
        "two-green": ["2 Green bed"],
        "blue-and-green": ["Blue bed", "Green bed"],
    }


def test_spawn_zones_carry_their_numbers(city):
    assert [token.letters for zone in ("E1", "A4", "B4") for token in seen(city.game, zone)] == ["1–3", "4·6", "B #5"]


def test_a_pimpmobile_shows_until_it_is_searched_and_there_is_no_crate(position):
    assert legends(position.game, "F4") == ["Pimpmobile, not searched"]
    assert legends(position.place(amy="F4").do("amy", "rummage").game, "F4") == ["", "Pimpmobile"]


def test_riders_go_up_with_the_helicopter_and_those_below_stay_down(position):
    game = board(position.place(doug="I4").game, "amy", "helicopter")
    assert legends(game, "I4") == ["On board", "", "Helicopter"]
    game.put(Flight(aloft=True))
    assert legends(game, "I4") == ["In the air", "", "Helicopter, aloft", "Noise"]


def test_a_survivor_who_may_rise_lies_on_the_map_with_no_deadline(position):
    position["doug"].fate, position["doug"].health = KO, 0
    assert [(token.shape, token.deadline) for token in seen(position.game, "E2")] == [("circle", ""), ("lying", "")]
    assert says(position.game, "May rise as a Zombivor", 28, THEME.text)
    lying = draw_close_up(position.game, position["doug"])
    assert lying.tobytes() != draw_close_up(position.game, position["amy"]).tobytes()


def test_the_roster_counts_xp_wounds_and_different_vips(position):
    assert not says(position.game, "1/2", 30, THEME.text)
    position["amy"].health, position["amy"].adrenaline = 1, 4
    position["doug"].health = 2
    game = with_state(position, Undead(("doug",)), Collections({"amy": ("cook", "cook", "nurse")}))
    assert says(game, "4 XP Blue", 30, THEME.colours["blue"])
    assert says(game, "1/2", 30, THEME.text)
    assert says(game, "3/5", 30, THEME.text)
    assert says(game, "2/5 VIPs", 28, THEME.colours["yellow"])


@pytest.mark.parametrize(("rules", "score"), [(["teams"], ""), (["teams", "competitive"], ": 7 XP")])
def test_teams_wear_a_sign_and_rivals_have_their_scores_above_the_map(rules, score):
    position = classic(team=("amy", "doug", "josh", "ned"), rules=rules)
    position["josh"].adrenaline, position["ned"].adrenaline = 3, 4
    assert [token.icon for token in seen(position.game, "A1")] == ["star", "star", "heart", "heart"]
    line = words(THEME, f"Josh's team{score}", 38, THEME.teams[1].colour, THEME.page, weight="Bold")
    assert holds(draw_board(position.game), line.image)


def test_the_key_holds_only_what_is_on_the_board(city):
    assert list(key(classic().game)) == ["Wounds"]
    assert not list(legend.standings(THEME, city.game))
    assert set(key(city.game)) == {
        *("Alley", "Cell", "Ward", "Security Zone", "Tower", "Gate", "Hole", "Tent", "Landing Zone", "Rubble"),
        *("Closed door", "Double door", "Blue lock", "Green lock", "Fence", "Barbwire", "Ladder"),
        *(
            "Gate's barred side",
            "Barred side, at a wall",
            "Gate's switch",
            "Switch, blue doors",
            "Switch, green doors",
            "Barricade to build",
        ),
        *("Manhole", "Blue bed", "Green bed", "Event Trigger", "Tent, not entered", "Corner of a tile"),
        *("Spawn, by die roll", "Dormant blue spawn, by die roll"),
        *("Helicopter", "Police car", "Pimpmobile, not searched", "Wounds"),
    }


def test_all_classic_pieces_differ_by_more_than_tone(city, position):
    position.put("F2", **dict.fromkeys(position.game.components.zombie, 1))
    position["doug"].fate = KO
    spent = Pulls(("I2",)), Tripped(("I1",)), Camp({"G3": "infirmary"}), Trunks({"police-car": (PAN,)})
    games = [
        board(position.game, "amy", "police-car"),
        board(with_state(city, Flight(aloft=True), *spent), "amy", "helicopter"),
        with_state(city, Undead(("amy",))),
        classic(companions={"gunman-1": "B1", "heeler-1": "C1"}, cars={"D1": "helicopter"}).game,
    ]
    found = {token.legend: token for game in games for each in pieces(THEME, game).values() for token in each}
    assert len(found) == 47
    # In one colour, so that only outline and inscription can tell them apart.
    sprites = {name: token_sprite(THEME, token._replace(colour=THEME.text), 52) for name, token in found.items()}
    for first, second in combinations(sprites, 2):
        assert difference(sprites[first], sprites[second]) >= 5, (first, second)


def test_all_that_stands_on_a_border_differs_by_more_than_tone():
    sprites = {kind: hurdle_sprite(THEME, kind, "", 96, DOOR_THICKNESS) for kind in LEGENDS}
    sprites |= {lock: door_sprite(THEME, lock, 96, DOOR_THICKNESS) for lock in (None, "blue", "sealed", "barred")}
    for first, second in combinations(sprites, 2):
        assert difference(sprites[first], sprites[second]) >= 5, (first, second)


def test_every_special_floor_has_a_pattern_of_its_own(city):
    fixed, floors = ground_of(THEME, city.game), {}
    zones = ["C1", "A1", "B1", "F1", "D1", "G1", "C3", "G3", "I4"]
    for kind, zone in zip(("street", "room", *get_args(Terrain)), ("H2", "H1", *zones), strict=True):
        box = fixed.geometry.box(parse_cell(zone))
        below_the_name = fixed.image.crop(box.shrunk(20)._replace(top=fixed.names[zone].bottom))
        bare = THEME.index(fixed.floors[zone])
        marks = bytes(255 * (index != bare) for index in below_the_name.tobytes())
        floors[kind] = Sprite(Image.frombytes("L", below_the_name.size, marks))
    for first, second in combinations(floors, 2):
        assert difference(floors[first], floors[second]) >= 20 or (first, second) == ("street", "room"), (first, second)


def test_planks_reach_into_both_their_zones_and_are_listed(city):
    bare = classic(MAP, **CITY | {"planks": []}).game
    assert changed(bare, city.game) == {"B3", "C3", "D3", "C2"}
    assert [len(list(legend.links(THEME, game, layout_of(game)))) for game in (bare, city.game)] == [0, 1]


def test_rubble_shows_even_beyond_the_last_zone():
    heaped, bare = (classic(". . -\n. . -", rubble=rubble).game for rubble in (["C1"], []))
    fixed = ground_of(THEME, heaped)
    rock = THEME.index(THEME.materials["rock"])
    assert [rock in fixed.image.crop(fixed.geometry.box((2, row))).tobytes() for row in (0, 1)] == [True, False]
    assert rock not in ground_of(THEME, bare).image.tobytes()


@pytest.mark.parametrize(
    ("move", "border", "direction"),
    [
        (ZombiesMoved("B3", "D3", {"walker": 1}), ("C3", "D3"), (1, 0)),
        (ZombiesMoved("B4", "B1", {"crowz": 1}), ("B2", "B1"), (0, -1)),
    ],
    ids=["plank", "flight"],
)
def test_zombies_that_come_from_afar_get_an_arrow_where_they_arrive(city, move, border, direction):
    [(box, heading)] = layout_of(city.game, [move]).arrows
    expected = ground_of(THEME, city.game).geometry.doorway(tuple(map(parse_cell, border)))
    assert (box.middle, heading) == (pytest.approx(expected.middle, abs=1), direction)


def test_the_fixed_layer_is_kept_whatever_is_turned_built_or_entered(city):
    later = with_state(city, Rotation(1), built(3), Camp({"G3": "two-blue"}))
    assert ground_of(THEME, later) is ground_of(THEME, city.game)


def assert_names_are_whole_and_tall(game, events=()):
    image, fixed = map_of(game, events), ground_of(THEME, game)
    for zone, box in fixed.names.items():
        assert image.crop(box).tobytes() == fixed.image.crop(box).tobytes(), zone
        capital = image.crop(box._replace(right=box.left + 22)).convert("RGB")
        ink = ImageChops.difference(capital, Image.new("RGB", capital.size, fixed.floors[zone])).convert("L")
        _, top, _, bottom = ink.point(lambda level: level > 80).getbbox()
        assert (bottom - top) * 400 / WIDTH >= 10, zone


def test_a_busy_nine_tile_board_with_twelve_survivors_is_small_and_its_names_are_whole(city):
    twelve = [survivor.id for survivor in city.game.components.survivors[:12]]
    position = classic(MAP + ". . . . . . . . .\n" * 5, twelve, dealt=True, **CITY)
    for zone, kind in zip(list(position.game.board.zones)[::3], position.game.components.zombie, strict=False):
        position.put(zone, **{"walker": 12, "toxic-runner": 2, kind: 1})
    game = with_state(position, built(3))
    assert len(png(draw_board(game))) < 150_000
    assert_names_are_whole_and_tall(game)


@pytest.mark.parametrize("name", CLASSIC)
def test_each_mission_is_small_and_its_names_are_whole_after_a_round(name):
    game, policy, events = begin(shipped()[name], name), random_policy(name), []
    while game.state.round < 2 and not game.state.ending:
        game, events, _ = play.apply(game, policy(game))
    assert len(png(draw_board(game.public(), events))) < 150_000
    assert_names_are_whole_and_tall(game.public(), events)
