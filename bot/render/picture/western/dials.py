"""The lines above a western map: the Steam Gauge, the Train and how near the town is to being overrun."""

from collections.abc import Iterator
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.engine.game import Game
from bot.render.picture.captions import SIDE
from bot.render.picture.geometry import WIDTH
from bot.render.picture.ink import WOOD_TYPE, Sprite, icon, kept, words
from bot.render.picture.theme import Theme
from bot.render.picture.western.fixtures import heading_of
from bot.rules.spawning import active_spawns
from bot.rules.steam.gauge import BURSTS_AT, RISE, SCALDS_AT, Gauge
from bot.rules.western.spawn_tokens import MOST_ACTIVE, SpawnTokens
from bot.rules.western.track import engine_slot, has_left, speed, train_of
from bot.rules.western.train import in_its_path

_LINE, _GAUGE_LINE = 46, 76
_DIAL, _OVERSAMPLE = 68, 3
_PIP_HEIGHT = 30
_SPEEDS = {"stopped": "stopped", "normal": "at normal speed", "full": "at full speed"}
_COMPASS = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}


def dials(theme: Theme, game: Game, width: int = WIDTH) -> Iterator[Image.Image]:
    if (reading := game.get(Gauge).reading) is not None:
        yield _gauge(theme, game, reading, width)
    if game.mission.train:
        yield _train(theme, game, width)


def spawn_count(theme: Theme, game: Game) -> Iterator[tuple[str, Sprite]]:
    """Yield an entry for the key, since one active token too many loses the mission."""
    if game.get(SpawnTokens).tokens:
        text = f"{len(active_spawns(game))} spawning ({MOST_ACTIVE + 1} lose)"
        yield text, icon(theme, "biohazard", 30, theme.colours["red"], theme.page)


def train_report(game: Game) -> str:
    if has_left(game):
        return "The Train has left"
    train, path = train_of(game), in_its_path(game)
    state = f"Train {_SPEEDS[speed(game)]}"
    if path:
        return f"{state}: runs over {path[0]} to {path[-1]} next"
    if engine_slot(game) == 0:
        return f"{state}, off the map beyond {game.scenario.board.zone_at[train.cells[0]]}"
    return state if speed(game) == "stopped" else f"{state}, leaving the map"


def _train(theme: Theme, game: Game, width: int) -> Image.Image:
    image, middle = theme.blank((width, _LINE), theme.page), _LINE / 2 - 2
    colour = theme.colours["orange"] if speed(game) != "stopped" and not has_left(game) else theme.muted
    x = icon(theme, "train", 32, colour, theme.page).paste(image, SIDE, middle)
    x = icon(theme, f"arrow-{_COMPASS[heading_of(train_of(game))]}", 28, colour, theme.page).paste(image, x, middle)
    words(theme, train_report(game), 32, colour, theme.page, width - x - SIDE - 8).paste(image, x + 8, middle)
    return image


def _gauge(theme: Theme, game: Game, reading: int, width: int) -> Image.Image:
    """A dial and its reading, then a pip for each point if there is room, then what comes next."""
    image, middle, page = theme.blank((width, _GAUGE_LINE), theme.page), _GAUGE_LINE / 2 - 2, theme.page
    rise, hot = game.value(RISE, None, 0), reading >= SCALDS_AT
    colour = theme.colours["red"] if hot else theme.materials["brass"]
    x = _dial(theme, reading).paste(image, SIDE, middle)
    x = words(theme, f"Steam {reading}", 38, colour, page, weight=WOOD_TYPE).paste(image, x + 10, middle)
    notes = [f"+{rise} a round" if rise else "steady", *[f"{BURSTS_AT} loses"] * game.get(Gauge).bursts]
    note = words(theme, " · ".join(notes), 32, theme.muted, page)
    note.paste(image, width - SIDE - note.width, middle)
    if width >= WIDTH:
        pips = _pips(theme, reading, rise)
        pips.centre(image, (x + width - SIDE - note.width) / 2, middle)
    return image


@kept
def _pips(theme: Theme, reading: int, rise: int) -> Sprite:
    """Those from where Jets wound are taller, and those that the End Phase will fill hold a dot."""
    pitch, tall = 28, _PIP_HEIGHT + 18
    image = Image.new("RGB", (pitch * BURSTS_AT, tall), theme.page)
    draw = ImageDraw.Draw(image)
    for point in range(1, BURSTS_AT + 1):
        left, top = (point - 1) * pitch, 0 if point >= SCALDS_AT else (tall - _PIP_HEIGHT) // 2
        colour = theme.colours["red"] if point >= SCALDS_AT else theme.materials["brass"]
        draw.rectangle((left, top, left + pitch - 7, tall - top - 1), colour if point <= reading else None, colour, 2)
        if reading < point <= reading + rise:
            draw.circle((left + (pitch - 7) / 2, tall / 2), 5, theme.text)
    return Sprite(theme.quantize(image))


@kept
def _dial(theme: Theme, reading: int) -> Sprite:
    side, brass = _DIAL * _OVERSAMPLE, theme.materials["brass"]
    image, half = Image.new("RGB", (side, side), theme.page), side / 2
    draw = ImageDraw.Draw(image)

    def degrees(point: int) -> float:
        return 135 + 270 * point / BURSTS_AT

    draw.circle((half, half), half - 1, theme.text, brass, side // 12)
    face = (side * 0.14, side * 0.14, side * 0.86, side * 0.86)
    draw.arc(face, degrees(0), degrees(SCALDS_AT), theme.muted, side // 14)
    draw.arc(face, degrees(SCALDS_AT), degrees(BURSTS_AT), theme.flames, side // 7)
    angle = degrees(reading) * pi / 180
    draw.line((half, half, half + half * 0.72 * cos(angle), half + half * 0.72 * sin(angle)), theme.page, side // 13)
    draw.circle((half, half), side / 12, theme.page)
    return Sprite(theme.quantize(image.reduce(_OVERSAMPLE), theme.page, theme.text, theme.muted, theme.flames, brass))
