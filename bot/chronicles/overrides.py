"""The GM's last word on any figure."""

import re
from collections.abc import Mapping

from pydantic import ValidationError

from bot.chronicles import creation, inventory
from bot.chronicles.character import BEST_SCORE, LAST_LEVEL, MOST_ADRENALINE, MOST_XP, XP_A_LEVEL, Character
from bot.chronicles.combat import hits, hordes
from bot.chronicles.combat.fight import Fight
from bot.chronicles.naming import RuleError, named, new_name
from bot.chronicles.state import Chronicle
from bot.chronicles.upkeep import natural_hp, natural_stress, refit
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ATTRIBUTES, PROFICIENCIES, Gear
from bot.content.model import Level
from bot.content.names import slug

# What can be set on a sheet, by its name there.
FIGURES: dict[str, str] = {
    "hp": "Hit Points",
    "stress": "Stress",
    "adrenaline": "Adrenaline",
    "xp": "XP",
    "level": "Level",
    "max_hp": "Maximum Hit Points",
    "max_stress": "Maximum Stress",
    "scars": "Scars",
    **{name: name.title() for name in (*ATTRIBUTES, *PROFICIENCIES)},
}
LARGEST = {
    "xp": MOST_XP,
    "adrenaline": MOST_ADRENALINE,
    "level": LAST_LEVEL,
    "max_hp": 30,
    "max_stress": 60,
    "scars": 99,
}
MOST_IN_A_SECTION = 5
_MOST_DICE = 30


def changed(old: int, typed: str) -> int:
    """Read "3" as a new value, and "+2" or "-1" as a change."""
    found = re.fullmatch(r"\s*([-+−–]?)\s*([0-9]{1,4})\s*", typed)
    if found is None:
        raise RuleError(f"'{typed}' is no number. Write 3 to set it, or +2 or -1 to change it.")
    sign, number = found[1], int(found[2])
    if not sign:
        return number
    return old + number if sign == "+" else max(0, old - number)


