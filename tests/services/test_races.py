"""The simulator runs one interaction at a time, so races are run against the services."""

import asyncio

import pytest

from bot.engine import play
from bot.engine.verbs import Action
from bot.rules.editions import shipped
from bot.services.caller import RefusedError
from tests.positions import Position


async def race(*requests):
    """Return how many of the requests went through. The others must have been refused."""
    results = await asyncio.gather(*requests, return_exceptions=True)
    assert all(isinstance(result, RefusedError) for result in results if isinstance(result, Exception))
    return sum(not isinstance(result, Exception) for result in results)


async def test_a_double_click_acts_once(club):
    await club.sit_down(Position(seats=[["elle"]]))
    table, turns = await club.table(), club.server.bot.desk.turns

    clicks = (turns.click(club.caller(club.ann, n), table.id, table.revision, Action("elle", "noise")) for n in (1, 2))

    assert await race(*clicks) == 1
    assert (await club.table()).game.state.turns[-1].spent == 1


async def test_of_two_players_acting_at_once_the_second_is_refused(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]).give("elle", "katana"))
    table, turns = await club.table(), club.server.bot.desk.turns

    done = await race(
        turns.click(club.caller(club.bob), table.id, table.revision, Action("elle", "discard", ("katana",))),
        turns.click(club.caller(club.ann), table.id, table.revision, Action("ned", "move", ("B1",))),
    )

    assert done == 1
    assert (await club.figure("ned")).zone == "A1"


async def test_two_players_answering_their_own_questions_at_once_both_count(club):
    position = Position(seats=[["amy", "doug"], ["elle", "josh"]]).place(elle="C1", josh="C1")
    await club.sit_down(position.put("A1", walker=1).put("C1", walker=1).end_round())
    table, turns = await club.table(), club.server.bot.desk.turns
    asked = zip(club.members, table.game.state.pause.open.items(), strict=False)

    answers = (
        turns.answer(club.caller(who), table.id, play.Answer(n, question.default)) for who, (n, question) in asked
    )

    assert await race(*answers) == 2
    assert (await club.table()).game.state.round == 2


async def test_an_interaction_delivered_twice_acts_once_even_across_a_restart(club):
    await club.sit_down(Position(seats=[["elle"]]))
    caller = club.caller(club.ann, interaction=77)
    await club.server.bot.desk.turns.order(caller, lambda _: Action("elle", "noise"))
    await club.restart()

    with pytest.raises(RefusedError, match="arrived twice"):
        await club.server.bot.desk.turns.order(caller, lambda _: Action("elle", "noise"))

    assert (await club.table()).game.state.turns[-1].spent == 1


async def test_two_lobbies_opened_at_once_make_one_game(club):
    lobby, mission = club.server.bot.desk.lobby, shipped()["closing-time"]

    assert await race(*(lobby.open(club.caller(member), mission) for member in club.members)) == 1


async def test_two_people_picking_one_survivor_at_once_leave_it_with_one(club):
    await club.ann.slash("game new")
    lobby = club.server.bot.desk.lobby

    assert await race(*(lobby.join(club.caller(member), "ned") for member in club.members)) == 1
    assert (await club.table()).party.taken == ["ned"]
