import pytest

from tests.club import labels

SECRET = "Zanzibar"


async def everything_open_to(circle, member):
    """Return all that a player can find: the channel, every view, the export and every suggestion."""
    views = ("chronicle status", "chronicle log", "recap", "gm note", "gm status", "world map", "shelter show")
    found = [circle.channel_text, *[str((await member.slash(command)).parts) for command in views]]
    for secrets in (False, True):
        files = (await member.slash("chronicle export", secrets=secrets)).message.attachments
        found += [circle.club.server.download(file).decode() for file in files]
    for command, option in (
        ("gm undo", "step"), ("gm reveal", "step"), ("gm npc", "name"), ("gm say", "name"), ("gm group", "name"),
        ("gm check", "group"), ("encounter people", "who"), ("character act", "move"),
    ):  # fmt: skip
        found.append(str(await member.suggestions(command, option)))
    for command, given in (("gm reveal", {}), ("gm undo", {}), ("encounter people", {"who": "Zanzi bor"})):
        found.append((await member.slash(command, **given)).text)
    return "\n".join(found)


async def test_no_secret_reaches_a_player_and_the_gm_reads_them_all_after_a_restart(circle, club):
    gm = circle.gm
    await gm.slash("gm note", text=f"{SECRET} note")
    await gm.slash("gm npc", name=f"{SECRET} Joe", motivation=f"{SECRET} motive")
    await gm.slash("gm group", name=f"{SECRET} Gang")
    await gm.slash("gm check", action="spot", seen_by="secret", why=f"{SECRET} roll")
    await gm.slash("gm whisper", to=circle.cat.actor, text=f"{SECRET} whisper")
    await circle.cat.slash("chronicle whisper", text=f"{SECRET} reply")
    await gm.slash("gm note", text=f"{SECRET} undone")
    await gm.slash("gm undo")
    await gm.slash("shelter return")
    await gm.slash("world mission", title=f"{SECRET} plan")
    await club.restart()

    assert SECRET not in await everything_open_to(circle, circle.bob)
    known = (await gm.slash("gm note")).text
    assert all(f"{SECRET} {each}" in known for each in ("note", "Joe", "Gang", "roll", "whisper", "reply", "plan"))
    assert "undone" not in known.replace(f"Taken back: “{SECRET} undone”", "")
    file = (await gm.slash("chronicle export", secrets=True)).message.attachments[0]
    assert f"{SECRET} note" in club.server.download(file).decode()


async def test_a_whisper_is_read_by_its_player_and_left_out_of_their_export(circle, club):
    await circle.gm.slash("gm whisper", to=circle.cat.actor, text=SECRET)

    assert club.pings[-1] == [circle.cat.id]
    assert SECRET in (await circle.tap(circle.cat, "Read")).text
    assert SECRET not in (await circle.tap(circle.bob, "Read")).text
    file = (await circle.cat.slash("chronicle export")).message.attachments[0]
    assert SECRET not in club.server.download(file).decode()


@pytest.mark.parametrize("how", ["blind", "called", "secret"])
async def test_a_hidden_roll_shows_nowhere_not_even_on_the_sheet_until_it_is_revealed(circle, club, how):
    before, posts = await circle.who("reno"), [post.parts for post in club.posts]
    await circle.dice("6 6 6 5")
    if how == "blind":
        await circle.bob.slash("check", action="sneak", blind=True)
    else:
        await circle.gm.slash("gm check", action="sneak", survivor="Reno", seen_by=how.replace("called", "blind"))
    if how == "called":
        assert await circle.tap(circle.bob, "Roll Sneak") is None
    await club.restart()

    assert await circle.who("reno") == before
    assert "🔥" not in (found := await everything_open_to(circle, circle.bob))
    assert "3 successes" not in found
    assert ([post.parts for post in club.posts] == posts) == (how == "secret")
    assert how == "secret" or (club.pings[-1], labels(club.last)) == ([circle.gm.id], ["Read"])
    assert "3 successes" in (await circle.gm.slash("gm note")).text

    await circle.gm.slash("gm reveal")
    assert "3 successes" in club.last.text


async def test_a_twist_a_rumors_truth_and_a_locations_notes_are_the_gms(circle):
    await circle.gm.slash("shelter create")
    await circle.gm.slash("shelter rumor", text="The dam holds", true=False)
    twist = (await circle.table()).game.mission.twist

    for command, given, secret in (
        ("chronicle status", {}, twist), ("shelter show", {}, "false"), ("world map", {"place": "Campus"}, "Searches"),
    ):  # fmt: skip
        assert secret in (await circle.gm.slash(command, **given)).text
        assert secret not in (await circle.bob.slash(command, **given)).text + circle.channel_text
