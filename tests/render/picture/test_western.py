"""The western board: each thing that a player needs changes the picture, and only where it should."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops

from bot.content.grid import parse_cell
from bot.engine.state import Item
from bot.render.picture import captions, legend
from bot.render.picture.board import draw_board, draw_close_up, png
from bot.render.picture.geometry import WIDTH
from bot.render.picture.ink import WOOD_TYPE, title_weight, words
from bot.render.picture.light import ground_of
from bot.render.picture.pieces import pieces
from bot.render.picture.replay import replay
from bot.render.picture.roster import team
from bot.render.picture.sprites import token_sprite
from bot.render.picture.theme import theme_for
from bot.render.picture.western.dials import dials, train_report
from bot.rules.activation import ZombiesMoved
from bot.rules.posse.convoy import members
from bot.rules.steam.bottles import Bottle, Bottles
from bot.rules.steam.gauge import Gauge
from bot.rules.steam.machines import Pipework
from bot.rules.western.bang import NoiseToken
from bot.rules.western.corpse_piles import Piles, make_safe, wake
from bot.rules.western.spawn_tokens import MOBILE, add_token
from bot.rules.western.track import Journey
from bot.rules.western.vade_retro import Halted
from bot.rules.western.wagon import Freight
from tests.frontier import deplete, frontier
from tests.pictures import difference, holds, layout_of, map_of, shows

THEME = theme_for("undead-or-alive")
MAP = """
a b c - e . f g .
. . . . . . . . .
. . . . . . . . .
"""
TOWN = {
    "openings": ["A1-A2", "A1-B1", "C1-C2", "E1-E2", "G1-G2", "H1-H2"],
    "start": "A2",
    "spawns": {"A3": "starting", "I1": "mobile", "I2": "abomination"},
    "corpse_piles": ["G1"],
    "balconies": {"B1": "B2"},
    "machines": {"D1": {"switch": "E1", "nozzle": "D2"}},
    "train": {"track": ["A3", "I3"], "engine": 0, "cars": 2},
    "wagon": "F2",
    "gatling": "F1",
    "rules": {"steam-gauge": {"start": 6}, "barricade": {"opening": "H1-H2"}},
}
SIX = ("henry", "jeb", "nora", "nikolas", "bonnie", "concepcion")
BOTTLE = Bottle("G2", Item("steam-bottle", "inventions"))
BROKEN, OFF = Pipework(broken=("D2",)), Pipework(off=("E1",))


def town(drawing=MAP, **keys):
    return frontier(drawing, **TOWN | keys)


@pytest.fixture(scope="module")
def noon():
    return town()


@pytest.fixture
def position(noon):
    return noon.twin()


def changed(before, after):
    """Return the cells of the map that look different in greyscale."""
    contrast = ImageChops.difference(map_of(before).convert("L"), map_of(after).convert("L"))
    marks, geometry = contrast.point(lambda level: 255 * (level > 48)), ground_of(THEME, after).geometry
    names = map("".join, product("ABCDEFGHI", "123"))
    return {name for name in names if marks.crop(geometry.box(parse_cell(name)).shrunk(4)).getbbox()}


def with_state(position, *states):
    game = position.twin().game
    for state in states:
        game.put(state)
    game.reshape()
    return game


def legends(game, zone):
    """Return the key's words for what can be seen in a Zone."""
    image, placed = map_of(game), layout_of(game).tokens.get(zone, ())
    return [token.legend for box, token in placed if shows(image, token_sprite(THEME, token, box.height), box)]


@pytest.mark.parametrize(
    ("before", "after", "cells"),
    [
        (Pipework(), OFF, {"E1", "D2"}),
        (Pipework(), BROKEN, {"D2"}),
        (OFF, replace(OFF, broken=("D2",)), {"D2"}),
        (NoiseToken("C2"), NoiseToken("C2", boom=True), {"C2"}),
        (NoiseToken("C2"), NoiseToken("E2"), {"C2", "E2"}),
        (Bottles(), Bottles((BOTTLE,)), {"G2"}),
        (Bottles((BOTTLE,)), Bottles((BOTTLE, BOTTLE)), {"G2"}),
        (Freight("F2", "F1"), Freight("G2", "F1"), {"F2", "G2"}),
        (Freight("F2", "F1"), Freight("F2", None), {"F1"}),
        (Freight("F2", "F1"), Freight("F2", "F1", load=2), {"F2"}),
        (Piles(dormant=("G1",)), Piles(safe=("G1",)), {"G1"}),
        (Halted(), Halted({"E2": {"walker": 2}}), {"E2"}),
        (Journey(), Journey(speed="normal"), {"A3", "B3", "C3"}),
        (Journey(speed="normal"), Journey(speed="full"), {"D3", "E3", "F3"}),
        (Journey(1), Journey(2), {"A3", "B3", "C3", "D3", "E3", "F3"}),
        (Gauge(6), Gauge(15), set()),
    ],
    ids=lambda given: "+".join(sorted(given)) if isinstance(given, set) else repr(given),
)
def test_a_change_shows_in_its_own_cells_and_no_others(noon, before, after, cells):
    assert changed(with_state(noon, before), with_state(noon, after)) == cells


