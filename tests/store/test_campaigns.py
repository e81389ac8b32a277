import pytest

from bot.engine.verbs import Action
from bot.rules.sheets import EarnCxp, Sheets, achieve, mark, unmark
from bot.store.campaigns import Campaigns
from tests.campaigns import Do, answer_defaults, campaign, dies, happen, holding, resume, rows, sheet, win


@pytest.fixture
async def playing(club):
    await resume(club, karl={"cxp": 2, "skills": "Hoard", "achievements": "Contaminated"}, javier={"bonus_actions": 2})
    await club.ann.slash("campaign next")
    await answer_defaults(club)
    return club


async def test_what_a_move_earns_is_in_the_tables_at_once_and_agrees_with_the_game(playing, database_file):
    await happen(playing, Do(mark, "riley", "Contaminated"), Do(unmark, "karl", "contaminated"), EarnCxp("karl", 3))
    await answer_defaults(playing)

    def javier_is_up(game):
        game.state.first_seat = game.state.figures["javier"].seat

    await happen(playing, Do(javier_is_up), Do(achieve, "Overwatch"))
    table = await playing.table()
    await playing.server.bot.desk.turns.click(
        playing.caller(playing.ann), table.id, table.revision, Action("javier", "bonus")
    )
    await playing.restart()

    assert (await campaign(playing)).now.sheets == (await playing.table()).game.get(Sheets)
    now = "SELECT survivor, cxp, bonus_actions, bonus_spent FROM sheets_now WHERE cxp + bonus_actions"
    assert rows(database_file, now) == [("javier", 0, 2, 1), ("karl", 5, 1, 0)]
    await win(playing)
    assert rows(database_file, now) == [("javier", 0, 2, 0), ("karl", 5, 1, 0)]


async def test_deleting_the_rows_after_a_revision_takes_back_what_they_earned(playing, database_file):
    await happen(playing, EarnCxp("karl", 1))
    table = await playing.table()
    await happen(playing, EarnCxp("karl", 1), dies("riley"))

    rows(database_file, f"DELETE FROM earnings WHERE game_id = {table.id} AND revision > {table.revision}")

    assert ((await sheet(playing, "karl")).cxp, (await campaign(playing)).now.dead) == (3, ())


async def test_a_win_is_written_in_tables_that_a_person_can_query(playing, database_file):
    await win(
        playing, Do(mark, "karl", "Contaminated"), Do(achieve, "Overwatch"), dies("riley"), holding("karl", "kukri")
    )

    karl = "JOIN sheets USING (campaign_id, sheet) WHERE survivor = 'karl'"
    assert rows(database_file, f"SELECT skill FROM campaign_skills {karl}") == [("hoard",)]
    assert rows(database_file, f"SELECT name, count FROM achievements {karl}") == [("Contaminated", 2)]
    assert rows(database_file, f"SELECT card, dice FROM keep_rolls {karl}") == [("kukri", "")]
    assert rows(database_file, "SELECT name FROM achievements WHERE sheet IS NULL") == [("Overwatch",)]
    assert rows(database_file, "SELECT survivor FROM dead") == [("riley",)]


async def test_the_winning_move_and_its_campaign_are_stored_together_or_not_at_all(playing, monkeypatch):
    before = await campaign(playing)

    def crash(*_):
        raise RuntimeError("a bug")

    monkeypatch.setattr(Campaigns, "write", crash)
    with pytest.raises(RuntimeError, match="a bug"):
        await win(playing, EarnCxp("karl", 1))

    assert ((await playing.table()).status, await campaign(playing)) == ("playing", before)


async def test_an_ordinary_move_does_not_touch_the_campaign(playing, monkeypatch):
    monkeypatch.delattr(Campaigns, "latest")
    monkeypatch.delattr(Campaigns, "earn")
    table = await playing.table()

    await playing.bob.slash("noise", survivor="karl")

    assert (await playing.table()).revision == table.revision + 1


async def test_the_seed_stays_out_of_the_outbox(club, database_file):
    await resume(club)

    await club.server.bot.desk.campaigns.holders.hand(club.caller(club.bob), None, None)

    [(scene,)] = rows(database_file, "SELECT scene FROM outbox")
    assert ((await campaign(club)).seed, '"seed":""' in scene) == ("club", True)
