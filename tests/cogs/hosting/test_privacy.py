import json
import zlib

import pytest

from bot.chronicles import travel
from bot.chronicles.shelter import downtime
from bot.store import dumps
from tests import campaigns, posses
from tests.classic import classic, quiet
from tests.club import Member, labels
from tests.cogs.chronicles.conftest import Circle
from tests.cogs.hosting.scenes import POST, contents, elsewhere
from tests.tables import sit, trio

SECRET = "xyzzy"


@pytest.fixture
async def zed(club):
    """Takes Bob's place, under a name that nothing else in the file has."""
    club.bob = club.members[1] = club.newcomer("Zedekiah")
    return club.bob


async def erase(member):
    answer = await member.press(await member.press(await member.slash("privacy"), "Delete my data"), "Delete my data")
    assert "Your data has been deleted" in answer.text


def traces(file, member):
    """Search the tables, what is compressed in them, and the bytes on the disk."""
    cells = [(table, cell) for table, rows in contents(file).items() for row in rows for cell in row]
    cells = [(table, zlib.decompress(cell) if isinstance(cell, bytes) else cell) for table, cell in cells]
    cells += [(each.name, each.read_bytes()) for each in file.parent.glob(f"{file.name}*")]
    return {
        (place, mark) for place, cell in cells for mark in ("Zedekiah", SECRET, str(member.id)) if mark in str(cell)
    }


async def test_someone_who_never_played_is_told_that_nothing_is_stored(club):
    await club.ann.aloud("roll", dice="1d6")

    answer = await club.ann.slash("privacy")

    assert ("Nothing." in answer.text, labels(answer)) == (True, [])


async def test_it_shows_a_persons_own_data_and_nobody_elses(club, zed):
    await sit(club)
    await zed.slash("say", words=SECRET)
    await club.ann.slash("say", words="Mine")
    await zed.slash("saved add", name="Sword", dice="1d8")
    await zed.slash("reminders", time_zone="Berlin")

    answer = await zed.slash("privacy")

    assert "in 1 game, campaigns included, with 1 move and 1 text of yours" in answer.text
    data = json.loads(club.server.download(answer.message.attachments[0]))
    [game] = data["appearances"]
    assert (game["channel"], game["names"], game["words"]) == (club.channel.id, ["Zedekiah"], [SECRET])
    assert (data["saved_rolls"], data["settings"]["zone"]) == ({"Sword": "1d8"}, "Europe/Berlin")


async def test_a_player_goes_without_trace_and_the_others_play_on_and_rewind(club, zed, database_file):
    await sit(club, trio())
    await zed.slash("tutorial")
    await zed.slash("saved add", name=SECRET, dice="1d8")
    await zed.slash("plan", intent=SECRET)
    await zed.slash("say", words=f"{SECRET}!")
    await zed.slash("game pause")
    await zed.slash("game resume")
    await zed.slash("do", line="noise, end")
    await zed.slash("propose", survivor="elle", line="noise")
    await club.ann.slash("noise")
    await club.cat.slash("away", until="3 days", to=zed.actor)
    club.env.inject_error("*", "/channels/*/messages*", status=503, times=None)
    await zed.slash("away", until="3 days")
    assert traces(database_file, zed)

    await erase(zed)

    assert traces(database_file, zed) == set()
    assert "Nothing." in (await zed.slash("privacy")).text
    log = (await club.ann.slash("game log")).text
    assert ("Doug makes Noise" in log, "A former player has paused" in log, "(deleted)" in log) == (True, True, True)
    assert "Elle makes Noise" in (await club.ann.slash("noise", survivor="elle")).text
    turns = await club.ann.slash("game rewind")
    await club.ann.press(await club.ann.choose(turns, "Back to", turns.selects[0]["options"][-1]["label"]), "Rewind")
    assert "makes Noise" not in (await club.ann.slash("game log")).text


async def test_a_host_goes_from_a_campaign_and_its_sheets_stay(club, zed, database_file):
    club.ann, club.bob = zed, club.members[0]
    await campaigns.begin(club)
    await campaigns.win(club)
    sheets = [page.sheet for page in (await campaigns.campaign(club)).team.pages]
    assert "goes on without you" in (await zed.press(await zed.slash("privacy"), "Delete my data")).text

    await erase(zed)

    assert traces(database_file, zed) == set()
    assert [page.sheet for page in (await campaigns.campaign(club)).team.pages] == sheets
    assert "A former player opened the campaign" in (await club.bob.slash("campaign history")).text
    assert "A former player" in (await club.bob.slash("game status")).text
    assert "has begun" in (await club.bob.slash("campaign next")).text


