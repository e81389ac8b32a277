"""Non-player Survivors and their groups. All that is said of them here is for the GM, who tells the rest."""

from collections.abc import Collection, Mapping

from bot.chronicles.character import Character
from bot.chronicles.combat import hordes
from bot.chronicles.naming import RuleError, named, new_name
from bot.chronicles.pools import Check, Purpose
from bot.chronicles.state import Chronicle
from bot.chronicles.tables import roll_on
from bot.chronicles.world import Ruling
from bot.content.chronicles.book import book
from bot.content.chronicles.city import RATINGS, Group, Rating, Stranger
from bot.content.names import slug
from bot.engine.records import record

_BEST_RATING = 6
_MOST_KNOWN = 200


def strangers(game: Chronicle) -> dict[str, Stranger]:
    """Return the campaign's own, and then the city's."""
    return game.strangers | {key: each for key, each in book().strangers.items() if key not in game.strangers}


def groups(game: Chronicle) -> dict[str, Group]:
    return game.groups | {key: each for key, each in book().groups.items() if key not in game.groups}


def introduce(game: Chronicle, name: str | None, details: Mapping[str, str | None]) -> None:
    """Make up a non-player Survivor, or change one, or with no details only look them up."""
    name = new_name(name) if name else _unused(game, "names", strangers(game))
    known = strangers(game).get(_id(game, name))
    known = known or Stranger(name=name, level="tough", motivation=roll_on(game, "motivations").text)
    who = game.strangers[known.id] = known.model_copy(update={key: value for key, value in details.items() if value})
    foe = book().foes[who.level]
    figures = f"({foe.name}: Resolve DL{foe.resolve}, Speed {foe.speed}, Strength and HP {foe.strength})"
    parts = {"": who.description, "Motivation: ": who.motivation, "Gear: ": who.gear, "Special: ": who.rules}
    game.tell("note", figures, who.name, secret=True)
    for label, text in parts.items():
        if text:
            game.tell("detail", f"{label}{text}", secret=True)


def found_group(game: Chronicle, name: str | None, ratings: Mapping[Rating, int | None]) -> None:
    """The same for a group. Ratings that a new one is not given are rolled."""
    name = new_name(name) if name else _unused(game, "group-names", groups(game))
    known = groups(game).get(_id(game, name)) or Group(name=name, ratings={})
    rated = {each: ratings.get(each) or known.ratings.get(each) or game.d6() for each in RATINGS}
    group = game.groups[known.id] = known.model_copy(update={"ratings": rated})
    game.tell("note", group.text, group.name, secret=True)
    for rating, value in rated.items():
        game.tell("detail", f"{rating.title()} {value}, {book().tables[rating].row(value).words}", secret=True)


def confront(game: Chronicle, who: str, many: int, staging: hordes.Staging) -> None:
    """Fight a non-player Survivor by name, or nameless ones of an Enemy Level."""
    levels = (foe for foe in book().foes.values() if foe.living)
    found = named(who, [*levels, *strangers(game).values()], "Enemy Level or non-player Survivor")
    if isinstance(found, Stranger):
        packs = hordes.pack_of(found.level, many, name=found.name)
        if found.rules:
            game.tell("note", found.rules, found.name, secret=True)
    else:
        packs = hordes.pack_of(found.id, many)
    hordes.meet(game, packs, staging, is_horde=False)


def swaying(game: Chronicle, check: Check, group: str) -> Check:
    found = named(group, groups(game), "group")
    return check.aimed(Swaying(found.id, min(_BEST_RATING, found.ratings["disposition"] + 1)), check.why)


def _unused(game: Chronicle, table: str, taken: Collection[str]) -> str:
    if all(row.id in taken for row in book().tables[table].rows):
        raise RuleError("Every name on that table is in use. Give a name of your own.")
    while (row := roll_on(game, table)).id in taken:
        continue
    return row.name


def _id(game: Chronicle, name: str) -> str:
    known = [*game.strangers, *game.groups]
    if len(known) >= _MOST_KNOWN and slug(name) not in known:
        raise RuleError(f"A campaign keeps {_MOST_KNOWN} people and groups. /gm note holds more.")
    return slug(name)


@record
class Swaying(Purpose):
    """An effort to raise a group's Disposition, by 1 to `goal` however many roll and however well."""

    group: str
    goal: int

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        group = groups(game)[self.group]
        if result.successes and group.ratings["disposition"] < self.goal:
            raised = group.ratings["disposition"] + 1
            game.groups[group.id] = group.model_copy(update={"ratings": group.ratings | {"disposition": raised}})
            label = book().tables["disposition"].row(raised).name
            game.tell("note", f"now has Disposition {raised}, {label}.", group.name, secret=True)
