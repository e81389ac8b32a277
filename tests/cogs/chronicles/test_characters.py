from tests.club import labels, reply


async def fill(member, panel, at, *values):
    return reply(await member.actor.select(panel.message, list(values), custom_id=panel.selects[at]["custom_id"]))


async def test_creation_checks_the_rules_and_can_be_left_and_resumed(circle, club):
    dan = club.newcomer("Dan")
    panel = await dan.slash("character create", archetype="erin", name="Zoë")
    panel = await fill(dan, panel, 0, "muscle grit brains")
    panel = await fill(dan, panel, 1, "combat", "survival")
    panel = await fill(dan, panel, 2, "combat")
    await club.restart()
    panel = await fill(dan, await dan.slash("character create"), 3, "spot", "shoot", "scout", "tinker")

    assert "Combat cannot be at both 3 and 1" in panel.text
    assert all(button["disabled"] for button in panel.buttons)

    sheet = await dan.press(await fill(dan, panel, 2, "attitude"), "Finish, and roll")
    zoe = await circle.who("zoë")
    assert (zoe.max_hp, zoe.max_stress, zoe.dice("fight"), zoe.dice("shoot"), len(zoe.prologue)) == (5, 6, 6, 5, 7)
    assert sheet.message.attachments[0].filename == "sheet.png"
    assert "Fight **6**, Shoot **5**★" in (await dan.press(sheet, "As text")).text
    assert "Crowbar" in labels(club.last)


async def test_an_export_can_be_imported_and_a_bad_file_is_refused_by_line(circle, club):
    await circle.gm.slash("amend sheet", figure="xp", value="12")
    raw = club.server.download((await circle.bob.slash("character export")).message.attachments[0])
    dan = club.newcomer("Dan")

    assert "called Reno already" in (await dan.slash("character import", sheet=("a.yaml", raw))).text
    bad = await dan.slash("character import", sheet=("a.yaml", raw.replace(b"Blitz", b"Blits")))
    assert "Line" in bad.text
    assert "Did you mean" in bad.text

    await dan.slash("character import", sheet=("a.yaml", raw.replace(b"name: Reno", b"name: Rene")))
    rene = await circle.who("rene")
    assert (rene.xp, [item.name for item in rene.items]) == (12, ["Pistol"])
    assert (await circle.table()).party.hand(dan.id) == ["rene"]


async def test_a_player_looks_after_their_own_survivor_and_no_other(circle):
    bob = circle.bob
    await circle.gm.slash("amend give", item="Flak jacket")
    await bob.slash("character gear", item="flak")
    await bob.slash("character gear", item="Pistol", to="holster")
    await bob.slash("character give", item="Pistol", to="Yuka")
    await bob.slash("character edit", name="Sarge")
    await bob.slash("character prologue", part="first-kill", text="A postman.")

    reno = await circle.who("reno")
    assert (reno.name, reno.prologue) == ("Sarge", {"first-kill": "A postman."})
    assert [item.name for item in reno.items] == ["Flak jacket"]
    assert "for Cat to decide" in (await bob.slash("character give", item="Pistol", survivor="Yuka")).text
    assert list(await bob.suggestions("check", "survivor")) == ["Sarge"]


async def test_the_daily_recoveries_have_commands(circle):
    for figure, value in (("hp", "1"), ("stress", "3")):
        await circle.gm.slash("amend sheet", figure=figure, value=value, survivor="Reno")
    await circle.dice("6 6 2  6 6 2")
    await circle.cat.slash("character heal", patient="Reno")
    await circle.cat.slash("character hearten")
    await circle.bob.slash("character break")

    reno = await circle.who("reno")
    assert (reno.hp, reno.stress, reno.adrenaline) == (3, 1, 0)
    assert "today" in (await circle.bob.slash("character heal")).text


async def test_rules_explains_chronicles_where_it_is_played(circle):
    assert "Chronicles · Basic Skill" in (await circle.bob.slash("rules", topic="slippery")).text
    assert "Forcing" in await circle.bob.suggestions("rules", "topic", "forc")


async def test_the_fullest_table_with_the_longest_texts_fits_discords_limits(circle, club):
    """The simulator refuses any message that is over a limit."""
    for number, archetype in enumerate(("amado", "ben", "erin", "glenn", "kiki", "mark")):
        await club.newcomer(f"P{number}").slash("character pick", archetype=archetype, name=f"{number}{'*_' * 15}")
    await circle.gm.slash("amend sheet", figure="xp", value="160")
    await circle.gm.slash("gm check", action="spot", why="*" * 100)
    await circle.gm.slash("gm say", text="*" * 1800)
    await circle.gm.slash("encounter horde", multiplier=10, threat=4, mutation="skinner")

    assert "There is more for" in club.last.text
    assert "more come once" in (await circle.gm.slash("gm status")).text
    assert any(label.startswith("Fire Pistol") for label in labels(await circle.tap(circle.bob, "My moves")))
    assert "Page" in (await circle.bob.slash("chronicle log")).text
    assert not await club.server.bot.desk.tables.games.outbox.next_for(club.channel.id)
