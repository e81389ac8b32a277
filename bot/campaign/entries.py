"""The parts of a sheet as people write them, in a command, a form or a file."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from bot.campaign.team import Team
from bot.content.mission import LARGEST_TEAM, Box
from bot.content.names import slug, unknown

MOST_CARDS = 12
MOST_INVENTIONS = 24
MOST_ACHIEVEMENTS = 40
_LONGEST_ACHIEVEMENT = 40
_NONE = ("none", "nothing", "nobody", "-", "–", "—")


class EntryError(ValueError):
    """Something cannot go on a sheet. The message says why, and what would work."""


def split(typed: str) -> list[str]:
    """Return the items of a list typed with commas."""
    items = [" ".join(item.split()) for item in re.split("[,;\n]", typed) if item.strip()]
    return [] if len(items) == 1 and items[0].casefold().strip(".") in _NONE else items


def tallied(names: Iterable[str]) -> list[str]:
    """Return names as `repeated` reads them."""
    return [f"{name} ×{count}" if count > 1 else name for name, count in Counter(names).items()]


def repeated(items: Iterable[str]) -> list[str]:
    """Spell out counts: "Katana x2", "Katana (x2)" and "2x Katana" are two of them."""
    items = (re.sub(r"^([0-9]{1,2}) ?[x×] (.+)|(.+) \([x×]?([0-9]{1,2})\)$", r"\2\3 ×\1\4", item) for item in items)
    found = (re.fullmatch(r"(.*?)(?:(?: x|\s?×)\s?([0-9]{1,2}))?", item, re.IGNORECASE | re.DOTALL) for item in items)
    return [each[1].strip() for each in found if each for _ in range(int(each[2] or 1))]


def number(typed: str, what: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", typed.strip()) or int(typed) > most:
        raise EntryError(f"{what} must be a whole number from 0 to {most}, not '{typed}'.")
    return int(typed)


def survivor(box: Box, typed: str) -> str:
    return _named(typed, {name: box.components.survivor[name].name for name in box.playable}, "Survivor to play")


def survivors(box: Box, items: Iterable[str]) -> tuple[str, ...]:
    return _once_each([survivor(box, item) for item in items])


def posse(box: Box, items: Iterable[str]) -> tuple[str, ...]:
    named = list(items)
    if named and not box.components.sheet.posse:
        raise EntryError("This campaign's sheets have no Posse. Leave it out.")
    return survivors(box, named)


def team(box: Box, items: Iterable[str]) -> tuple[str, ...]:
    named = survivors(box, items)
    if not 1 <= len(named) <= LARGEST_TEAM:
        raise EntryError(f"A team has 1 to {LARGEST_TEAM} Survivors, not {len(named)}.")
    return named


def skills(box: Box, items: Iterable[str]) -> tuple[str, ...]:
    components = box.components
    names = {skill: components.skill[skill].name for skill in components.sheet.open_skills(())}
    chosen = _once_each([_named(item, names, "Campaign Skill") for item in items])
    for at, skill in enumerate(chosen):
        if skill not in components.sheet.open_skills(chosen[:at]):
            raise EntryError(f"{names[skill]} shares its box with another Campaign Skill here. Keep one of them.")
    return chosen


def cards(box: Box, items: Iterable[str]) -> tuple[str, ...]:
    """Return any Equipment cards. "2 Machetes" is two of them."""
    names = {card.id: card.name for card in box.components.cards}
    plurals = {f"{card}s" for card in names}.difference(names)
    counted = repeated(re.sub(r"^([0-9]{1,2}) ?[x×]? (.+)", r"\2 ×\1", item) for item in items)
    singular = (slug(item)[:-1] if slug(item) in plurals else item for item in counted)
    named = tuple(_named(item, names, "card") for item in singular)
    inventions = sum(box.components.card[card].invention for card in named)
    limits = (len(named) - inventions, "cards", MOST_CARDS), (inventions, "Inventions", MOST_INVENTIONS)
    for count, what, most in limits:
        if count > most:
            raise EntryError(f"That is {count} {what}, and a sheet has room for {most}.")
    return named


def kept_cards(box: Box, items: Iterable[str]) -> tuple[str, ...]:
    named = cards(box, items)
    for card in map(box.components.card.__getitem__, named):
        if not card.keep:
            raise EntryError(f"{card.name} has no Keep value, so it cannot be kept. Leave it out.")
    return named


def achievements(items: Iterable[str]) -> tuple[str, ...]:
    """Return achievements in the players' own words. One that is repeated keeps its first spelling."""
    names = [" ".join(name.split()) for name in repeated(items)]
    for name in names:
        if not slug(name) or len(name) > _LONGEST_ACHIEVEMENT:
            raise EntryError(f"An achievement is a few words, of up to {_LONGEST_ACHIEVEMENT} characters: '{name}'.")
    if len(names) > MOST_ACHIEVEMENTS:
        raise EntryError(f"That is {len(names)} achievements, and there is room for {MOST_ACHIEVEMENTS}.")
    spelling = {slug(name): name for name in reversed(names)}
    return tuple(spelling[slug(name)] for name in names)


def team_achievements(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(achievements(items)))


def require_free(team: Team, survivor: str, box: Box) -> None:
    """Refuse to give a sheet someone who is dead, or belongs to one already."""
    people = box.components.survivor
    name, home = people[survivor].name, team.home_of(survivor)
    if survivor in team.dead:
        raise EntryError(f"{name} is dead, and the dead never return. Leave {name} out.")
    if home:
        where = "has a sheet" if home.survivor == survivor else f"is in {people[home.survivor].name}'s Posse"
        raise EntryError(f"{name} {where} already, and nobody belongs to two. Leave {name} out, or change that first.")


def _named(typed: str, names: Mapping[str, str], what: str) -> str:
    if slug(typed) not in names:
        raise EntryError(unknown(what, typed, names.values()))
    return slug(typed)


def _once_each(names: list[str]) -> tuple[str, ...]:
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise EntryError(f"'{twice[0]}' is listed twice. Keep one of them.")
    return tuple(names)
