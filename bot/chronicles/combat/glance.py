"""A fight as everyone sees it, for its picture and its summary."""

from typing import NamedTuple

from bot.chronicles.adrenaline import section
from bot.chronicles.character import Character
from bot.chronicles.combat import assault
from bot.chronicles.combat.fight import FIGHT, Distance, Fight
from bot.chronicles.combat.hits import priority
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.model import Level


class SurvivorSeen(NamedTuple):
    """`attacks` are those on their way. At 0 `hp` they are unconscious."""

    name: str
    hp: int
    max_hp: int
    stress: int
    max_stress: int
    adrenaline: int
    section: Level
    weapon: str
    distance: Distance
    to_act: bool
    attacks: int = 0


class PackSeen(NamedTuple):
    """Enemies that are alike, with the Hit Points left to each. `kind` is an id in the book.

    `traits` are mutations and abilities, in words. In an assault, those outside are `at` an opening's name.
    """

    name: str
    kind: str
    health: tuple[int, ...]
    max_hp: int
    speed: int | None
    strength: int
    living: bool = False
    traits: tuple[str, ...] = ()
    at: str = ""


class OpeningSeen(NamedTuple):
    """A door or window of a shelter under assault."""

    name: str
    hp: int
    max_hp: int


class Glance(NamedTuple):
    """`packs` are in targeting order. In Opening Shots they are at `range`. `attacks` is what they deal a round."""

    title: str
    stage: str
    survivors: tuple[SurvivorSeen, ...]
    packs: tuple[PackSeen, ...]
    attacks: int
    range: int = 0
    dark: bool = False
    openings: tuple[OpeningSeen, ...] = ()


def glance(game: Chronicle) -> Glance | None:
    if (fight := game.fight) is None:
        return None
    openings = assault.openings(game, fight)
    packs: dict[object, PackSeen] = {}
    for pack in sorted(fight.packs, key=priority):
        key = pack.called(2), pack.at, pack.max_hp, pack.abilities  # so an unspotted Seeker is one of the crowd
        health = tuple(sorted([*pack.health, *(packs[key].health if key in packs else ())]))
        traits = tuple(book().abilities[each].name for each in pack.abilities)
        at = "" if pack.at is None else openings[pack.at].name
        figures = pack.max_hp, pack.speed, pack.foe.strength, pack.foe.living
        packs[key] = PackSeen(pack.called(len(health)), pack.kind, health, *figures, traits, at)
    return Glance(
        fight.title,
        f"Round {fight.round}" if fight.round else "Opening Shots" if fight.stage == "volley" else "Initiative",
        tuple(_seen(game, fight, who) for who in game.party if who.id in fight.fighters),
        tuple(packs.values()),
        sum(pack.attacks_a_round for pack in fight.packs),
        fight.range,
        bool(fight.dark),
        tuple(OpeningSeen(each.name, each.hp, each.max_hp) for each in openings),
    )


def _seen(game: Chronicle, fight: Fight, who: Character) -> SurvivorSeen:
    fighter = fight.fighters[who.id]
    weapons = " + ".join(item.label for item in who.held("ready") if item.gear.is_weapon) or "Bare hands"
    to_act = game.is_open(FIGHT, who.id) or bool(fight.round and who.able and game.fighter(who) and not fighter.done)
    gauges = who.hp, who.max_hp, who.stress, who.max_stress, who.adrenaline
    attacks = max(0, fighter.attacks - fighter.evaded)
    return SurvivorSeen(who.name, *gauges, section(game, who), weapons, fighter.distance, to_act, attacks)