def test_a_jet_looks_different_from_the_reading_at_which_it_wounds(noon):
    cool, warm, hot = (with_state(noon, BROKEN, Gauge(reading)) for reading in (0, 13, 14))
    assert (changed(cool, warm), changed(warm, hot)) == (set(), {"D2"})
    assert (legends(warm, "D2"), legends(hot, "D2")) == (["Steam Jet: blocks sight"], ["Steam Jet: wounds"])


def test_a_jet_fills_every_cell_of_its_zone():
    position = town(MAP.replace(". . . . . . . . .", ". . 1 1 1 . . . .", 1))
    assert changed(position.game, with_state(position, Pipework(broken=("C2",)))) == {"C2", "D2", "E2"}


def test_every_reading_of_the_gauge_shows_on_the_board_and_in_the_close_up(noon):
    games = [with_state(noon, Gauge(reading, bursts=True)) for reading in range(21)]
    assert len({next(dials(THEME, game)).tobytes() for game in games}) == 21
    for image in (draw_board(games[17]), draw_close_up(games[17], noon["henry"])):
        assert next(dials(THEME, games[17], image.width)).tobytes() in image.tobytes()


def test_the_gauge_tells_its_rise_and_whether_it_bursts():
    given = ({}, {"rise": 1}, {"rise": 0}, {"bursts": False})
    assert len({next(dials(THEME, frontier(rules={"steam-gauge": each}).game)).tobytes() for each in given}) == 4
    assert not list(dials(THEME, frontier().game))


@pytest.mark.parametrize(
    ("journey", "report"),
    [
        (Journey(), "Train stopped, off the map beyond A3"),
        (Journey(1), "Train stopped"),
        (Journey(1, "normal"), "Train at normal speed: runs over D3 to F3 next"),
        (Journey(1, "full"), "Train at full speed: runs over D3 to I3 next"),
        (Journey(3, "normal"), "Train at normal speed, leaving the map"),
        (Journey(6, "normal"), "The Train has left"),
    ],
)
def test_the_trains_line_says_what_it_does_next(noon, journey, report):
    game = with_state(noon, journey)
    colour = THEME.colours["orange"] if " speed" in report else THEME.muted
    assert train_report(game) == report
    assert holds(draw_board(game), words(THEME, report, 32, colour, THEME.page).image)


def test_a_train_that_a_trigger_will_start_looks_like_one_that_stays(noon):
    due = town(triggers=[{"when": {"round": 2}, "do": [{"train": "full"}, {"rupture": ["D2"]}]}])
    assert png(draw_board(due.game)) == png(draw_board(noon.game))


def test_the_picture_needs_nothing_that_players_may_not_know(position):
    before = png(draw_board(position.game))
    position.stack("inventions", "steam-bottle").dice(6, 6)
    assert png(draw_board(position.game.public())) == before


def test_rails_machines_and_balconies_are_part_of_the_kept_ground(noon):
    bare = town(train=None, machines={}, balconies={})
    assert changed(bare.game, noon.game) == {"D1", "E1", "D2", "B1", "B2", *(f"{column}3" for column in "ABCDEFGHI")}
    assert ground_of(THEME, with_state(noon, OFF, Gauge(19), Journey(speed="full"))) is ground_of(THEME, noon.game)


def named_in(line):
    zones = ("C1", "E1", "D2", "B1", "B2")
    return {zone for zone in zones if holds(line, words(THEME, zone, 32, THEME.text, THEME.page).image)}


def test_a_machine_names_its_switch_on_its_plate(noon):
    other = town(machines={"D1": {"switch": "C1", "nozzle": "D2"}}).game
    assert changed(noon.game, other) == {"C1", "D1", "E1"}


def test_the_board_says_what_a_balcony_overlooks(noon):
    [line] = legend.links(THEME, noon.game, layout_of(noon.game))
    assert line.tobytes() in draw_board(noon.game).tobytes()
    assert named_in(line) == {"B1", "B2"}


def test_a_close_up_says_what_a_switch_works_when_that_is_out_of_view(position):
    image = draw_close_up(position.game, position.place(henry="G2")["henry"])
    assert named_in(image) == {"E1", "D2"}


