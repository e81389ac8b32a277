"""An edition is a list of rule modules. A mission adds its triggers, its goals and any optional rules."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.content.components import Components, Skill
from bot.content.library import additions, load_components, load_mission, shipped_missions
from bot.content.locator import MISSIONS
from bot.content.mission import Box
from bot.content.model import Model
from bot.engine.hooks import Rank, Rule
from bot.engine.scenario import Scenario
from bot.rules import (
    abomination_fest,
    abominations,
    activation,
    adrenaline,
    all_out,
    attacks,
    beacon,
    buildings,
    burning_zone,
    clock,
    combat,
    companion_aid,
    companions,
    conditions,
    contagion,
    crates,
    dark_zones,
    do_nothing,
    doors,
    early_zombies,
    equipment,
    escape,
    flashlights,
    food,
    forced_doors,
    inventory,
    kids,
    ko,
    large_teams,
    locked_cars,
    military,
    molotov,
    movement,
    night,
    noise,
    objective_cards,
    objectives,
    relentless,
    reload,
    search,
    sheets,
    shooters,
    skills,
    spawning,
    split_start,
    stacked_decks,
    trade,
    triggers,
    ultrared,
    victory,
    weapon_sets,
    wounds,
    zombie_deck,
)
from bot.rules.cars import contents, driving, fleet, seats  # noqa: F401 (each adds its hooks)


class Edition(NamedTuple):
    """A name for people, and the rules. Their order is only the order in which actions are listed.

    A rule in `by_key` is in force only in missions that use that key.
    """

    name: str
    rules: list[Rule]
    by_key: Mapping[str, Rule]


class OptionalRule(NamedTuple):
    """A rule that a mission switches on under `rules:`, with the model of its parameters.

    `expansion` is the folder of the components that come with it.
    """

    parameters: type[BaseModel]
    build: Callable[[Any], Rule]
    expansion: str = ""


def _plain(rule: Rule, expansion: str = "") -> OptionalRule:
    return OptionalRule(Model, lambda _: rule, expansion)


def _nights(hours: clock.Hours) -> Rule:
    return Rule(clock.rule_for(hours), night.rule, flashlights.rule)


TUTORIAL = "first-night"
FORT_HENDRIX = "fort-hendrix"

EDITIONS = {
    "second": Edition(
        "2nd Edition",
        [
            escape.rule,
            objectives.rule,
            crates.rule,
            attacks.rule,
            combat.rule,
            molotov.rule,
            reload.rule,
            search.rule,
            doors.rule,
            buildings.rule,
            movement.rule,
            food.rule,
            trade.rule,
            noise.rule,
            inventory.rule,
            do_nothing.rule,
            equipment.rule,
            adrenaline.rule,
            wounds.rule,
            activation.rule,
            spawning.rule,
            abominations.rule,
            kids.rule,
            large_teams.rule,
            conditions.rule,
        ],
        {"cards": objective_cards.rule, "companions": companions.rule, "cars": fleet.rule},
    ),
}

OPTIONAL_RULES = {
    "beacon": OptionalRule(beacon.Beacon, beacon.rule_for),
    "zombie-deck": OptionalRule(zombie_deck.ZombieDeck, zombie_deck.rule_for),
    "stacked-decks": OptionalRule(stacked_decks.Stacked, stacked_decks.rule_for),
    "dark-zones": _plain(dark_zones.rule),
    "abomination-fest": OptionalRule(abomination_fest.Fest, abomination_fest.rule_for),
    ultrared.NAME: _plain(ultrared.rule),
    split_start.NAME: OptionalRule(split_start.Groups, split_start.rule_for),
    "early-zombies": _plain(early_zombies.rule),
    "locked-cars": OptionalRule(locked_cars.Until, locked_cars.rule_for),
    "burning-zone": OptionalRule(burning_zone.Fire, burning_zone.rule_for),
    "relentless": _plain(relentless.rule),
    "forced-doors": OptionalRule(forced_doors.Besieged, forced_doors.rule_for),
    "companion-cover": OptionalRule(companion_aid.Aid, companion_aid.cover),
    "backpack-attack": OptionalRule(companion_aid.Aid, companion_aid.backpack_attack),
    "all-out": _plain(all_out.rule, FORT_HENDRIX),
    "advanced-decks": _plain(Rule(), FORT_HENDRIX),  # its decks are all there is to it
    military.NAME: OptionalRule(military.Tiles, military.rule_for, FORT_HENDRIX),
    "shooters": _plain(shooters.rule, FORT_HENDRIX),
    "clock": OptionalRule(clock.Hours, _nights, FORT_HENDRIX),
    "ko": _plain(ko.rule, FORT_HENDRIX),
    "campaign-sheets": _plain(sheets.rule, FORT_HENDRIX),
    "contagion": OptionalRule(contagion.Contagion, contagion.rule_for, FORT_HENDRIX),
}
EXPANSIONS = {name: rule.expansion for name, rule in OPTIONAL_RULES.items() if rule.expansion}


def assemble(box: Box, extra: Iterable[Rule] = (), extra_skills: Mapping[str, Rule] | None = None) -> Scenario:
    """Put a mission together with its rules, and with any general rules and Skills beyond its edition's."""
    mission = box.mission
    optional = [(OPTIONAL_RULES[name], given) for name, given in box.rules.items()]
    own = [rule.build(rule.parameters.model_validate(given)) for rule, given in optional]
    own += [triggers.rule_for(mission), victory.rule_for(mission)]
    edition = EDITIONS[mission.edition]
    general = [*(rule for key, rule in edition.by_key.items() if getattr(mission, key)), *edition.rules, *extra]
    general += [weapon_sets.rule] * any(card.assist or card.matches for card in box.components.cards)
    general += skills.modules_for(_skills_in_reach(box))
    modules = [*((Rank.GENERAL, rule) for rule in general), *((Rank.MISSION, rule) for rule in own)]
    printed = {skill.id: skills.rule_for(skill) for skill in box.components.skills}
    return Scenario(box, modules, {**printed, **(extra_skills or {})})


def _skills_in_reach(box: Box) -> Iterable[Skill]:
    components = box.components
    if ultrared.NAME in box.rules:
        return components.skills
    trees = [skill for survivor in components.survivors for level in survivor.skills.values() for skill in level]
    taught = [effect.teach for effect in box.mission.effects if effect.teach]
    named = {*trees, *taught, *(skill for card in components.cards for skill in card.skills)}
    return (skill for skill in components.skills if skill.id in named)


def load_box(path: Path) -> Box:
    """Read a mission file, or raise `ContentError`."""
    return load_mission(path, EDITIONS, {name: rule.parameters for name, rule in OPTIONAL_RULES.items()}, EXPANSIONS)


@cache
def every_piece() -> Components:
    """Return the 2nd Edition's components with all that expansions add, for looking things up."""
    return load_components("second", additions(EXPANSIONS, EXPANSIONS))


@cache
def shipped() -> dict[str, Scenario]:
    """Return the missions that come with the bot by id: the smallest first, then the tutorial, then the campaigns'."""
    files = shipped_missions()

    def place(box: Box) -> tuple[bool, bool, int, str]:
        return files[box.id].parent != MISSIONS, box.id == TUTORIAL, box.mission.grid.tiles, box.id

    boxes = sorted(map(load_box, files.values()), key=place)
    return {box.id: assemble(box) for box in boxes}
