from unittest.mock import patch

import pytest

from bot.simulator.server import UNHURRIED
from bot.store.vault import Vault

OPERATOR_CHANNEL = 4242


@pytest.fixture
def vault(database_file):
    return Vault(database_file, database_file.parent / "backups")


@pytest.fixture
def hosting(request, vault):
    """A test that asks for the `operator` has backups too."""
    is_watched = "operator" in request.fixturenames
    return UNHURRIED._replace(vault=vault, operator_channel=OPERATOR_CHANNEL) if is_watched else UNHURRIED


@pytest.fixture
async def operator(club):
    with patch.object(club.env.backend, "snowflake", return_value=OPERATOR_CHANNEL):
        return club.guild.create_text_channel("operator")
