"""Teams of one size, made up in seating order. Without this rule everyone is on one team."""

from collections.abc import Sequence
from itertools import cycle

from pydantic import Field

from bot.content.mission import Box
from bot.content.model import Model
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.seating import starting_zones
from bot.engine.state import Figure

NAME = "teams"

_COUNT: Value[None, int] = Value("the number of teams")


class Teams(Model):
    """Each has a starting kit and Team Actions of its own, and a Starting Zone if the mission has several."""

    count: int = Field(2, ge=2, le=4)


def divided(survivors: Sequence[str], count: int) -> list[list[str]]:
    """Return the teams that Survivors make, when listed seat by seat."""
    teams: list[list[str]] = [[] for _ in range(count)]
    for place, name in enumerate(survivors):
        teams[place * count // len(survivors)].append(name)
    return teams


def teams(game: Game) -> list[list[str]]:
    """Return each team's Survivors, the dead included."""
    playing = [figure.id for figure in game.state.figures.values() if not figure.companion]
    return divided(playing, game.value(_COUNT, None, 1))


def team_of(game: Game, figure: Figure) -> int | None:
    """Return the index of a Survivor's team. A Companion is on their Leader's, or on none."""
    return next((index for index, team in enumerate(teams(game)) if (figure.leader or figure.id) in team), None)


def team_name(game: Game, index: int) -> str:
    return f"{game.name(teams(game)[index][0])}'s team"


def seating_fault(box: Box, seats: Sequence[Sequence[str]]) -> str | None:
    """Say why these players cannot make up the mission's teams. One person may play them all."""
    count, survivors = box.rules.get(NAME, {}).get("count", 1), [name for seat in seats for name in seat]
    if len(survivors) % count:
        return f"{len(survivors)} Survivors do not make {count} teams of one size. Add or remove some."
    groups = divided(survivors, count)
    if seats[1:] and not all(any(set(seat) <= set(team) for team in groups) for seat in seats):
        size = len(survivors) // count
        return f"Teams go by seating order, {size} Survivors each, and nobody can play for two. Share them out anew."
    return None


def rule_for(given: Teams) -> Rule:
    rule = Rule()
    rule.sets(_COUNT, given.count)

    @rule.replaces(starting_zones)
    def _apart(game: Game) -> dict[str, str]:
        return {name: zone for team, zone in zip(teams(game), cycle(game.mission.start)) for name in team}

    return rule
