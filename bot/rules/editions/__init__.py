"""An edition is a list of rule modules. A mission adds its triggers, its goals and any optional rules."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from bot.content.components import Components, Skill
from bot.content.files import File, beside, shipped_missions
from bot.content.loading import Loader
from bot.content.locator import MISSIONS
from bot.content.mission import Box
from bot.engine.hooks import Rank, Rule
from bot.engine.scenario import Scenario
from bot.rules import skills, triggers, ultrared, victory, weapon_sets
from bot.rules.editions import classic, second, undead_or_alive
from bot.rules.maps import compile_board

TUTORIAL = "first-night"
EDITIONS = {"second": second.EDITION, "undead-or-alive": undead_or_alive.EDITION, "classic": classic.EDITION}
RULESETS = {key: edition.ruleset(key) for key, edition in EDITIONS.items()}


def assemble(box: Box, extra: Iterable[Rule] = (), extra_skills: Mapping[str, Rule] | None = None) -> Scenario:
    """Put a mission together with its rules, and with any general rules and Skills beyond its edition's."""
    mission, edition = box.mission, EDITIONS[box.mission.edition]
    optional = [(edition.optional[name], given) for name, given in box.rules.items()]
    own = [rule.build(rule.parameters.model_validate(given)) for rule, given in optional]
    own += [triggers.rule_for(mission), victory.rule_for(mission)]
    needed = (rule for keys, rule in edition.by_key.items() if any(getattr(mission, key) for key in keys))
    general = [*needed, *edition.rules, *extra]
    general += [weapon_sets.rule] * any(card.assist or card.matches for card in box.components.cards)
    general += skills.modules_for(_skills_in_reach(box))
    modules = [*((Rank.GENERAL, rule) for rule in general), *((Rank.MISSION, rule) for rule in own)]
    printed = {skill.id: skills.rule_for(skill) for skill in box.components.skills}
    return Scenario(box, compile_board(mission), modules, {**printed, **(extra_skills or {})})


def _skills_in_reach(box: Box) -> Iterable[Skill]:
    components = box.components
    if ultrared.NAME in box.rules:
        return components.skills
    trees = [skill for survivor in components.survivors for level in survivor.skills.values() for skill in level]
    taught = [effect.teach for effect in box.mission.effects if effect.teach]
    named = {*trees, *taught, *(skill for card in components.cards for skill in card.skills)}
    return (skill for skill in components.skills if skill.id in named)


def load_box(path: Path) -> Box:
    """Read a mission file with any packs beside it, or raise `ContentError`."""
    return Loader(RULESETS, beside(path)).mission(File(path))


@cache
def every_piece(edition: str = "second") -> Components:
    """Return an edition's components with all that its expansions add, for looking things up."""
    return RULESETS[edition].every_piece


@cache
def shipped() -> dict[str, Scenario]:
    """Return the missions that come with the bot by id: the smallest first, then the tutorial, then the campaigns'."""
    files = shipped_missions()

    def place(box: Box) -> tuple[bool, bool, int, int, str]:
        edition = list(EDITIONS).index(box.mission.edition)
        return files[box.id].parent != MISSIONS, box.id == TUTORIAL, edition, box.mission.grid.tiles, box.id

    boxes = sorted(map(load_box, files.values()), key=place)
    return {box.id: assemble(box) for box in boxes}
