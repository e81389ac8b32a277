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


def typical() -> dict[str, Scenario]:
    """Return each group's mission of middling size."""
    by_size = {name: sorted(group, key=lambda each: len(each.board.zones)) for name, group in shelves().items()}
    return {name: group[len(group) // 2] for name, group in by_size.items()}
