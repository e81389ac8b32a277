"""What a competitive game keeps from a rival, and what no rival can do alone."""

from bot.pacing.paces import Pace
from tests.classic import classic, quiet
from tests.club import options
from tests.tables import sit, state, told

# Ann and Bob are one team, and Cat the other.
SEATS = [["amy"], ["doug"], ["josh", "ned"]]


def duel(seats=SEATS, **keys):
    return quiet(classic(seats=seats, rules=["teams", "competitive"], start=["A1", "F1"], **keys))


async def zone(club, survivor):
    return (await club.figure(survivor)).zone


async def test_turns_go_in_order_at_any_pace_and_the_first_player_cannot_stall_them(club):
    await sit(club, duel(), Pace.RELAXED)
    assert "Daily: printed turn order" in (await club.ann.slash("game pace", pace="daily")).text
    assert "It is the turn of Amy" in (await club.cat.slash("move", zone="e1", survivor="ned")).text
    for member, line in ((club.ann, "end"), (club.bob, "end"), (club.cat, "josh end; ned end")):
        await member.slash("do", line=line)

    await club.wait(36)  # Bob is First Player now, so nobody has been able to play this round

    assert "covers for Bob" in told(club)
    assert (club.pings[-1], (await club.table()).wait.paused) == ([club.cat.id], "")


async def test_an_undo_and_a_rewind_wait_for_a_rival_to_agree(club):
    await sit(club, duel())
    panel = await club.ann.press(await club.ann.slash("move", zone="b1"), "Ask to undo")
    asked = club.last
    assert ("Waiting for Cat" in panel.text, club.pings[-1]) == (True, [club.cat.id])
    for teammate in (club.ann, club.bob):
        assert "That is for Cat to agree to" in (await teammate.press(asked, "Agree")).text
    assert await zone(club, "amy") == "B1"
    await club.cat.press(asked, "Agree")
    assert await zone(club, "amy") == "A1"

    await club.ann.slash("move", zone="c1")
    confirm = await club.cat.choose(await club.cat.slash("game rewind"), "Back to", "The start")
    await club.cat.press(confirm, "Ask to rewind")
    assert await zone(club, "amy") == "C1"
    await club.restart()
    await club.bob.press(club.last, "Agree")

    assert "With Bob agreeing, Cat rewound the game to the start of round 1" in club.last.text
    assert (await zone(club, "amy"), (await state(club)).free_order) == ("A1", False)


async def test_with_three_teams_each_of_the_others_must_agree(club):
    await sit(club, classic(seats=[["amy"], ["doug"], ["josh"]], rules={"teams": {"count": 3}, "competitive": {}}))
    await club.bob.slash("fix add", zombie="walker", to="f1")
    asked = club.last

    assert "Waiting for Cat to" in (await club.ann.press(asked, "Agree")).text
    assert (await state(club)).zombies == {}
    await club.cat.press(asked, "Agree")
    assert (await state(club)).zombies == {"F1": {"walker": 1}}


async def test_a_fix_can_be_refused_lapses_with_play_and_is_a_neutral_moderators_alone(club):
    await sit(club, duel())

    async def ask():
        assert "rivals have been asked" in (await club.ann.slash("fix move", figure="doug", to="c1")).text
        return club.last

    refused = await ask()
    await club.cat.press(refused, "Refuse")
    outdated = await ask()
    await club.ann.slash("noise")
    for request in (refused, outdated):
        assert "settled or replaced" in (await club.cat.press(request, "Agree")).text
    assert await zone(club, "doug") == "A1"
    await club.cat.press(await ask(), "Agree")
    assert await zone(club, "doug") == "C1"

    assert "Only the host" in (await club.newcomer("Dee").slash("fix move", figure="doug", to="d1")).text
    await club.moderator().slash("fix move", figure="doug", to="d1")
    assert await zone(club, "doug") == "D1"


async def ask_to_end(club, member):
    assert "rivals have been asked" in (await member.press(await member.slash("game end"), "Ask to end")).text
    assert (await club.table()).live
    return club.last


async def test_the_host_cannot_end_the_game_until_a_rival_agrees(club):
    await sit(club, duel())
    await club.cat.press(await ask_to_end(club, club.ann), "Refuse")
    asked = await ask_to_end(club, club.ann)
    assert "That is for Cat to agree to" in (await club.bob.press(asked, "Agree")).text
    await club.restart()

    assert "This game is over" in (await club.cat.press(asked, "Agree")).text

    assert (await club.table()).status == "ended"
    assert "With Cat agreeing, Ann has ended the game" in told(club)


