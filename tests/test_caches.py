"""One process runs for years, so no cache may grow with what people play or type."""

import gc
import tracemalloc
from itertools import combinations, islice
from weakref import ref

import pytest

from bot.autoplay.player import choose
from bot.autoplay.simulation import begin
from bot.content.names import slug
from bot.engine import play
from bot.render.picture.board import draw_board
from bot.render.preview import preview
from bot.rules.editions import RULESETS, assemble, shipped


@pytest.mark.parametrize("mission", ["closing-time", "noon-express", "last-flight-out"])
def test_thinking_about_a_mission_and_drawing_it_do_not_keep_it_in_memory(mission):
    scenario = assemble(shipped()[mission].box)
    game = begin(scenario, "test")
    for _ in range(30):
        game = play.apply(game, choose(game)).game
    draw_board(preview(scenario))
    watched = ref(scenario)

    del game, scenario
    gc.collect()

    assert watched() is None


def test_the_components_of_a_mix_of_expansions_are_not_kept_for_good():
    classic = RULESETS["classic"]
    first, *others = islice(combinations(classic.expansions, 7), 20)
    watched = ref(classic.components(first))

    for rules in others:
        classic.components(rules)

    assert watched() is None


def test_long_text_typed_for_a_name_is_not_kept():
    tracemalloc.start()
    for number in range(50):
        slug(f"{number} {'x' * 4000}")
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert kept < 50_000
