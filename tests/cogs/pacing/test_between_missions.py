from bot.pacing.paces import Pace, Pacing
from tests.campaigns import begin, campaign, dies, ending, happen, holding, win
from tests.club import labels
from tests.tables import in_hours, reminders, told


async def checklist(club, **options):
    """Bob has a Keep roll to make, and Cat a successor to choose."""
    await begin(club, **options)
    await win(club, holding("karl", "katana"), dies("riley"))


async def test_the_checklist_shows_its_defaults_reminds_and_takes_them_at_the_deadline(club):
    await checklist(club)
    assert f"-# Default, {in_hours(club, 36)}: the cards are rolled for and Amy succeeds Riley." in club.last.text
    await club.bob.press(club.last, "Roll to keep")
    await club.wait(12)
    assert club.pings[-1] == [club.cat.id]
    await club.restart()

    await club.wait(24)

    assert ((await campaign(club)).team.page_of("amy").holder.name, club.pings[-1]) == ("Cat", [club.ann.id])
    assert f"Default, {in_hours(club, 36)}: Digital Clues starts." in (await club.bob.slash("campaign status")).text
    await club.wait(36)
    assert ((await club.table()).scenario.box.id, (await club.table()).status) == ("digital-clues", "playing")
    assert club.pings[-1]


async def test_a_campaign_that_nobody_comes_back_to_pauses_and_starts_nothing(club):
    await checklist(club)
    for _ in range(10):
        await club.wait(36)
    assert ((await campaign(club)).status, labels(club.last)) == ("between", ["Resume"])

    await club.bob.press(club.last, "Resume")

    assert (labels(club.last), club.pings[-1]) == (["Start Digital Clues"], [club.ann.id])


async def test_a_lost_mission_is_never_replayed_unasked(club):
    await begin(club)
    await happen(club, ending(won=False))
    await club.bob.slash("campaign hand", to=club.cat.actor, survivor="karl")

    await club.wait(36)

    assert ((await club.table()).status, labels(club.last)) == ("lost", ["Resume"])


async def test_relaxed_takes_no_default(club):
    await checklist(club, pace="relaxed")
    for _ in range(5):
        await club.wait(48)

    assert (len((await campaign(club)).waited_for), len(reminders(club))) == (2, 3)


async def test_downtime_extends_the_checklists_deadline(club):
    await checklist(club)

    await club.wait(100, running=False)

    assert (len((await campaign(club)).waited_for), len(reminders(club))) == (2, 1)
    await club.wait(35.9)
    assert len((await campaign(club)).waited_for) == 2
    await club.wait(0.2)
    assert (await campaign(club)).waited_for == []


async def test_the_pace_and_an_absence_last_from_one_mission_to_the_next(club):
    await begin(club, compact=True)
    await club.ann.slash("game pace", pace="relaxed")
    await club.bob.slash("away", until="3 weeks", to=club.cat.actor)
    await win(club, holding("karl", "katana"))
    await club.wait(0.01)
    assert (await campaign(club)).waited_for == []

    await club.cat.slash("campaign next")

    table = await club.table()
    assert (table.pacing, table.party.minder("karl").name) == (Pacing(Pace.RELAXED, compact=True), "Cat")
    assert (await campaign(club)).team.page_of("karl").holder.name == "Bob"


async def test_pace_pause_and_host_are_the_campaigns_between_missions(club):
    await checklist(club)
    await club.ann.slash("game host", to=club.cat.actor)
    assert "Only the host, Cat" in (await club.ann.slash("game pace", pace="live")).text
    await club.bob.slash("game pause")
    await club.wait(100)
    assert (reminders(club), "Resume" in labels(club.last)) == ([], True)

    await club.ann.slash("game resume")
    assert (club.pings[-1], in_hours(club, 36) in club.last.text) == ([club.bob.id, club.cat.id], True)
    await club.cat.slash("game pace", pace="live")
    await club.wait(100)
    assert (reminders(club), "between missions" in (await club.bob.slash("games")).text) == ([], True)


async def test_a_host_who_has_left_the_server_holds_no_checklist_up(club):
    await begin(club)
    await win(club, holding("javier", "katana"))
    club.guild.remove_member(club.ann.actor)

    status = await club.bob.slash("campaign status")

    assert ("Start Digital Clues" in labels(status), (await campaign(club)).host.name) == (True, "Bob")
    assert "Ann has left the server" in told(club)


async def test_a_seat_handed_on_during_a_mission_takes_its_sheet_along(club):
    await begin(club)

    await club.bob.slash("game seat", to=club.newcomer("Dan").actor, survivor="karl")

    assert (await campaign(club)).team.page_of("karl").holder.name == "Dan"


async def test_sheets_kept_for_a_real_table_have_no_clock(club):
    await club.ann.slash("campaign new", sheets_only=True)
    posted = len(club.posts)

    await club.wait(1000)

    assert len(club.posts) == posted


async def test_while_the_host_is_away_the_others_are_asked_to_start(club):
    await begin(club)
    await club.ann.slash("away", until="30 days")
    await win(club)

    await club.wait(0.01)

    assert (club.pings[-1], "All set" in club.last.text) == ([club.bob.id, club.cat.id], True)
    await club.wait(12)
    assert "start the next mission" in club.last.text
