import pytest

from tests.cogs.chronicles.circle import Circle


@pytest.fixture
async def circle(club):
    circle = Circle(club)
    await circle.begin()
    return circle
