"""Every rule module can be added to a mission that was written without it."""

import pytest

from bot.autoplay.simulation import begin, random_policy
from bot.engine import play
from bot.rules.editions import EDITIONS, assemble, shipped
from bot.rules.table_options import MisfitError, with_typed_rules

MISSIONS = {"second": "detention", "undead-or-alive": "noon-express", "classic": "milk-run"}
NEEDS = {
    "rue-morgue": "skinners, ",
    "competitive": "teams, ",
    "steam-start": "steam-gauge, ",
    "last-call": "steam-gauge, ",
}
MODULES = [(edition, name) for edition in EDITIONS for name in EDITIONS[edition].optional]


def parameters(box, name):
    start, mission = box.mission.start[0], box.mission
    companion = next(iter(mission.companions), "")
    return {
        "zombie-deck": "cards: easy",
        "untouchable": "colour: green",
        "beacon": f"zone: {start}, noise: 2",
        "split-start": f"groups: {{{start}: Amy}}",
        "burning-zone": f"zone: {start}",
        "forced-doors": f"building: {min(mission.grid.rooms)}",
        "companion-cover": f"companion: {companion}",
        "backpack-attack": f"companion: {companion}",
        "clock": "hour: 5pm",
        "contagion": "mark: Bitten",
        "racket": f"zone: {start}",
        "barricade": f"opening: {mission.openings[0]}",
        "sanctuary": f"zones: {min(mission.grid.rooms)}",
        "convoy": f"to: {start}, fewest: 2",
    }.get(name, "")


@pytest.mark.parametrize(("edition", "name"), MODULES)
def test_it_plays_or_is_refused_for_a_flag_that_only_a_story_could_set(edition, name):
    box = shipped()[MISSIONS[edition]].box
    typed = f"{NEEDS.get(name, '')}{name}: {{{parameters(box, name)}}}"
    if name in ("locked-cars", "stuck-switches"):
        with pytest.raises(MisfitError, match="'until' is missing"):
            with_typed_rules(box, typed)
        return

    game, policy = begin(assemble(with_typed_rules(box, typed)), "seed"), random_policy(name)
    while not game.state.ending and game.state.round < 3:
        game = play.apply(game, policy(game)).game

    assert name in game.scenario.box.rules
