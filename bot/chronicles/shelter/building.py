"""Making a shelter, and changing it by hand."""

from typing import Literal

from bot.chronicles import city
from bot.chronicles.naming import RuleError, named
from bot.chronicles.state import TEAM, Chronicle, Option, Prompt
from bot.chronicles.tables import pick, roll_on
from bot.chronicles.world import Opening, Shelter
from bot.content.chronicles.book import book
from bot.content.chronicles.tables import Row
from bot.content.names import listed
from bot.engine.records import record

MOST_OPENINGS = 10
_MOST_ASSETS = 12
_HP = {"door": 15, "window": 5}
_FIRST_SIZE = 3
_ALARM, _REINFORCED = "security-alarm", "reinforced-opening"


def assets() -> dict[str, Row]:
    return {row.id: row for row in book().tables["shelter-assets"].rows}


def require_shelter(game: Chronicle) -> Shelter:
    if game.shelter is None:
        raise RuleError("The Survivors have no shelter. The GM makes one with /shelter create.")
    return game.shelter


def build(game: Chronicle, name: str = "", site: str = "", district: str = "", openings: int = 0) -> None:
    """Roll whatever is not given. A first site is rolled until it is small."""
    game.require_calm("move house")
    row = named(site, book().tables["shelter-site"].rows, "site") if site else roll_on(game, "shelter-site")
    while not site and game.phase == "session-z" and row.size > _FIRST_SIZE:
        row = roll_on(game, "shelter-site")
    if openings and not row.size <= openings <= MOST_OPENINGS:
        raise RuleError(f"That site is of Size {row.size}. Give it from {row.size} to {MOST_OPENINGS} openings.")
    game.drop(_REINFORCED)
    district = district or game.district or pick(game, [each for each in book().districts if each != city.UNDERCITY])
    store = game.shelter.store if game.shelter else []
    shelter = game.shelter = Shelter(name or row.name, row.name, row.size, district, store=store)
    for number in range(1, (openings or row.size) + 1):
        is_door = number == 1 or roll_on(game, "openings").id == "door"
        kind: Literal["door", "window"] = "door" if is_door else "window"
        shelter.openings.append(Opening(f"{kind.title()} {number}", kind, _HP[kind], _HP[kind]))
    game.tell("scene", f"A shelter: {shelter.name}")
    game.tell("shelter", f"{row.name} in {city.name_of(district)}, Size {row.size}. {row.text}")
    game.tell("shelter", f"Openings: {listed(f'{each.name} ({each.hp} HP)' for each in shelter.openings)}.")
    while len(shelter.assets) < row.size:
        if (asset := roll_on(game, "shelter-assets").id) != _ALARM or _ALARM not in shelter.assets:
            add_asset(game, asset)


def add_asset(game: Chronicle, asset: str) -> None:
    shelter = require_shelter(game)
    if (asset == _ALARM and _ALARM in shelter.assets) or len(shelter.assets) >= _MOST_ASSETS:
        raise RuleError(f"A shelter has one Security Alarm at most, and up to {_MOST_ASSETS} Assets in all.")
    shelter.assets.append(asset)
    game.tell("shelter", assets()[asset].text, f"{assets()[asset].name}:")
    if asset == _REINFORCED:
        game.ask(Reinforce())


def remove_asset(game: Chronicle, asset: str) -> None:
    shelter = require_shelter(game)
    if asset not in shelter.assets:
        raise RuleError(f"{shelter.name} has no {assets()[asset].name}. /shelter show lists its Assets.")
    shelter.assets.remove(asset)
    if asset == _REINFORCED and game.is_open(_REINFORCED):
        game.withdraw(Reinforce())
    game.tell("shelter", f"loses its {assets()[asset].name}.", shelter.name)


def set_opening(game: Chronicle, typed: str, hp: int) -> None:
    opening = named(typed, require_shelter(game).openings, "opening")
    opening.hp, opening.max_hp = hp, max(hp, opening.max_hp)
    game.tell("shelter", f"now has {opening.hp}/{opening.max_hp} HP.", opening.name)


def abandon(game: Chronicle) -> None:
    game.require_calm("pack up")
    shelter, game.shelter = require_shelter(game), None
    game.loose += shelter.store
    game.tell("shelter", "is given up.", shelter.name)


@record
class Reinforce(Prompt):
    """The Asset doubles one door, or the two weakest windows."""

    owner = TEAM
    matter = _REINFORCED

    def text(self, game: Chronicle) -> str:
        return "which door, or pair of windows, gets double HP?"

    def options(self, game: Chronicle) -> list[Option]:
        return [Option(name, name) for name in self._choices(game)]

    def answer(self, game: Chronicle, value: str) -> None:
        for opening in self._choices(game)[value]:
            opening.hp, opening.max_hp = 2 * opening.hp, 2 * opening.max_hp
            game.tell("shelter", f"is reinforced to {opening.max_hp} HP.", opening.name)

    def _choices(self, game: Chronicle) -> dict[str, list[Opening]]:
        weakest_first = sorted(game.shelter.openings if game.shelter else [], key=lambda each: each.max_hp)
        windows = [each for each in weakest_first if each.kind == "window"][:2]
        # Doors that are alike are one choice.
        doors = {each.max_hp: each for each in reversed(weakest_first) if each.kind == "door"}
        choices = [windows, *([doors[hp]] for hp in sorted(doors))]
        return {listed(each.name for each in choice): choice for choice in choices if choice}
