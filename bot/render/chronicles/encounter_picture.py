"""A fight at a glance: who has yet to act, the horde, and the Survivors who face it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import cycle

from PIL import Image, ImageDraw

from bot.chronicles.combat.glance import Glance, OpeningSeen, PackSeen, SurvivorSeen
from bot.content.names import counted, listed
from bot.render.chronicles.horde_picture import badge, crowd, head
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
    TYPE,
    Panel,
    heading,
    page,
)
from bot.render.picture.ink import Sprite
from bot.render.picture.sprites import token_sprite
from bot.render.picture.tokens import Token, initials

_UP, _DANGER = Panel(THEME.noise), Panel(RED)
_OPENING = 300
_MOST_ROWS, _FEWEST_ROWS = 16, 6
_BANNER_LETTERS = 70
_COUNT, _BADGE, _STAT = 76, 56, 96
_FARTHEST = 4
_PORTRAIT = 52


def draw_encounter(glance: Glance) -> Image.Image:
    packs = [pack for pack in glance.packs if pack.health]
    street = Panel(THEME.dark_room if glance.dark else THEME.street)
    outside = {opening.name for opening in glance.openings}
    near = [pack for pack in packs if pack.at not in outside]
    return page(
        _title(glance),
        _waited_for(glance),
        PAGE.column(
            _threat(glance, packs),
            *(_opening(opening, packs, street) for opening in glance.openings),
            heading("person-shelter", f"{_count(near)} inside") if near and outside else None,
            crowd(street, near, INNER, 2 if outside else 4) if near else None,
            _targets(packs, max(_MOST_ROWS - 2 * len(outside), _FEWEST_ROWS)) if packs else None,
        ),
        _range(glance.range) if glance.range else None,
        *_survivors(glance, engaged=bool(near) and not glance.range),
    )


def _count(packs: Sequence[PackSeen]) -> int:
    return sum(len(pack.health) for pack in packs)


def _title(glance: Glance) -> Sprite:
    dark = Panel(THEME.dark_room).chip("moon", "Darkness", TYPE) if glance.dark else None
    stage = PAGE.text(glance.stage, 28, THEME.muted, INNER - (dark.width + GAP if dark else 0))
    return PAGE.column(PAGE.title(glance.title, INNER), PAGE.ends(stage, dark, INNER), gap=0)


def _team(glance: Glance) -> list[tuple[SurvivorSeen, Token]]:
    letters = initials(survivor.name for survivor in glance.survivors)
    seats = zip(glance.survivors, cycle(THEME.survivors), letters)
    return [(survivor, Token("survivor", "circle", colour, letters=mark)) for survivor, colour, mark in seats]


def _waited_for(glance: Glance) -> Sprite | None:
    """Name those who have yet to act, or show their tokens if the names would fill the screen."""
    waiting = [(survivor, token) for survivor, token in _team(glance) if survivor.to_act]
    names = listed(survivor.name for survivor, _ in waiting)
    if len(names) <= _BANNER_LETTERS:
        return _UP.chip("hourglass-half", f"To act: {names}", 34, INNER) if waiting else None
    tokens = (token_sprite(THEME, token, _PORTRAIT) for _, token in waiting)
    return _UP.box(_UP.row(_UP.label("hourglass-half", "To act:", 34), *tokens), INNER, pad=(PAD, 6))


def _threat(glance: Glance, packs: Sequence[PackSeen]) -> Sprite:
    if not (count := _count(packs)):
        return CARD.centred(CARD.label("check", "No enemies", 32, THEME.colours["green"]), INNER, 88)
    icon = "users" if all(pack.living for pack in packs) else "biohazard"
    enemies = PAGE.label(icon, counted(count, "enemy", "enemies"), 30)
    attacks = _DANGER.chip("burst", f"{counted(glance.attacks, 'Attack')} a round", TYPE)
    return PAGE.ends(enemies, attacks, INNER)


def _opening(opening: OpeningSeen, packs: Sequence[PackSeen], street: Panel) -> Sprite:
    here, room = [pack for pack in packs if pack.at == opening.name], _OPENING - 2 * PAD
    state = CARD.note(f"{opening.hp}/{opening.max_hp} HP") if opening.hp > 0 else _DANGER.chip("door-open", "BREACHED")
    facts = CARD.column(
        CARD.flow([CARD.text(opening.name, width=room), state], room, PAD),
        CARD.meter(opening.hp, opening.max_hp, THEME.door, room, 16),
        CARD.flow(_tallies(_merged(here, lambda pack: pack.kind)), room, PAD),
        gap=6,
    )
    width, height = INNER - _OPENING, facts.height + 2 * PAD
    scene = crowd(street, here, width, 1, height) if here else street.centred(street.text("Clear"), width, height)
    return CARD.row(CARD.box(facts, _OPENING), scene, gap=0)


def _merged(packs: Sequence[PackSeen], likeness: Callable[[PackSeen], Hashable]) -> list[PackSeen]:
    merged: dict[Hashable, PackSeen] = {}
    for pack in packs:
        first = merged.get(likeness(pack), pack._replace(health=()))
        merged[likeness(pack)] = first._replace(health=first.health + pack.health)
    return list(merged.values())


def _tallies(packs: Sequence[PackSeen]) -> Iterator[Sprite]:
    return (CARD.row(CARD.text(str(len(pack.health))), head(badge(pack), 36), gap=2) for pack in packs)


def _targets(packs: Sequence[PackSeen], most: int) -> Sprite:
    """A row for each sort of enemy, wherever they stand. The end of a very long list is only counted."""
    sorts, width = _merged(packs, lambda pack: pack._replace(health=(), at="")), INNER - 2 * _STAT - GAP
    titles = (PAGE.centred(PAGE.note(title), _STAT) for title in ("Speed", "Strength"))
    rows = [PAGE.row(PAGE.box(PAGE.note("In targeting order"), width, pad=(0, 0)), *titles, gap=0)]
    rows += [_pack(pack, width) for pack in sorts[:most]]
    if rest := sorts[most:]:
        rows.append(CARD.box(CARD.flow([CARD.note("Then"), *_tallies(rest)], INNER - 2 * PAD, 16), INNER))
    return PAGE.column(*rows, gap=3)


def _pack(pack: PackSeen, width: int) -> Sprite:
    room = width - _COUNT - _BADGE - GAP
    facts = [
        CARD.text(pack.name, width=room),
        *(CARD.text(trait, SMALL, THEME.noise, room) for trait in pack.traits),
        CARD.label("heart-crack", wounds, SMALL, RED, room) if (wounds := _wounds(pack)) else None,
        CARD.note(f"{pack.max_hp} HP") if pack.max_hp != pack.strength and not wounds else None,
    ]
    stats = ("–" if pack.speed is None else str(pack.speed), str(pack.strength))
    row = CARD.row(
        CARD.centred(CARD.text(str(len(pack.health)), 30), _COUNT),
        CARD.centred(head(badge(pack), 38), _BADGE),
        CARD.box(CARD.flow(facts, room, PAD), room + GAP, pad=(GAP, 7)),
        *(CARD.centred(CARD.text(stat), _STAT) for stat in stats),
        gap=0,
    )
    return CARD.box(row, INNER, pad=(0, 0))


def _wounds(pack: PackSeen) -> str:
    hurt = Counter(hp for hp in pack.health if hp < pack.max_hp)
    if len(hurt) > 2:
        return f"{hurt.total()} at {min(hurt)}–{max(hurt)} of {pack.max_hp} HP"
    several = len(pack.health) > 1
    return ", ".join(f"{f'{count} at ' * several}{hp}/{pack.max_hp} HP" for hp, count in sorted(hurt.items()))


def _range(distance: int) -> Sprite:
    """A track from the Survivors out to the longest Range, lit where the enemies are."""
    steps = [*range(1, _FARTHEST), max(distance, _FARTHEST)]
    lit, narrow = Panel(THEME.text), 112
    cells = [
        lit.centred(lit.label("crosshairs", f"At Range {step}", 32), INNER - len(steps) * (narrow + 4), 56)
        if step == distance
        else CARD.centred(CARD.note(str(step)), narrow, 56)
        for step in steps
    ]
    return PAGE.row(CARD.centred(CARD.icon("people-group", 32), narrow, 56), *cells, gap=4)


def _survivors(glance: Glance, *, engaged: bool) -> Iterator[Sprite]:
    places = {
        "contact": ("hand-fist", "In contact") if engaged else ("people-group", "Survivors"),
        "away": ("arrows-left-right", "At Range 1"),
        "fled": ("person-running", "Fled"),
    }
    for distance, title in places.items():
        if group := [pair for pair in _team(glance) if pair[0].distance == distance]:
            rows = (_cards(group[first : first + 2]) for first in range(0, len(group), 2))
            yield PAGE.column(heading(*title), PAGE.column(*rows), gap=4)


def _cards(abreast: Sequence[tuple[SurvivorSeen, Token]]) -> Sprite:
    """Those who have yet to act are framed."""
    width = HALF if len(abreast) > 1 else INNER
    blocks = [_survivor(survivor, token, width - 2 * PAD) for survivor, token in abreast]
    height = max(block.height for block in blocks) + 2 * PAD
    cards = [CARD.box(block, width, height) for block in blocks]
    for card, (survivor, _) in zip(cards, abreast, strict=True):
        if survivor.to_act:
            ImageDraw.Draw(card.image).rectangle((0, 0, width - 1, height - 1), None, THEME.index(_UP.ground), 4)
    return PAGE.row(*cards)


def _survivor(survivor: SurvivorSeen, token: Token, room: int) -> Sprite:
    down, name_room = survivor.hp <= 0, room - _PORTRAIT - GAP
    portrait = token_sprite(THEME, token._replace(colour=THEME.muted, style="dashed") if down else token, _PORTRAIT)
    name = [
        CARD.text(survivor.name, 30 if len(survivor.name) < 16 else 24, width=name_room),
        _UP.chip("hourglass-half", "TO ACT") if survivor.to_act else None,
    ]
    section = f"{survivor.adrenaline} {survivor.section.title()}"
    gauges = [
        CARD.label("heart", f"{survivor.hp}/{survivor.max_hp}", 24, RED),
        CARD.label("brain", f"{survivor.stress}/{survivor.max_stress}", 24, STRESS),
        CARD.label("bolt", section, 24, THEME.colours[survivor.section]),
    ]
    state = [
        _DANGER.chip("bed-pulse", "UNCONSCIOUS") if down else CARD.note(survivor.weapon or "Empty-handed", room),
        _DANGER.chip("burst", f"{survivor.attacks} incoming") if survivor.attacks else None,
    ]
    top = CARD.row(portrait, CARD.flow(name, name_room, PAD))
    return CARD.flow([top, CARD.flow(gauges, room, PAD), CARD.flow(state, room, PAD)], room, 20)