async def test_a_moderator_ends_the_game_alone_only_if_they_are_not_playing(club):
    await sit(club, duel())
    playing, neutral = club.moderator("Mo"), club.moderator("Max")
    await club.cat.slash("game seat", to=playing.actor)
    await ask_to_end(club, playing)

    await neutral.press(await neutral.slash("game end"), "End the game")

    assert (await club.table()).status == "ended"


async def test_the_computer_has_no_say_in_ending_a_game(club):
    await sit(club, duel())
    await club.cat.slash("game leave")

    await club.ann.press(await club.ann.slash("game end"), "End the game")

    assert (await club.table()).status == "ended"


async def test_a_game_against_the_computer_makes_room_once_its_people_have_left_the_server(club):
    await sit(club, duel())
    await club.cat.slash("game leave")
    for member in (club.ann, club.bob):
        club.guild.remove_member(member.actor)

    assert "You are hosting" in (await club.cat.slash("game new")).text


async def test_plans_proposals_and_queued_lines_stay_within_the_team(club):
    await sit(club, duel().put("E1", fatty=1))
    await club.bob.slash("plan", intent="ambush")
    await club.bob.slash("queue", line="make noise, move b1")
    await club.bob.slash("propose", survivor="amy", line="make noise twice")
    assert "is a rival" in (await club.cat.slash("propose", survivor="amy", line="end")).text
    assert await club.cat.suggestions("propose", "survivor") == {}
    assert await club.cat.suggestions("move", "zone", survivor="Amy") == {}
    ours = (await club.ann.slash("turn")).text + (await club.ann.slash("queue")).text
    assert all(secret in ours for secret in ("ambush", "noise twice", "move b1"))
    theirs = [(await club.cat.slash(command)).text for command in ("turn", "queue")]

    await club.ann.slash("fix add", zombie="walker", to="b1")
    await club.cat.press(club.last, "Agree")
    await club.ann.slash("end-turn")

    assert "Zombies have come near since: 1 Walker in B1" in (await club.bob.slash("turn")).text
    theirs += [(await club.cat.slash(command)).text for command in ("turn", "recap", "game log")]
    export = (await club.cat.slash("game export")).message.attachments[0]
    seen = "\n".join([*theirs, told(club), club.server.download(export).decode()]).lower()
    assert "your line for **doug** stopped" in seen
    assert [secret for secret in ("ambush", "make noise", "move b1", "come near") if secret in seen] == []


async def test_no_seat_passes_to_a_rival(club):
    await sit(club, duel())
    dee = club.newcomer("Dee")

    assert "Cat plays for another team" in (await club.bob.slash("game seat", to=club.cat.actor)).text
    for heir in ({"to": dee.actor}, {}):
        assert "Cat is your rival" in (await club.ann.slash("game seat", survivor="ned", **heir)).text
    assert "Ann is your rival" in (await club.cat.slash("away", until="1 day", to=club.ann.actor)).text
    await club.server.bot.desk.preferences.go_away(club.caller(club.cat), "1 day", club.ann.id)  # as from another game
    await club.ann.slash("noise")
    assert (await club.table()).party.hand(club.ann.id) == ["amy"]

    await club.bob.slash("game leave")
    await club.cat.slash("game leave")
    party = (await club.table()).party
    assert {each.name: each.survivors for each in party.players} == {
        "Ann": ("amy", "doug"),
        "Computer": ("josh", "ned"),
    }


async def test_an_absent_first_players_grave_choice_never_goes_to_a_rival(club):
    await sit(club, duel([["amy", "doug"], ["josh", "ned"]]).place(josh="A1").put("A1", walker=4))
    for member in (club.ann, club.bob):
        await member.press(await member.press(await member.slash("turn"), "End all"), "Do it anyway")
    assert "Who falls?" in club.last.text

    await club.ann.slash("away", until="1 day")

    assert "Who falls?" not in (await club.bob.slash("turn")).text
    assert [figure.fate for figure in (await state(club)).figures.values()].count("dead") == 1


async def test_the_score_is_shown_and_the_ending_names_the_winners(club):
    await sit(club, duel(objectives=["A1", "B1"], win={"taken": "all"}).give("amy", "pistol").place(ned="B1"))

    panel = await club.ann.slash("take")
    assert all("📊 Amy's team 5 XP · Josh's team 0 XP" in each.text for each in (panel, club.last))
    assert options(panel, "More")["Shoot B1 with the Pistol"] == "1 Action · ⚔️ 50% to hit Ned"
    await club.ann.slash("do", line="b1, take")

    assert "Decided in round 1\n**Amy's team wins, 10–0 XP." in club.last.text
    assert "**__Josh's team__** · 0 XP\n**Josh** (Cat)" in club.last.text
