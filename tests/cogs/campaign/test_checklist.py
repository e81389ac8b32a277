import asyncio

import pytest

from bot.rules.ko import KnockOut
from bot.rules.sheets import EarnCxp, Sheet, Sheets, mark
from bot.services.caller import RefusedError
from bot.services.campaigns.keeper import Shown
from bot.store.failures import StorageError
from bot.store.outbox import Outbox
from tests.campaigns import (
    SIX,
    Do,
    begin,
    bring_in,
    campaign,
    dies,
    file,
    happen,
    holding,
    refusal,
    resume,
    sheet,
    win,
)
from tests.club import labels, options

HELD = ["Chainsaw", "Machete", "Sawed-Off", "Sawed-Off"]


async def rolls(club, survivor):
    return (await campaign(club)).team.page_of(survivor).rolls


async def shown(club):
    now = await campaign(club)
    return Shown(now.id, now.post)


async def test_one_message_calls_only_those_with_something_to_do(club):
    await begin(club)

    await win(
        club,
        holding("karl", "chainsaw", "water"),
        holding("riley", "pistol", deck="starting"),
        holding("wayne", "katana"),
        KnockOut("wayne", "zombies"),
    )

    assert club.pings[-1] == [club.bob.id]
    assert "🎲 to roll: Chainsaw\n" in club.last.text
    assert (await campaign(club)).team.survivors == (await club.table()).party.taken
    assert "still waits for Bob" in (await club.cat.slash("campaign next")).text
    posted = len(club.posts)
    await club.bob.press(club.last, "Roll to keep")
    assert (len(club.posts), labels(club.posts[-2])) == (posted + 1, ["Start Digital Clues"])
    assert (club.pings[-1], "All set" in club.last.text) == ([club.ann.id], True)


async def test_a_card_rolls_its_keep_value_and_any_break_loses_it(club):
    await resume(club, **{name: {"to_roll": HELD} for name in SIX})

    await club.ann.press(club.last, "Finish for everyone")

    every = [roll for name in SIX for roll in await rolls(club, name)]
    assert [len(roll.dice) for roll in every] == [5, 2, 4, 4] * 6
    assert {1 in roll.dice for roll in every} == {True, False}
    for name in SIX:
        assert (await sheet(club, name)).kept == tuple(r.card for r in await rolls(club, name) if 1 not in r.dice)
    assert all(" ".join(map(str, roll.dice)).replace("1", "💥") in club.last.text for roll in every)


async def test_a_tap_rolls_ones_own_sheets_once(club):
    await resume(club, javier={"to_roll": HELD}, wayne={"to_roll": HELD}, karl={"to_roll": HELD})
    await club.ann.press(club.last, "Roll to keep")
    before = await campaign(club)

    assert "no Keep roll left" in (await club.ann.press(club.last, "Roll to keep")).text
    assert "You hold no sheet" in (await club.newcomer("Dan").press(club.last, "Roll to keep")).text
    assert "Only the host" in (await club.cat.press(club.last, "Finish")).text

    assert await campaign(club) == before
    assert [page.survivor for page in before.waited_for] == ["karl"]


async def test_a_crash_neither_loses_nor_repeats_a_roll(club, monkeypatch):
    await resume(club, karl={"to_roll": HELD})
    attempted, posted = [], len(club.posts)

    def crash(outbox, transaction, now, notice):
        attempted.append(now.team.page_of("karl").rolls)
        raise OSError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "announce", crash)
        with pytest.raises(StorageError, match="disk full"):
            await club.server.bot.desk.campaigns.checklist.roll(club.caller(club.bob), await shown(club))
    await club.restart()
    assert not any(roll.dice for roll in await rolls(club, "karl"))

    await club.server.bot.desk.campaigns.checklist.roll(club.caller(club.bob), await shown(club))
    assert "to roll" in club.last.text
    await club.restart()

    assert [await rolls(club, "karl")] == attempted
    assert ("to roll" in club.posts[-2].text, len(club.posts)) == (False, posted + 1)  # the host is told


async def test_clicks_that_race_roll_once_and_start_one_mission(club):
    await resume(club, karl={"to_roll": HELD}, riley={"to_roll": HELD})
    desk, at = club.server.bot.desk.campaigns, await shown(club)
    bob, cat = club.caller(club.bob), club.caller(club.cat)

    rolled = await asyncio.gather(*(desk.checklist.roll(who, at) for who in (bob, cat, bob)), return_exceptions=True)
    started = await asyncio.gather(*(desk.course.go_on(who, shown=at) for who in (bob, cat)), return_exceptions=True)

    assert [isinstance(each, RefusedError) for each in (*rolled, *started)] == [False, False, True, False, True]
    assert (await club.table()).id == 1
    for page in rolled[1].team.pages:
        assert set((await sheet(club, page.survivor)).kept) == set(page.sheet.kept)


async def test_a_repeated_delivery_changes_nothing(club):
    await resume(club)
    toggle, click = club.server.bot.desk.campaigns.checklist.toggle, club.caller(club.ann, interaction=7)
    await toggle(click, await shown(club), "ultrared")

    with pytest.raises(RefusedError, match="arrived twice"):
        await toggle(click, await shown(club), "ultrared")

    assert (await campaign(club)).options == ("ultrared",)


