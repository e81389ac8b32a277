"""The simulator runs one interaction at a time, so races are run against the services."""

import asyncio
from datetime import timedelta

import pytest

from bot.engine import play
from bot.engine.events import Covered
from bot.engine.verbs import Action
from bot.rules.editions import shipped
from bot.services.caller import RefusedError
from tests.positions import Position
from tests.tables import reminders, sit, state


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


async def test_two_players_who_begin_at_once_in_free_order_do_not_share_a_turn(club):
    await sit(club)
    table, turns = await club.table(), club.server.bot.desk.turns
    clicks = zip(club.members, ("elle", "doug", "josh"), strict=True)

    done = await race(
        *(turns.click(club.caller(who), table.id, table.revision, Action(name, "noise")) for who, name in clicks)
    )

    assert (done, len((await state(club)).turns)) == (1, 1)


async def test_lines_typed_at_once_are_all_played_one_after_another(club):
    await sit(club)
    planning = club.server.bot.desk.planning

    assert (
        await race(
            *(
                planning.do(club.caller(who), line)
                for who, line in zip(club.members, ("b1", "c1, end", "d1"), strict=True)
            )
        )
        == 3
    )
    await club.ann.slash("end-turn")

    assert [figure.zone for figure in (await state(club)).figures.values()] == ["B1", "C1", "D1"]


async def test_a_double_click_on_undo_takes_back_one_action(club):
    await sit(club)
    await club.ann.slash("do", line="noise x2")
    table, rewinding = await club.table(), club.server.bot.desk.rewinding

    assert await race(*(rewinding.undo(club.caller(club.ann, n), table.id, table.revision) for n in (1, 2))) == 1
    assert (await state(club)).turns[-1].spent == 1


@pytest.mark.parametrize("undo_first", [True, False])
async def test_of_an_undo_and_the_next_players_move_only_the_first_happens(club, undo_first):
    await sit(club)
    await club.ann.slash("do", line="b1, end")
    desk = club.server.bot.desk
    both = [
        desk.rewinding.undo(club.caller(club.ann)),
        desk.turns.order(club.caller(club.bob), lambda _: Action("doug", "noise")),
    ]

    assert await race(*both[:: 1 if undo_first else -1]) == 1
    assert [turn.survivor for turn in (await state(club)).turns] == ["elle" if undo_first else "doug"]


@pytest.mark.parametrize("player_first", [True, False])
async def test_a_turn_at_the_deadline_is_played_once_by_the_player_or_by_cover(club, player_first):
    await sit(club)
    await club.ann.slash("end-turn")
    await club.cat.slash("end-turn")
    table, desk, late = await club.table(), club.server.bot.desk, club.env.now() + timedelta(hours=36)
    click = desk.turns.click(club.caller(club.bob)._replace(at=late), table.id, table.revision, Action("doug", "noise"))
    cover = [desk.timekeeper.attend(club.channel.id, late) for _ in range(2)]

    if not player_first:
        await asyncio.gather(*cover)
    await race(click, *cover * player_first)

    covered = [each for each in await desk.tables.games.log.whole(table) if isinstance(each, Covered)]
    assert ((await state(club)).round, len(covered)) == ((1, 0) if player_first else (2, 1))


async def test_a_timer_that_is_looked_at_twice_reminds_once(club):
    await sit(club)
    due = club.env.now() + timedelta(hours=12)

    await asyncio.gather(*(club.server.bot.desk.timekeeper.attend(club.channel.id, due) for _ in range(3)))

    await club.ann.slash("game status")
    assert len(reminders(club)) == 1


async def test_a_proposal_that_is_accepted_twice_is_played_once(club):
    await sit(club)
    await club.ann.slash("propose", survivor="doug", line="noise")
    table, planning = await club.table(), club.server.bot.desk.planning

    assert await race(*(planning.accept(club.caller(club.bob, n), table.id, table.revision) for n in (1, 2))) == 1
    assert (await state(club)).turns[-1].spent == 1


async def test_a_line_that_is_delivered_twice_is_played_once(club):
    await sit(club)
    planning, caller = club.server.bot.desk.planning, club.caller(club.ann, 77)

    assert await race(planning.do(caller, "noise", said="Here!"), planning.do(caller, "noise", said="Here!")) == 1
