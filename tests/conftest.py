import gc

import pytest

from bot.campaign.story import stories
from bot.simulator.server import simulated
from tests.club import Club
from tests.posses import dry_gulch


def pytest_collection_finish():
    """Keep the collector from walking the imported modules again and again, which took a fifth of the run."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def database_file(tmp_path):
    return tmp_path / "test.sqlite3"


@pytest.fixture
async def club(database_file):
    async with simulated(database_file, ("Ann", "Bob", "Cat"), lambda: "club") as server:
        club = Club(server)
        yield club
        assert len(server.env.errors) == club.expected_errors, server.env.errors


@pytest.fixture
def short_campaign(monkeypatch):
    monkeypatch.setitem(stories(), "dry-gulch", dry_gulch())
