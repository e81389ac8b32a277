"""Makes an attack, a Keep roll or an Armor roll of a phrase."""

from bot.content.armoury import armoury
from bot.content.components import AttackLine, Card
from bot.content.names import hint, listed
from bot.dice import limits
from bot.dice.limits import DiceError
from bot.dice.pools import ArmorRoll, AttackRoll, Boost, KeepRoll, Pool, TableRoll
from bot.rules.western.fanning import FAN_ACCURACY, FAN_DICE
from bot.rules.western.gatling import GATLING, MORE_DICE, MOST_STEPS
from bot.services.rolls.terms import Terms, classic_names, split

BEST_ACCURACY = 2
MOST_CARDS = 12

_WORDS = {Boost.ALL_OUT: "all-out", Boost.STEAM: "steam"}
_STAND_IN = "Some of these figures are stand-ins, not checked against the box."
_GUN_BONUS = {"pistol": "Full Steam gives a free Reload.", "rifle": "Full Steam gives +1 Range."}


def table_roll(text: str) -> TableRoll | None:
    """Return the roll that a phrase asks for, None if the text is no such phrase, or raise `DiceError`."""
    terms = split(text)
    # Without a word, only "3 4+" is an attack: "4 + 3" is a sum.
    if not (terms.mentions or terms.words.keys() - {"accuracy", "classic"} or (terms.numbers and text.endswith("+"))):
        return None
    if "keep" in terms.words:
        return _keep(terms)
    cards = _cards(terms)
    if len(cards) > 1:
        raise DiceError(f"That names {listed(card.name for card in cards)}. Name one, with a # before any label.")
    card = cards[0] if cards else None
    return _armor(terms, card) if "armor" in terms.words or (card and card.armor) else _attack(terms, card)


def card_names(*, weapons: bool = False) -> list[str]:
    """Return the names of the weapons that roll dice or, otherwise, of the cards that have a Keep value."""
    cards = (card for box in armoury() for card in box)
    later = sorted({card.name for card in cards if ((card.melee or card.ranged) if weapons else card.keep)})
    return [*later, *sorted(classic_names())] if weapons else later


def _is_western(terms: Terms) -> bool:
    return bool({"western", "steam", "fan"} & terms.words.keys()) or any(not each.modern for each in terms.mentions)


def _cards(terms: Terms) -> list[Card]:
    western = _is_western(terms)
    found = ((each.western if western else None) or each.modern or each.western for each in terms.mentions)
    return [card for card in found if card]


def _attack(terms: Terms, card: Card | None) -> AttackRoll:
    words, boost = terms.words, _boost(terms)
    printed = _line(terms, card) if card else None
    line = _fanned(terms, card, printed) if "fan" in words else _wound_up(terms, card, printed)
    copies = terms.mentions[0].copies if card else 1
    if copies not in (1, 2):
        raise DiceError(f"An attack takes one weapon or a pair. For more dice, write it like this: {copies} dice.")
    weapons = 2 if "dual" in words else copies
    dice, accuracy = _dice_and_accuracy(terms, line)
    dice += (words.get("extra dice") or 0) + (card.assist if card and weapons > 1 else 0)
    accuracy -= words.get("roll bonus") or 0
    if boost is Boost.STEAM and ("melee" in words or (card and printed is card.melee)):
        accuracy -= 1
    pool = _pool(dice * weapons, max(BEST_ACCURACY, accuracy), _risk(terms, card, boost) * weapons, weapons)
    if not (card and line):
        return AttackRoll(pool, boost, label=terms.label)
    steaming = boost is Boost.STEAM
    notes = [
        _GUN_BONUS[card.gun] if steaming and card.gun else "",
        f"Using two {card.name}s at once takes a Skill such as Ambidextrous." * (weapons > 1 and not card.dual),
        "This is its Ranged line. Add melee for the other." * bool(card.melee and printed is card.ranged),
        "Fanning leaves it empty." * ("fan" in words and not steaming),
        card.text,
        _STAND_IN * card.stand_in,
    ]
    damage = line.damage + card.steam_damage * steaming
    return AttackRoll(pool, boost, card.name, damage, tuple(filter(None, notes)), terms.label)


def _boost(terms: Terms) -> Boost | None:
    boosts = [boost for boost, word in _WORDS.items() if word in terms.words]
    if len(boosts) > 1:
        raise DiceError("An attack goes All-Out or Full Steam, not both. Leave one out.")
    return boosts[0] if boosts else None


def _line(terms: Terms, card: Card) -> AttackLine:
    if not (card.melee or card.ranged):
        raise DiceError(f"{card.name} {'needs no roll' if card.blaze else 'is no weapon'}. Name one that rolls dice.")
    style = "melee" if "melee" in terms.words or not ("ranged" in terms.words or card.ranged) else "ranged"
    line = card.melee if style == "melee" else card.ranged
    if line is None:
        raise DiceError(f"{card.name} has no {style.title()} attack. Leave that word out.")
    return line


