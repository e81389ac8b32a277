"""Which Action pays for a move."""

from bot.chronicles.character import Character
from bot.chronicles.combat.fight import Fight, Fighter
from bot.content.chronicles.book import book

MAIN, SUPPORT = "main", "support"
# What others' Skills lend.
LED, RESCUED = "born-leader", "lifesaver"

# The ordinary Actions that can pay for a kind of move, where that is not either of the two.
_ONLY: dict[str, tuple[str, ...]] = {
    "melee": (MAIN,),
    "ranged": (MAIN,),
    "disengage": (RESCUED, MAIN),
    "main": (MAIN,),
    "aim": (LED, SUPPORT),
    "support": (LED, SUPPORT),
    "evade": (SUPPORT, MAIN),
    "improvised": (),
    "search": (),
}
_EITHER = (LED, SUPPORT, MAIN)


def payers(fight: Fight, who: Character, *kinds: str) -> list[str]:
    """Return the unspent Actions that could pay for a move of any of these kinds, the narrowest first."""
    fighter = fight.fighters[who.id]
    own = [skill for skill in who.in_effect if any(kind in book().skills[skill].extra for kind in kinds)]
    is_attack = "melee" in kinds or "ranged" in kinds
    if is_attack and fight.round == 1 and fighter.distance == "contact" and who.has("combat-reflexes"):
        own.append("combat-reflexes")
    allowed = [action for kind in kinds for action in _ONLY.get(kind, _EITHER)]
    own += [action for action in (SUPPORT, MAIN) if action in allowed]
    # Out of turn, a Survivor's own Actions are good only to Evade.
    usable = own if fight.is_turn_of(who.id) or "evade" in kinds else []
    unspent = [action for action in usable if action not in fighter.spent]
    lent = [action for action in fighter.lent if action in allowed]
    return sorted([*unspent, *lent], key=lambda action: (action in (MAIN, SUPPORT), action == MAIN))


def payer(fight: Fight, who: Character, *kinds: str) -> str | None:
    return next(iter(payers(fight, who, *kinds)), None)


def kind_of_roll(action: str) -> str:
    return "security" if action == "security" else "improvise"


def spend(fighter: Fighter, action: str) -> None:
    if action in fighter.lent:
        fighter.lent.remove(action)
    else:
        fighter.spent.append(action)


def name_of(action: str) -> str:
    return f"{action.title()} Action" if action in (MAIN, SUPPORT) else f"Extra Action ({book().skills[action].name})"