async def test_a_player_goes_from_a_chronicle_and_others_words_stay(club, zed, database_file):
    circle = Circle(club)
    await circle.begin()
    await zed.slash("character say", text=SECRET)
    await circle.gm.slash("gm undo")
    await zed.slash("chronicle whisper", text=f"{SECRET}?")
    await zed.slash("character create", archetype="yuka", occupation=SECRET)
    await circle.gm.slash("gm whisper", to=zed.actor, text="For your ears")
    await circle.cat.slash("character say", text="Still here")

    await erase(zed)

    assert traces(database_file, zed) == set()
    assert "Still here" in (await circle.cat.slash("chronicle log")).text
    assert "For your ears" in (await circle.gm.slash("chronicle log", part="secrets")).text
    await circle.gm.slash("character hand", survivor="Reno", to=club.cat.actor)
    assert "is now played by Cat" in club.last.text


async def test_a_chronicle_whose_only_gm_goes_can_be_given_another(club, zed, database_file):
    await zed.slash("chronicle new")
    await club.cat.slash("character pick", archetype="yuka")

    await erase(zed)

    assert traces(database_file, zed) == set()
    await club.moderator().slash("chronicle gm", member=club.cat.actor)
    assert "Cat is now a GM" in club.last.text


async def test_what_they_played_alone_ends_on_every_server(club, zed, database_file):
    await zed.slash("game new")
    await zed.slash("game start")
    await Member(zed.actor, elsewhere(club)[0]).slash("campaign new")
    abroad = club.env.create_guild("Abroad")
    await Member(abroad.add_member(zed.actor.user), abroad.create_text_channel("there")).slash("chronicle new")
    assert (await zed.press(await zed.slash("privacy"), "Delete my data")).text.count("you are its only player") == 3

    await erase(zed)

    assert (traces(database_file, zed), campaigns.rows(database_file, "SELECT * FROM live")) == (set(), [])


async def test_a_name_that_is_also_a_word_of_the_game_spoils_nothing(club):
    club.bob = club.members[1] = club.newcomer("Doug")
    await sit(club, trio(triggers=[{"when": {"entered": "B1"}, "do": {"say": "Doug was here."}}]))
    await club.bob.slash("move", zone="B1")

    await erase(club.bob)

    log = (await club.ann.slash("game log")).text
    assert ("Doug moves" in log, "Doug was here." in log) == (True, True)


async def test_a_player_reads_no_secret_that_their_move_brought_the_gm_and_takes_none_away(club, zed):
    circle = Circle(club)
    await circle.begin()
    await zed.slash("character say", text=SECRET)
    async with club.server.bot.desk.chronicles.hold(club.caller(zed)) as sitting:
        downtime.spread(sitting.game, "The dam holds", true=False)
        travel.arrive(sitting.game, "uptown")
    told = (await circle.gm.slash("chronicle log", part="secrets")).text

    data = json.loads(club.server.download((await zed.slash("privacy")).message.attachments[0]))
    await erase(zed)

    assert data["appearances"][0]["words"] == [SECRET]
    assert "That Rumor is false" in told
    assert (await circle.gm.slash("chronicle log", part="secrets")).text == told
    assert (await circle.gm.slash("chronicle log")).text.count("(deleted)") == 1


async def test_all_that_a_gm_typed_goes(club, zed, database_file):
    await zed.slash("chronicle new")
    await club.cat.slash("character pick", archetype="yuka")
    await zed.slash("gm note", text=f"{SECRET} 1")
    await zed.slash("gm say", text=f"{SECRET} 2")
    await zed.slash("gm say", text=f"{SECRET} 3", name="A stranger")
    await zed.slash("gm scene", title="Dusk", text=f"{SECRET} 4")

    await erase(zed)

    assert traces(database_file, zed) == set()


async def test_a_new_nickname_that_only_others_have_used_is_never_stored(club, database_file):
    await sit(club)
    there = elsewhere(club)
    await there[1].slash("chronicle new")
    for member, archetype in zip(there[2:], ("reno", "yuka"), strict=True):
        await member.slash("character pick", archetype=archetype)
    club.env.backend.get_member(club.guild.id, club.bob.id).nick = "Zedekiah"

    await club.cat.slash("game seat", to=club.bob.actor)
    await club.ann.slash("game host", to=club.bob.actor)
    await there[1].slash("character hand", survivor="Yuka", to=club.bob.actor)
    await there[1].slash("gm whisper", to=club.bob.actor, text="Psst")
    await there[1].slash("chronicle gm", member=club.bob.actor)

    assert "is now a GM" in club.server.posts(there[0])[-1].text
    assert ((await club.table()).party.host, (await club.table()).party.hand(club.cat.id)) == (club.bob.id, [])
    assert "Zedekiah" not in {mark for _, mark in traces(database_file, club.bob)}


