"""What a Survivor carries, and where."""

from collections.abc import Sequence

from bot.chronicles.character import Character, Item, Slot
from bot.chronicles.naming import RuleError, named
from bot.chronicles.state import Chronicle
from bot.content.chronicles.pieces import Gear
from bot.content.names import slug

_SLOTS = 2
HOARD = 4
MOST_IN_THE_PILE = 100
PLACES: dict[Slot, str] = {"ready": "in hand", "holster": "in the holster", "backpack": "in the backpack"}


def capacity(who: Character, slot: Slot) -> int:
    return HOARD if slot == "backpack" and who.has("hoard") else _SLOTS


def size(gear: Gear) -> int:
    """Count the slots that it takes where it is kept."""
    return min(_SLOTS, max(gear.bulk, gear.protection if gear.is_armor else 0))


def figures(gear: Gear) -> str:
    """Give an item's stats in a line, or nothing if it has none."""
    reach = "Range {}-{}".format(*gear.reach) if gear.reach else "Melee"
    if gear.blast:
        return f"{reach}, {'burns everyone in contact' if gear.blast == 'molotov' else f'{gear.blast} blast'}"
    stats = [reach, f"Dice {gear.dice}", f"{gear.accuracy}+", f"Damage {gear.damage}"] * gear.is_weapon
    stats += [f"{'Shield' if gear.shield else 'Armor'} {gear.protection}"] * bool(gear.protection)
    stats += ["Molotov component"] * gear.component + [f"{gear.bulk} slots"] * (gear.bulk > 1)
    return ", ".join([*stats, *(trait.capitalize() for trait in gear.traits)])


def misfit(who: Character, item: Item, slot: Slot) -> str:
    """Say why an item cannot go in a slot, if it cannot."""
    others = [other for other in who.held(slot) if other is not item]
    if item.gear.is_armor and slot != "backpack":
        return f"{item.name} is armor, which takes up backpack slots."
    if sum(size(each.gear) for each in (item, *others)) > capacity(who, slot):
        return f"{who.name} has no room {PLACES[slot]} for {item.name}."
    if item not in who.items and _is_overloaded(who, [item, *who.items]):
        return f"{who.name} has no room for {item.name}, with so bulky a load."
    if slot == "ready" and any(_clash(who, item, other) for other in others):
        return "Only one weapon can be ready, or two of the same Dual weapon."
    return ""


def room_for(who: Character, item: Item, *, in_reach: bool = False) -> Slot | None:
    """Return the best free slot. With `in_reach`, the backpack is left out."""
    slots: list[Slot] = ["backpack", "holster", "ready"]
    if item.gear.blast:
        slots = ["holster", "backpack", "ready"]
    elif item.works and (item.gear.is_weapon or item.gear.shield):
        slots.reverse()
    if in_reach:
        slots.remove("backpack")
    return next((slot for slot in slots if not misfit(who, item, slot)), None)


def receive(game: Chronicle, who: Character, item: Item, *, in_reach: bool = False) -> str:
    """Give an item that nobody holds, or leave it in the pile. Return where it went, in words."""
    if slot := room_for(who, item, in_reach=in_reach):
        item.slot = slot
        who.items.append(item)
        return PLACES[slot]
    game.pile.append(item)
    return "in the pile, for want of room"


def draw(game: Chronicle, who: Character, item: Item, *, in_reach: bool = False) -> str:
    """Ready an item, putting away what is in its way. Return what was done, in words."""
    if item.gear.is_armor:
        raise RuleError(f"{item.name} cannot be held ready. Keep it in the backpack.")
    stowed = []
    for other in sorted(who.held("ready"), key=lambda other: not _clash(who, item, other)):
        if other is not item and misfit(who, item, "ready"):
            who.items.remove(other)
            stowed.append(other)
    item.slot = "ready"
    away = [f", and {each.name} goes {receive(game, who, each, in_reach=in_reach)}" for each in stowed]
    return f"readies {item.name}{''.join(away)}"


def make(game: Chronicle, gear: Gear, *, broken: bool = False) -> Item:
    return Item(game.number(), gear, broken=broken)


