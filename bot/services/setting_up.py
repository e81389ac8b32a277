"""A mission as a table wants to play it: its options, its rules and the size of its team."""

from collections.abc import Sequence
from functools import reduce

from bot.content.mission import Box
from bot.content.names import listed
from bot.engine.scenario import Scenario
from bot.rules.editions import EDITIONS, assemble
from bot.rules.table_options import (
    TABLE_OPTIONS,
    MisfitError,
    is_printed,
    options_for,
    toggled,
    with_rules,
    with_typed_rules,
)
from bot.services import lineup
from bot.services.caller import RefusedError, refusing


def set_up(
    scenario: Scenario,
    options: Sequence[str],
    survivors: int | None = None,
    hour: str | None = None,
    rules: str | None = None,
) -> Scenario:
    """Return a mission with these options and typed rules, for a team of at least so many, from this hour."""
    box, edition = scenario.box, EDITIONS[scenario.box.mission.edition]
    options = [key for key in options if key not in edition.standard]
    for key in options:
        require_option(box, key)
    if hour and "clock" not in edition.optional:
        raise RefusedError(f"{edition.name} has no Clock. Leave the hour out.")
    with refusing(MisfitError):
        box = reduce(toggled, [key for key in options if not TABLE_OPTIONS[key].is_on(box)], box)
        box = with_typed_rules(box, rules) if rules else box
        box = with_rules(box, box.table_rules | {"clock": {"hour": hour}}) if hour else box
    if survivors:
        if survivors > len(box.playable):
            raise RefusedError(f"{box.mission.title} has {len(box.playable)} Survivors to choose from. Ask for fewer.")
        if survivors % (count := lineup.team_count(box)):
            raise RefusedError(
                f"{survivors} Survivors do not make {count} teams of one size. Ask for a multiple of {count}."
            )
        box = box.model_copy(update={"table_size": survivors})
    return scenario if box is scenario.box else assemble(box)


def switched(box: Box, key: str, *, campaign: bool) -> Scenario:
    """Return a mission with a table option switched on or off."""
    require_option(box, key, campaign=campaign)
    if is_printed(box, key):
        raise RefusedError(f"{TABLE_OPTIONS[key].title} is part of this mission, and stays on.")
    with refusing(MisfitError):
        return assemble(toggled(box, key))


def require_option(box: Box, key: str, *, campaign: bool = False) -> None:
    if key not in (offered := options_for(box.mission.edition, campaign=campaign)):
        titles = listed((option.title for option in offered.values()), "or")
        why = f": {TABLE_OPTIONS[key].needs}" if key in TABLE_OPTIONS and TABLE_OPTIONS[key].needs else ""
        raise RefusedError(f"{EDITIONS[box.mission.edition].name} has no such table option{why}. Choose {titles}.")
