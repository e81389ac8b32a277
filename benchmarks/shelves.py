"""The shipped missions, in the groups that are measured apart."""

from bot.engine.scenario import Scenario
from bot.rules.editions import EDITIONS, shipped


def shelves() -> dict[str, list[Scenario]]:
    groups: dict[str, list[Scenario]] = {}
    for scenario in shipped().values():
        edition, rules = scenario.box.mission.edition, scenario.box.rules
        name = "Fort Hendrix" if edition == "second" and "campaign-sheets" in rules else EDITIONS[edition].name
        groups.setdefault(name, []).append(scenario)
    return groups
