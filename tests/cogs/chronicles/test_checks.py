from discord import ChannelType

from tests.club import Member, labels, options, reply

SNEAK = "5 4 1 2"  # Reno has four dice for it


async def test_a_roll_stays_open_with_the_cost_of_forcing_and_settles_in_the_same_message(circle, club):
    await circle.dice(SNEAK)
    await circle.bob.slash("check", action="sneak", prose="He keeps to the *shadows*, @everyone.")
    posts = len(club.posts)

    assert labels(club.last) == ["Keep 0 and Trouble", "Force to 1 (+1 Stress)", "Force to 2 (+2 Stress)"]
    assert "He keeps to the \\*shadows\\*, @\u200beveryone." in club.last.text

    await club.restart()
    assert await circle.tap(circle.bob, "Force to 2") is None

    reno = await circle.who("reno")
    assert (reno.stress, reno.adrenaline) == (2, 2)
    assert (len(club.posts), labels(club.last)) == (posts, [])
    assert "a superior success" in club.last.text


async def test_a_second_tap_and_a_teammates_tap_change_nothing(circle, club):
    await circle.dice(SNEAK)
    await circle.bob.slash("check", action="sneak")
    [force] = (button for button in club.last.buttons if button["label"].startswith("Force to 1"))
    copy = await circle.bob.slash("turn")

    assert "That is for Bob to decide" in (await circle.tap(circle.cat, "Force to 1")).text
    await circle.tap(circle.bob, "Force to 1")
    again = reply(await circle.bob.actor.click(copy.message, custom_id=force["custom_id"]))

    assert "settled already" in again.text
    assert (await circle.who("reno")).stress == 1


async def test_a_call_pings_each_player_once_with_a_button_and_the_gm_can_roll_for_one(circle, club):
    await circle.gm.slash("gm check", action="spot", difficulty=1, why="the roof")

    assert club.pings[-1] == [circle.bob.id, circle.cat.id]
    assert labels(club.last) == ["Roll Spot (4 dice)", "Roll Spot (3 dice)"]

    await circle.dice("6 2 2")
    await circle.gm.press(await circle.gm.slash("gm status"), "Roll Spot (3")

    assert "The GM plays for Yuka." in club.last.text
    assert (await circle.who("yuka")).adrenaline == 1
    assert (labels(club.last), club.pings[-1]) == (["Roll Spot (4 dice)"], [])


async def test_a_standing_order_forces_without_asking(circle, club):
    await circle.bob.slash("character orders", force="all", reserve=5)
    await circle.dice(SNEAK)
    await circle.bob.slash("check", action="sneak")

    assert labels(club.last) == []
    assert (await circle.who("reno")).stress == 1


async def test_trouble_is_put_to_the_gm_alone(circle, club):
    await circle.dice("1 1 2 2")
    await circle.bob.slash("check", action="sneak")

    assert club.pings[-1] == [circle.gm.id]
    assert "That is for the GM: Ann" in (await circle.tap(circle.bob, "Shaken")).text
    await circle.tap(circle.gm, "Shaken")
    assert [each.name for each in (await circle.who("reno")).conditions] == ["Shaken"]


async def test_one_tap_searches_until_there_is_a_find(circle, club):
    await circle.gm.slash("world search", category="weapons", searches=1)
    await circle.dice("6 5 5 2 2 2  2 2 2 2 2 2  6 6 2 2 2 2  4 4")
    await circle.tap(circle.bob, "Reno: keep at it")

    reno = await circle.who("reno")
    assert ([item.name for item in reno.items], reno.stress) == (["Pistol", "Katana"], 0)
    assert labels(club.last) == []


async def test_a_fight_takes_one_command_and_a_tap_a_turn_and_has_one_picture_a_round(circle, club):
    for member in (circle.bob, circle.cat):
        await member.slash("character orders", force="never")
    await circle.dice("1")
    await circle.gm.slash("encounter horde", multiplier=2, distance=0)

    assert "4 Walkers" in club.last.text
    assert "Reno 4/4 HP, yet to act; Yuka 3/3 HP, yet to act" in club.last.message.attachments[0].description
    assert "Disengage (6 dice, needs 2)" in options(club.last, "Reno")

    await circle.dice("6 6 6 2 2 2 2")
    await circle.bob.slash("character act", move="attack pistol", prose="Three shots.")
    assert [len(post.message.attachments) for post in club.posts[-2:]] == [0, 1]
    assert "Reno 4/4 HP; Yuka 3/3 HP, yet to act" in club.last.message.attachments[0].description

    await circle.dice("6 2 2 2 2 2 2 2")
    await circle.tap(circle.cat, "Attack with Baseball Bat (")
    assert (await circle.table()).game.fight is None
    assert "is over" in club.last.text


async def test_a_death_waits_for_the_gm_however_long(circle, club):
    await circle.dice("1")
    await circle.gm.slash("gm harm", source="blow", survivor="Yuka", amount=3)
    await club.wait(24 * 10)
    await circle.gm.slash("gm cover")

    assert (await circle.who("yuka")).standing == "playing"
    await circle.tap(circle.gm, "Approve the death")
    assert (await circle.who("yuka")).standing == "dead"


async def test_a_thread_plays_the_channels_campaign_and_keeps_its_own_prompts(circle, club):
    hall = club.guild.create_text_channel("hall")
    await club.server.bot.get_channel(hall.id).create_thread(name="The roof", type=ChannelType.public_thread)
    [thread] = hall.threads
    gm, bob = Member(circle.gm.actor, hall), Member(circle.bob.actor, thread)
    await gm.slash("chronicle new")
    await bob.slash("character pick", archetype="erin")
    await gm.slash("gm check", action="spot")

    in_thread, in_hall = club.server.posts(thread)[-1], club.server.posts(hall)
    assert "Crowbar" in labels(in_thread)
    assert labels(in_hall[-1]) == ["Roll Spot (5 dice)"]

    await gm.press(await gm.slash("gm status"), "Crowbar")
    assert "has Crowbar in hand" in club.server.posts(thread)[-1].text
    assert [post.parts for post in club.server.posts(hall)] == [post.parts for post in in_hall]
