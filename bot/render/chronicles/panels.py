"""Blocks that are set beside and below one another, so that long text takes more room and covers nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render.picture import ink
from bot.render.picture.ink import Sprite, font, kept, words, wrapped
from bot.render.picture.theme import theme_for

THEME = theme_for("second")
RED, STRESS = THEME.colours["red"], THEME.zombies["fatty"].colour

# A phone shows the picture at half its size, and so the smallest type at 11 px.
WIDTH, SMALL, TYPE = 800, 22, 26
MARGIN, GAP, PAD = 16, 8, 12
INNER = WIDTH - 2 * MARGIN
HALF = (INNER - GAP) // 2

_NARROWEST_PIP = 12


class Panel(NamedTuple):
    """Makes blocks on one colour of ground. Where it is given several, it leaves out any that is None."""

    ground: str

    def blank(self, width: int, height: int) -> Sprite:
        return Sprite(THEME.blank((width, height), self.ground))

    def text(self, text: str, size: int = TYPE, colour: str = "", width: int = INNER) -> Sprite:
        """Write on as many lines as it takes."""
        return _paragraph(self, text, size, colour or THEME.ink_on(self.ground), width)

    def note(self, text: str, width: int = INNER) -> Sprite:
        return self.text(text, SMALL, THEME.muted, width)

    def title(self, text: str, width: int) -> Sprite:
        size = next((size for size in (52, 44, 38) if font(size).getlength(" ".join(text.split())) <= width), 32)
        return self.text(text, size, width=width)

    def icon(self, name: str, size: int = SMALL, colour: str = "") -> Sprite:
        return ink.icon(THEME, name, size, colour or THEME.ink_on(self.ground), self.ground)

    def label(self, icon: str, text: str, size: int = TYPE, colour: str = "", width: int = INNER) -> Sprite:
        mark = self.icon(icon, size - 2, colour)
        return self.row(mark, self.text(text, size, colour, width - mark.width - size // 4), gap=size // 4)

    def chip(self, icon: str, text: str, size: int = SMALL, width: int = 0) -> Sprite:
        """A label in a box, to stand out on another ground."""
        return self.box(self.label(icon, text, size, width=(width or INNER) - 2 * PAD), width, pad=(PAD, size // 5))

    def row(self, *blocks: Sprite | None, gap: int = GAP) -> Sprite:
        found = [block for block in blocks if block]
        width = sum(block.width + gap for block in found) - gap
        row, x = self.blank(max(width, 0), max((block.height for block in found), default=0)), 0
        for block in found:
            x = block.paste(row.image, x, row.height / 2) + gap
        return row

    def column(self, *blocks: Sprite | None, gap: int = GAP) -> Sprite:
        found = [block for block in blocks if block and block.height]
        height = sum(block.height + gap for block in found) - gap
        column, y = self.blank(max((block.width for block in found), default=0), max(height, 0)), 0
        for block in found:
            block.paste(column.image, 0, y + block.height / 2)
            y += block.height + gap
        return column

    def ends(self, left: Sprite, right: Sprite | None, width: int) -> Sprite:
        return self.row(left, right, gap=max(GAP, width - left.width - (right.width if right else 0)))

    def flow(self, blocks: Iterable[Sprite | None], width: int, gap: int = GAP) -> Sprite:
        """Set blocks like words on a page."""
        lines: list[list[Sprite]] = [[]]
        for block in filter(None, blocks):
            if sum(other.width + gap for other in lines[-1]) + block.width > width:
                lines.append([])
            lines[-1].append(block)
        return self.column(*(self.row(*line, gap=gap) for line in lines), gap=4)

    def centred(self, block: Sprite, width: int, height: int = 0) -> Sprite:
        cell = self.blank(width, height or block.height)
        block.centre(cell.image, width / 2, cell.height / 2)
        return cell

    def box(self, block: Sprite, width: int = 0, height: int = 0, pad: tuple[int, int] = (PAD, PAD)) -> Sprite:
        """Put a block at the top left of a box, which fits it unless a size is given."""
        box = self.blank(width or block.width + 2 * pad[0], height or block.height + 2 * pad[1])
        block.paste(box.image, pad[0], pad[1] + block.height / 2)
        return box

    def meter(self, value: int, most: int, colour: str, width: int, height: int = 20) -> Sprite:
        """A pip for each point, or one bar if they would be too narrow to count."""
        meter = self.blank(width, height)
        draw, value = ImageDraw.Draw(meter.image), max(0, min(value, most))
        pips = most if 0 < most <= width // _NARROWEST_PIP else 1
        for pip in range(pips):
            left, right = pip * (width + 4) // pips, (pip + 1) * (width + 4) // pips - 5
            draw.rectangle((left, 0, right, height - 1), THEME.index(THEME.page), THEME.index(THEME.markings))
            if share := min(1, max(0, value * pips / max(most, 1) - pip)):
                draw.rectangle((left, 0, left + round((right - left) * share), height - 1), THEME.index(colour))
        return meter


PAGE, CARD = Panel(THEME.page), Panel(THEME.panel)


def heading(icon: str, title: str, aside: Sprite | None = None) -> Sprite:
    return PAGE.box(PAGE.ends(PAGE.label(icon, title), aside, INNER), INNER, pad=(0, 3))


def page(*sections: Sprite | None) -> Image.Image:
    return PAGE.box(PAGE.column(*sections, gap=14), WIDTH, pad=(MARGIN, MARGIN)).image


@kept
def _paragraph(panel: Panel, text: str, size: int, colour: str, width: int) -> Sprite:
    # `words` chooses its weight by colour, and adds two pixels.
    face, room = font(size, "Bold" if colour == THEME.text else "Medium"), width - 2
    lines: list[str] = []
    for line in wrapped(text, face, room):
        while face.getlength(line) > room:
            fits = next(end for end in range(1, len(line)) if face.getlength(line[: end + 1]) > room)
            lines.append(line[:fits])
            line = line[fits:]
        lines.append(line)
    return panel.column(*(words(THEME, line, size, colour, panel.ground) for line in lines), gap=0)
