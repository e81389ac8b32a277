"""A Survivor as a file that people can keep, edit and bring to another campaign."""

from collections.abc import Callable, Collection, Iterator
from math import ceil
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.chronicles import adrenaline, creation, inventory
from bot.chronicles.character import GRADES, LAST_LEVEL, XP_A_LEVEL, Character, Condition, Injury, Item, Shortage, Slot
from bot.chronicles.clock import DAY
from bot.chronicles.overrides import BEST_SCORE, LARGEST, MOST_IN_A_SECTION
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS, ATTRIBUTES, PROFICIENCIES, Attribute, Gear
from bot.content.document import Document
from bot.content.model import LEVELS, Folded, Id, Level, Model, Several
from bot.content.names import hint, listed, slug

FORMAT = 1
LARGEST_FILE = 32 * 1024
_PREFACE = "# A Zombicide: Chronicles Survivor. /character import brings it into a campaign.\n"
_SCORES = (*ATTRIBUTES, *PROFICIENCIES)
_ATTRIBUTE_POINTS, _PROFICIENCY_POINTS = 6, 13


def _one_of(noun: str, known: Callable[[], Collection[str]]) -> AfterValidator:
    def check(typed: str) -> str:
        if slug(typed) not in known():
            raise ValueError(f"There is no {noun} called '{typed}'. {hint(typed, known())}")
        return slug(typed)

    return AfterValidator(check)


_Action = Annotated[str, _one_of("Action", lambda: ACTIONS)]
_Skills = Annotated[
    Several[Annotated[str, _one_of("Skill", lambda: book().skills)]], Field(max_length=MOST_IN_A_SECTION)
]
_Detail = Annotated[str, Field(max_length=creation.LONGEST_DETAIL)]
_Score = Annotated[int, Field(ge=0, le=BEST_SCORE)]
_Small = Annotated[int, Field(ge=0, le=99)]


class _Carried(Gear):
    """An item of the book needs only its name."""

    wear: _Small = 0
    broken: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_the_book(cls, data: object) -> object:
        given = {"name": data} if isinstance(data, str) else data
        if not isinstance(given, dict):
            return given
        given = {str(key).casefold(): value for key, value in given.items()}
        known = book().gear.get(slug(str(given.get("name", ""))))
        return known.model_dump(exclude_defaults=True) | given | {"name": known.name} if known else given


class _Condition(Model):
    name: str = Field(max_length=40)
    grade: Folded[Literal["hindering", "impairing"]] = "hindering"
    source: _Detail = ""
    on: Several[_Action] = ()


class _Injury(Model):
    attribute: Folded[Attribute]
    days: int = Field(ge=1, le=999)


class _File(Model):
    format: Annotated[Literal["1"], BeforeValidator(str)]
    name: str = Field(max_length=creation.LONGEST_NAME)
    archetype: Annotated[str, _one_of("archetype", lambda: book().archetypes)]
    occupation: _Detail = ""
    habit: _Detail = ""
    looks: _Detail = ""
    level: int = Field(default=0, ge=0, le=LAST_LEVEL)
    xp: int = Field(default=0, ge=0, le=LARGEST["xp"])
    scores: dict[Annotated[str, _one_of("Attribute or Proficiency", lambda: _SCORES)], _Score]
    favored: Several[_Action]
    skills: dict[Folded[Level], _Skills]
    hp_lost: _Small = 0
    stress: _Small = 0
    adrenaline: int = Field(default=0, ge=0, le=LARGEST["adrenaline"])
    extra_hp: int = Field(default=0, ge=-20, le=30)
    extra_stress: int = Field(default=0, ge=-60, le=60)
    scars: _Small = 0
    gear: dict[Folded[Slot], Annotated[Several[_Carried], Field(max_length=4)]] = Field(default_factory=dict)
    conditions: Several[_Condition] = Field(default=(), max_length=10)
    shortages: Several[Annotated[Shortage, BeforeValidator(lambda typed: slug(str(typed)))]] = ()
    injuries: Several[_Injury] = Field(default=(), max_length=10)
    prologue: dict[
        Annotated[Id, _one_of("part of the prologue", lambda: creation.PROLOGUE)], Annotated[str, Field(max_length=200)]
    ] = Field(default_factory=dict)


