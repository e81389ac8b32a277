"""Keeps the derived figures of every sheet true."""

from bot.chronicles.character import Character
from bot.chronicles.state import Chronicle

_TOUGH = 2


def refit(game: Chronicle) -> None:
    """Hit Points rise with their maximum, though that wakes nobody."""
    for who in game.characters.values():
        who.borrowed = [other.shares for other in game.able if other.shares and _are_together(game, who, other)]
        most = max(1, who.score("muscle") + who.score("grit") + _TOUGH * who.has("tough") + who.extra_hp)
        gained = max(0, most - who.max_hp) * (who.hp > 0)
        who.hp, who.max_hp = min(most, who.hp + gained), most
        nerve = (who.score("brains") + who.score("grit")) * game.settings.stress_factor
        who.max_stress = max(0, nerve + who.extra_stress)
        who.stress = min(who.stress, who.max_stress)


def _are_together(game: Chronicle, one: Character, other: Character) -> bool:
    places = [fighter.distance if (fighter := game.fighter(who)) else None for who in (one, other)]
    return one.standing == "playing" and places[0] == places[1]
