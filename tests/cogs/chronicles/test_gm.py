from bot.chronicles import overrides
from bot.chronicles.shelter import downtime
from tests.club import labels

# Every command that changes the world, with options that work.
ORDERS = [
    ("shelter create", {"name": "Home", "site": "Store", "district": "uptown"}, "A shelter: Home"),
    ("shelter asset", {"asset": "garage"}, "Garage"),
    ("shelter opening", {"opening": "Door 1", "hp": 4}, "4/"),
    ("shelter rumor", {"text": "Rain is due"}, "Rain is due"),
    ("world threat", {"place": "Uptown", "level": 0}, "Threat Level 0"),
    ("world travel", {"to": "Uptown", "at_once": True}, "Uptown"),
    ("world camp", {}, "rests"),
    ("world wait", {"amount": 2, "unit": "days"}, "day 3"),
    ("world objective", {"objective": "Find Joe", "new": True}, "Find Joe"),
    ("world objective", {"objective": "Find Joe"}, "5 XP"),
    ("gm scene", {"title": "Dawn", "text": "Fog."}, "### Dawn"),
    ("gm say", {"name": "Joe", "text": "Hello"}, "**Joe**"),
    ("gm table", {"name": "names", "public": True}, "**Names**"),
    ("gm task", {"name": "The safe", "action": "security", "successes": 6}, "0 of 6"),
    ("amend task", {"done": 4, "needed": 9}, "4 of 9"),
    ("gm opposed", {"action": "appeal", "one": "Reno", "other": "Yuka"}, "against Yuka"),
    ("amend sheet", {"figure": "grit", "value": "+2", "survivor": "Reno"}, "Grit from 1 to 3"),
    ("amend condition", {"survivor": "Reno", "name": "Cold", "grade": 2, "hours": 3}, "impairing"),
    ("amend condition", {"survivor": "Reno", "name": "Cold", "grade": 0}, "rid of"),
    ("amend give", {"item": "Bow", "survivor": "Reno", "damage": 2, "reach": "1-2", "traits": "reload, sniper"}, "1-2"),
    ("amend take", {"item": "Bow", "survivor": "Reno"}, "takes Bow"),
    ("amend skill", {"survivor": "Reno", "skill": "Tough", "section": "red"}, "Tough"),
    ("amend favored", {"survivor": "Reno", "action": "heal"}, "Heal"),
    ("amend injuries", {"survivor": "Reno"}, "injuries"),
    ("encounter zombies", {"kind": "brute", "each": True, "ability": "boosted", "hp": 9}, "2 Brutes"),
    ("encounter people", {"who": "Teegan"}, "Teegan"),
    ("encounter adjust", {"enemy": "Brutes", "count": "+1"}, "3"),
    ("encounter blast", {"level": "contained"}, "explosion"),
    ("encounter end", {}, "is over"),
    ("shelter assault", {"multiplier": 1}, "The assault on Home"),
    ("encounter end", {}, "is over"),
    ("shelter abandon", {}, "given up"),
    ("chronicle settings", {"stress": 3, "thresholds": "5, 10, 20"}, "5, 10 and 20"),
    ("gm cover", {}, "The GM takes the defaults"),
    ("shelter return", {"xp": 4}, "4 XP"),
]


async def test_each_order_is_refused_to_a_player_and_carried_out_for_the_gm(circle, club):
    for command, given, expected in ORDERS:
        posts = len(club.posts)
        assert "That is for the GM: Ann" in (await circle.bob.slash(command, **given)).text, command
        assert "⚠️" not in (await circle.gm.slash(command, **given)).text, command
        assert expected in "".join(post.text for post in club.posts[posts:]), command


async def test_the_gm_overrules_an_open_roll(circle, club):
    await circle.dice("5 4 1 2")
    await circle.bob.slash("check", action="sneak")
    await circle.gm.slash("amend roll", survivor="Reno", successes=3)

    assert ((await circle.who("reno")).adrenaline, labels(club.last)) == (3, [])


async def test_undo_reopens_a_roll_and_leaves_later_talk_and_standing_orders(circle, club):
    await circle.dice("5 4 1 2")
    await circle.bob.slash("check", action="sneak")
    await circle.tap(circle.bob, "Force to 2")
    await circle.cat.slash("character say", text="Careful!")
    await circle.cat.slash("character orders", evade="never")
    await circle.gm.slash("amend sheet", figure="xp", value="7")
    [step] = (step for step, label in (await circle.gm.suggestions("gm undo", "step")).items() if "forces 2" in label)
    await club.restart()
    await circle.gm.slash("gm undo", step=step)

    reno, log = await circle.who("reno"), (await circle.cat.slash("chronicle log")).text
    assert (reno.stress, reno.xp, (await circle.who("yuka")).orders.evade) == (0, 0, "never")
    assert "and 1 step since" in club.last.text
    assert "Force to 1 (+1 Stress)" in labels(club.last)
    assert "Careful!" in log
    assert "XP" not in log