def _fanned(terms: Terms, card: Card | None, line: AttackLine | None) -> AttackLine:
    if card and (card.gun != "pistol" or "dual" in terms.words or terms.mentions[0].copies > 1):
        raise DiceError("Fanning takes one western pistol. Write it like this: fan remington.")
    return AttackLine(dice=FAN_DICE, accuracy=FAN_ACCURACY, damage=line.damage if line else 1)


def _wound_up(terms: Terms, card: Card | None, line: AttackLine | None) -> AttackLine | None:
    if (shot := terms.words.get("shot")) is None:
        return line
    if not (card and line and card.id == GATLING and shot):
        raise DiceError("Only the Gatling counts its shots, from 1. Write it like this: gatling shot 2.")
    steps = min(shot - 1, MOST_STEPS)
    return line.model_copy(update={"dice": line.dice + MORE_DICE * steps, "damage": line.damage + steps})


def _dice_and_accuracy(terms: Terms, line: AttackLine | None) -> tuple[int, int]:
    """What was typed overrides the card. A bare number is the dice or, once they are known, the Accuracy."""
    given, spare = {name: terms.words.get(name) for name in ("dice", "accuracy")}, iter(terms.numbers)
    dice, accuracy = (next(spare, None) if number is None else number for number in given.values())
    if line:
        dice, accuracy = line.dice if dice is None else dice, line.accuracy if accuracy is None else accuracy
    if dice is None or accuracy is None:
        guess = hint(terms.label, card_names(weapons=True)) if terms.label[:1].isalpha() else ""
        raise DiceError(
            "An attack needs a weapon, or dice and Accuracy as in: 3 dice 4+. "
            + (guess or "Other dice come before their label, as in: 1d20+5 attack.")
        )
    if (extra := next(spare, None)) is not None:
        raise DiceError(f"It is not clear what {extra} stands for. Write it like this: 3 dice 4+.")
    return dice, checked_target(accuracy, "Accuracy")


def _risk(terms: Terms, card: Card | None, boost: Boost | None) -> int:
    if boost is None:
        return 0
    printed = (card.all_out if boost is Boost.ALL_OUT else card.steam) if card else 0
    if risk := terms.words[_WORDS[boost]] or printed:
        return risk
    problem = f"{card.name} has no {boost.value} dice." if card else f"How many {boost.value} dice?"
    raise DiceError(f"{problem} Give their number like this: {_WORDS[boost]} 2.")


def _keep(terms: Terms) -> KeepRoll:
    found = _cards(terms)
    values = [*terms.numbers, *filter(None, [terms.words.get(word) for word in ("dice", *_WORDS.values())])]
    # A mistyped name must not pass for a label, or its card would go unrolled.
    if (terms.label and not terms.marked) or not (found or values):
        guess = f"There is no card called '{terms.label}'. {hint(terms.label.split(',')[0], card_names())} "
        raise DiceError(f"{guess * bool(terms.label)}Give cards or Keep values, as in: keep chainsaw, machete, 4.")
    copies = [2 if "dual" in terms.words and len(found) == 1 else each.copies for each in terms.mentions]
    if not 1 <= sum(copies) + len(values) <= MOST_CARDS:
        raise DiceError(f"A Keep roll takes from 1 to {MOST_CARDS} cards.")
    if "dual" in terms.words and len(found) != 1:
        raise DiceError("Give a pair by its number, as in: keep chainsaw, 2 machetes.")
    named = [(card.name, card.keep) for card, count in zip(found, copies, strict=True) for _ in range(count)]
    cards = (*named, *(("", _pool(0, 6, value).risk) for value in values))
    notes = (_STAND_IN,) * any(card.stand_in for card in found)
    return KeepRoll(cards, Boost.STEAM if _is_western(terms) else Boost.ALL_OUT, notes, terms.label)


def _armor(terms: Terms, card: Card | None) -> ArmorRoll:
    armor = terms.words.get("accuracy", card.armor if card else None)
    counts = [*terms.numbers, *(each.copies for each in terms.mentions if each.copies != 1)]
    counts += [count for count in [terms.words.get("dice")] if count is not None]
    if armor is None or len(counts) > 1:
        raise DiceError("An Armor roll needs the card's number and the zombie attacks, as in: armor 4+ 3 attacks.")
    notes = (_STAND_IN,) * bool(card and card.stand_in)
    pool = _pool(counts[0] if counts else 1, checked_target(armor, "An Armor number"))
    return ArmorRoll(pool, notes, terms.label)


def checked_target(target: int, name: str) -> int:
    if not BEST_ACCURACY <= target <= 6:
        raise DiceError(f"{name} runs from {BEST_ACCURACY}+ to 6+.")
    return target


def _pool(dice: int, accuracy: int, risk: int = 0, weapons: int = 1) -> Pool:
    if not 1 <= dice + risk <= limits.POOL:
        raise DiceError(f"A Zombicide roll has from 1 to {limits.POOL} dice.")
    return Pool(dice, accuracy, risk, weapons)
