"""An edition's look, and the fixed palette that it is drawn in."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Literal

from PIL import Image, ImageColor
from pydantic import Field

from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.model import Model

Shape = Literal[
    "square",
    "shield",
    "octagon",
    "arrow",
    "burst",
    "diamond",
    "circle",
    "skull",
    "lying",
    "rounded",
    "headstone",
    "card",
    "coffin",
    "mound",
    "tent",
    "bubble",
    "cloud",
]

Material = Literal["rock", "cactus", "iron", "brass", "carriage", "steam"]
Terrain = Literal["alley", "cell", "ward", "security", "tower", "gate", "hole", "tent", "landing"]
Style = Literal["solid", "hollow", "dashed", "plated", "ringed"]

_MID_GREY = 128


class ZombieLook(Model):
    """The outline and colour of one kind's badge. It carries the `mark` or the `icon`, if there is one."""

    shape: Shape
    colour: str
    mark: str = ""
    icon: str = ""
    style: Style | None = None


class TeamLook(Model):
    """The icon and colour that one team's Survivors wear."""

    sign: str
    colour: str


class Theme(Model):
    """Every colour on a board.

    A `rustic` one has dust, planks, desert and wood type. A `pulp` one has pedestrian crossings and slanted type, and
    spells out Wounds and points where the others have hearts and a bolt.
    """

    page: str
    panel: str
    text: str
    muted: str
    street: str
    markings: str
    door: str
    steel: str
    trail: str
    noise: str
    rooms: tuple[str, ...]
    military_street: str
    military_rooms: tuple[str, ...]
    dark_room: str
    dark_room_wall: str
    colours: dict[str, str]
    survivors: tuple[str, ...]
    lamplight: str
    beam: str
    flames: str
    night: dict[str, str | tuple[str, ...]]
    zombies: dict[str, ZombieLook]
    materials: dict[Material, str] = Field(default_factory=dict)
    terrain: dict[Terrain, str] = Field(default_factory=dict)
    teams: tuple[TeamLook, ...] = ()
    rustic: bool = False
    pulp: bool = False
    is_night: bool = False

    def __hash__(self) -> int:
        return hash((self.page, self.street))

    @cached_property
    def by_night(self) -> "Theme":
        """The same look after dusk. It has a palette of its own, so that neither pays for the other's shades."""
        return Theme.model_validate(self.model_dump() | self.night | {"is_night": True})

    @cached_property
    def palette(self) -> Image.Image:
        """Each colour, with the shades between it and what is written on it.

        A palette image encodes several times faster than an RGB one, and to a fraction of the size. Every
        further shade smooths the lettering a little and makes the file larger.
        """
        inks = [*self.colours.values(), *self.survivors, *(look.colour for look in self.zombies.values())]
        inks += [self.text, self.muted, self.door, self.noise, self.trail, *self.materials.values()]
        inks += [team.colour for team in self.teams]
        floors = [*self.rooms, self.street, *self.military_rooms, self.military_street, self.dark_room]
        floors += [*[self.lamplight] * self.is_night, *self.terrain.values()]
        floors += [colour for material, colour in self.materials.items() if material == "carriage"]
        # The page comes first, because it is what a crop beyond the edge is filled with.
        shades = [self.page, self.panel, self.markings, self.dark_room_wall, self.steel, self.beam, self.flames]
        shades += [mix(ink, self.page, share) for ink in inks for share in (0, 1 / 2)]
        shades += [shade for floor in floors for shade in self.shades_of(floor)]
        return _palette_of(dict.fromkeys(shades))

    def ink_on(self, floor: str) -> str:
        return self.text if max(ImageColor.getrgb(floor)) < _MID_GREY else self.page

    def shades_of(self, floor: str) -> list[str]:
        """Return a floor's colour and its grain, then the stronger shades of what is drawn on it."""
        return [mix(floor, self.ink_on(floor), eighths / 8) for eighths in (0, 1, 2, 4, 7)]

    def blank(self, size: tuple[int, int], colour: str) -> Image.Image:
        image = Image.new("P", size, self.index(colour))
        image.putpalette(self.palette.getpalette() or [])
        return image

    def index(self, colour: str) -> int:
        return _index(self, colour)

    def quantize(self, image: Image.Image, *shades: str) -> Image.Image:
        """Bring a drawing into the palette. Kept to a few `shades`, its smoothed edges compress far better."""
        if shades:
            image = _nearest(image, _palette_of(shades))
        return _nearest(image, self.palette)

    def lettering(self, ink: str, ground: str) -> tuple[str, ...]:
        """Return the shades for writing in one colour on another."""
        return ground, mix(ink, ground, 1 / 2), ink


@cache
def _index(theme: Theme, colour: str) -> int:
    return theme.quantize(Image.new("RGB", (1, 1), colour)).tobytes()[0]


def _palette_of(shades: Iterable[str]) -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette([channel for shade in shades for channel in ImageColor.getrgb(shade)])
    return image


def _nearest(image: Image.Image, palette: Image.Image) -> Image.Image:
    return image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)


def mix(first: str, second: str, share: float) -> str:
    """Return the colour that is `share` of the way from the first to the second."""
    channels = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


@cache
def theme_for(edition: str) -> Theme:
    return Document(ASSETS / "themes" / f"{edition}.yaml").parse(Theme)