async def test_the_undo_button_refuses_once_more_has_happened(circle):
    stale = await circle.gm.slash("amend sheet", figure="xp", value="7")
    fresh = await circle.gm.slash("amend sheet", figure="xp", value="+1")

    assert "More has happened since" in (await circle.gm.press(stale, "Undo")).text
    await circle.gm.press(fresh, "Undo")
    assert (await circle.who("reno")).xp == 7


async def test_a_refused_step_leaves_nothing_behind(circle, club):
    before, posts = (await circle.table()).game, len(club.posts)

    assert "is not hurt" in (await circle.bob.slash("character heal", prose="He tries.")).text
    assert ((await circle.table()).game, len(club.posts)) == (before, posts)


async def test_a_campaign_always_has_a_gm_and_a_leavers_survivor_can_be_handed_on(circle, club):
    dan = club.newcomer("Dan")

    assert "needs a GM" in (await circle.gm.slash("chronicle leave")).text
    assert "for the GM" in (await dan.slash("chronicle gm", member=dan.actor)).text
    await circle.gm.slash("chronicle gm", member=circle.cat.actor)
    await circle.gm.slash("chronicle leave")
    await circle.bob.slash("chronicle leave")
    await circle.cat.slash("character hand", survivor="Reno", to=dan.actor)
    await dan.slash("character bench")

    table = await circle.table()
    assert (table.affairs.gms, table.party.hand(dan.id)) == ([circle.cat.id], ["reno"])
    assert table.game["reno"].able


async def test_an_ended_campaign_is_read_only_and_makes_room_for_another(circle, club):
    await circle.gm.slash("gm check", action="spot")
    copy = await circle.bob.slash("turn")
    await circle.gm.press(await circle.gm.slash("chronicle end"), "End the campaign")

    assert not any(post.buttons for post in club.posts)
    assert "is over" in (await circle.bob.slash("check", action="spot")).text
    assert (await circle.bob.slash("character export")).message.attachments
    await circle.cat.slash("chronicle new")
    assert "a campaign that is over" in (await circle.bob.press(copy, "Roll Spot")).text


async def test_undo_does_not_offer_what_it_cannot_take_back(circle):
    steps = await circle.gm.suggestions("gm undo", "step")
    await circle.gm.slash("chronicle settings", pace="relaxed")
    await circle.gm.slash("chronicle gm", member=(dan := circle.club.newcomer("Dan")).actor)
    await dan.slash("chronicle leave")

    assert await circle.gm.suggestions("gm undo", "step") == steps


async def test_undoing_settings_names_only_what_goes_back(circle, club):
    await circle.gm.slash("chronicle settings", pace="live", stress=3)
    await circle.gm.slash("gm undo")

    table = await circle.table()
    assert (table.game.settings.stress_factor, table.affairs.pace) == (2, "live")
    assert "Live" not in club.last.text


async def test_a_name_means_whoever_has_it_now(circle):
    sheet = await circle.bob.slash("turn")
    await circle.bob.slash("character edit", name="Max")
    await circle.cat.slash("character edit", name="Reno")
    await circle.gm.slash("amend sheet", figure="xp", value="7", survivor="reno")

    assert [(who.name, who.xp) for who in (await circle.table()).game.party] == [("Max", 0), ("Reno", 7)]
    assert "### Max" in (await circle.bob.press(sheet, "My sheet")).text


async def test_only_the_gm_takes_a_survivor_out_of_a_fight(circle):
    await circle.gm.slash("encounter zombies", kind="abomination", distance=0)

    assert "Ask the GM" in (await circle.bob.slash("character bench")).text
    assert (await circle.who("reno")).standing == "playing"
    await circle.gm.slash("character bench", survivor="Reno")
    assert (await circle.who("reno")).standing == "benched"


async def test_two_items_of_one_name_are_both_suggested(circle):
    await circle.gm.slash("amend give", item="Pistol", survivor="Reno", broken=True)
    [broken] = (value for value in await circle.bob.suggestions("character give", "item") if "broken" in value.lower())
    await circle.bob.slash("character give", item=broken)

    assert [item.broken for item in (await circle.who("reno")).items] == [False]


async def test_a_full_store_hides_neither_the_party_nor_a_rumor(circle, club):
    await circle.gm.slash("shelter create")
    await circle.gm.slash("shelter return")
    async with club.server.bot.desk.chronicles.hold(club.caller(circle.gm)) as sitting:
        for number in range(90):
            overrides.grant(sitting.game, None, f"{'Long ' * 7}{number}", {"damage": 1}, broken=False)
        for number in range(20):
            downtime.spread(sitting.game, f"Rumor {number}: {'so they say ' * 15}", true=True)

    assert "**Yuka** (Cat" in (await circle.bob.slash("turn")).text
    page = await circle.bob.slash("shelter show")
    told = page.text
    while not page.buttons[-1].get("disabled"):
        page = await circle.bob.press(page, "Next")
        told += page.text
    assert all(each in told for each in ("Long 0", "Long 89", "Rumor 0:", "Rumor 19:"))
    assert "🔒" not in told
