"""The optional rules that a table can switch on for any mission."""

from typing import NamedTuple

from bot.content.mission import Box
from bot.rules.editions import EDITIONS


class TableOption(NamedTuple):
    """An optional rule with its parameters, and how it is offered."""

    title: str
    summary: str
    rule: str
    parameters: dict[str, object]

    def is_on(self, box: Box) -> bool:
        return box.rules.get(self.rule) == self.parameters


TABLE_OPTIONS = {
    "easier": TableOption(
        "Easier zombies", "Only the gentler half of the zombie cards", "zombie-deck", {"cards": "easy"}
    ),
    "harder": TableOption(
        "Harder zombies", "Only the fiercer half of the zombie cards", "zombie-deck", {"cards": "hard"}
    ),
    "dark-zones": TableOption("Dark Zones", "Shots into dark rooms need a 6 or a Flashlight", "dark-zones", {}),
    "abomination-fest": TableOption("Abomination Fest", "Up to four at once", "abomination-fest", {"most": 4}),
    "ultrared": TableOption("Ultrared", "Skills keep coming after Red", "ultrared", {}),
}


def options_for(edition: str) -> dict[str, TableOption]:
    optional, standard = EDITIONS[edition].optional, EDITIONS[edition].standard
    return {key: option for key, option in TABLE_OPTIONS.items() if option.rule in optional and key not in standard}


def toggled(box: Box, key: str) -> Box:
    """Switch an option on, or off if it is on. A rule that the mission itself has comes back as it was."""
    option = TABLE_OPTIONS[key]
    rules = {name: given for name, given in box.table_rules.items() if name != option.rule}
    if not option.is_on(box):
        rules[option.rule] = option.parameters
    return box.model_copy(update={"table_rules": dict(sorted(rules.items()))})