def test_the_rails_run_on_through_the_desert_but_not_through_town():
    def map_with(last_row, **keys):
        return frontier(f". . . . . . . . .\n. . . . . . . . .\n{last_row}", **keys).game

    row, train = ". . . - - . - - -", {"track": ["A3", "C3"], "engine": 0}
    assert changed(map_with(row), map_with(row, train=train)) == {"A3", "B3", "C3", "D3", "E3"}


def test_a_machine_beyond_the_last_zone_is_in_the_picture():
    game = frontier("a -\n. -", openings=["A1-A2"], machines={"B1": {"switch": "A1", "nozzle": "A2"}}).game
    assert ground_of(THEME, game).geometry.columns == 2


def test_spawn_tokens_are_counted_by_kind_and_wake_with_an_abomination(position):
    game = position.game
    assert [legends(game, zone) for zone in ("A3", "I1", "I2")] == [
        ["Starting Spawn"],
        ["Mobile Spawn"],
        ["Abomination Spawn, idle"],
    ]
    for zone in ("I1", "I2"):
        add_token(game, MOBILE, zone)
    position.put("E2", steam_monster=1)
    assert [token.number for token in pieces(THEME, game)["I1"]] == ["2"]
    assert legends(game, "I2") == ["Abomination Spawn", "Mobile Spawn"]


def test_a_corpse_pile_is_dormant_then_spawning_then_safe(position):
    game = position.game
    seen = legends(game, "G1")
    wake(game, ["G1"])
    seen += legends(game, "G1")
    make_safe(game, "henry", "G1")
    assert seen + legends(game, "G1") == [f"Corpse Pile, {state}" for state in ("dormant", "spawning", "safe")]


def test_what_the_train_covers_is_listed_under_the_map(noon):
    game = with_state(noon, Journey(1))
    [line] = legend.unseen(THEME, game, layout_of(game))
    assert holds(line, words(THEME, "A3, under the Train:", 32, THEME.text, THEME.page).image)
    assert line.tobytes() in draw_board(game).tobytes()
    assert not list(legend.unseen(THEME, noon.game, layout_of(noon.game)))


def test_the_barricade_leaves_an_opening_when_it_falls(noon, position):
    position.game.set_barrier("H1-H2", None)
    assert changed(noon.game, position.game) == {"H1", "H2"}
    assert map_of(position.game).tobytes() == map_of(town(rules=["steam-gauge"]).game).tobytes()


def test_a_locked_wagon_and_a_sanctuary_are_marked():
    rules = {"locked-wagon": {"until": "keys"}, "sanctuary": {"zones": ["C1"]}}
    position = town(rules=rules, triggers=[{"when": {"entered": "B2"}, "do": {"flag": "keys"}}])
    assert legends(position.game, "F2") + legends(position.game, "C1") == ["Wagon, not yet", "Keep zombies out"]
    assert legends(position.do("henry", "move", "B2").game, "F2") == ["Wagon"]


def test_the_convoy_is_one_token_and_one_card_and_its_dead_are_counted_out():
    position = town(rules={"convoy": {"to": "G2", "fewest": 7}}, bang="C2")
    game = position.game
    assert legends(game, "A2") + legends(game, "G2") == ["", "", "Convoy", "Convoy's goal"]
    assert team(THEME, game).height == team(THEME, town().game).height
    members(game)[0].fate = "dead"
    assert [(token.legend, token.number) for token in pieces(THEME, game)["A2"][2:]] == [
        ("Fell here", ""),
        ("Convoy", "6"),
    ]


def test_a_companion_shows_their_class_and_their_leader():
    position = town(recruits=[{"zone": "C1", "class": "Engineer"}])
    [companion] = (figure for figure in position.game.survivors if figure.companion)
    assert legends(position.game, "C1") == ["Companion"]
    for companion.leader, text in (("", "Engineer, waiting"), ("jeb", "Jeb's Engineer")):
        assert holds(team(THEME, position.game), words(THEME, text, 28, THEME.muted, THEME.panel).image)


def test_the_roster_shows_class_armor_and_every_depleted_weapon(position):
    def says(text, colour=THEME.text, weight=""):
        return holds(team(THEME, position.game), words(THEME, text, 28, colour, THEME.panel, weight=weight).image)

    position.give("henry", "revolium-pistol")
    assert says("Brawler", THEME.materials["brass"])
    assert says("Revolium Pistol", THEME.muted)
    assert not says("Armor 4+")
    deplete(position.give("henry", backpack=["body-armor-type-b52"]), "henry", "revolium-pistol")
    position["henry"].backpack += (Item("chainsaw", "equipment", "depleted"),)
    assert says("Armor 4+")
    assert says("Revolium Pistol", weight="Medium")
    assert says("Chainsaw", weight="Medium")
    assert says("Nothing ready", THEME.muted)


