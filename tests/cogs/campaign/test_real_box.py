import pytest

from bot.rules.sheets import Sheet
from tests.campaigns import bring_in, campaign, file, record, refusal, sheet, submit, we_won
from tests.club import labels, options


@pytest.fixture
async def table(club):
    await club.ann.slash("campaign new", sheets_only=True, survivors="Karl, ned; Amy")
    return club


async def test_a_mission_is_recorded_and_the_bot_does_the_rest(table):
    await record(table, "Karl", "red", cards="Chainsaw, water, 2 sawed-offs", achievements="Bitten x2")
    await record(table, "Ned", "orange", extra_cxp="4")
    await record(table, "Amy", "dead", achievements="Held the *gate*")
    await table.ann.pick(table.last, "Karl's reward", "A Bonus Action")
    await record(
        table, "Karl", "red", cards="Chainsaw, 2 sawed-offs", achievements="Bitten x2, -bitten", bonus_spent="1"
    )
    assert "1 Bonus Action (1 spent)" in table.last.text

    await we_won(table, achievements="Saved the dog")
    await table.ann.pick(table.last, "Ned's reward", "Hoard")
    assert "Hoard" not in options(table.last, "Ned's reward")
    await table.ann.pick(table.last, "Who succeeds Amy", "Wayne")
    await table.ann.press(table.last, "Finish")

    team = (await campaign(table)).team
    assert [len(roll.dice) for roll in team.page_of("karl").rolls] == [5, 4, 4]
    assert (await sheet(table, "karl"))._replace(kept=()) == Sheet(cxp=2, bonus=1, marks=("Bitten",))
    assert await sheet(table, "ned") == Sheet(cxp=5, skills=("hoard",), bonus=1)
    assert await sheet(table, "wayne") == Sheet(marks=("Held the *gate*",))
    assert (team.achievements, labels(table.last)) == (("Saved the dog",), ["Start Digital Clues"])
    assert r"Held the \*gate\*" in table.last.text
    assert await table.table() is None


async def test_the_form_comes_back_as_it_was_left_and_a_lower_level_takes_its_reward_back(table):
    await record(table, "Karl", "red", cards="katana, katana", achievements="Bitten")
    await table.ann.pick(table.last, "Karl's reward", "Hoard")
    await table.restart()

    form = await table.ann.pick(table.last, "Record", "Karl")
    assert [field["component"].get("value") for field in form.modal["components"][1:3]] == ["Katana ×2", "Bitten"]
    await submit(table.ann, form, reached=["orange"], cards="", achievements="")

    assert await sheet(table, "karl") == Sheet(cxp=1)


async def test_whoever_is_not_recorded_rolls_for_the_cards_they_started_with(club):
    await bring_in(club.ann, file(1, sheets_only=True, karl={"kept": "Katana"}))
    await club.ann.press(club.last, "Start")

    await we_won(club)

    assert "🎲 to roll: Katana" in club.last.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cards": "Katanna, Kukri"}, "Did you mean Katana? You wrote: Katanna, Kukri"),
        ({"extra_cxp": "two"}, "Extra CXP must be a whole number"),
        ({"bonus_spent": "1"}, "from 0 to 0"),
        ({"achievements": "-Bitten"}, "no 'Bitten' left to strike out"),
    ],
)
async def test_a_report_that_makes_no_sense_says_why(table, fields, cause):
    assert cause in (await record(table, "Karl", **fields)).text
    assert (await campaign(table)).earned == ()


async def test_a_player_records_the_sheet_that_they_have_taken(table):
    assert "for Ann to decide" in await refusal(table.bob, table.last, "Record", "Karl")
    assert "You hold no sheet" in await refusal(table.bob, table.last, "We lost", "Penny died")

    await table.bob.pick(table.last, "Take a sheet", "Karl")
    await record(table, "Karl", "red", by=table.bob)
    await we_won(table)

    assert table.pings[-1] == [table.bob.id]


async def test_a_form_is_refused_once_its_sheet_has_changed_hands(table):
    await table.bob.pick(table.last, "Take a sheet", "Karl")
    form = await table.bob.pick(table.last, "Record", "Karl")
    await table.ann.slash("campaign hand", survivor="Karl", to=table.cat.actor)
    before = await campaign(table)

    answer = await submit(table.bob, form, reached=["red"], cards="Katana")

    assert "for Cat to decide, who has Karl. You wrote: Katana" in answer.text
    assert await campaign(table) == before


async def test_a_loss_drops_what_was_recorded(table):
    await record(table, "Karl", "red")
    form = await table.ann.pick(table.last, "Record", "Ned")

    await table.ann.pick(table.last, "We lost", "The mission was lost")

    assert "moved on" in (await submit(table.ann, form, reached=["red"])).text
    assert (await sheet(table, "karl"), labels(table.last)) == (Sheet(), ["Replay Gathering the Braves"])


async def test_none_of_the_story_is_told_from_the_first_mission_to_the_last(table):
    await record(table, "Karl", achievements="contaminated")
    await table.ann.pick(table.last, "We lost", "Penny died")
    assert "is lost\nPenny died" in table.last.text
    while labels(table.last):
        await table.ann.press(table.last, labels(table.last)[-1])
        await record(table, "Ned", achievements="contaminated")
        await we_won(table, achievements="Lunchbox")

    now = await campaign(table)
    outline, history = now.story.outline, await table.ann.slash("campaign history")
    seen = "\n".join(screen.text for screen in (*table.posts, history))
    ours = [outline.prologue, outline.defeat, *outline.achievements.values()]
    ours += [*(each.recap for each in outline.episodes.values()), *(each.text for each in outline.epilogue)]
    assert [text for text in ours if text[:40] in seen] == []
    assert now.team.won[5:7] == ("the-headquarters", "area-romero")
    assert "the journey ends here for Ned." in table.last.text


async def test_only_the_host_records_a_loss_that_ends_an_ironman_campaign(club):
    await club.ann.slash("campaign new", sheets_only=True, ironman=True)
    await club.bob.pick(club.last, "Take a sheet", "Karl")

    assert "Only the host" in await refusal(club.bob, club.last, "We lost", "The mission")
    assert (await campaign(club)).status == "playing"


async def test_a_sheet_with_results_is_corrected_by_recording_it_again(table):
    await record(table, "Karl", "red")

    assert "Record Karl again" in (await table.ann.slash("campaign correct", part="CXP", to="1", survivor="karl")).text
    assert (await sheet(table, "karl")).cxp == 2


async def test_a_reward_is_no_record_and_costs_no_kept_card(table):
    await table.ann.slash("campaign correct", part="Equipment Kept", to="Katana", survivor="karl")
    await table.ann.slash("campaign correct", part="CXP", to="2", survivor="karl")
    await table.ann.pick(table.last, "Karl's reward", "Hoard")
    assert "Nothing is recorded yet for Karl" in table.last.text

    await we_won(table)
    assert (await campaign(table)).team.page_of("karl").to_roll == ["katana"]
