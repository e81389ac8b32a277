"""The finished picture, judged by its pixels wherever that is possible."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from benchmarks.boards import midgame
from bot.render.picture import captions, legend
from bot.render.picture.board import draw_board, draw_close_up, png
from bot.render.picture.geometry import WIDTH, Geometry
from bot.render.picture.ground import ground
from bot.render.picture.layout import lay_out
from bot.render.picture.pieces import pieces
from bot.render.picture.sprites import token_sprite
from bot.render.picture.theme import theme_for
from bot.render.picture.tokens import ringed, survivor_token
from bot.rules.activation import ZombiesMoved
from bot.rules.noise import NoiseTokens
from tests.pictures import layout_of, map_of, shows
from tests.positions import Position

THEME = theme_for("second")
PHONE = 400
SIX = [[name] for name in ("amy", "doug", "elle", "josh", "ned", "wanda")]
BLOCK = """
a b . . . . . . .
c . . . . . . . .
. . . . . . . . .
"""


@pytest.fixture(scope="module")
def nine_tiles():
    return midgame()


@pytest.fixture
def crowd():
    """Everything at once in B2, with doors on two sides of it and zombies crossing every street border."""
    here = dict.fromkeys(("start", "exit", "spawns", "objectives", "crates"), "B2")
    position = Position(BLOCK, SIX, doors=["B1-B2", "A2-B2", "A1-B1"], win={"escaped": "all"}, **here)
    position.put("B2", walker=12, fatty=10, runner=11, patient_0=1).put("C2", walker=3, runner=2).put("B1", fatty=1)
    position.game.put(NoiseTokens({"B2": 12}))
    streets = [edge.sides for edge in position.game.board.edges.values() if edge.kind == "street"]
    return position.game, [ZombiesMoved(*sides[::way], {"walker": 1}) for sides in streets for way in (1, -1)]


def contains(image, part):
    """Whether the middle row of `part` is anywhere in the image."""
    row = part.crop((part.width // 16, part.height // 2, part.width * 15 // 16, part.height // 2 + 1))
    return row.tobytes() in image.tobytes()


def test_zone_names_are_ten_pixels_high_on_a_phone(nine_tiles):
    game, events = nine_tiles
    image, fixed = map_of(game, events).convert("RGB"), ground(THEME, game.board)
    assert game.mission.grid.tiles == 9
    for zone, box in fixed.names.items():
        capital = image.crop(box._replace(right=box.left + 22))
        ink = ImageChops.difference(capital, Image.new("RGB", capital.size, fixed.floors[zone])).convert("L")
        _, top, _, bottom = ink.point(lambda level: level > 80).getbbox()
        assert (bottom - top) * PHONE / image.width >= 10, zone


def test_nothing_covers_or_touches_a_zone_name(crowd):
    game, moves = crowd
    image, fixed = map_of(game, moves), ground(THEME, game.board)
    assert image.tobytes() != fixed.image.tobytes()
    for zone, box in fixed.names.items():
        assert image.crop(box.shrunk(-1)).tobytes() == fixed.image.crop(box.shrunk(-1)).tobytes(), zone


def test_every_piece_in_the_most_crowded_zone_shows_whole_and_inside_it(crowd):
    game, moves = crowd
    image, layout = map_of(game, moves), layout_of(game, moves)
    placed = layout.tokens["B2"]
    assert [token.number + token.letters or token.icon for _, token in placed] == [
        *"ADEJNW",
        *("12W", "10F", "11R", "skull", "R", "12", "box-open", "biohazard", "right-from-bracket"),
    ]
    for box, token in placed:
        assert Geometry(game.board).box((1, 1)).holds(box)
        assert shows(image, token_sprite(THEME, token, box.height), box)
    on_borders = [box for box, *_ in (*layout.doors, *layout.arrows)]
    assert not any(box.overlaps(other) for box, _ in placed for other in on_borders)
    assert not any(first.overlaps(second) for (first, _), (second, _) in combinations(placed, 2))


def test_survivors_are_the_last_to_shrink(crowd):
    heights = {token.role: box.height for box, token in layout_of(*crowd).tokens["B2"]}
    assert heights["survivor"] > heights["zombie"] > heights["marker"]


def test_six_survivors_and_a_horde_stay_legible_by_using_the_corner():
    game = Position(BLOCK, SIX, start="D2").put("D2", walker=4).game
    boxes = [box for box, _ in layout_of(game).tokens["D2"]]
    assert min(box.height for box in boxes) >= legend.LEGIBLE
    assert boxes[-1].left > ground(THEME, game.board).names["D2"].right


def test_only_a_zone_too_crowded_to_read_is_spelt_out(crowd):
    game, moves = crowd
    [line] = legend.crowds(THEME, layout_of(game, moves))
    assert line.tobytes() in draw_board(game, moves).tobytes()
    assert all(contains(line, token_sprite(THEME, token, 54).image) for token in pieces(THEME, game)["B2"])


def test_an_open_door_is_a_gap_like_any_opening():
    def doorway(game):
        return map_of(game).crop(Geometry(game.board).doorway(((1, 0), (2, 0)))).convert("RGB")

    game = Position(BLOCK, start="I3", doors=["B1-C1"]).game
    closed = doorway(game)
    game.set_barrier("B1-C1", None)
    opened = doorway(game)
    floors = {ImageColor.getrgb(ground(THEME, game.board).floors[zone]) for zone in ("B1", "C1")}
    assert {colour for _, colour in opened.getcolors()} == floors
    assert ImageColor.getrgb(THEME.door) in {colour for _, colour in closed.getcolors()}


def test_walls_between_dark_rooms_stand_out_from_their_openings_in_greyscale():
    dark = {zone: {"dark": True} for zone in ("A1", "B1", "A2")}
    game = Position(BLOCK, start="I3", zones=dark, openings=["A1-B1"]).game
    image, geometry = map_of(game).convert("L"), Geometry(game.board)
    gap, wall = (ImageStat.Stat(image.crop(geometry.along(((0, 0), cell), 40, 8))).mean[0] for cell in ((1, 0), (0, 1)))
    assert wall - gap > 90


def test_a_room_name_makes_way_whole_when_tokens_need_its_place():
    position = Position(BLOCK, SIX, start="I3", zones={"B1": "Crêperie"})
    caption = ground(THEME, position.game.board).scenery["B1"].caption
    assert map_of(position.game).crop(caption.box).tobytes() == caption.image.tobytes()
    for figure in position.state.figures.values():
        figure.zone = "B1"
    assert not layout_of(position.game).props


def test_the_dead_are_shown_where_they_fell_and_the_escaped_are_gone():
    position = Position(BLOCK, SIX[:3], start="I3")
    position["amy"].zone, position["amy"].fate = "D2", "dead"
    position["doug"].fate = "escaped"
    shown = {
        zone: [(t.shape, t.letters) for _, t in placed] for zone, placed in layout_of(position.game).tokens.items()
    }
    assert shown == {"D2": [("headstone", "A")], "I3": [("circle", "E")]}


def test_the_key_shows_no_counts():
    keys = set()
    for count in (2, 8):
        game = Position(BLOCK, start="I3").put("D2", walker=count).game
        game.put(NoiseTokens({"E2": count}))
        keys.add(legend.key(THEME, game, layout_of(game)).tobytes())
    assert len(keys) == 1


def test_an_arrow_points_the_way_the_zombies_went():
    game = Position(BLOCK, start="I3").game
    east, west = ([ZombiesMoved(*zones, {"walker": 1})] for zones in (("D2", "E2"), ("E2", "D2")))
    [(box, _)] = layout_of(game, east).arrows

    def heavier_on_the_left(moves):
        image, half = map_of(game, moves).convert("L"), box.left + box.width // 2
        left, right = (image.crop(box._replace(**{side: half})) for side in ("right", "left"))
        return ImageStat.Stat(left).mean > ImageStat.Stat(right).mean

    assert heavier_on_the_left(east)
    assert not heavier_on_the_left(west)


def test_a_nine_tile_board_is_under_150_kb_and_loses_nothing(nine_tiles):
    image = draw_board(*nine_tiles)
    data = png(image)
    assert len(data) < 150_000
    assert Image.open(BytesIO(data)).convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_drawing_leaves_the_kept_ground_as_it_was(crowd):
    game, moves = crowd
    fixed = ground(THEME, game.board)
    before = fixed.image.tobytes()
    draw_board(game, moves)
    draw_close_up(game, game.survivors[0])
    assert ground(THEME, game.board) is fixed
    assert fixed.image.tobytes() == before


def test_threads_draw_the_same_picture(crowd):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: draw_board(*crowd).tobytes(), range(8)))) == 1


def test_the_largest_map_draws_its_far_corner():
    game = Position("\n".join(["a a . b c . " * 4, "d d . e e . " * 4, ". " * 24] * 8), SIX, start="W24").game
    image, layout = draw_board(game), layout_of(game)
    top = captions.heading(THEME, game).height * image.width // WIDTH
    assert len(layout.tokens["W24"]) == 6
    for box, token in layout.tokens["W24"]:
        assert shows(image, token_sprite(THEME, token, box.height), box.moved(0, top))


@pytest.mark.parametrize("drawing", [".\n-", "a\n-", "\n".join("." * 24)], ids=["street", "room", "column"])
@pytest.mark.parametrize("phase", ["setup", "interlude"])
def test_odd_maps_draw_outside_the_player_phase(drawing, phase):
    game = Position(drawing).game.public()
    game.state.phase = phase
    [(box, token)] = layout_of(game).tokens["A1"]
    assert shows(map_of(game), token_sprite(THEME, token, box.height), box)
    assert draw_close_up(game, game.survivors[0]).width >= 720


@pytest.mark.parametrize("name", ["W" * 24, "Électricité générale Nº1", "two\nlines", "\u200b"])
def test_a_room_name_stays_in_its_room_and_off_the_zone_name(name):
    game = Position(BLOCK, start="I3", zones={"B1": name}, doors=["B1-B2", "B1-C1"]).game
    fixed = ground(THEME, game.board)
    assert Geometry(game.board).box((1, 0)).holds(fixed.scenery["B1"].caption.box)
    assert not fixed.scenery["B1"].caption.box.overlaps(fixed.names["B1"])


def test_a_title_of_sixty_characters_is_shown_to_its_end():
    title = "The Long Weekend at Ångström Café, and What Came After It, "
    first, second = (captions.heading(THEME, Position(title=title + last).game).tobytes() for last in "12")
    assert first != second


def test_a_close_up_rings_its_survivor_and_nobody_else():
    position = Position(BLOCK, SIX[:2], start="D2")
    game, title = position.game, captions.subject(THEME, position.game, position["amy"], 0).height
    image = draw_close_up(game, position["amy"])
    the_map = image.crop((0, title, *image.size))

    def is_ringed(figure):
        token = ringed(survivor_token(THEME, game, figure))
        return any(contains(the_map, token_sprite(THEME, token, height).image) for height in range(50, 80, 2))

    assert is_ringed(position["amy"])
    assert not is_ringed(position["doug"])


def test_a_zone_that_runs_out_of_a_close_up_keeps_its_name_and_zombies_in_it():
    game = Position("1 1 1 1 1 1 1 1 .\n. . . . . . . . .", start="I1").put("A1", walker=2).game
    view = Geometry(game.board).box((4, 0), (8, 1))
    layout = lay_out(game, ground(THEME, game.board), pieces(THEME, game), view)
    [(box, token)] = layout.tokens["A1"]
    assert view.holds(box)
    assert view.holds(layout.moved_names["A1"])
    assert contains(draw_close_up(game, game.survivors[0]), token_sprite(THEME, token, box.height).image)
