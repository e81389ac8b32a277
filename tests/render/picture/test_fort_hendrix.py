"""What Fort Hendrix adds to the picture: night and light, the fallen, cards, doors, fire and military tiles."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageSequence, ImageStat

from bot.content.grid import DIRECTIONS, parse_cell
from bot.content.locator import MISSIONS
from bot.render.picture import legend, roster
from bot.render.picture.board import draw_board, draw_close_up, png
from bot.render.picture.geometry import Box, Geometry
from bot.render.picture.ink import words
from bot.render.picture.light import ground_of, theme_of
from bot.render.picture.pieces import pieces
from bot.render.picture.replay import replay
from bot.render.picture.sprites import door_sprite, token_sprite
from bot.render.preview import preview
from bot.rules.beams import WALL, facings, point
from bot.rules.clock import Clock
from bot.rules.editions import assemble, load_box
from bot.rules.ko import Deadlines
from bot.rules.molotov import Ashes
from bot.rules.sheets import Sheet, Sheets
from tests.pictures import layout_of, map_of, shows
from tests.positions import Position

TOWN = """
a b . c . . . . .
. . . . . . . . .
. . . . 1 1 1 . .
"""
TWO = [["ned"], ["amy"]]
CARDS = {
    "Gate log": {"zone": "C2", "text": "A name.", "do": {"flag": "logged"}},
    "Locker": {"zone": "D2", "text": "Boots.", "if": {"flag": "logged"}},
    "Steel door": {"door": "B1-B2", "text": "It takes a key."},
}
CAMPAIGN = sorted(path for path in (MISSIONS / "star-spangled-banner").iterdir() if path.stem != "campaign")


def town(*rules, hour=None, **keys):
    switched_on = dict.fromkeys(rules) | ({"clock": {"hour": hour}} if hour else {}) | keys.pop("more", {})
    return Position(TOWN, TWO, rules=switched_on, **{"start": "B2"} | keys)


def with_cards(**keys):
    return town(**{"cards": CARDS, "doors": {"B1-B2": "sealed"}, "win": {"read": "Locker"}} | keys)


def knocked_out(deadline=2):
    position = town("ko")
    position["amy"].fate, position["amy"].health, position["amy"].zone = "ko", 0, "H2"
    position.game.put(Deadlines({"amy": deadline}))
    return position


def shining(toward, zone="C2", **keys):
    position = town(hour="10pm", **keys).place(ned=zone, amy="I3")
    point(position.game, position["ned"], toward)
    return position


def cell(game, name):
    return map_of(game).crop(Geometry(game.board).box(parse_cell(name)))


def brightness(image):
    return ImageStat.Stat(image.convert("L")).median[0]


def amount(image, colour):
    return {rgb: count for count, rgb in image.convert("RGB").getcolors()}.get(ImageColor.getrgb(colour), 0)


def has(image, part):
    """Whether `part` is anywhere in the image, pixel for pixel."""
    data, wanted = image.tobytes(), part.tobytes()
    rows = [wanted[y * part.width : (y + 1) * part.width] for y in range(part.height)]
    middle, at = part.height // 2, -1
    while (at := data.find(rows[middle], at + 1)) >= 0:
        if all(data.startswith(row, at + (y - middle) * image.width) for y, row in enumerate(rows)):
            return True
    return False


def says(image, game, text, size, colour="muted", ground="page"):
    theme = theme_of(game)
    return has(image, words(theme, text, size, getattr(theme, colour), getattr(theme, ground)).image)


def legends(game, zone):
    """Return what the tokens that really show in a Zone are called."""
    image, found = map_of(game), []
    for box, token in layout_of(game).tokens.get(zone, ()):
        assert shows(image, token_sprite(theme_of(game), token, box.height), box)
        found.append(token.legend)
    return found


# Night and light


@pytest.mark.parametrize("zone", ["A1", "H2"], ids=["room", "street"])
def test_night_darkens_the_floor_and_leaves_its_name_legible(zone):
    day, night = (town(hour=hour).game for hour in ("6pm", "7pm"))
    assert brightness(cell(night, zone)) < 0.7 * brightness(cell(day, zone))
    darkest, lightest = map_of(night).convert("L").crop(ground_of(theme_of(night), night).names[zone]).getextrema()
    assert lightest - darkest > 140


def test_walls_stand_out_from_their_openings_at_night():
    game = town(hour="10pm", openings=["A1-B1"]).game
    gap, wall = (map_of(game).crop(Geometry(game.board).along(((0, 0), to), 40, 6)) for to in ((1, 0), (0, 1)))
    assert brightness(wall) - brightness(gap) > 60


def test_the_forecast_and_the_close_up_give_the_hour():
    game = town(hour="10pm").game
    assert says(draw_board(game, stage="Forecast"), game, "Forecast · 10pm, night", 34)
    assert says(draw_close_up(game, game.team[0]), game, "10pm, night", 32)


@pytest.mark.parametrize("title", ["Purple Haze", "Send My Love to Linda", "W" * 60])
def test_the_longest_moment_shows_whole_beside_any_title(title):
    game = town(hour="10pm", title=title).game
    game.state.round, game.state.phase = 25, "activation"
    assert says(draw_board(game), game, "Round 25 · 10pm, night · Zombie Phase", 34)


def test_a_beam_lights_its_own_zone_and_the_next_and_no_other():
    game = shining("D2").game
    assert [zone for zone in ("B2", "C2", "D2", "E2", "C1", "C3") if brightness(cell(game, zone)) > 150] == ["C2", "D2"]
    assert amount(draw_close_up(game, game.team[0]), theme_of(game).beam) > 5000


@pytest.mark.parametrize(("direction", "toward"), list(enumerate(["C1", "D2", "C3", "B2"])))
def test_a_cone_widens_the_way_that_it_points(direction, toward):
    game = shining(toward).game
    theme, (dx, dy), box = theme_of(game), DIRECTIONS[direction], Geometry(game.board).box((2, 1))
    (x, y), strip = box.middle, (8, 140) if dx else (140, 8)
    near, far = (map_of(game).crop(Box.around(x + dx * step, y + dy * step, *strip)) for step in (80, 186))
    assert amount(far, theme.beam) > 1.2 * amount(near, theme.beam) > 0
    assert has(roster.team(theme, game), roster.beam_arrow(theme, direction).image)


@pytest.mark.parametrize(("toward", "zone", "beyond"), [(WALL, "A2", "A1"), ("B1", "B2", "B1")], ids=["wall", "door"])
def test_a_beam_stops_at_a_wall_or_a_closed_door(toward, zone, beyond):
    game = shining(toward, zone, doors=["B1-B2"]).game
    assert amount(cell(game, zone), theme_of(game).beam) > 500
    assert amount(cell(game, beyond), theme_of(game).beam) == 0


def test_a_beam_leaves_a_long_zone_by_the_cell_that_faces_its_target():
    game = shining("G2", "E3").game
    assert [name for name in ("E3", "F3", "G3") if amount(cell(game, name), theme_of(game).beam)] == ["G3"]


def test_a_beam_passes_under_a_zone_name_and_leaves_no_light_behind():
    position = shining("C1")
    game, theme = position.game, theme_of(position.game)
    fixed = ground_of(theme, game)
    name = map_of(game).crop(fixed.names["C1"])
    assert amount(name, theme.beam)
    assert amount(name, theme.page) == amount(fixed.image.crop(fixed.names["C1"]), theme.page)
    point(game, position["ned"], None)
    assert brightness(cell(game, "C1")) < 100


def test_a_replay_keeps_the_colours_of_both_day_and_night():
    games = [town(hour="6pm").game, shining("D2").game, town(hour="7am").game]
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(replay(games))))]
    for frame, game in zip(frames, games, strict=True):
        board = draw_board(game).convert("RGB")
        assert not ImageChops.difference(frame.crop((0, 0, *board.size)), board).getbbox()


# Figures


def test_a_shooter_walker_has_a_shape_and_a_letter_of_its_own():
    game = town("shooters").put("H2", walker=2, shooter_walker=2, fatty=2, runner=2).game
    tokens = pieces(theme_of(game), game)["H2"]
    assert "Shooter Walker" in legends(game, "H2")
    assert len({token.shape for token in tokens}) == len({token.letters for token in tokens}) == 4


def test_survivors_of_both_boxes_who_share_an_initial_differ():
    game = Position(TOWN, [["marian", "michelle", "wayne", "wanda"]], rules={"all-out": None}, start="B2").game
    assert len({token.letters for token in pieces(theme_of(game), game)["B2"]}) == 4


def test_a_knocked_out_survivor_lies_in_their_zone_with_their_deadline():
    position = knocked_out(7)
    game = position.game
    [(box, _)] = layout_of(game).tokens["H2"]
    assert box.width > 1.5 * box.height
    assert cell(game, "H2").tobytes() != cell(knocked_out(8).game, "H2").tobytes()
    assert says(draw_board(game), game, "Rescue by the end of round 7", 28, "text", "panel")
    assert says(draw_close_up(game, position["amy"]), game, "Amy lies in H2", 42, "text")


@pytest.mark.parametrize(("fate", "left"), [("rescued", []), ("dead", ["Fell here"])])
def test_the_rescued_leave_the_map_and_the_dead_stay(fate, left):
    position = knocked_out()
    position["amy"].fate = fate
    assert legends(position.game, "H2") == left
    assert says(draw_board(position.game), position.game, fate, 28, ground="panel")


def test_the_roster_gives_bonus_actions_left_and_achievements():
    game = town("campaign-sheets").game
    plain = roster.team(theme_of(game), game)
    game.put(Sheets({"amy": Sheet(bonus=3, spent=1, marks=("Contaminated",) * 2)}))
    assert says(draw_board(game), game, "2 Bonus · Contaminated ×2", 28, "text", "panel")
    assert roster.team(theme_of(game), game).height > plain.height


# Cards


def test_a_card_shows_whether_it_waits_and_whether_a_goal_names_it():
    position = with_cards().place(ned="C2")
    assert (legends(position.game, "C2"), legends(position.game, "D2")) == (["", "Card"], ["Card, not yet"])
    position.do("ned", "read", "gate-log")
    assert (legends(position.game, "C2"), legends(position.game, "D2")) == ([""], ["Goal card"])


def test_cards_are_listed_by_name_and_the_one_that_a_goal_names_stands_out():
    game = with_cards().game
    for image in (draw_board(game), draw_close_up(game, game.team[0])):
        assert says(image, game, "Locker", 32, "text")
        assert says(image, game, "Gate log", 32)
        assert says(image, game, "B1-B2", 32, "text")
    far = with_cards(start="I3").game
    assert not says(draw_close_up(far, far.team[0]), far, "Locker", 32, "text")


def test_the_picture_gives_away_no_text_no_order_and_no_hidden_goal():
    other = {name: card | {"text": "Something else."} for name, card in reversed(CARDS.items())}
    hidden = [{"read": "Locker"}, {"read": "Steel door", "after": "logged"}]
    assert draw_board(with_cards().game).tobytes() == draw_board(with_cards(cards=other, win=hidden).game).tobytes()


def test_a_card_that_is_read_stays_on_its_door_until_that_opens():
    position = with_cards()
    [(box, _)] = layout_of(position.game).door_cards
    face_down = map_of(position.game).crop(box)
    position.do("ned", "read", "steel-door")
    face_up = map_of(position.game).crop(box)
    position.game.set_barrier("B1-B2", None)
    assert len({image.tobytes() for image in (face_down, face_up, map_of(position.game).crop(box))}) == 3
    assert not layout_of(position.game).door_cards


def test_cards_on_every_door_of_a_room_cover_nothing():
    doors = ["B1-B2", "A2-B2", "B2-C2", "B2-B3"]
    cards = {f"Card {number}": {"door": door, "text": "Shut."} for number, door in enumerate(doors)}
    names = {zone: {"name": "Guard post", "dark": True} for zone in ("B1", "B2")}
    drawing = ". a . . . . . . .\n. b . . . . . . .\n. . . . . . . . ."
    game = Position(drawing, TWO, start="B2", doors=doors, cards=cards, zones=names).put("B2", walker=2).game
    layout, fixed = layout_of(game), ground_of(theme_of(game), game)
    boxes = [box for box, _ in layout.door_cards]
    others = [*fixed.names.values(), *(thing[0] for thing in (*layout.doors, *layout.props, *layout.tokens["B2"]))]
    assert len(boxes) == 4
    assert not any(box.overlaps(other) for box in boxes for other in others)
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))


# Places


@pytest.mark.parametrize(("lock", "weak"), [("sealed", False), ("barred", False), ("barred", True), (None, True)])
def test_a_door_shows_what_holds_it(lock, weak):
    besieged = {"relentless": None, "forced-doors": {"building": "B1"}} if weak else {}
    game = town(doors={"B1-B2": lock or "closed"}, more=besieged).game
    box = Geometry(game.board).doorway(((1, 0), (1, 1)))
    assert shows(map_of(game), door_sprite(theme_of(game), lock, box.width, box.height, weak=weak), box)


@pytest.mark.parametrize("hour", ["10am", "10pm"])
def test_every_cell_of_the_burning_zone_is_in_flames(hour):
    game = town(hour=hour, more={"burning-zone": {"zone": "E3"}}).game
    alight = [name for name in ("D3", "E3", "F3", "G3", "F2") if amount(cell(game, name), theme_of(game).flames)]
    assert alight == ["E3", "F3", "G3"]


def test_military_tiles_have_their_own_floor_and_their_rooms_a_star():
    civil, game = town().game, town(more={"military": {"tiles": ["A1"]}}).game
    changed = [name for name in ("B1", "C3", "D1", "D3") if cell(game, name).tobytes() != cell(civil, name).tobytes()]
    assert changed == ["B1", "C3"]
    assert [zone for zone, props in ground_of(theme_of(game), game).scenery.items() if props.signs] == ["A1", "B1"]


def burned():
    position = town()
    position.game.put(Ashes(("H2",)))
    return position


@pytest.mark.parametrize(
    ("entry", "position"),
    [
        ("Night", lambda: town(hour="10pm")),
        ("Lit Zone", lambda: shining("D2")),
        ("Light Beam", lambda: shining("D2")),
        ("Shooter Walker", lambda: town("shooters").put("H2", shooter_walker=1)),
        ("KO: dies after that round", knocked_out),
        ("Card, not yet", with_cards),
        ("Read card", lambda: with_cards().do("ned", "read", "steel-door")),
        ("Sealed door", with_cards),
        ("Opens from inside", lambda: town(doors={"B1-B2": "barred"})),
        ("Zombies can force", lambda: town("relentless", doors=["B1-B2"], more={"forced-doors": {"building": "B1"}})),
        ("On fire", lambda: town(more={"burning-zone": {"zone": "E3"}})),
        ("Burned", burned),
        ("Military deck", lambda: town("military")),
    ],
)
def test_the_key_explains_a_thing_only_when_it_is_on_the_board(entry, position):
    def is_keyed(game):
        return says(legend.key(theme_of(game), game, layout_of(game)), game, entry, 30)

    assert is_keyed(position().game)
    assert not is_keyed(town("shooters", "ko", hour="10am", doors=["B1-B2"]).game)


@pytest.mark.parametrize("path", CAMPAIGN, ids=lambda path: path.stem)
def test_a_crowded_night_in_each_mission_is_under_150_kb(path):
    game = preview(assemble(load_box(path))).fork()
    game.put(Clock(23))
    game.put(Sheets({figure.id: Sheet(bonus=2, marks=("Contaminated",)) for figure in game.team}))
    zones = list(game.board.zones)
    for figure, zone in zip(game.team, zones[::3], strict=False):
        figure.zone = zone
        point(game, figure, list(facings(game.board, zone))[-1].toward)
    for count, zone in enumerate(zones[::5], 1):
        game.state.zombies[zone] = {"walker": count, "shooter-walker": 1, "runner": 2}
    assert len(png(draw_board(game))) < 150_000
