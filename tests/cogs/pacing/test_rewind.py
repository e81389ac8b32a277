import pytest

from bot.rules.sheets import EarnCxp
from tests import campaigns
from tests.campaigns import begin, ending, happen, rows
from tests.club import labels, options
from tests.tables import end_round, sit, state, told, town, trio


async def rewind(member, label, **given):
    confirm = await member.choose(await member.slash("game rewind", **given), "Back to", label)
    return await member.press(confirm, "Rewind")


async def test_the_host_rewinds_to_a_turn_or_a_round_and_the_channel_is_told(club):
    await sit(club)
    await end_round(club)
    await club.cat.slash("do", line="b1, end")
    await club.bob.slash("do", line="c1")
    assert "Only the host" in (await club.bob.slash("game rewind")).text
    assert options(await club.ann.slash("game rewind"), "Back to") == {
        "Just before Doug's turn in round 2": "Takes back 1 turn",
        "The start of round 2": "Takes back 2 turns",
        "Just before Josh's turn in round 1": "Takes back 3 turns",
        "Just before Doug's turn in round 1": "Takes back 4 turns",
        "The start of round 1": "Takes back 5 turns",
    }

    await rewind(club.ann, "Just before Doug's turn in round 2")

    assert [figure.zone for figure in (await state(club)).figures.values()] == ["A1", "A1", "B1"]
    assert "⏪ Ann rewound the game to just before Doug's turn in round 2." in club.last.text
    assert (club.pings[-1], len(club.last.message.attachments)) == ([club.bob.id], 1)
    await rewind(club.ann, "The start of round 1", round=1)
    log = (await club.bob.slash("game log")).text
    assert ((await state(club)).round, log.count("⏪"), "moves" in log) == (1, 2, False)


async def test_what_was_revealed_is_shuffled_back_and_rolled_afresh(club):
    await sit(club, town().place(elle="A1"))
    before = await state(club)
    await club.ann.slash("search")

    await rewind(club.ann, "The start")

    after = await state(club)
    assert (after.public(), after.chance.seed) == (before.public(), "club")
    for deck in ("equipment", "zombies"):
        assert after.decks[deck].pile != before.decks[deck].pile


async def test_cards_that_a_mission_put_on_top_stay_there(club):
    await sit(club, town(rules={"stacked-decks": {"equipment": ["Katana", "Shotgun"]}}).place(elle="A1", doug="A1"))
    await club.ann.slash("do", line="search, end")
    await club.bob.slash("search")

    await rewind(club.ann, "Just before Doug")

    assert "**Shotgun**" in (await club.bob.slash("search")).text


async def test_a_rewind_keeps_the_seats_and_the_pace_of_today_and_drops_queued_lines(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="b1, end")
    await club.cat.slash("game leave")
    await club.ann.slash("game pace", pace="live")

    await rewind(club.ann, "The start")

    assert f"{club.ann.mention} is up, with **Elle** and **Josh**" in club.last.text
    assert (await club.table()).plans.queued == ()


async def test_a_confirmation_is_void_once_someone_has_played(club):
    await sit(club)
    await club.ann.slash("end-turn")
    confirm = await club.ann.choose(await club.ann.slash("game rewind"), "Back to", "The start")
    await club.bob.slash("noise")

    assert "Someone has played since" in (await club.ann.press(confirm, "Rewind")).text
    assert (await club.figure("elle")).acted


async def test_a_long_game_is_offered_by_round(club):
    await sit(club)
    assert "No turn has been taken" in (await club.ann.slash("game rewind")).text
    for _ in range(9):
        await end_round(club)

    latest = await club.ann.slash("game rewind")

    assert (len(options(latest, "Back to")), "give `/game rewind` its round" in latest.text) == (25, True)
    assert len(options(await club.ann.slash("game rewind", round=2), "Back to")) == 6


async def lose(club):
    await sit(club, trio().place(doug="F1", josh="F1").put("A1", walker=3))
    await club.bob.slash("end-turn")
    await club.cat.slash("end-turn")
    assert "/game rewind" in (await club.ann.press(await club.ann.slash("end-turn"), "Do it anyway")).text


async def test_a_loss_can_be_rewound_and_is_then_no_part_of_the_record(club):
    await lose(club)

    await rewind(club.ann, "Just before Elle")

    assert ((await club.table()).status, labels(club.last)[0]) == ("playing", "Take turn")
    history = await club.server.bot.desk.tables.games.log.history((await club.table()).id)
    assert (history.frames, "Mission lost" in (await club.bob.slash("game log")).text) == ([], False)


async def test_snapshots_go_a_week_after_a_loss(club, database_file):
    await lose(club)
    await club.wait(24 * 7 - 1)
    assert "Back to" in str((await club.ann.slash("game rewind")).selects)

    await club.wait(2)

    assert "too long ago" in (await club.ann.slash("game rewind")).text
    assert rows(database_file, "SELECT * FROM snapshots UNION ALL SELECT *, 0, 0, 0 FROM timers") == []


