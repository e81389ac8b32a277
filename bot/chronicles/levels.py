"""Experience, and what each level brings."""

from collections.abc import Iterable
from typing import Literal

from bot.chronicles.adrenaline import skill_option
from bot.chronicles.character import BEST_SCORE, LAST_LEVEL, MOST_XP, XP_A_LEVEL, Character
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS, ATTRIBUTES, PROFICIENCIES, RANKS, Rank
from bot.content.model import Level
from bot.content.names import listed
from bot.engine.records import record

Gain = Literal["proficiency", "attribute", "favored", "skill"]

BEST_PROFICIENCY = 6
# By level: the section that a new Skill goes in, and its highest rank.
_NEW_SKILL: dict[int, tuple[Level, Rank]] = {
    1: ("yellow", "advanced"),
    3: ("orange", "master"),
    5: ("red", "ultimate"),
    7: ("red", "ultimate"),
}
_NEW_ATTRIBUTE = (4, 8)
_MATTER = "level"


def award(game: Chronicle, party: Iterable[Character], xp: int, reason: str) -> None:
    gainers = list(party)
    for who in gainers:
        who.xp = min(MOST_XP, who.xp + xp)
    game.tell("xp", f"{xp} XP {reason}: {listed(f'{who.name} has {who.xp}' for who in gainers)}.")


def offer(game: Chronicle, who: Character) -> None:
    """Start on the next level, once it is earned and the choices of the last are made."""
    if who.level >= min(LAST_LEVEL, who.xp // XP_A_LEVEL) or game.is_open(_MATTER, who.id):
        return
    who.level += 1
    game.tell("xp", f"reaches level {who.level}!", who)
    for gain in gains_at(who.level):
        game.ask(Advancement(who.id, who.level, gain))


def gains_at(level: int) -> list[Gain]:
    if level in _NEW_ATTRIBUTE:
        return ["attribute"]
    return ["proficiency", "skill" if level in _NEW_SKILL else "favored"]


@record
class Advancement(OwnPrompt):
    """One choice that a new level brings."""

    level: int
    gain: Gain

    matter = _MATTER
    keeps = True

    def text(self, game: Chronicle) -> str:
        if self.gain == "skill":
            return f"learn a Skill for the {_NEW_SKILL[self.level][0].title()} section"
        deeds = {"proficiency": "raise a Proficiency", "attribute": "raise an Attribute", "favored": "favor an Action"}
        return deeds[self.gain]

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        if self.gain == "skill":
            ranks = RANKS[: RANKS.index(_NEW_SKILL[self.level][1]) + 1]
            skills = (each.id for rank in ranks[::-1] for each in book().skills.values() if each.rank == rank)
            return [skill_option(skill) for skill in skills if skill not in who.known]
        if self.gain == "favored":
            actions = sorted((action for action in ACTIONS if action not in who.favored), key=who.dice, reverse=True)
            return [Option(each, each.title(), f"{who.dice(each)} dice, then {who.dice(each) + 1}") for each in actions]
        names, best = (ATTRIBUTES, BEST_SCORE) if self.gain == "attribute" else (PROFICIENCIES, BEST_PROFICIENCY)
        raisable = sorted((name for name in names if who.scores[name] < best), key=lambda name: -who.scores[name])
        return [Option(name, f"{name.title()} to {who.scores[name] + 1}") for name in raisable]

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.survivor]
        if self.gain == "skill":
            who.skills.setdefault(_NEW_SKILL[self.level][0], []).append(value)
            game.tell("xp", f"learns {book().skills[value].name}.", who)
        elif self.gain == "favored":
            who.favored.append(value)
            game.tell("xp", f"now favors {value.title()}.", who)
        else:
            who.scores[value] += 1
            game.tell("xp", f"raises {value.title()} to {who.scores[value]}.", who)
