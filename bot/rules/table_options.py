"""The optional rules that a table can switch on for any mission."""

from typing import NamedTuple

from bot.content.library import additions, load_components
from bot.content.mission import Box
from bot.rules.editions import EDITIONS


class TableOption(NamedTuple):
    """An optional rule with its parameters, and how it is offered. `needs` says why an edition may lack it."""

    title: str
    summary: str
    rule: str
    parameters: dict[str, object]
    needs: str = ""

    def is_on(self, box: Box) -> bool:
        return box.rules.get(self.rule) == self.parameters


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
    "zombivors": TableOption("Zombivors", "Whoever is killed rises again, tougher and slower", "zombivors", {}),
    "all-zombivors": TableOption(
        "Zombivors from the start", "Five Wounds each, but no fourth Action", "zombivors", {"from_the_start": True}
    ),
    "team-actions": TableOption(
        "Team Actions", "A free Move, shot or Charge for all, once a round", "team-actions", {}
    ),
}


def options_for(edition: str) -> dict[str, TableOption]:
    optional, standard = EDITIONS[edition].optional, EDITIONS[edition].standard
    return {key: option for key, option in TABLE_OPTIONS.items() if option.rule in optional and key not in standard}


def is_printed(box: Box, key: str) -> bool:
    """Whether an option is on because the mission itself has it."""
    return TABLE_OPTIONS[key].is_on(box) and TABLE_OPTIONS[key].rule not in box.table_rules


def toggled(box: Box, key: str) -> Box:
    """Switch an option on, or off if it is on. A rule that the mission itself has comes back as it was."""
    option = TABLE_OPTIONS[key]
    rules = {name: given for name, given in box.table_rules.items() if name != option.rule}
    if not option.is_on(box):
        rules[option.rule] = option.parameters
    changed = box.model_copy(update={"table_rules": dict(sorted(rules.items()))})
    expansions = EDITIONS[box.mission.edition].ruleset.expansions
    if option.rule not in expansions:
        return changed
    components = load_components(box.mission.edition, additions(changed.rules, expansions))
    return changed.model_copy(update={"components": components})