@pytest.mark.usefixtures("short_campaign")
@pytest.mark.parametrize("request_", ["proposal", "motion", "trade"])
async def test_a_request_of_theirs_that_discord_has_yet_to_take_goes(club, database_file, request_):
    zed = club.bob = club.members[1] = club.newcomer("*Zedekiah*")
    if request_ == "trade":
        await posses.resume(club, nora="Lee, Meg", jean="Carl")
    else:
        rivals = quiet(classic(seats=[["amy"], ["doug"], ["josh"]], rules=["teams", "competitive"], start=["A1", "F1"]))
        await sit(club, trio() if request_ == "proposal" else rivals)
    club.env.inject_error(*POST, status=503, times=None)
    match request_:
        case "proposal":
            await zed.slash("propose", survivor="elle", line="noise")
        case "motion":
            await zed.press(await zed.slash("game end"), "Ask")
        case "trade":
            await zed.slash("posse trade", give="lee", to="jean")
    assert campaigns.rows(database_file, f"SELECT 1 FROM outbox WHERE scene ->> 'kind' = '{request_}'")

    await erase(zed)

    assert traces(database_file, zed) == set()


async def test_a_stand_in_goes_from_games_that_they_had_no_seat_in(club, zed, database_file):
    await sit(club)
    ann = elsewhere(club)[1]
    await ann.slash("game new")
    await ann.slash("game start")
    await (gm := elsewhere(club, "attic")[1]).slash("chronicle new")
    await club.ann.slash("away", until="3 days", to=zed.actor)
    await gm.slash("gm say", text="Back soon")
    club.env.inject_error("*", "/channels/*/messages*", status=503, times=None)
    await ann.press(await ann.slash("game end"), "End the game")

    await erase(zed)

    assert traces(database_file, zed) == set()


async def test_a_lost_campaign_gets_a_host_who_can_replay_it(club, zed, database_file):
    club.ann, club.bob = zed, club.members[0]
    await campaigns.resume(club)
    await zed.slash("campaign next")
    await campaigns.happen(club, campaigns.dies("penny"))
    assert (await campaigns.campaign(club)).may_replay

    await erase(zed)

    assert traces(database_file, zed) == set()
    assert "has begun" in (await club.bob.slash("campaign next")).text


@pytest.mark.parametrize("is_host", [True, False])
async def test_a_campaign_with_the_real_box_goes_on_in_mid_mission(club, zed, database_file, is_host):
    host, holder = (zed, club.ann) if is_host else (club.ann, zed)
    await host.slash("campaign new", sheets_only=True, survivors="Karl, Ned")
    await host.slash("campaign hand", survivor="karl", to=holder.actor)

    await erase(zed)

    campaign = await campaigns.campaign(club)
    assert traces(database_file, zed) == set()
    assert {campaign.keeper(page).id for page in campaign.team.pages} == {campaign.host.id} == {club.ann.id}


async def test_someone_who_took_sheets_under_two_names_keeps_both_when_another_goes(club, zed):
    await campaigns.resume(club)
    club.env.backend.get_member(club.guild.id, club.cat.id).nick = "Kitty"
    await club.ann.slash("campaign hand", to=club.cat.actor, survivor="wayne")

    await erase(zed)

    team = (await campaigns.campaign(club)).team
    assert [team.page_of(name).holder.id for name in ("riley", "wayne")] == [club.cat.id] * 2


async def test_someone_who_once_had_a_seat_goes_from_a_game_that_was_dumped_and_loaded(club, database_file, tmp_path):
    zed = club.newcomer("Zedekiah")
    await sit(club)
    await club.bob.slash("game seat", to=zed.actor)
    await club.ann.slash("game seat", to=club.bob.actor, survivor="doug")
    dumps.dump(database_file, club.channel.id, file := tmp_path / "dump")
    dumps.load(file, database_file, club.guild.id, elsewhere(club)[0].id)

    await erase(zed)

    assert traces(database_file, zed) == set()
