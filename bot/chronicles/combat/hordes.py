"""Making enemies, and bringing them into a fight."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from bot.chronicles import city
from bot.chronicles.character import GRADES, HINDERING
from bot.chronicles.clock import is_night
from bot.chronicles.combat.fight import Fight, Fighter, Pack
from bot.chronicles.naming import RuleError
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.names import listed

MOST_ENEMIES = 400
MOST_PACKS = 30
FARTHEST = 5
# By half of a D6 plus the Threat Level: the Runners and the Brutes for each Survivor, and the Abominations.
_COMPOSITION = ((0, 0, 0), (0.5, 0, 0), (1, 0.5, 0), (2, 1, 0), (2, 1, 1))
_STANDARD = ("walker", "runner", "brute", "abomination")
_MUTABLE = {"berserker": _STANDARD, "toxic": _STANDARD, "skinner": _STANDARD[:3], "seeker": _STANDARD[:1]}


class TooManyError(RuleError):
    """A fight is full."""


class Staging(NamedTuple):
    """How a fight opens. The enemy is first in sight at `distance`, and an `advantage` adds Opening Shots.

    `dark` is a grade of Condition, which by default comes from the clock. The living are shot at first only in an
    `ambush`.
    """

    title: str = ""
    surprised: bool = False
    dark: int | None = None
    distance: int = FARTHEST
    advantage: int = 0
    ambush: bool = False
    assault: bool = False


_USUAL = Staging()


def pack_of(
    kind: str, size: int, mutation: str = "", abilities: Sequence[str] = (), hp: int | None = None, name: str = ""
) -> list[Pack]:
    """Return enemies of one kind. A Seeker is one of its Walkers, and so makes a pack of its own."""
    foe = book().foes[kind]
    if mutation and kind not in _MUTABLE[mutation]:
        able = listed((book().foes[each].plural for each in _MUTABLE[mutation]), "or")
        raise RuleError(f"Only {able} can have the {mutation.title()} mutation.")
    if mutation == "berserker" and "unbearable" in abilities:
        raise RuleError("A Berserker cannot be Unbearable, since then no weapon could hurt it. Leave one out.")
    hp = hp or foe.strength * (2 if "boosted" in abilities else 1)
    pack = Pack(kind, [hp] * size, hp, name, mutation, tuple(sorted(set(abilities))), frenzied=mutation == "seeker")
    if mutation == "seeker":
        return [replace(pack, health=[hp] * (size - 1), mutation=""), replace(pack, health=[hp])]
    return [pack]


def horde(
    game: Chronicle, multiplier: int | None = None, threat: int | None = None, bulk: str = "walker", mutation: str = ""
) -> list[Pack]:
    """Roll a Horde. A mutation takes hold of every member that it can."""
    threat = city.threat(game) if threat is None else max(0, min(city.WORST_THREAT, threat))
    multiplier, party, face = multiplier or threat + 1, len(game.party), game.d6()
    runners, brutes, abominations = _COMPOSITION[(face + threat - 1) // 2]
    game.tell("detail", f"A Horde (x{multiplier}), made up by a roll of {face} + Threat Level {threat}.")
    sizes = [
        (bulk, multiplier * party),
        ("runner", ceil(runners * party)),
        ("brute", ceil(brutes * party)),
        ("abomination", abominations),
    ]
    mutable = _MUTABLE.get(mutation, ())
    return [pack for kind, size in sizes if size for pack in pack_of(kind, size, mutation * (kind in mutable))]


def meet(game: Chronicle, packs: Sequence[Pack], staging: Staging = _USUAL, *, is_horde: bool = True) -> None:
    """Start a fight with these enemies, or add them to the one that is on."""
    if not any(pack.size for pack in packs):
        raise RuleError("That is no enemy at all. Give a number of 1 or more.")
    city.set_out(game)
    people = sum(pack.size for pack in packs if pack.foe.living)
    if fight := game.fight:
        game.tell("enemy", f"{doing(packs, 'join')} the fight.")
        if people and not fight.people:
            fight.stages.insert(-1, "initiative")  # before the next round
    else:
        fight = game.fight = _staged(game, packs, staging)
        game.tell("round", fight.title)
        game.tell("enemy", f"The Survivors {'are surprised by' if fight.surprised else 'face'} {roster(packs)}.")
        if fight.dark:
            game.tell("time", f"The darkness is {GRADES[fight.dark]}, and no shot carries past Range 1.")
    fight.horde |= is_horde and not people
    fight.people_at_first += people
    for pack in _dealt(game, fight, packs) if fight.assault else packs:
        enlist(game, fight, pack)
    sorts = {(pack.called(2), pack.max_hp, pack.abilities) for pack in fight.packs}
    if len(sorts) > MOST_PACKS or sum(pack.size for pack in fight.packs) > MOST_ENEMIES:
        raise TooManyError(f"A fight holds at most {MOST_ENEMIES} enemies, of {MOST_PACKS} sorts. Bring in fewer.")


def enlist(game: Chronicle, fight: Fight, pack: Pack) -> None:
    """Add enemies to a pack of their like, or as a new one."""
    for other in fight.packs:
        if replace(other, health=[], id=0) == replace(pack, health=[], id=0):
            other.health = sorted(other.health + pack.health)
            return
    if pack.health:
        fight.packs.append(replace(pack, id=pack.id or game.number()))


def roster(packs: Iterable[Pack]) -> str:
    """List enemies as they look, in which an unspotted Seeker is one more Walker."""
    sizes: dict[str, tuple[Pack, int]] = {}
    for pack in packs:
        sizes[pack.called(2)] = pack, sizes.get(pack.called(2), (pack, 0))[1] + pack.size
    return listed(pack.tally(size) for pack, size in sizes.values() if size)


def doing(packs: Sequence[Pack], verb: str) -> str:
    """Return these enemies with a verb that agrees: "1 Walker joins"."""
    return f"{roster(packs)} {verb}{'s' * (sum(pack.size for pack in packs) == 1)}"


def _staged(game: Chronicle, packs: Sequence[Pack], staging: Staging) -> Fight:
    assets = game.shelter.assets if game.shelter and staging.assault else []
    surprised = staging.surprised and "security-alarm" not in assets
    dark = HINDERING * is_night(game) if staging.dark is None else staging.dark
    if "generator" in assets:
        dark = 0
    people = any(pack.foe.living for pack in packs)
    farthest = min(staging.distance, 1 if dark or any(pack.rushes for pack in packs) else FARTHEST)
    volleys = [*range(farthest, 0, -1), *[1] * staging.advantage]
    if staging.assault or (people and (surprised or not staging.ambush)):
        volleys = []
    return Fight(
        staging.title or ("The fight" if people else "The Zombicide"),
        [*["volley"] * len(volleys), *["initiative"] * people, "round"],
        volleys,
        fighters={who.id: Fighter(fell_in=None if who.hp else 0) for who in game.party},
        dark=dark,
        surprised=surprised,
        assault=staging.assault,
    )


def _dealt(game: Chronicle, fight: Fight, packs: Sequence[Pack]) -> Iterable[Pack]:
    """Share zombies out among the openings, the strongest first, each to the least crowded."""
    openings = range(len(game.shelter.openings) if game.shelter else 0)
    crowd = {at: sum(pack.size for pack in fight.crowd(at)) for at in openings}
    for pack in sorted(packs, key=lambda pack: -pack.foe.strength):
        for hp in pack.health:
            at = min(crowd, key=crowd.__getitem__)
            crowd[at] += 1
            yield replace(pack, health=[hp], at=at)