async def test_a_win_stands(club, database_file):
    await sit(club, trio(win={"gathered": "B1"}).place(doug="B1", josh="B1"))
    await club.ann.slash("move", zone="B1")
    await club.wait(0.01)

    assert "That game was won" in (await club.ann.slash("game rewind")).text
    assert rows(database_file, "SELECT * FROM snapshots") == []


async def cxp(club):
    return [(await campaigns.sheet(club, name)).cxp for name in ("karl", "riley")]


async def earn_in_two_turns(club, **options):
    await begin(club, **options)
    await club.bob.slash("end-turn", survivor="karl")
    await happen(club, EarnCxp("karl", 1))
    await club.cat.slash("end-turn", survivor="riley")
    await happen(club, EarnCxp("riley", 1))
    assert await cxp(club) == [1, 1]


async def test_a_rewind_takes_back_what_the_sheets_earned_since_and_no_more(club, database_file):
    await earn_in_two_turns(club)

    await rewind(club.ann, "Just before Riley")

    assert await cxp(club) == [1, 0]
    await campaigns.win(club)
    assert rows(database_file, "SELECT survivor FROM sheets WHERE cxp") == [("karl",)]


async def test_undo_gives_a_bonus_action_back_on_the_sheet(club):
    await campaigns.resume(club, karl={"cxp": 2, "bonus_actions": 1})
    await club.ann.slash("campaign next")
    await campaigns.answer_defaults(club)
    await club.bob.slash("do", line="bonus")
    assert (await campaigns.sheet(club, "karl")).spent == 1

    await club.bob.slash("undo")

    assert (await campaigns.sheet(club, "karl")).spent == 0


@pytest.mark.parametrize("loss", [ending(won=False), campaigns.dies("penny")], ids=["the mission", "the campaign"])
async def test_a_campaign_takes_its_lost_mission_up_again(club, loss):
    await earn_in_two_turns(club)
    await happen(club, loss)
    offer = club.last

    await rewind(club.ann, "Just before Riley")

    assert ((await campaigns.campaign(club)).status, await cxp(club)) == ("playing", [1, 0])
    assert ("Replay" in str(labels(offer)), "Replay" in str([labels(post) for post in club.posts])) == (True, False)
    await campaigns.win(club)
    assert "was rewound" in (await club.ann.slash("campaign history")).text


async def test_no_rewind_after_a_loss_in_ironman_or_once_the_sheets_have_changed_hands(club):
    await earn_in_two_turns(club)
    await happen(club, ending(won=False))
    await club.bob.slash("campaign hand", to=club.cat.actor)
    assert "has moved on" in (await club.ann.slash("game rewind")).text
    await club.ann.press(await club.ann.slash("campaign end"), "End")

    await earn_in_two_turns(club, ironman=True)
    await happen(club, ending(won=False))
    assert "stays lost" in (await club.ann.slash("game rewind")).text


async def exported(club):
    [file] = (await club.cat.slash("game export")).message.attachments
    return club.server.download(file).decode()


async def test_an_export_has_all_that_was_done_and_hides_the_rest_until_the_end(club):
    cards = {"Diary": {"zone": "F2", "text": "The butler did it."}}
    await sit(club, town(cards=cards, title="../@everyone `x`").stack("equipment", "katana", "chainsaw"))
    await club.ann.slash("do", line="b2")
    await club.ann.slash("undo")
    await club.ann.slash("do", line="a1, search")
    await club.ann.slash("fix health", survivor="doug", health=1)
    await club.bob.slash("queue", line="c2, end")
    secrets = ("Chainsaw", "butler", "`test`")

    live = await exported(club)

    assert "UTC, Ann, taken back later*\n\n👣 Elle moves: A2 → B2" in live
    assert all(words in live for words in ("- Bob: Doug", "**Katana**", "🔧 Ann set Doug's Health from 3 to 1."))
    assert not any(secret in live for secret in secrets)
    await club.ann.press(await club.ann.slash("game end"), "End the game")
    over = await exported(club)
    assert all(secret in over for secret in secrets)
    assert (await club.cat.slash("game export")).message.attachments[0].filename == "everyone-x.md"
    assert "@everyone" not in told(club)


async def test_a_lost_game_keeps_its_story_out_of_an_export_since_it_can_be_rewound(club):
    await sit(club, trio(cards={"Diary": {"zone": "F1", "text": "The butler did it."}}))
    await happen(club, ending(won=False))

    assert "butler" not in await exported(club)


async def test_a_rewind_to_the_turn_of_someone_who_is_away_is_covered_again(club):
    await sit(club)
    await club.cat.slash("away", until="30 days")
    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")

    await rewind(club.ann, "Just before Josh")

    assert ((await state(club)).round, told(club).count("covers for Cat.")) == (2, 2)


async def test_after_a_loss_it_is_the_campaigns_host_of_today_who_rewinds(club):
    await earn_in_two_turns(club)
    await happen(club, ending(won=False))
    await club.ann.slash("game host", to=club.bob.actor)
    assert "Only the host, Bob" in (await club.ann.slash("game rewind")).text

    await rewind(club.bob, "The start")

    await club.restart()
    assert (await club.table()).party.host == (await campaigns.campaign(club)).host.id == club.bob.id
