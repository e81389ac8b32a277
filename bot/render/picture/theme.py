"""An edition's look, and the fixed palette that it is drawn in."""

from functools import cache, cached_property
from typing import Literal

from PIL import Image, ImageColor

from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.model import Model

Shape = Literal["square", "octagon", "arrow", "burst", "diamond", "circle", "rounded", "headstone"]


class ZombieLook(Model):
    """The outline and colour of one kind's badge."""

    shape: Shape
    colour: str


class Theme(Model):
    """Every colour on a board."""

    page: str
    panel: str
    text: str
    muted: str
    street: str
    markings: str
    door: str
    trail: str
    noise: str
    rooms: tuple[str, ...]
    dark_room: str
    dark_room_wall: str
    colours: dict[str, str]
    survivors: tuple[str, ...]
    zombies: dict[str, ZombieLook]

    def __hash__(self) -> int:
        return hash((self.page, self.street))

    @cached_property
    def palette(self) -> Image.Image:
        """Each colour, with the shades between it and what is written on it.

        A palette image encodes several times faster than an RGB one, and to a fraction of the size. Every
        further shade smooths the lettering a little and makes the file larger.
        """
        inks = [*self.colours.values(), *self.survivors, *(look.colour for look in self.zombies.values())]
        inks += [self.text, self.muted, self.door, self.noise, self.trail]
        floors = [*self.rooms, self.street, self.dark_room]
        # The page comes first, because it is what a crop beyond the edge is filled with.
        shades = [self.page, self.panel, self.markings, self.dark_room_wall]
        shades += [mix(ink, self.page, share) for ink in inks for share in (0, 1 / 2)]
        shades += [mix(floor, self.ink_on(floor), eighths / 8) for floor in floors for eighths in (0, 1, 2, 4, 7)]
        image = Image.new("P", (1, 1))
        image.putpalette([channel for shade in dict.fromkeys(shades) for channel in ImageColor.getrgb(shade)])
        return image

    def ink_on(self, floor: str) -> str:
        return self.text if floor in (self.street, self.dark_room) else self.page

    def blank(self, size: tuple[int, int], colour: str) -> Image.Image:
        swatch = self.quantize(Image.new("RGB", (1, 1), colour))
        image = Image.new("P", size, swatch.tobytes()[0])
        image.putpalette(swatch.getpalette() or [])
        return image

    def quantize(self, image: Image.Image) -> Image.Image:
        return image.convert("RGB").quantize(palette=self.palette, dither=Image.Dither.NONE)


def mix(first: str, second: str, share: float) -> str:
    """Return the colour that is `share` of the way from the first to the second."""
    channels = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


@cache
def theme_for(edition: str) -> Theme:
    return Document(ASSETS / "themes" / f"{edition}.yaml").parse(Theme)