def carried(who: Character, typed: str) -> Item:
    return pick_out(typed, who.items, f"item of {who.name}'s")


def pick_out(typed: str, among: Sequence[Item], noun: str) -> Item:
    """Of two with one name, "Pistol (broken)" is the broken one and "Pistol" the other."""
    return next((item for item in among if slug(item.label) == slug(typed)), None) or named(typed, among, noun)


def require_pile_room(game: Chronicle) -> None:
    """Call this before people add to the pile. What the rules put there always fits."""
    if len(game.pile) >= MOST_IN_THE_PILE:
        raise RuleError(f"The pile is full, at {len(game.pile)} items. Take some, or have the GM remove some.")


def stow(game: Chronicle, who: Character, typed: str, slot: Slot, *, forced: bool = False) -> None:
    """Move an item that is carried, or take one from the pile. The GM may have it `forced` during a fight."""
    _require_leisure(game, who, forced=forced)
    # Of two that are alike, the one meant is the one that is not there yet.
    elsewhere = [each for each in who.items if each.slot != slot]
    item = pick_out(typed, [*elsewhere, *game.pile, *who.held(slot)], "item within reach")
    if slot != "ready" and (why := misfit(who, item, slot)):
        raise RuleError(f"{why} Move or drop something first.")
    if item in game.pile:
        game.pile.remove(item)
        who.items.append(item)
    item.slot = slot
    deed = draw(game, who, item) if slot == "ready" else f"puts {item.name} {PLACES[slot]}"
    game.tell("gear", f"{deed}.", who)


def take(game: Chronicle, who: Character, typed: str, *, forced: bool = False) -> None:
    _require_leisure(game, who, forced=forced)
    item = pick_out(typed, game.pile, "item in the pile")
    _require_room(who, item)
    game.pile.remove(item)
    game.tell("gear", f"takes {item.label}, {receive(game, who, item)}.", who)


def give(game: Chronicle, who: Character, typed: str, to: Character | None, *, forced: bool = False) -> None:
    """Give an item to another Survivor or, with none, to the pile."""
    _require_leisure(game, who, forced=forced)
    item = carried(who, typed)
    if to is who or (to and to.standing != "playing"):
        raise RuleError("Name another Survivor who is in play, or leave that out to drop it.")
    if to:
        _require_room(to, item)
        hand_over(game, who, item, to)
    else:
        require_pile_room(game)
        who.items.remove(item)
        game.pile.append(item)
        game.tell("gear", f"leaves {item.label} in the pile.", who)


def hand_over(game: Chronicle, who: Character, item: Item, to: Character, *, in_reach: bool = False) -> None:
    who.items.remove(item)
    game.tell("gear", f"gives {item.label} to {to.name}, {receive(game, to, item, in_reach=in_reach)}.", who)


def _is_overloaded(who: Character, load: list[Item]) -> bool:
    """What counts as three items fills its own two slots, and needs another free elsewhere."""
    spill = sum(item.gear.bulk > _SLOTS for item in load)
    return bool(spill) and spill + sum(size(item.gear) for item in load) > sum(capacity(who, slot) for slot in PLACES)


def _clash(who: Character, item: Item, other: Item) -> bool:
    pairs = "dual" in item.gear.traits or "ambidextrous" in who.known or who.has("ambidextrous")
    return item.gear.is_weapon and other.gear.is_weapon and not (pairs and item.gear == other.gear)


def _require_room(who: Character, item: Item) -> None:
    if room_for(who, item) is None:
        raise RuleError(f"{who.name} has no room for {item.name}. /character give drops something.")


def _require_leisure(game: Chronicle, who: Character, *, forced: bool) -> None:
    fighter = game.fighter(who)
    if not forced and game.fight and fighter and (game.fight.round or fighter.has_fired):
        raise RuleError("In a fight that takes an Action. Draw, Trade and Pick Up are among the moves of your turn.")
    if not forced and not who.able:
        raise RuleError(f"{who.name} is in no state to handle gear. The GM can move it for them.")
