"""A Campaign Sheet, drawn to read at half its size on a phone."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.campaign.entries import tallied
from bot.campaign.state import Campaign
from bot.campaign.team import Page
from bot.content.model import names_of
from bot.content.names import counted
from bot.render.campaign.posse import class_name, traits
from bot.render.campaign.sheets import card_names, holder_name, next_reward
from bot.render.picture.ink import draw_icon, fitted, font, title_weight
from bot.render.picture.theme import Theme, theme_for

_WIDTH, _TALLEST, _MARGIN = 800, 2800, 28
_INNER = _WIDTH - 2 * _MARGIN
_TYPE, _LINE = 28, 42
_BOXES_A_ROW, _BOX, _GAP = 10, 66, 9


class _Pen:
    """Writes a sheet from the top down."""

    def __init__(self, theme: Theme) -> None:
        self.theme, self.y = theme, _MARGIN
        self.image = Image.new("RGB", (_WIDTH, _TALLEST), theme.page)
        self.draw = ImageDraw.Draw(self.image)

    def write(self, text: str, x: float, width: float, colour: str, size: int = _TYPE, anchor: str = "lm") -> None:
        """Write one line, level with the pen."""
        face, lines = fitted(text, size, "Medium" if colour == self.theme.muted else "Bold", width, most=1)
        self.draw.text((x, self.y + _LINE / 2), "".join(lines), colour, face, anchor=anchor)

    def title(self, text: str) -> None:
        face, lines = fitted(text, 60, title_weight(self.theme, text), _INNER / 2, most=1)
        self.draw.text((_MARGIN, self.y + _LINE / 2), "".join(lines), self.theme.text, face, anchor="lm")

    def heading(self, icon: str, title: str, note: str = "") -> None:
        theme = self.theme
        self.y += 16
        self.draw.line((_MARGIN, self.y, _WIDTH - _MARGIN, self.y), theme.street, 2)
        self.y += 10
        draw_icon(self.draw, (_MARGIN + 16, self.y + _LINE / 2), icon, _TYPE, theme.colours["yellow"])
        self.write(title, _MARGIN + 46, _INNER / 2, theme.colours["yellow"])
        self.write(note, _WIDTH - _MARGIN, _INNER / 2, theme.muted, anchor="rm")
        self.y += _LINE + 8

    def box(self, column: int, label: str, fill: str | None, *, ringed: bool = False) -> None:
        """Draw a box of a track. A ringed one is round, so that it stands out without colour."""
        theme, left = self.theme, _MARGIN + column * (_BOX + _GAP)
        bounds = (left, self.y, left + _BOX, self.y + _BOX)
        outline = theme.colours["yellow"] if ringed else fill or theme.street
        self.draw.rounded_rectangle(bounds, _BOX // 2 if ringed else 8, fill, outline, 5 if ringed else 3)
        ink = theme.page if fill else theme.text if ringed else theme.muted
        self.draw.text((left + _BOX / 2, self.y + _BOX / 2), label, ink, font(_TYPE), anchor="mm")

    def ticks(self, items: Sequence[tuple[str, bool]]) -> None:
        """List things in two columns, each with a box that is ticked or not."""
        theme, top, rows = self.theme, self.y, (len(items) + 1) // 2
        left, right = (max((len(name) for name, _ in half), default=0) + 4 for half in (items[:rows], items[rows:]))
        split = _INNER * left / (left + right)
        for at, (name, ticked) in enumerate(items):
            x, self.y = _MARGIN + at // rows * split, top + at % rows * _LINE
            middle = self.y + _LINE / 2
            if ticked:
                draw_icon(self.draw, (x + 16, middle), "square-check", 32, theme.colours["green"])
            else:
                self.draw.rounded_rectangle((x + 3, middle - 13, x + 29, middle + 13), 4, None, theme.street, 3)
            self.write(
                name, x + 46, (_INNER - split if at // rows else split) - 46, theme.text if ticked else theme.muted
            )
        self.y = top + rows * _LINE

    def paragraph(self, text: str, colour: str) -> None:
        face, lines = fitted(text, _TYPE, "Medium", _INNER, most=6, shrink=False)
        for line in lines:
            self.draw.text((_MARGIN, self.y + _LINE / 2), line, colour, face, anchor="lm")
            self.y += _LINE

    def items(self, names: Sequence[str]) -> None:
        self.paragraph(" · ".join(names) or "None", self.theme.text if names else self.theme.muted)


def draw_sheet(campaign: Campaign, page: Page) -> Image.Image:
    pen = _Pen(theme_for(campaign.box.mission.edition))
    _name(pen, campaign, page)
    _cxp(pen, campaign, page)
    _skills(pen, campaign, page)
    _bonus_actions(pen, campaign, page)
    pen.heading("toolbox", "Equipment Kept", f"{len(page.to_roll)} to roll for" * bool(page.to_roll))
    pen.items(card_names(campaign, page.sheet.kept))
    if campaign.has_posses:
        _posse(pen, campaign, page)
    pen.heading("medal", "Achievements")
    shared = campaign.now.achievements
    if page.sheet.marks or not shared:
        pen.items(tallied(page.sheet.marks))
    if shared:
        pen.paragraph(f"Team: {' · '.join(shared)}", pen.theme.muted)
    return pen.theme.quantize(pen.image.crop((0, 0, _WIDTH, pen.y + _MARGIN)))


def _name(pen: _Pen, campaign: Campaign, page: Page) -> None:
    theme, dead = pen.theme, page.survivor in campaign.now.dead
    pen.y += 6
    pen.title(campaign.name(page.survivor))
    aside, colour = ("DEAD", theme.colours["red"]) if dead else (holder_name(campaign, page), theme.muted)
    pen.write(aside, _WIDTH - _MARGIN, _INNER / 2, colour, 34, "rm")
    pen.y += _LINE + 12
    progress = f"{len(campaign.team.won)} of {len(campaign.story.missions)} missions won"
    about = filter(None, [class_name(campaign, page.survivor), campaign.story.outline.title, progress])
    pen.write(" · ".join(about), _MARGIN, _INNER, theme.muted)
    pen.y += _LINE


def _cxp(pen: _Pen, campaign: Campaign, page: Page) -> None:
    rules, cxp = campaign.box.components.sheet, page.sheet.cxp
    pen.heading("star", f"{cxp} CXP", next_reward(campaign, page))
    for first in range(0, rules.boxes, _BOXES_A_ROW):
        for column, point in enumerate(range(first + 1, min(rules.boxes, first + _BOXES_A_ROW) + 1)):
            pen.box(column, str(point), pen.theme.text if point <= cxp else None, ringed=point in rules.milestones)
        pen.y += _BOX + _GAP


def _skills(pen: _Pen, campaign: Campaign, page: Page) -> None:
    components, known = campaign.box.components, page.sheet.skills
    pen.heading("graduation-cap", "Campaign Skills")
    boxes = ([skill for skill in box if skill in known] or box for box in components.sheet.skills)
    pen.ticks([(_either(names_of(components.skill, box)), box[0] in known) for box in boxes])


def _either(names: Sequence[str]) -> str:
    """Name alternatives that differ in their last word: "Plenty of Bullets/Shells"."""
    return "/".join([names[0], *(name.split()[-1] for name in names[1:])])


def _bonus_actions(pen: _Pen, campaign: Campaign, page: Page) -> None:
    sheet, theme = page.sheet, pen.theme
    pen.heading("bolt", "Bonus Actions", f"{sheet.bonus} in reserve, {sheet.spent} spent")
    for column in range(campaign.box.components.sheet.bonus_boxes):
        spent, owned = column < sheet.spent, column < sheet.bonus
        pen.box(column, "", theme.muted if spent else theme.colours["green"] if owned else None)
        if owned:
            middle = (_MARGIN + column * (_BOX + _GAP) + _BOX / 2, pen.y + _BOX / 2)
            draw_icon(pen.draw, middle, "xmark" if spent else "bolt", 38, theme.page)
    pen.y += _BOX + _GAP


def _posse(pen: _Pen, campaign: Campaign, page: Page) -> None:
    members = page.sheet.posse
    pen.heading("hat-cowboy", "Posse", counted(len(members), "member") * bool(members))
    if not members:
        pen.paragraph("Nobody yet", pen.theme.muted)
    for member in members:
        pen.write(campaign.name(member), _MARGIN, _INNER * 0.3, pen.theme.text)
        pen.write(traits(campaign, member), _MARGIN + _INNER * 0.3, _INNER * 0.7, pen.theme.muted)
        pen.y += _LINE
