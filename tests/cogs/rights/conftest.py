from contextlib import closing

import pytest

from tests.cogs.rights.stage import Stage


@pytest.fixture
async def stage(club, database_file, short_campaign):
    with closing(Stage(club.server, database_file)) as stage:
        await stage.set(())
        yield stage
