"""Companions who come along from a Posse, with a Leader or as the Convoy."""

import pytest

from bot.engine import play
from bot.rules.companions import followers
from bot.rules.editions import assemble
from bot.rules.posse.convoy import members
from bot.rules.reading import unread
from bot.rules.sheets import Sheet, Sheets
from bot.rules.spawning import active_spawns
from tests.frontier import lost_because, next_round, town
from tests.positions import box

ENGINEERS = ("jean", "leonard", "marilyn", "nikolas")


def posses(dead=(), **names):
    return Sheets({leader: Sheet(posse=tuple(posse.split())) for leader, posse in names.items()}, dead=dead)


def muster(team, sheets, **rule):
    """Return a game that is being set up, and may be asking who comes along."""
    scenario = assemble(box(edition="undead-or-alive", rules={"escorts": rule}))
    return play.start(scenario, [team], "test", sheets).game


def asked(game):
    questions = game.state.pause.open.values() if game.state.pause else ()
    return {question.survivor: [choice.value for choice in question.choices] for question in questions}


def answer(game, value):
    return play.apply(game, play.Answer(next(iter(game.state.pause.open)), value)).game


def led(game, leader):
    return [figure.id for figure in followers(game, game.state.figures[leader])]


def lent(game, leader):
    return [grant.skill for grant in game.state.figures[leader].learned if grant.source in game.state.figures]


def test_each_survivor_brings_one_of_their_own_posse_and_is_asked_only_if_there_is_a_choice():
    game = muster(["henry", "jeb", "nora"], posses(henry="may meg", jeb="carl"))
    assert asked(game) == {"henry": ["meg", "may"]}
    game = answer(game, "may")
    assert [led(game, name) for name in ("henry", "jeb", "nora")] == [["may"], ["carl"], []]


def test_extras_come_along_but_lend_nothing():
    game = answer(muster(["henry"], posses(henry="meg jean carl"), extras=True), "meg")
    assert asked(game) == {"henry": ["2", "1", "0"]}
    game = answer(game, "2")
    assert (led(game, "henry"), lent(game, "henry")) == (["meg", "jean", "carl"], ["fanning"])


def test_in_a_crew_only_an_engineer_must_bring_someone():
    game = muster(["henry", "jean"], posses(henry="may", jean="meg carl"), crew=True)
    assert asked(game) == {"henry": ["may", "nobody"], "jean": ["meg", "carl"]}


def test_a_crew_with_no_engineer_brings_one():
    game = muster(["henry", "jeb"], posses(henry="may", jeb="meg jean"), crew=True)
    assert led(answer(game, "nobody"), "jeb") == ["jean"]


def test_failing_that_a_stranger_drives():
    game = muster(["henry"], posses(ENGINEERS[1:], henry="may"), crew=True)
    assert led(game, "henry") == ["jean"]


def test_with_every_engineer_dead_the_train_never_leaves():
    assert "No Engineer" in muster(["henry"], posses(ENGINEERS), crew=True).state.ending.reason


def convoy(to="F2", fewest=0, rules=(), **keys):
    rules = {"escorts": "", "convoy": {"to": to, "fewest": fewest}, **dict.fromkeys(rules, "")}
    return town(rules=rules, sheets=posses(henry="meg may trixie"), **keys)


def where(position):
    return {figure.id: figure.zone for figure in members(position.game)}


def test_the_rest_of_the_posses_walk_a_zone_a_round_and_stop_at_the_end():
    position = convoy("C2")
    assert where(position) == {"may": "A2", "trixie": "A2"}
    assert [where(next_round(position))["may"] for _ in range(3)] == ["B2", "C2", "C2"]


@pytest.mark.parametrize(("fewest", "size"), [(1, 2), (5, 5)])
def test_strangers_make_up_the_number(fewest, size):
    assert len(where(convoy(fewest=fewest))) == size


def test_nobody_can_rally_them():
    assert "makes its own way to F2" in convoy().refusal("henry", "rally", "may")


def test_zombies_do_not_hold_them_up():
    position = convoy().teach("jeb", "vade-retro").put("A2", walker=5).do("jeb", "vade-retro", "A2")
    assert where(next_round(position))["may"] == "B2"


def test_losing_one_loses_a_mission_that_allows_no_casualties():
    position = convoy(rules=["travel-companions", "no-casualties"]).place(may="F2").put("F2", walker=1)
    assert "May" in lost_because(next_round(position))


def test_they_read_the_cards_that_they_see_and_survivors_do_not():
    position = convoy(cards={"Sign": {"zone": "E1", "text": "Hm."}}).place(jeb="E2")
    assert [len(unread(next_round(position).game)) for _ in range(4)] == [1, 1, 1, 0]


def test_they_wake_the_corpse_piles_of_a_building_that_they_enter():
    assert active_spawns(next_round(convoy("B1", corpse_piles=["C1"])).game) == ["C1"]
