import pytest

from bot.render.wording import percent


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "1%"), (0.75, "75%"), (0.999, "99%"), (1, "100%")])
def test_a_chance_never_rounds_to_certainty(chance, shown):
    assert percent(chance) == shown
