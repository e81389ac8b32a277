"""The optional rules that a table can switch on for any mission."""

from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.content.causes import faults_in
from bot.content.changes import changed
from bot.content.consistency import faults
from bot.content.document import ContentError, Document
from bot.content.mission import Box, Rules, checked_rules, flags_set_by
from bot.content.model import Model
from bot.content.names import hint, slug
from bot.content.references import Known
from bot.content.rulesets import additions
from bot.rules.clock import DUSK
from bot.rules.editions import EDITIONS, RULESETS


class TableOption(NamedTuple):
    """An optional rule with its parameters, and how it is offered. `needs` says why an edition may lack it.

    A `one_off` option is not for a campaign, whose missions have their own such rules.
    """

    title: str
    summary: str
    rule: str
    parameters: dict[str, object]
    needs: str = ""
    one_off: bool = False

    def is_on(self, box: Box) -> bool:
        return self.rule in box.rules and self.parameters.items() <= box.rules[self.rule].items()


def _module(title: str, summary: str, rule: str = "", **parameters: object) -> tuple[str, TableOption]:
    return slug(title), TableOption(title, summary, rule or slug(title), parameters, one_off=True)


_GRADED = "its zombie deck has no easier and harder half"
TABLE_OPTIONS = {
    "easier": TableOption(
        "Easier zombies", "Only the gentler half of the zombie cards", "zombie-deck", {"cards": "easy"}, _GRADED
    ),
    "harder": TableOption(
        "Harder zombies", "Only the fiercer half of the zombie cards", "zombie-deck", {"cards": "hard"}, _GRADED
    ),
    "dark-zones": TableOption("Dark Zones", "Shots into dark rooms need a 6 or a Flashlight", "dark-zones", {}),
    "abomination-fest": TableOption("Abomination Fest", "Up to four at once", "abomination-fest", {"most": 4}),
    "ultrared": TableOption("Ultrared", "Skills keep coming after Red", "ultrared", {}),
    "zombivors": TableOption(
        "Zombivors", "Whoever is killed rises again, tougher and slower", "zombivors", {"from_the_start": False}
    ),
    "all-zombivors": TableOption(
        "Zombivors from the start", "Five Wounds each, but no fourth Action", "zombivors", {"from_the_start": True}
    ),
    "team-actions": TableOption(
        "Team Actions", "A free Move, shot or Charge for all, once a round", "team-actions", {}
    ),
} | dict(
    [
        _module("Night", "The Clock starts at dusk. Shots need a 6 outside a Light Beam", "clock", hour=DUSK),
        _module("All-Out", "Roll more dice, and risk breaking the weapon"),
        _module("KO", "The fallen can be rescued until the end of the next round"),
        _module("Shooters", "Some Walkers carry guns"),
        _module("Advanced decks", "Fort Hendrix's Starting, Equipment and Pimpweapon decks"),
        _module("Military", "Searches draw from the Military deck"),
        _module("Relentless", "Zombies with no way in pile up at the doors"),
        _module("Early zombies", "A Zombie Phase comes before round 1"),
        _module("No casualties", "Anyone's fall loses the mission"),
        _module("Toxic", "Zombies whose blood wounds whoever is near"),
        _module("Berserkers", "Zombies that only Melee can kill"),
        _module("Skinners", "Zombies that may crawl on after they are killed"),
        _module("Dogz", "Zombies with three Actions"),
        _module("Crowz", "Zombies that fly over walls"),
        _module("Seekers", "Zombies that act whenever more of them appear"),
        _module("VIPs", "Five different ones buy a Pimpweapon"),
    ]
)


class MisfitError(ValueError):
    """Some rules cannot be added to a mission. The message says why."""


class _Asked(Model):
    rules: Rules


def options_for(edition: str, *, campaign: bool = False) -> dict[str, TableOption]:
    optional, standard = EDITIONS[edition].optional, EDITIONS[edition].standard
    fitting = ((key, each) for key, each in TABLE_OPTIONS.items() if each.rule in optional and key not in standard)
    return {key: option for key, option in fitting if not (campaign and option.one_off)}


def chosen_options(box: Box) -> tuple[str, ...]:
    """Return the options that the table has switched on."""
    return tuple(key for key, each in TABLE_OPTIONS.items() if each.rule in box.table_rules and each.is_on(box))


def is_printed(box: Box, key: str) -> bool:
    """Whether an option is on because the mission itself has it."""
    return TABLE_OPTIONS[key].is_on(box) and TABLE_OPTIONS[key].rule not in box.table_rules


def toggled(box: Box, key: str) -> Box:
    """Switch an option on, or off if it is on. A rule that the mission itself has comes back as it was."""
    option = TABLE_OPTIONS[key]
    rules = {name: given for name, given in box.table_rules.items() if name != option.rule}
    return with_rules(box, rules if option.is_on(box) else rules | {option.rule: option.parameters})


def with_typed_rules(box: Box, typed: str) -> Box:
    """Add table options by name, and optional rules as a mission would list them: "night, beacon: {zone: C3}"."""
    try:
        asked = Document(Path("rules"), f"rules: [{typed}]".encode()).parse(_Asked).rules
    except ContentError as error:
        raise MisfitError(f"Separate the rules with commas, like: night, ko. {error.problems[0].cause}") from error
    edition, rules = EDITIONS[box.mission.edition], dict(box.table_rules)
    offered = {slug(name): each for key, each in options_for(box.mission.edition).items() for name in (key, each.title)}
    for name, given in asked.items():
        if option := offered.get(slug(name)):
            rules |= {} if option.is_on(box) and not given else {option.rule: option.parameters | given}
        elif slug(name) in edition.optional:
            rules |= {} if slug(name) in box.rules and not given else {slug(name): given}
        elif slug(name) not in edition.standard:
            names = sorted({*options_for(box.mission.edition), *edition.optional})
            raise MisfitError(f"{edition.name} has no rule called '{name}'. {hint(name, names)}")
    return with_rules(box, rules)


def with_rules(box: Box, table_rules: dict[str, dict[str, Any]]) -> Box:
    """Return a mission with these rules over its own, and the components that they bring."""
    mission, ruleset = box.mission, RULESETS[box.mission.edition]
    names = [*mission.rules, *table_rules]
    for _, cause in ruleset.misfits(names):
        raise MisfitError(cause)
    try:
        same = additions(names, ruleset.expansions) == additions(box.rules, ruleset.expansions)
        components = box.components if same else changed(ruleset.components(names), box.packs)
        known = Known(mission.grid, components, ruleset.rules, flags_set_by(mission.effects), bool(mission.train))
        checked = checked_rules(dict(sorted(table_rules.items())), known)
    except ValidationError as error:
        raise MisfitError(" ".join(f"{where[0]}: {cause}" for where, cause in faults_in(error))) from error
    except ValueError as error:
        raise MisfitError(str(error)) from error
    before = list(faults(mission, box.components))
    for fault in faults(mission.with_keys(rules=mission.rules | checked), components):
        if fault not in before:
            raise MisfitError(f"That does not fit {mission.title}. {fault[1]}")
    return box.with_keys(table_rules=checked, components=components)
