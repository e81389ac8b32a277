"""The teams and sheets with which the computer player has reached each mission of a campaign."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from bot.content.locator import ASSETS
from bot.rules.sheets import Sheets

FILE = ASSETS / "veterans.jsonl"


class Veterans(BaseModel, frozen=True):
    """A team as it begins a mission."""

    mission: str
    team: tuple[str, ...]
    sheets: Sheets


@cache
def veterans(mission: str, file: Path = FILE) -> list[Veterans]:
    """Return those on record for a mission. There are none outside a campaign, or for its first mission."""
    teams = map(Veterans.model_validate_json, file.read_text(encoding="utf-8").splitlines())
    return [team for team in teams if team.mission == mission]


def record(teams: Collection[Veterans], file: Path = FILE) -> None:
    """Replace what is on record for these teams' missions, and leave every other line as it is."""
    missions = {team.mission for team in teams}
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    lines = [line for line in lines if Veterans.model_validate_json(line).mission not in missions]
    lines += (team.model_dump_json() for team in teams)
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