def test_all_western_pieces_differ_by_more_than_tone(noon):
    busy = town(rules={"convoy": {"to": "G2", "fewest": 2}, "sanctuary": {"zones": ["C1"]}}, objectives=["C1"])
    busy.put("E2", walker=2, brute=2, runner=2, steam_monster=1, bowler_hat=1)
    wake(busy.game, ["G1"])
    games = [
        noon.game,
        with_state(busy, Bottles((BOTTLE,)), Halted({"E2": {"walker": 2}}), OFF),
        with_state(noon, BROKEN, Piles(), NoiseToken("C2", boom=True), Journey(1)),
        with_state(noon, BROKEN, Gauge(14)),
        with_state(noon, replace(OFF, broken=("D2",))),
    ]
    found = {token.legend: token for game in games for each in pieces(THEME, game).values() for token in each}
    assert len(found) == 31
    # In one colour, so that only outline and inscription can tell them apart.
    sprites = {name: token_sprite(THEME, token._replace(colour=THEME.text), 52) for name, token in found.items()}
    for first, second in combinations(sprites, 2):
        assert difference(sprites[first], sprites[second]) >= 5, (first, second)


@pytest.mark.parametrize("track", [["A3", "I3"], ["I3", "A3"], ["I1", "I9"], ["I9", "I1"]], ids="-".join)
def test_a_busy_nine_tile_board_is_small_and_its_names_are_whole_and_tall(track):
    rules = TOWN["rules"] | {"convoy": {"to": "Coach", "fewest": 6}}
    train = {"track": track, "engine": 2, "cars": 2, "speed": "full"}
    drawing = MAP + ". . . . . . . . .\n" * 6
    position = town(drawing, team=SIX, dealt=True, train=train, rules=rules, recruits=[{"zone": "C1", "count": 6}])
    for zone in ("D2", "Tender", "Coach", "B1", "E6"):
        position.put(zone, walker=12, brute=3, runner=4)
    game = with_state(position, BROKEN, Gauge(16), Bottles((BOTTLE,)))
    image, fixed = map_of(game), ground_of(THEME, game)
    assert len(png(draw_board(game))) < 150_000
    for zone, box in fixed.names.items():
        assert image.crop(box).tobytes() == fixed.image.crop(box).tobytes(), zone
        cells = game.board.zones[zone].cells
        assert fixed.geometry.box(min(cells), max(cells)).holds(box)
        capital = image.crop(box._replace(right=box.left + 22)).convert("RGB")
        ink = ImageChops.difference(capital, Image.new("RGB", capital.size, fixed.floors[zone])).convert("L")
        _, top, _, bottom = ink.point(lambda level: level > 50).getbbox()
        assert (bottom - top) * 400 / WIDTH >= 10, zone


def test_zombies_who_boarded_a_train_that_then_moved_get_no_arrow(noon):
    boarding = [ZombiesMoved("B2", "Cab", {"walker": 1})]
    assert [len(layout_of(with_state(noon, Journey(slots)), boarding).arrows) for slots in (1, 2)] == [1, 0]


@pytest.mark.parametrize(("zone", "fate", "slots"), [("B3", "dead", 1), ("Cab", "escaped", 4), ("Caboose", "", 3)])
def test_a_close_up_follows_a_survivor_onto_and_under_the_train(position, zone, fate, slots):
    position["henry"].zone, position["henry"].fate = zone, fate
    game = with_state(position, Journey(slots))
    image = draw_close_up(game, game.state.figures["henry"])
    assert THEME.index(THEME.materials["carriage"]) in image.tobytes()


def test_a_replay_shows_the_train_crossing_town(noon):
    moments = [with_state(noon, Journey(slots, "normal")) for slots in range(3)]
    film = Image.open(BytesIO(replay(moments)))
    for frame, game in enumerate(moments):
        film.seek(frame)
        board = draw_board(game).convert("RGB")
        assert film.convert("RGB").crop((0, 0, *board.size)).tobytes() == board.tobytes()


def test_a_title_is_in_wood_type_unless_that_lacks_its_letters(noon):
    title = words(THEME, "Test", 50, THEME.materials["brass"], THEME.page, weight=WOOD_TYPE)
    assert holds(captions.heading(THEME, noon.game), title.image)
    assert [title_weight(THEME, text) for text in ("Cañon’s End", "Полдень")] == [WOOD_TYPE, "Bold"]
