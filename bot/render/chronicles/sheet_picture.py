"""A Survivor's Identity Sheet, drawn to read at half its size on a phone."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from PIL import Image

from bot.chronicles.character import GRADES, LAST_LEVEL, SHORTAGES, XP_A_LEVEL, Character, Item, Slot
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ATTRIBUTES, MATRIX, Attribute, Gear
from bot.content.model import LEVELS, Level
from bot.content.names import counted
from bot.render.chronicles.panels import (
    CARD,
    GAP,
    HALF,
    INNER,
    PAD,
    PAGE,
    RED,
    SMALL,
    STRESS,
    THEME,
    Panel,
    heading,
    page,
)
from bot.render.picture.ink import Sprite

_XP_WIDTH = 200
_SECTION = (INNER + GAP) // len(LEVELS) - GAP
_CELL, _CELL_HEIGHT, _RULE = 189, 52, 4
_SLOT = 150
_SLOT_ICONS: dict[Slot, str] = {"ready": "hand-fist", "holster": "gun", "backpack": "suitcase"}


def draw_sheet(who: Character, thresholds: tuple[int, int, int]) -> Image.Image:
    """`thresholds` are the Adrenaline at which Yellow, Orange and Red begin."""
    health = _gauge("heart", "Hit Points", who.hp, who.max_hp, RED)
    stress = _gauge("brain", "Stress", who.stress, who.max_stress, STRESS)
    return page(
        _identity(who),
        _standing(who),
        PAGE.column(PAGE.row(health, stress), PAGE.flow(_troubles(who), INNER)),
        _adrenaline(who, thresholds),
        _actions(who),
        PAGE.column(heading("toolbox", "Gear"), *(_slot(who, slot) for slot in get_args(Slot)), gap=_RULE),
    )


def _identity(who: Character) -> Sprite:
    room, last = INNER - _XP_WIDTH - 2 * PAD, who.level >= LAST_LEVEL
    name = PAGE.column(PAGE.title(who.name, room), PAGE.text(who.occupation, colour=THEME.muted, width=room), gap=0)
    earned = XP_A_LEVEL if last else who.xp - who.level * XP_A_LEVEL
    level = PAGE.column(
        PAGE.text(f"Level {who.level}", 32),
        PAGE.meter(earned, XP_A_LEVEL, THEME.text, _XP_WIDTH, 12),
        PAGE.note(f"{who.xp} XP, top level" if last else f"{who.xp} of {(who.level + 1) * XP_A_LEVEL} XP", _XP_WIDTH),
        gap=4,
    )
    return PAGE.ends(name, level, INNER)


def _standing(who: Character) -> Sprite | None:
    if who.able:
        return None
    colour, icon, text = {
        "dead": (RED, "skull", "DEAD"),
        "benched": (THEME.muted, "couch", "BENCHED"),
        "playing": (RED, "bed-pulse", "UNCONSCIOUS"),
    }[who.standing]
    banner = Panel(colour)
    return banner.centred(banner.label(icon, text, 44), INNER, 72)


def _gauge(icon: str, name: str, value: int, most: int, colour: str) -> Sprite:
    width = HALF - 2 * PAD
    title = CARD.ends(CARD.label(icon, name, colour=colour), CARD.text(f"{value}/{most}", 34), width)
    return CARD.box(CARD.column(title, CARD.meter(value, most, colour, width, 24), gap=4))


def _troubles(who: Character) -> Iterator[Sprite]:
    warning = Panel(THEME.colours["orange"])
    for attribute, lost in Counter(injury.attribute for injury in who.injuries).items():
        yield Panel(RED).chip("crutch", f"Injured: −{lost} {attribute.title()}")
    for condition in who.conditions:
        actions = ", ".join(action.title() for action in condition.on)
        yield warning.chip("triangle-exclamation", f"{condition.name}: {GRADES[condition.grade]} {actions}")
    for shortage in who.shortages:
        yield warning.chip("box-open", SHORTAGES[shortage])
    if who.scars:
        yield CARD.chip("bandage", counted(who.scars, "scar"))


def _adrenaline(who: Character, thresholds: tuple[int, int, int]) -> Sprite:
    starts = (0, *thresholds)
    sections = [_section(who, *section) for section in zip(LEVELS, starts, (*thresholds, None), strict=True)]
    height = max(section.height for section in sections)
    ahead = (
        f"{start - who.adrenaline} more to {level.title()}"
        for level, start in zip(LEVELS, starts, strict=True)
        if start > who.adrenaline
    )
    lent = [("Shares", who.shares)] * bool(who.shares) + [("Borrows", skill) for skill in who.borrowed]
    chips = (Panel(THEME.text).chip("handshake", f"{how} {book().skills[skill].name}") for how, skill in lent)
    return PAGE.column(
        heading("bolt", f"Adrenaline {who.adrenaline}", PAGE.note(next(ahead, ""))),
        PAGE.row(*(CARD.box(section, _SECTION, height, (0, 0)) for section in sections)),
        PAGE.flow(chips, INNER),
        gap=_RULE,
    )


def _section(who: Character, level: Level, start: int, end: int | None) -> Sprite:
    """A stretch of the track above its Skills. The active one is ticked, on the section's colour."""
    colour, room = THEME.colours[level], _SECTION - 2 * GAP
    span = CARD.note(f"{start}–{end - 1}" if end else f"{start}+")
    track = CARD.column(
        CARD.ends(CARD.text(level.title(), SMALL, colour), span, room),
        # The section's first point is its first pip, which leaves Blue without one for 0.
        CARD.meter(who.adrenaline - max(start, 1) + 1, end - max(start, 1) if end else 1, colour, room, 14),
        gap=4,
    )
    blocks = [CARD.box(track, pad=(GAP, GAP))]
    for skill in who.skills.get(level, ()):
        name, lit = book().skills[skill].name, Panel(colour)
        if who.active.get(level) == skill:
            blocks.append(lit.box(lit.label("check", name, SMALL, width=room + 4), _SECTION, pad=(6, GAP)))
        else:
            blocks.append(CARD.box(CARD.note(name, room), pad=(GAP, GAP)))
    return CARD.column(*blocks, gap=0)


