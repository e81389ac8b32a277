"""Which Action pays for a move."""

from bot.chronicles.character import Character
from bot.chronicles.combat.fight import Fight, Fighter
from bot.content.chronicles.book import book

MAIN, SUPPORT = "main", "support"
# What others' Skills lend.
LED, RESCUED = "born-leader", "lifesaver"

# The ordinary Actions that can pay for a move, where that is not either of the two.
_ONLY: dict[str, tuple[str, ...]] = {
    "melee": (MAIN,),
    "ranged": (MAIN,),
    "disengage": (RESCUED, MAIN),
    "jump": (MAIN,),
    "aim": (LED, SUPPORT),
    "support": (LED, SUPPORT),
    "evade": (SUPPORT, MAIN),
    "improvised": (),
    "search": (),
}
_EITHER = (LED, SUPPORT, MAIN)


def payers(fight: Fight, who: Character, move: str) -> list[str]:
    """Return the unspent Actions that could pay for a move, the narrowest first."""
    fighter = fight.fighters[who.id]
    extra = [skill for skill in who.in_effect if move in book().skills[skill].extra]
    if move in ("melee", "ranged") and fight.round == 1 and fighter.distance == "contact":
        extra += ["combat-reflexes"] * who.has("combat-reflexes")
    ordinary = [each for each in _ONLY.get(move, _EITHER) if each in (MAIN, SUPPORT) or each in fighter.lent]
    unspent = [each for each in (*extra, *ordinary) if each in fighter.lent or each not in fighter.spent]
    return sorted(unspent, key=lambda each: each == MAIN)


def payer(fight: Fight, who: Character, *moves: str) -> str | None:
    """Return the narrowest Action that pays for any of these moves. The Main Action is the last resort."""
    every = [each for move in moves for each in payers(fight, who, move)]
    return min(every, key=lambda each: (each in (MAIN, SUPPORT), each == MAIN), default=None)


def spend(fighter: Fighter, action: str) -> None:
    if action in fighter.lent:
        fighter.lent.remove(action)
    else:
        fighter.spent.append(action)


def name_of(action: str) -> str:
    return f"{action.title()} Action" if action in (MAIN, SUPPORT) else f"Extra Action ({book().skills[action].name})"