def bring_in(game: Chronicle, name: str, raw: bytes) -> Character:
    """Add the Survivor in a file, or raise `ContentError`. The table is told where the sheet bends the rules."""
    document = Document(Path(name), raw)
    file = document.parse(_File)
    if missing := [score.title() for score in _SCORES if score not in file.scores]:
        raise document.error([(["scores"], f"Give a score for {listed(missing)} too.")])
    skills = {level: [*dict.fromkeys(section)] for level, section in file.skills.items()}
    who = Character("", file.name, file.archetype, dict(file.scores), [*dict.fromkeys(file.favored)], skills)
    for plain in ("occupation", "habit", "looks", "level", "xp", "extra_hp", "extra_stress", "scars", "adrenaline"):
        setattr(who, plain, getattr(file, plain))
    who.prologue, who.shortages, who.hp, who.max_hp = dict(file.prologue), [*dict.fromkeys(file.shortages)], 1, 1
    who.injuries = [Injury(each.attribute, game.minute + each.days * DAY) for each in file.injuries]
    who.conditions = [
        Condition(each.name, 1 + (each.grade == "impairing"), each.source, on=each.on) for each in file.conditions
    ]
    creation.join(game, who)
    adrenaline.activate(game, who)
    who.hp, who.stress = max(0, who.max_hp - file.hp_lost), min(who.max_stress, file.stress)
    who.adrenaline = file.adrenaline or who.adrenaline
    for slot, each in ((slot, each) for slot, held in file.gear.items() for each in held):
        item = Item(game.number(), Gear.model_validate(each.model_dump(exclude={"wear", "broken"})), slot)
        item.wear, item.broken = min(each.wear, each.protection), each.broken
        if inventory.misfit(who, item, slot):
            game.tell("gear", f"{item.name} goes {inventory.receive(game, who, item)}.")
        else:
            who.items.append(item)
    game.tell("detail", f"Imported at level {who.level}, with {listed(item.name for item in who.items) or 'no gear'}.")
    if bent := list(_beyond_the_rules(who)):
        game.tell("gm", f"For the GM to judge: this sheet has {listed(bent)}.")
    return who


def written(game: Chronicle, who: Character) -> str:
    held = {slot: [_as_written(item) for item in who.held(slot)] for slot in inventory.PLACES}
    data = {
        "format": FORMAT,
        "name": who.name,
        "archetype": book().archetypes[who.archetype].name,
        **{key: getattr(who, key) for key in ("occupation", "habit", "looks", "level", "xp")},
        "scores": {name: who.scores[name] for name in _SCORES},
        "favored": [action.title() for action in who.favored],
        "skills": {level: [book().skills[each].name for each in section] for level, section in who.skills.items()},
        "hp_lost": who.max_hp - who.hp,
        **{
            key: getattr(who, key) for key in ("stress", "adrenaline", "extra_hp", "extra_stress", "scars", "shortages")
        },
        "gear": {slot: items for slot, items in held.items() if items},
        "conditions": [
            {"name": each.name, "grade": GRADES[each.grade], "source": each.source, "on": [*each.on]}
            for each in who.conditions
        ],
        "injuries": [
            {"attribute": each.attribute, "days": ceil((each.until - game.minute) / DAY)} for each in who.injuries
        ],
        "prologue": who.prologue,
    }
    kept = {key: value for key, value in data.items() if value or key in ("favored", "skills")}
    return _PREFACE + yaml.safe_dump(kept, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _as_written(item: Item) -> str | dict[str, Any]:
    stock = (book().gear.get(item.gear.id) or Gear(name=item.name)).model_dump(mode="json")
    own = {key: value for key, value in item.gear.model_dump(mode="json").items() if value != stock[key]}
    own |= {key: value for key, value in (("wear", item.wear), ("broken", item.broken)) if value}
    return {"name": item.name} | own if own else item.name


def _beyond_the_rules(who: Character) -> Iterator[str]:
    levels = range(1, who.level + 1)
    allowed = {
        "Attribute points": (sum(map(who.scores.__getitem__, ATTRIBUTES)), _ATTRIBUTE_POINTS + who.level // 4),
        "Proficiency points": (
            sum(map(who.scores.__getitem__, PROFICIENCIES)),
            _PROFICIENCY_POINTS + who.level - who.level // 4,
        ),
        "Favored Actions": (len(who.favored), creation.FAVORED + sum(level % 4 == 2 for level in levels)),
        "Skills": (len(who.known), len(LEVELS) + sum(level % 2 for level in levels)),
        "levels": (who.level, who.xp // XP_A_LEVEL),
        "extra Hit Points and Stress": (max(0, who.extra_hp) + max(0, who.extra_stress), 0),
    }
    yield from (f"{has} {what} where the rules give {due}" for what, (has, due) in allowed.items() if has > due)
    stock = book().gear
    yield from (
        f"its own stats for {item.name}"
        for item in who.items
        if inventory.figures(item.gear) and stock.get(item.gear.id) != item.gear
    )