def _actions(who: Character) -> Sprite:
    rows = [[PAGE.blank(_CELL, 1), *(_attribute(who, attribute) for attribute in ATTRIBUTES)]]
    for proficiency, actions in MATRIX.items():
        score = _cell(Panel(THEME.street), proficiency, who.score(proficiency), size=SMALL)
        rows.append([score, *(_action(who, action) for action in actions)])
    title = heading("dice", "Dice for each Action", PAGE.label("star", "Favored", SMALL, THEME.muted))
    return PAGE.column(title, *(PAGE.row(*row, gap=_RULE) for row in rows), gap=_RULE)


def _attribute(who: Character, attribute: Attribute) -> Sprite:
    if who.score(attribute) < who.scores[attribute]:
        return _cell(Panel(RED), attribute, who.score(attribute), "crutch")
    return _cell(Panel(THEME.street), attribute, who.score(attribute))


def _action(who: Character, action: str) -> Sprite:
    if action in who.favored:
        return _cell(Panel(THEME.text), action, who.dice(action), "star", SMALL)
    return _cell(CARD, action, who.dice(action))


def _cell(panel: Panel, name: str, number: int, icon: str = "", size: int = 24) -> Sprite:
    label = panel.row(panel.text(name.title(), size), panel.icon(icon, 18) if icon else None, gap=2)
    return panel.centred(panel.ends(label, panel.text(str(number), 32), _CELL - 2 * GAP), _CELL, _CELL_HEIGHT)


def _slot(who: Character, slot: Slot) -> Sprite:
    room = INNER - _SLOT - 2 * PAD
    name = CARD.box(CARD.label(_SLOT_ICONS[slot], slot.title(), SMALL, THEME.muted), _SLOT, pad=(0, 2))
    items = [_item(item, room) for item in who.held(slot)] or [CARD.note("Empty")]
    return CARD.box(CARD.row(name, CARD.column(*items), gap=0), INNER, pad=(PAD, 10))


def _item(item: Item, width: int) -> Sprite:
    label = CARD.text(item.label, colour=THEME.text if item.works else RED, width=width)
    return CARD.column(label, CARD.note(" · ".join(_stats(item.gear)), width), gap=0)


def _stats(gear: Gear) -> Iterator[str]:
    if not gear.is_weapon:
        return
    yield "Range {}–{}".format(*gear.reach) if gear.reach else "Melee"
    if gear.blast:
        yield "Molotov fire" if gear.blast == "molotov" else f"{gear.blast.title()} blast"
    else:
        yield counted(gear.dice, "die", "dice")
        yield from (f"Accuracy {gear.accuracy}+", f"Damage {gear.damage}")
    yield from (trait.capitalize() for trait in gear.traits)
