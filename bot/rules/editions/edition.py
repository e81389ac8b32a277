"""What an edition is made of, and the rules that several share."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.content.model import Model
from bot.content.rulesets import Ruleset
from bot.engine.hooks import Rule
from bot.rules import early_zombies, objectives, stacked_decks, ultrared, zombie_deck
from bot.rules.cars import contents, driving, fleet, seats


class OptionalRule(NamedTuple):
    """A rule that a mission switches on under `rules:`, with the model of its parameters.

    `expansion` is the folder of the components that come with it, and `needs` another rule that it cannot do without.
    """

    parameters: type[BaseModel]
    build: Callable[[Any], Rule]
    expansion: str = ""
    needs: str = ""


class Edition(NamedTuple):
    """A name for people, and the rules. Their order is only the order in which actions are listed.

    A rule in `by_key` is in force only in missions that use one of its keys. A mission cannot use a key that the
    edition `lacks`. The table options that are `standard` hold in every game. `clashes` has the reason why two
    optional rules cannot go together.
    """

    name: str
    rules: list[Rule]
    by_key: Mapping[tuple[str, ...], Rule]
    optional: Mapping[str, OptionalRule]
    lacks: tuple[str, ...]
    standard: tuple[str, ...] = ()
    clashes: Mapping[tuple[str, str], str] = MappingProxyType({})

    def ruleset(self, key: str) -> Ruleset:
        expansions = {name: rule.expansion for name, rule in self.optional.items() if rule.expansion}
        needs = {name: rule.needs for name, rule in self.optional.items() if rule.needs}
        parameters = {name: rule.parameters for name, rule in self.optional.items()}
        return Ruleset(key, parameters, expansions, self.lacks, needs, self.clashes)


def plain(rule: Rule, expansion: str = "", needs: str = "") -> OptionalRule:
    return OptionalRule(Model, lambda _: rule, expansion, needs)


CARS = Rule(fleet.rule, seats.rule, driving.rule, contents.rule)
FOR_ANY = {
    "zombie-deck": OptionalRule(zombie_deck.ZombieDeck, zombie_deck.rule_for),
    "stacked-decks": OptionalRule(stacked_decks.Stacked, stacked_decks.rule_for),
    ultrared.NAME: plain(ultrared.rule),
    "early-zombies": plain(early_zombies.rule),
    "untouchable": OptionalRule(objectives.Landmark, objectives.untouchable),
}
