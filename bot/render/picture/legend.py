"""What explains the map: crowded Zones spelt out at full size, the names of the cards, and the key."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from PIL import Image

from bot.engine.game import Game
from bot.render.picture.captions import SIDE
from bot.render.picture.cards import laid_cards
from bot.render.picture.classic import notes as classic
from bot.render.picture.classic.vitals import WOUND
from bot.render.picture.geometry import DOOR_THICKNESS, WIDTH, Box
from bot.render.picture.ground import site_of
from bot.render.picture.ink import Sprite, icon, words
from bot.render.picture.layout import Layout
from bot.render.picture.roster import beam_arrow
from bot.render.picture.sprites import arrow_sprite, door_sprite, token_sprite
from bot.render.picture.theme import Shape, Theme
from bot.render.picture.tokens import card_token
from bot.render.picture.washes import cone, fire, swatch
from bot.render.picture.western import notes
from bot.rules.beams import Beams
from bot.rules.burning_zone import Burning
from bot.rules.western.track import is_aboard

# A token any lower is under 10 px on a phone.
LEGIBLE = 32

_SPELT_OUT = 54
_KEYED = 42
_SWATCH = Box(0, 0, 60, 40)
_DOORS = {None: "Closed door", "sealed": "Sealed door", "barred": "Opens from inside", "barricade": "Barricade"}


def crowds(theme: Theme, layout: Layout, width: int = WIDTH) -> Iterator[Image.Image]:
    """Yield a line for each Zone whose tokens had to be drawn too small to read."""
    for zone, placed in layout.tokens.items():
        if any(box.height < LEGIBLE for box, _ in placed):
            label = words(theme, f"In {zone}:", 40, theme.text, theme.page)
            tokens = (token_sprite(theme, token, _SPELT_OUT) for _, token in placed)
            yield _flowed(theme, [[sprite] for sprite in (label, *tokens)], width, _SPELT_OUT + 4, gap=0)


def unseen(theme: Theme, game: Game, layout: Layout) -> Iterator[Image.Image]:
    """Yield what lies in Zones that the Train covers, and in those of its own that are off the map."""
    groups = []
    for zone, tokens in layout.unseen.items():
        where = "off the map" if is_aboard(game, zone) else "under the Train"
        label = words(theme, f"{zone}, {where}:", 32, theme.text, theme.page)
        groups.append([label, *(token_sprite(theme, token, _KEYED) for token in tokens)])
    if groups:
        yield _flowed(theme, groups, WIDTH, _KEYED + 6, gap=24)


def links(theme: Theme, game: Game, layout: Layout, width: int = WIDTH) -> Iterator[Image.Image]:
    if groups := [*notes.links(theme, game, layout, _KEYED), *classic.planks(theme, game, layout)]:
        yield _flowed(theme, groups, width, _KEYED + 6, gap=36)


def standings(theme: Theme, game: Game) -> Iterator[Image.Image]:
    if groups := list(classic.standings(theme, game)):
        yield _flowed(theme, groups, WIDTH, _KEYED + 6, gap=36)


def cards(theme: Theme, game: Game, layout: Layout, width: int = WIDTH) -> Iterator[Image.Image]:
    """Yield the name and place of each card in view, if there is any. Those that goals name stand out."""
    on_doors = [card for box, card in layout.door_cards if box.overlaps(layout.view)]
    groups = [
        (
            token_sprite(theme, card_token(theme, card), _KEYED),
            words(theme, card.title, 32, theme.text if card.wanted else theme.muted, theme.page, width - 260),
            words(theme, card.zone or card.door or "", 32, theme.text, theme.page),
        )
        for card in laid_cards(game)
        if card.zone in layout.tokens or card in on_doors
    ]
    if groups:
        yield _flowed(theme, groups, width, _KEYED + 6, gap=18)


def key(theme: Theme, game: Game, layout: Layout) -> Image.Image:
    entries = key_entries(theme, game, layout).items()
    groups = ((sprite, words(theme, name, 30, theme.muted, theme.page)) for name, sprite in entries)
    return _flowed(theme, groups, WIDTH, _KEYED + 6, gap=18)


def key_entries(theme: Theme, game: Game, layout: Layout) -> dict[str, Sprite]:
    """Explain only what is on this board."""
    tokens = [token for placed in layout.tokens.values() for _, token in placed if token.legend]
    tokens += [token for hidden in layout.unseen.values() for token in hidden if token.legend]
    tokens += [card_token(theme, card) for _, card in layout.door_cards]
    tokens.sort(key=lambda token: (get_args(Shape).index(token.shape), token.legend))
    entries = {token.legend: token_sprite(theme, token._replace(number=""), _KEYED) for token in tokens}
    entries |= _doors(theme, layout)
    if theme.is_night:
        entries["Night"] = Sprite(theme.blank((36, 36), theme.street))
    if game.get(Beams).of:
        entries["Lit Zone"] = Sprite(theme.blank((36, 36), theme.lamplight))
        entries["Light Beam"] = swatch(theme, cone(theme, _SWATCH))
        entries["Its direction"] = beam_arrow(theme, 1)
    if game.get(Burning).zone:
        entries["On fire"] = swatch(theme, fire(theme, _SWATCH))
    if any(game.board.zones[zone].indoors for zone in site_of(game).military):
        entries["Military deck"] = icon(theme, "star", 28, theme.muted, theme.page)
    if any(zone.place.dark for zone in game.board.zones.values()):
        entries["Dark room"] = icon(theme, "moon", 30, theme.muted, theme.page)
    if layout.arrows:
        entries["Zombies moved"] = arrow_sprite(theme, (1, 0))
    entries |= notes.keyed(theme, game)
    entries |= classic.keyed(theme, game, layout)
    name, sign = ("Wounds", WOUND) if theme.pulp else (game.components.points, "bolt")
    entries[name] = icon(theme, sign, 28, theme.muted, theme.page)
    return entries


def _doors(theme: Theme, layout: Layout) -> Iterator[tuple[str, Sprite]]:
    for lock in sorted({door.lock for door in layout.doors if door.lock or not door.weak}, key=lambda lock: lock or ""):
        yield _DOORS.get(lock, f"{lock} lock".capitalize()), door_sprite(theme, lock, 64, DOOR_THICKNESS)
    if any(door.weak for door in layout.doors):
        yield "Zombies can force", door_sprite(theme, None, 64, DOOR_THICKNESS, weak=True)


def _flowed(theme: Theme, groups: Iterable[Sequence[Sprite]], width: int, leading: int, gap: int) -> Image.Image:
    """Set groups of sprites like words on a page."""
    placed, x, line = [], SIDE, 0
    for group in groups:
        if x + sum(sprite.width + 6 for sprite in group) > width - SIDE:
            x, line = SIDE, line + 1
        for sprite in group:
            placed.append((sprite, x, leading * (line + 0.5) + 2))
            x += sprite.width + 6
        x += gap
    image = theme.blank((width, leading * (line + 1) + 12), theme.page)
    for sprite, left, middle in placed:
        sprite.paste(image, left, middle)
    return image
