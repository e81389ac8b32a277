"""Brings a Survivor in from a file."""

from collections.abc import Iterator
from pathlib import Path

from bot.chronicles import adrenaline, creation, inventory, levels
from bot.chronicles.character import (
    HINDERING,
    IMPAIRING,
    XP_A_LEVEL,
    Character,
    Condition,
    Injury,
    Item,
    Orders,
    Slot,
)
from bot.chronicles.clock import DAY
from bot.chronicles.file_format import PLAIN, SCORES, TRACKS, CharacterFile, FiledCondition, FiledItem
from bot.chronicles.session_z import PickKit
from bot.chronicles.state import Chronicle
from bot.chronicles.upkeep import refit
from bot.content.causes import Fault
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ATTRIBUTES, PROFICIENCIES
from bot.content.document import ContentError, Document, Problem
from bot.content.names import listed

LARGEST_FILE = 32 * 1024
_ATTRIBUTE_POINTS, _PROFICIENCY_POINTS = 6, 13


def bring_in(game: Chronicle, name: str, raw: bytes) -> Character:
    """Add the Survivor in a file, or raise `ContentError`. The table is told where the sheet bends the rules."""
    if len(raw) > LARGEST_FILE:
        cause = f"A character file is at most {LARGEST_FILE // 1024} KB. /character export writes one."
        raise ContentError([Problem(name, 0, cause)])
    document = Document(Path(name), raw)
    file = document.parse(CharacterFile)
    if faults := list(_faults(file)):
        raise document.error(faults)
    inventory.require_pile_room(game)
    who = _sheet(game, file)
    creation.join(game, who)
    for choice in dict.fromkeys(file.to_choose):
        game.ask(PickKit(who.id) if choice == "starting-gear" else levels.Advancement(who.id, who.level, choice))
    if file.adrenaline is None:  # as at the start of a mission
        who.active = {}
        adrenaline.activate(game, who)
    refit(game)
    who.hp = who.max_hp if file.hp is None else min(who.max_hp, file.hp)
    for slot, held in file.gear.items():
        for each in held:
            _pack(game, who, each, slot)
    game.tell("detail", f"Imported at level {who.level}, with {listed(item.label for item in who.items) or 'no gear'}.")
    if plain := [item.name for item in who.items if not (item.gear.id in book().gear or inventory.figures(item.gear))]:
        game.tell("detail", f"Not in the book, and so without stats: {listed(plain)}.")
    if bent := list(_beyond_the_rules(who, owed=file.to_choose)):
        game.tell("gm", f"For the GM to judge, this sheet goes beyond the rules. {'; '.join(bent)}.")
    return who


def _faults(file: CharacterFile) -> Iterator[Fault]:
    if missing := [score.title() for score in SCORES if score not in file.scores]:
        yield ["scores"], f"Give a score for {listed(missing)} too."
    known = [skill for section in file.skills.values() for skill in section]
    if twice := sorted({book().skills[skill].name for skill in known if known.count(skill) > 1}):
        yield ["skills"], f"A Skill is listed once. Remove the second {listed(twice)}."
    due = levels.gains_at(file.level) if file.level else []
    if undue := [choice for choice in file.to_choose if choice not in (*due, "starting-gear")]:
        yield ["to_choose"], f"Level {file.level} brings no choice of {undue[0]}. Remove it."


def _sheet(game: Chronicle, file: CharacterFile) -> Character:
    skills = {level: [*section] for level, section in file.skills.items()}
    who = Character("", file.name, file.archetype, dict(file.scores), [*dict.fromkeys(file.favored)], skills)
    for key in (*PLAIN, *TRACKS):
        setattr(who, key, getattr(file, key))
    who.hp = who.max_hp = 1  # so that they are not taken for a newcomer
    who.adrenaline, who.orders = file.adrenaline or 0, Orders(**file.orders.model_dump())
    # Set here, since unlocking them afresh would give Tough and Adrenaline Junkie a second time.
    for level, floor in adrenaline.floors(game).items():
        section = skills.get(level, [])
        picked = section if len(section) == 1 else [skill for skill in section if skill in file.picked]
        if picked and who.adrenaline >= floor:
            who.active[level] = picked[0]
    if who.has("brother-in-arms") and file.shares in adrenaline.shareable(who):
        who.shares = file.shares or ""
    who.prologue = {part: file.prologue[part] for part in creation.PROLOGUE if file.prologue.get(part)}
    who.shortages = [*dict.fromkeys(file.shortages)]
    who.injuries = [Injury(each.attribute, game.minute + each.days * DAY) for each in file.injuries]
    who.conditions = [_condition(game, each) for each in file.conditions]
    return who


def _condition(game: Chronicle, filed: FiledCondition) -> Condition:
    grade = IMPAIRING if filed.grade == "impairing" else HINDERING
    until = game.minute + filed.minutes if filed.minutes else filed.until
    return Condition(filed.name, grade, filed.source, until, filed.on)


def _pack(game: Chronicle, who: Character, filed: FiledItem, slot: Slot) -> None:
    item = Item(game.number(), filed.gear, slot, min(filed.wear, filed.protection), filed.broken, filed.ruined)
    # A backpack that was filled with Hoard stays full when the Skill is off.
    load = sum(inventory.size(each.gear) for each in (item, *who.held(slot)))
    if (slot == "backpack" and load <= inventory.HOARD) or not inventory.misfit(who, item, slot):
        who.items.append(item)
    else:
        game.tell("gear", f"{item.name} does not fit there, and goes {inventory.receive(game, who, item)}.")


def _beyond_the_rules(who: Character, owed: tuple[str, ...]) -> Iterator[str]:
    gains = [gain for level in range(1, who.level + 1) for gain in levels.gains_at(level)]

    def due(gain: str, at_first: int) -> int:
        return at_first + sum(each == gain for each in gains) - (gain in owed)

    inherited = book().archetypes[who.archetype].skills.values()
    allowed = {
        "Attribute points": (sum(who.scores[name] for name in ATTRIBUTES), due("attribute", _ATTRIBUTE_POINTS)),
        "Proficiency points": (
            sum(who.scores[name] for name in PROFICIENCIES),
            due("proficiency", _PROFICIENCY_POINTS),
        ),
        "Favored Actions": (len(who.favored), due("favored", creation.FAVORED)),
        "Skills beyond the archetype's": (sum(skill not in inherited for skill in who.known), due("skill", 0)),
        "Level": (who.level, who.xp // XP_A_LEVEL),
        "Extra Hit Points and Stress": (max(0, who.extra_hp) + max(0, who.extra_stress), 0),
        "Backpack slots filled": (
            sum(inventory.size(item.gear) for item in who.held("backpack")),
            inventory.HOARD if "hoard" in who.known else inventory.capacity(who, "backpack"),
        ),
    }
    yield from (f"{what}: {has}, not {most}" for what, (has, most) in allowed.items() if has > most)
    for item in who.items:
        if inventory.figures(item.gear) and book().gear.get(item.gear.id) != item.gear:
            yield f"{item.name}: stats of its own"