async def test_a_successor_inherits_only_the_achievements(club):
    await resume(club, karl={"cxp": 4, "skills": "Hoard", "kept": "Katana"}, dead=["Amy"])
    await club.ann.slash("campaign next")
    await happen(club, EarnCxp("riley", 1))
    await win(club, holding("karl", "katana"), Do(mark, "karl", "Contaminated"), dies("karl"))
    number = (await campaign(club)).team.page_of("karl").number
    assert not {"Amy", "Karl", "Riley", "Penny"} & set(options(club.last, "Who succeeds Karl"))
    assert "for Bob to decide" in await refusal(club.cat, club.last, "Who succeeds Karl", "Ned")

    await club.bob.pick(club.last, "Who succeeds Karl", "Ned")
    await club.bob.press(club.posts[-2], "Start")

    table = await club.table()
    assert table.party.owner("ned").name == "Bob"
    assert table.game.get(Sheets).of("ned") == Sheet(marks=("Contaminated",))
    assert (await campaign(club)).team.page_of("ned").number == number


async def test_with_nobody_left_to_recruit_the_team_goes_on_smaller(club):
    await resume(club)
    await bring_in(club.ann, file(1, dead=[*(await campaign(club)).box.playable[6:], "karl"]))

    await club.cat.press(club.last, "Start")

    assert sorted((await club.table()).party.taken) == sorted(set(SIX) - {"karl"})


@pytest.mark.parametrize(("volunteer", "without"), [(False, "karl"), (True, "riley")])
async def test_where_a_card_is_short_whoever_keeps_most_goes_without_unless_another_offers(club, volunteer, without):
    await resume(club, javier={"kept": "Katana"}, karl={"kept": "Katana, Machete"}, riley={"kept": "Katana"})
    assert "so Karl goes without Katana." in club.last.text
    assert "for Cat to decide" in await refusal(club.bob, club.last, "Go without", "Riley")

    if volunteer:
        await club.cat.pick(club.last, "Go without", "Riley")
    await club.cat.press(club.last, "Start")

    figures = (await club.table()).game.state.figures
    armed = {name for name in SIX if "katana" in [item.card for item in figures[name].inventory]}
    assert armed == {"javier", "karl", "riley"} - {without}


async def test_penny_stays_with_her_leader_until_the_players_choose_another(club):
    await resume(club, leader="Wayne")
    assert "Penny follows **Wayne**" in club.last.text

    await club.cat.pick(club.last, "Give Penny", "Riley")
    await club.cat.press(club.last, "Start")

    assert (await club.figure("penny")).leader == "riley"
    await win(club)
    assert "Penny follows **Riley**" in club.last.text


async def test_the_computer_does_its_part_and_lets_people_recruit_first(club):
    await resume(club, javier={"to_roll": HELD}, dead=["Karl", "Wayne"])

    await club.ann.slash("campaign hand", survivor="javier")
    await club.ann.slash("campaign hand", survivor="wayne")
    assert all(roll.dice for roll in await rolls(club, "javier"))
    await club.bob.pick(club.last, "Who succeeds Karl", "Amy")

    assert "**Doug** (Computer)" in club.posts[-2].text
    assert labels(club.posts[-2]) == ["Start Digital Clues"]


async def test_the_host_goes_on_with_defaults_for_the_absent(club):
    await resume(club, karl={"to_roll": HELD}, dead=["Riley"])
    stale, posted = await club.bob.slash("campaign status"), len(club.posts)

    await club.ann.slash("campaign next")

    closed = club.posts[posted - 1]
    assert ("to roll" in closed.text, "**Amy** (Cat)" in closed.text, labels(closed)) == (False, True, [])
    assert (await club.table()).party.owner("amy").name == "Cat"
    assert "moved on" in (await club.bob.press(stale, "Roll to keep")).text


async def test_the_status_is_a_working_copy_of_the_checklist(club):
    await resume(club, karl={"to_roll": HELD})

    copy = await club.bob.press(await club.bob.slash("campaign status"), "Roll to keep")

    assert labels(copy) == labels(club.posts[-2]) == ["Start Digital Clues"]


async def test_the_fullest_checklist_is_within_discords_limits(club):
    await resume(club, sheets_only=True)
    team = (await campaign(club)).box.playable[:12]
    marks = [f"{'*' * 30} {number}" for number in range(40)]
    full = {"cxp": 20, "kept": ["Wristbreaker"] * 12, "to_roll": ["Prototype Assault Shotgun"] * 12}
    sheets = [{"survivor": name, "achievements": marks, **full} for name in team]

    await bring_in(club.ann, file(5, sheets_only=True, sheets=sheets, achievements=marks, dead=team[:3]))

    assert "reward" in club.last.text
    assert len(club.last.text) <= 4001  # with the line break between its two texts
    assert len(club.last.parts) <= 40
    assert len((await club.ann.slash("campaign sheet", survivor=team[-1])).text) <= 4000
