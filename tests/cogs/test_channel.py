from bot.engine.verbs import Action
from tests.club import labels
from tests.positions import Position

TEAM = [["amy", "doug"], ["elle", "josh"], ["ned", "wanda"]]


async def test_a_turn_is_one_message_that_grows_and_shows_every_die(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]).give("ned", "sub-mg").put("C1", walker=2).dice(5, 1, 4))
    [prompt] = club.posts

    await club.ann.slash("move", zone="B1")
    await club.ann.slash("shoot", zone="C1")

    [turn] = club.posts
    assert turn.message.id == prompt.message.id
    assert turn.text.splitlines() == [
        "### Round 1 · Ned (Ann)",
        "👣 Ned moves: A1 → B1",
        "🔫 Ned fires the Sub-MG at C1 · 🎲 **5** ~~1~~ ~~4~~ (5+) · kills **1 Walker** 🔊 ⚡+1",
        f"⏳ {club.ann.mention} is playing **Ned**: 1 Action + free Search left.",
    ]


async def test_a_round_is_a_message_a_turn_and_one_for_the_zombies_with_a_board_after_each_phase(club):
    await club.sit_down(Position(seats=TEAM, spawns=["F1"]).put("D1", walker=1).stack("zombies", 2))

    for member, survivors in zip(club.members, TEAM, strict=True):
        for survivor in survivors:
            await member.slash("end-turn", survivor=survivor)

    *turns, zombies, next_turn = club.posts
    assert [bool(turn.message.attachments) for turn in turns] == [False] * 5 + [True]
    assert "D1: 1 Walker" in turns[-1].message.attachments[0].description
    assert zombies.text.splitlines() == ["### Zombie Phase", "🧟 1 Walker D1 → C1", "☣️ F1: **2 Walkers**"]
    assert "C1: 1 Walker. F1: 2 Walkers" in zombies.message.attachments[0].description
    assert [labels(post) for post in club.posts] == [[]] * 6 + [["Why?"], ["Take turn", "Board"]]
    assert "### Round 2" in next_turn.text


async def test_only_whoever_is_needed_is_pinged_and_never_for_their_own_next_survivor(club):
    await club.sit_down(Position(seats=TEAM))

    await club.ann.slash("end-turn", survivor="amy")
    assert club.pings[-1] == []
    await club.ann.slash("end-turn")
    assert club.pings[-1] == [club.bob.id]
    assert f"{club.bob.mention} is up, with **Elle** and **Josh**" in club.last.text


async def test_questions_of_a_zombie_phase_go_out_together_and_ping_each_decider(club):
    position = Position(seats=TEAM).place(elle="C1", josh="C1", ned="F1", wanda="F1").put("A1", walker=1)
    position.put("C1", walker=1)
    for figure in position.state.figures.values():
        figure.acted = figure.id != "wanda"
    await club.sit_down(position)

    await club.cat.slash("end-turn")
    assert club.pings[-1] == [club.ann.id, club.bob.id]
    assert "Who takes the Wound from zombies in C1?**\n-# Default: Elle 3→2.\n-# For Bob" in club.last.text
    assert club.last.message.attachments

    await club.bob.press(club.last, "Josh 3→2")
    assert f"Waiting for {club.ann.mention} to choose" in club.last.text
    await club.ann.press(club.last, "Amy 3→2")
    assert "**Amy** takes 1 Wound" in club.posts[-2].text
    assert "**Josh** takes 1 Wound" in club.posts[-2].text
    assert club.posts[-2].text.count("attacks in A1") == 1
    assert club.pings[-1] == [club.bob.id]


async def test_an_answer_given_twice_counts_once(club):
    await club.sit_down(Position(seats=[["amy", "doug"]]).put("A1", walker=1))
    await club.ann.slash("end-turn", survivor="amy")
    panel = await club.ann.slash("end-turn")

    await club.ann.press(club.last, "Doug 3→2")
    again = await club.ann.press(panel, "Amy 3→2")

    assert "already been answered" in again.text
    assert [(await club.figure(name)).health for name in ("amy", "doug")] == [3, 2]


async def test_a_win_is_told_with_a_last_board_and_frees_the_channel(club):
    await club.sit_down(Position(objectives=["A1"], win={"taken": "all"}, victory="Home by dawn."))

    panel = await club.ann.slash("take")

    ending = club.posts[-2]
    assert "## 🏆 Mission won\n> Home by dawn." in ending.text
    assert ending.message.attachments
    assert ending.buttons == panel.buttons == []
    assert "Won in round 1" in (await club.bob.slash("game status")).text
    assert "You are hosting" in (await club.bob.slash("game new")).text


async def test_a_death_in_the_zombie_phase_ends_the_game(club):
    await club.sit_down(Position().put("A1", walker=3))

    await club.ann.press(await club.ann.slash("end-turn"), "Do it anyway")

    assert "**Ned is dead**" in club.posts[-2].text
    assert "Mission lost" in club.posts[-2].text
    assert (await club.table()).status == "lost"


async def test_names_and_titles_ping_nobody_and_break_no_layout(club):
    title = "`x` @everyone <@&5> **"
    position = Position(title=title, briefing=title, zones={"A1": "@here _a"}, triggers=[
        {"when": {"entered": "B1"}, "do": {"say": f"# {title}"}},
    ])  # fmt: skip
    await club.server.bot.desk.lobby.open(club.caller(club.ann), position.game.scenario)
    rascal = club.newcomer("rascal", nick="**@everyone `")
    await rascal.slash("game join")
    await club.ann.slash("game leave")
    seen = [await rascal.slash("game start"), await rascal.slash("move", zone="B1", survivor="ned")]
    seen += [await rascal.slash(command) for command in ("game status", "game log", "look", "game end")]

    for screen in (*seen, *club.posts):
        assert not any(mention in screen.text for mention in ("@everyone", "@here", "<@&", "`x`"))
        assert screen.text.replace(r"\*", "").count("**") % 2 == 0
    sent = (request.json for request in club.env.http_requests if "components" in (request.json or ()))
    assert all(body["allowed_mentions"]["parse"] == [] for body in sent)


async def test_the_status_names_who_is_needed(club):
    await club.sit_down(Position(seats=TEAM).give("ned", "katana"))

    status = await club.cat.slash("game status")

    assert "**Ned** (Cat) ❤️❤️❤️ · ⚡0/7 Blue · A1\n-# ✋ Katana" in status.text
    assert f"{club.ann.mention} is up" in status.text
    assert labels(status) == ["Take turn", "Board"]


async def test_the_log_pages_back_to_the_first_move(club):
    await club.sit_down(Position(seats=[["elle"]]))
    await club.ann.slash("move", zone="B1")
    desk, caller = club.server.bot.desk, club.caller(club.ann)
    for _ in range(90):
        await desk.turns.order(caller, lambda _: Action("elle", "noise"))

    last = await club.bob.slash("game log")
    assert "Page 2 of 2" in last.text
    assert "### Round 31" in last.text
    first = await club.bob.press(last, "Earlier")
    assert first.text.startswith("👣 Elle moves: A1 → B1")