def set_figure(game: Chronicle, who: Character, figure: str, typed: str) -> None:
    """Set a figure, with none of what the rules would bring with it, such as a Major Injury."""
    old = who.scores[figure] if figure in who.scores else getattr(who, figure)
    new = min(changed(old, typed), (LARGEST | {"hp": who.max_hp, "stress": who.max_stress}).get(figure, BEST_SCORE))
    if figure in who.scores:
        who.scores[figure] = new
    elif figure == "max_hp":
        new = max(1, new)
        who.extra_hp = new - natural_hp(who)
    elif figure == "max_stress":
        who.extra_stress = new - natural_stress(game, who)
    else:
        setattr(who, figure, new)
    if figure == "level" and min(LAST_LEVEL, who.xp // XP_A_LEVEL) != new:  # or the XP would bring it straight back
        who.xp = max(new * XP_A_LEVEL, min(who.xp, (new + 1) * XP_A_LEVEL - 1))
    if figure == "hp" and new and who.standing == "dead":
        creation.require_room(game)
        who.standing = "playing"
    refit(game)
    game.tell("gm", f"The GM sets {who.name}'s {FIGURES[figure]} from {old} to {new}.")


def toggle_skill(game: Chronicle, who: Character, typed: str, section: Level) -> None:
    """Give a Skill, or take it away if they have it."""
    skill = named(typed, book().skills, "Skill")
    if had := skill.id in who.known:
        who.skills = {level: [each for each in skills if each != skill.id] for level, skills in who.skills.items()}
        who.shares = "" if who.shares == skill.id else who.shares
    elif len(who.skills.setdefault(section, [])) >= MOST_IN_A_SECTION:
        raise RuleError(f"{who.name}'s {section.title()} section is full. Name one of its Skills to take it away.")
    else:
        who.skills[section].append(skill.id)
        who.active.pop(section, None)
    deed = f"takes {skill.name} from" if had else f"adds {skill.name} to the {section.title()} section of"
    game.tell("gm", f"The GM {deed} {who.name}'s sheet.")


def toggle_favored(game: Chronicle, who: Character, action: str) -> None:
    had = action in who.favored
    who.favored = [each for each in who.favored if each != action] + [action] * (not had)
    game.tell("gm", f"By the GM's word, {who.name} {'no longer' if had else 'now'} favors {action.title()}.")


def heal_injuries(game: Chronicle, who: Character) -> None:
    who.injuries, who.used = [], {}
    game.tell("gm", f"The GM clears {who.name}'s serious injuries and daily limits.")


def grant(game: Chronicle, who: Character | None, name: str, stats: Mapping[str, object], *, broken: bool) -> None:
    """Make an item, for a Survivor or the pile. Any `stats` replace those of the book's item of that name."""
    known = book().gear.get(slug(name)) or Gear(name=new_name(name))
    try:
        gear = Gear.model_validate(known.model_dump() | {key: each for key, each in stats.items() if each is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        what = str(fault["loc"][0]).title() if fault["loc"] else "Range"
        raise RuleError(
            f"That {what} will not do. {fault['msg'].removeprefix('Value error, ').rstrip('.')}."
        ) from error
    item = inventory.make(game, gear, broken=broken)
    if not (who and inventory.room_for(who, item)):
        inventory.require_pile_room(game)
    stats_in_words = ", ".join(filter(None, ("Broken" * broken, inventory.figures(gear))))
    what = f"{item.name} ({stats_in_words})" if stats_in_words else item.name
    if who:
        game.tell("gear", f"gets {what}, {inventory.receive(game, who, item)}.", who)
    else:
        game.pile.append(item)
        game.tell("gear", f"{what} is in the pile.")


def confiscate(game: Chronicle, who: Character | None, typed: str) -> None:
    held = who.items if who else game.pile
    held.remove(item := inventory.pick_out(typed, held, f"item of {who.name}'s" if who else "item in the pile"))
    game.tell("gear", f"The GM takes {item.label} from {who.name if who else 'the pile'}.")


def fix_dice(game: Chronicle, typed: str) -> None:
    """Decide how the next dice fall, whoever rolls them and on whatever table."""
    if not re.fullmatch(rf"(?:[\s,]*[1-6]){{1,{_MOST_DICE}}}[\s,]*|\s*none\s*", typed, re.IGNORECASE):
        raise RuleError(f"Give up to {_MOST_DICE} faces from 1 to 6, as in 6 6 1, or none to let chance decide again.")
    game.chance.script = tuple(map(int, re.findall(r"[1-6]", typed)))
    faces = " ".join(map(str, game.chance.script))
    game.tell("gm", f"The next dice will show {faces}." if faces else "The dice are left to chance.", secret=True)


def require_fight(game: Chronicle) -> Fight:
    if game.fight is None:
        raise RuleError("There is no fight on. The GM starts one with /encounter horde.")
    return game.fight


def set_pack(game: Chronicle, typed: str, size: str | None, hp: int | None) -> None:
    """Change how many of an enemy there are, or the Hit Points of the weakest."""
    fight = require_fight(game)
    pack = next((each for each in fight.packs if f"#{each.id}" == typed), None) or named(typed, fight.packs, "enemy")
    if size is None and hp is None:
        raise RuleError("Fill in their number, or the Hit Points of the weakest.")
    name = pack.called(2)
    if hp is not None:
        pack.health[0], pack.max_hp = hp, max(hp, pack.max_hp)
    many = min(changed(pack.size, size or "+0"), hordes.MOST_ENEMIES)
    pack.health = sorted(each for each in (pack.health[::-1] + [pack.max_hp] * many)[:many] if each)
    weakest = f", the weakest at {pack.health[0]} HP" if hp and pack.health else ""
    game.tell("gm", f"The GM sets the {name} to {pack.size}{weakest}.")
    hits.clear_away(game, fight)
