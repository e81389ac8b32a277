"""An edition is a list of rule modules. A mission adds its triggers, its goals and any optional rules."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.content.components import Skill
from bot.content.library import load_mission, shipped_missions
from bot.content.mission import Box
from bot.content.model import Model
from bot.engine.hooks import Rank, Rule
from bot.engine.scenario import Scenario
from bot.rules import (
    abomination_fest,
    abominations,
    activation,
    adrenaline,
    attacks,
    beacon,
    buildings,
    combat,
    companions,
    conditions,
    crates,
    dark_zones,
    do_nothing,
    doors,
    equipment,
    escape,
    food,
    inventory,
    kids,
    large_teams,
    molotov,
    movement,
    noise,
    objectives,
    reload,
    search,
    skills,
    spawning,
    stacked_decks,
    trade,
    triggers,
    ultrared,
    victory,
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
    """A rule that a mission switches on under `rules:`, with the model of its parameters."""

    parameters: type[BaseModel]
    build: Callable[[Any], Rule]


TUTORIAL = "first-night"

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
        {"companions": companions.rule, "cars": fleet.rule},
    ),
}

OPTIONAL_RULES = {
    "beacon": OptionalRule(beacon.Beacon, beacon.rule_for),
    "zombie-deck": OptionalRule(zombie_deck.ZombieDeck, zombie_deck.rule_for),
    "stacked-decks": OptionalRule(stacked_decks.Stacked, stacked_decks.rule_for),
    "dark-zones": OptionalRule(Model, lambda _: dark_zones.rule),
    "abomination-fest": OptionalRule(abomination_fest.Fest, abomination_fest.rule_for),
    ultrared.NAME: OptionalRule(Model, lambda _: ultrared.rule),
}


def assemble(box: Box, extra: Iterable[Rule] = (), extra_skills: Mapping[str, Rule] | None = None) -> Scenario:
    """Put a mission together with its rules, and with any general rules and Skills beyond its edition's."""
    mission = box.mission
    optional = [(OPTIONAL_RULES[name], given) for name, given in box.rules.items()]
    own = [rule.build(rule.parameters.model_validate(given)) for rule, given in optional]
    own += [triggers.rule_for(mission), victory.rule_for(mission)]
    edition = EDITIONS[mission.edition]
    general = [*(rule for key, rule in edition.by_key.items() if getattr(mission, key)), *edition.rules, *extra]
    general += skills.modules_for(_skills_in_reach(box))
    modules = [*((Rank.GENERAL, rule) for rule in general), *((Rank.MISSION, rule) for rule in own)]
    printed = {skill.id: skills.rule_for(skill) for skill in box.components.skills}
    return Scenario(box, modules, {**printed, **(extra_skills or {})})


def _skills_in_reach(box: Box) -> Iterable[Skill]:
    components = box.components
    if ultrared.NAME in box.rules:
        return components.skills
    trees = [skill for survivor in components.survivors for level in survivor.skills.values() for skill in level]
    taught = [effect.teach for trigger in box.mission.triggers for effect in trigger.do if effect.teach]
    named = {*trees, *taught, *(skill for card in components.cards for skill in card.skills)}
    return (skill for skill in components.skills if skill.id in named)


def load_box(path: Path) -> Box:
    """Read a mission file, or raise `ContentError`."""
    return load_mission(path, EDITIONS, {name: rule.parameters for name, rule in OPTIONAL_RULES.items()})


@cache
def shipped() -> dict[str, Scenario]:
    """Return the missions that come with the bot by id: the smallest first, and the tutorial last."""
    boxes = sorted(
        map(load_box, shipped_missions().values()), key=lambda box: (box.id == TUTORIAL, box.mission.grid.tiles, box.id)
    )
    return {box.id: assemble(box) for box in boxes}
