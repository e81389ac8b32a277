"""Adrenaline, and the Skills that it unlocks."""

from bot.chronicles.character import MOST_ADRENALINE, Character
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.chronicles.upkeep import refit
from bot.content.chronicles.book import book
from bot.content.model import LEVELS, Level
from bot.engine.records import record

BOOST = 5
_JUNKIE = 4


def floors(game: Chronicle) -> dict[Level, int]:
    return dict(zip(LEVELS, (0, *game.settings.thresholds), strict=True))


def section(game: Chronicle, who: Character) -> Level:
    return [level for level, floor in floors(game).items() if floor <= who.adrenaline][-1]


def gain(game: Chronicle, who: Character, points: int) -> None:
    who.adrenaline = min(MOST_ADRENALINE, who.adrenaline + points)
    activate(game, who)


def activate(game: Chronicle, who: Character) -> None:
    """Bring the active Skills in line with the Adrenaline track."""
    for level, floor in floors(game).items():
        skills = who.skills.get(level, [])
        if who.adrenaline < floor or who.active.get(level) not in skills:
            who.active.pop(level, None)
        if who.adrenaline >= floor and level not in who.active:
            if len(skills) == 1:
                _unlock(game, who, level, skills[0])
            else:
                game.ask_once(PickUnlocked(who.id, level))
    if "brother-in-arms" not in who.active.values():
        who.shares = ""
    elif not who.shares:
        game.ask_once(PickShared(who.id))


def skill_option(skill: str) -> Option:
    return Option(skill, book().skills[skill].name, book().skills[skill].text)


def shareable(who: Character) -> list[str]:
    """Return what Brother in Arms can share: any Skill up to Master that has a lasting effect."""
    return [skill for skill in who.known if book().skills[skill].rank != "ultimate" and skill != "adrenaline-junkie"]


def _unlock(game: Chronicle, who: Character, level: Level, skill: str) -> None:
    who.active[level] = skill
    if level == "blue" and len(who.skills[level]) > 1:
        game.tell("skill", f"starts with {book().skills[skill].name}.", who)
    elif level != "blue":
        game.tell("skill", f"reaches {level.title()} and unlocks {book().skills[skill].name}.", who)
        game.tell("detail", book().skills[skill].text)
    refit(game)
    if skill == "adrenaline-junkie":
        gain(game, who, _JUNKIE)


@record
class PickUnlocked(OwnPrompt):
    """A section with several Skills has been entered."""

    level: Level

    def text(self, game: Chronicle) -> str:
        return f"pick the {self.level.title()} Skill for this mission"

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        is_due = self.level not in who.active and who.adrenaline >= floors(game)[self.level]
        return [*map(skill_option, who.skills.get(self.level, []))] * is_due

    def answer(self, game: Chronicle, value: str) -> None:
        _unlock(game, game[self.survivor], self.level, value)


@record
class PickShared(OwnPrompt):
    """Brother in Arms."""

    def text(self, game: Chronicle) -> str:
        return "pick the Skill to share through Brother in Arms"

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        return [*map(skill_option, shareable(who))] if "brother-in-arms" in who.active.values() else []

    def answer(self, game: Chronicle, value: str) -> None:
        game[self.survivor].shares = value
        game.tell("skill", f"shares {book().skills[value].name} with everyone nearby.", game[self.survivor])
