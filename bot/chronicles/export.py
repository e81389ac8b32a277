"""Writes a Survivor as a file that people can keep and edit."""

from dataclasses import asdict
from math import ceil
from typing import Any

import yaml

from bot.chronicles import inventory, levels
from bot.chronicles.character import (
    GRADES,
    Character,
    Condition,
    Item,
    Orders,
)
from bot.chronicles.clock import DAY
from bot.chronicles.file_format import FORMAT, PLAIN, SCORES, TRACKS
from bot.chronicles.session_z import ApproveIconic, PickKit
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import Gear
from bot.content.model import names_of

_PREFACE = "# A Zombicide: Chronicles Survivor. /character import brings it into a campaign.\n"


def written(game: Chronicle, who: Character) -> str:
    def names(skills: list[str]) -> list[str]:
        return names_of(book().skills, skills)

    held = {slot: [_item_as_written(item) for item in who.held(slot)] for slot in inventory.PLACES}
    always = {
        "format": FORMAT,
        "name": who.name,
        "archetype": book().archetypes[who.archetype].name,
        **{key: getattr(who, key) for key in PLAIN},
        "scores": {name: who.scores[name] for name in SCORES},
        "favored": [action.title() for action in who.favored],
        "skills": {level: names(section) for level, section in who.skills.items()},
        "hp": who.hp,
        "adrenaline": who.adrenaline,
    }
    if_any = {
        **{key: getattr(who, key) for key in TRACKS},
        "picked": names([skill for level, skill in who.active.items() if len(who.skills[level]) > 1]),
        "shares": who.shares and book().skills[who.shares].name,
        "to_choose": _choices_owed(game, who),
        "gear": {slot: items for slot, items in held.items() if items},
        "conditions": [_condition_as_written(game, each) for each in who.conditions],
        "shortages": who.shortages,
        "injuries": [
            {"attribute": each.attribute, "days": ceil((each.until - game.minute) / DAY)} for each in who.injuries
        ],
        "orders": {key: value for key, value in asdict(who.orders).items() if value != getattr(Orders(), key)},
    }
    data = always | {key: value for key, value in if_any.items() if value}
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    if who.prologue:  # a line each, since prose in braces breaks at the first comma that someone types
        text += yaml.safe_dump({"prologue": who.prologue}, sort_keys=False, allow_unicode=True, width=1000)
    return _PREFACE + text


def _choices_owed(game: Chronicle, who: Character) -> list[str]:
    choices: list[str] = []
    for prompt in (*game.prompts.values(), *game.shelved):
        match prompt:
            case PickKit(survivor=who.id) | ApproveIconic(wisher=who.id):
                choices.append("starting gear")
            case levels.Advancement(survivor=who.id, level=who.level):
                choices.append(prompt.gain)
    return choices


def _item_as_written(item: Item) -> str | dict[str, Any]:
    stock = (book().gear.get(item.gear.id) or Gear(name=item.name)).model_dump(mode="json")
    own = {key: value for key, value in item.gear.model_dump(mode="json").items() if value != stock[key]}
    own |= {key: getattr(item, key) for key in ("wear", "broken", "ruined") if getattr(item, key)}
    return {"name": item.name} | own if own else item.name


def _condition_as_written(game: Chronicle, condition: Condition) -> dict[str, Any]:
    until = condition.until
    ends = {"minutes": until - game.minute} if isinstance(until, int) else {"until": until}
    parts = {
        "name": condition.name,
        "grade": GRADES[condition.grade],
        "source": condition.source,
        "on": [*condition.on],
    }
    return {key: value for key, value in parts.items() if value} | ends
