import gc

import pytest

from bot.campaign.story import stories
from bot.simulator.server import UNHURRIED, simulated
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
def hosting():
    return UNHURRIED


@pytest.fixture
async def club(database_file, hosting, caplog):
    async with simulated(database_file, ("Ann", "Bob", "Cat"), lambda: "club", hosting) as server:
        club = Club(server)
        yield club
        # The bot works round some bugs, which then show only in its log.
        logged = [each.exc_info[1] for each in caplog.get_records("call") if each.exc_info]
        errors = {getattr(error, "original", error) for error in (*server.env.errors, *logged)}
        assert len(errors) == club.expected_errors, errors


@pytest.fixture
def short_campaign(monkeypatch):
    monkeypatch.setitem(stories(), "dry-gulch", dry_gulch())
