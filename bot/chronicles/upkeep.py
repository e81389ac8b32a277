"""Keeps the derived figures of every sheet true."""

from bot.chronicles.character import Character
from bot.chronicles.state import Chronicle

_TOUGH = 2


def refit(game: Chronicle) -> None:
    """Hit Points rise with their maximum, though that wakes nobody."""
    for who in game.characters.values():
        was_tough = who.has("tough")
        who.borrowed = [other.shares for other in game.able if other.shares and _are_together(game, who, other)]
        if who.hp and was_tough and not who.has("tough"):  # or stepping out of reach and back would heal
            who.hp = max(1, who.hp - _TOUGH)
        most = max(1, natural_hp(who) + who.extra_hp)
        if who.hp:
            who.hp = min(most, who.hp + max(0, most - who.max_hp))
        who.max_hp, who.max_stress = most, max(0, natural_stress(game, who) + who.extra_stress)
        who.stress = min(who.stress, who.max_stress)


def natural_hp(who: Character) -> int:
    return who.score("muscle") + who.score("grit") + _TOUGH * who.has("tough")


def natural_stress(game: Chronicle, who: Character) -> int:
    return (who.score("brains") + who.score("grit")) * game.settings.stress_factor


def _are_together(game: Chronicle, one: Character, other: Character) -> bool:
    places = [fighter.distance if (fighter := game.fighter(who)) else None for who in (one, other)]
    return one.standing == "playing" and places[0] == places[1]
