import pytest
from discord import ChannelType

from bot.services.rolls.roller import MOST_SAVED
from bot.simulator.screen import Screen
from tests.club import announcement, labels, reply
from tests.scripted import falling

HOSTILE = "``` @everyone <@&1> **[a](b)\\ ||"


def script(club, *dice):
    club.server.bot.desk.roller.random = falling(*dice)


async def again(member, screen):
    return await member.actor.click(screen.message, label="Roll again")


async def test_a_roll_needs_no_game_and_everyone_sees_it(club):
    script(club, 1, 4, 5, 6)

    shown = await club.ann.aloud("roll", dice="4d6k3", label="Strength")

    assert shown.text.splitlines() == [
        "**Strength**",
        "## 🎲 15",
        "4d6kh3 (~~1~~, 4, 5, **6**)",
        "-# 4d6kh3: keep the highest 3",
        "-# **Ann** rolled 4d6k3",
    ]
    assert labels(club.last) == ["Roll again", "Odds"]


async def test_anyone_can_roll_again_after_a_restart_and_the_first_roll_stands(club):
    script(club, 1, 2)
    first = await club.ann.aloud("roll", dice=f"2d6*2 {HOSTILE} {'long ' * 80}", label=HOSTILE)
    await club.restart()
    script(club, 5, 4)

    second = announcement(await again(club.bob, first))

    expected = first.text.replace("🎲 6", "🎲 18").replace("(**1**, 2)", "(5, 4)")
    assert second.text == expected.replace("**Ann**", "**Bob**")
    assert [post.text for post in club.posts] == [first.text, second.text]


@pytest.mark.parametrize("given", [{"dice": "1d20", "private": True}, {"dice": "p 1d20"}])
async def test_a_private_roll_stays_private_through_its_buttons(club, given):
    shown = await club.ann.slash("roll", **given)

    assert "🎲" in reply(await again(club.ann, shown)).text
    assert "🎲" in (await club.ann.press(await club.ann.press(shown, "Odds"), "Roll it")).text
    assert club.posts == []


async def test_a_mistake_is_private_and_points_at_its_place(club):
    shown = await club.ann.slash("roll", dice="2d6 + * 3")

    assert "```\n2d6 + * 3\n      ^\n```" in shown.text
    assert "Count successes" in (await club.ann.press(shown, "Notation")).text
    assert club.posts == []


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize("dice", ["1d1!", "1d6rr<7", "999999999d6", "1d6/0"])
async def test_a_roll_that_cannot_be_made_is_refused_in_private(club, command, dice):
    assert (await club.ann.slash(command, dice=dice)).text.startswith("⚠️")


@pytest.mark.parametrize("dice", [f"1d6 {HOSTILE}", f"{HOSTILE} [[1d6]]", "1d6 [@everyone ```]", f"pistol {HOSTILE}"])
async def test_markup_and_mentions_stay_text(club, dice):
    for shown in (await club.ann.aloud("roll", dice=dice, label=HOSTILE), await club.ann.aloud("odds", dice=dice)):
        assert not any(markup in shown.text for markup in ("@everyone", "<@&", "[a](b)", "||"))
        assert shown.text.count("```") == 2 * ("📊" in shown.text)
        assert (shown.message.mention_everyone, shown.message.mentions) == (False, [])


async def test_markup_cannot_leave_an_errors_code_block(club):
    shown = await club.ann.slash("roll", dice="2d6+```@everyone")

    assert shown.text.count("```") == 2
    assert "@everyone" not in shown.text


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    "start", ["1000d6 # ", "50 40d6! # ", "8d6!; 9d6!; 10d6! # ", "dual mp7 all-out # ", "[[50 d6]]"]
)
async def test_the_longest_rolls_fit_a_message(club, command, start):
    label = {"label": "*" * 100} if command == "roll" else {}

    shown = await club.ann.aloud(command, dice=start.ljust(500, "_"), **label)

    assert shown.text.count("```") % 2 == 0
    assert "🎲" in reply(await club.ann.actor.slash(club.channel, "roll", dice=start, private=True)).text


async def test_odds_are_public_unless_asked_for_by_button(club):
    assert "16.67%" in (await club.ann.aloud("odds", dice="2d6")).text
    rolled = await club.ann.aloud("roll", dice="shotgun")

    assert "**75.00%** to hit" in (await club.bob.press(rolled, "Odds")).text
    assert len(club.posts) == 2


@pytest.mark.parametrize(
    ("command", "given", "dice", "words"),
    [
        ("dice attack", {"weapon": "Pistol", "dual": True, "boost": "All-Out"}, (3, 2, 1, 6), "2 hits · 💥 1 Break"),
        ("dice attack", {"dice": 2, "accuracy": 5, "boost": "Full Steam", "boost_dice": 1}, (5, 4, 1), "💨 1 Depleted"),
        ("dice attack", {"weapon": "Rifle", "accuracy": 6, "boost_dice": 2}, (5, 5, 6), "1 die + 2 All-Out at 6+"),
        ("dice attack", {"weapon": "Katana", "boost": "All-Out", "boost_dice": 1}, (5, 5, 6), "3 hits"),
        ("dice keep", {"cards": "pistol, 2"}, (2, 3, 1), "1 of 2 kept"),
        ("dice armor", {"attacks": 2}, (4, 3), "1 of 2 attacks stopped"),
    ],
)
async def test_zombicides_dice_have_commands_of_their_own(club, command, given, dice, words):
    script(club, *dice, *dice)

    shown = await club.ann.aloud(command, **given)

    assert words in shown.text
    assert announcement(await again(club.ann, shown)).text == shown.text


async def test_an_unknown_weapon_is_refused_even_beside_figures(club):
    assert "Did you mean Katana?" in (await club.ann.slash("dice attack", weapon="kattana")).text
    assert "Did you mean Katana?" in (await club.ann.slash("dice attack", weapon="kattana", dice=2, accuracy=4)).text
    assert "Pick a name" in (await club.ann.slash("dice attack", weapon="katana of doom", dual=True)).text


async def test_dice_work_in_a_dm_and_in_a_thread(club):
    channel = club.guild.create_text_channel("general")
    thread = await club.server.bot.get_channel(channel.id).create_thread(name="aside", type=ChannelType.public_thread)
    await club.ann.slash("saved add", name="Luck", dice="1d1+6")
    user = club.ann.actor.user

    in_dm = Screen((await user.slash("roll", dice="luck")).response.message)
    [handle] = channel.threads
    in_thread = announcement(await club.ann.actor.slash(handle, "roll", dice="luck"))

    assert "## 🎲 7" in in_dm.text
    assert "## 🎲 7" in Screen((await user.click(in_dm.message, label="Roll again")).response.message).text
    assert (in_thread.message.channel.id, "## 🎲 7" in in_thread.text) == (thread.id, True)


async def test_only_what_needs_no_channel_is_offered_outside_servers_and_to_user_installs(club):
    tree = club.server.bot.tree
    offered = {each.name: each.to_dict(tree) for each in tree.get_commands()}
    reach = {name: (sorted(each["contexts"]), sorted(each["integration_types"])) for name, each in offered.items()}

    for name in ("roll", "odds", "dice", "saved", "help", "rules", "tutorial", "privacy"):
        assert reach.pop(name) == ([0, 1, 2], [0, 1])
    assert all(each == ([0], [0]) for each in reach.values())


async def test_a_saved_roll_is_its_users_own_and_outlives_a_restart(club):
    await club.ann.slash("saved add", name="Fire Ball", dice="2d6 [fire]")
    await club.restart()
    script(club, 2, 3, 4, 5)

    shown = await club.ann.aloud("roll", dice="fire-ball")

    assert shown.text.startswith("**Fire Ball**\n## 🎲 5")
    assert announcement(await again(club.bob, shown)).text.startswith("**Fire Ball**\n## 🎲 9")
    assert "Average **7**" in (await club.ann.aloud("odds", dice="Fire Ball · 2d6 [fire]")).text
    assert "no saved rolls" in (await club.bob.slash("saved list")).text
    assert "Did you mean Fire Ball?" in (await club.ann.slash("roll", dice="firebal")).text


async def test_a_saved_name_comes_before_a_weapons_but_cannot_hide_dice(club):
    await club.ann.slash("saved add", name="rifle", dice="1d1+9")

    assert "## 🎲 10" in (await club.ann.aloud("roll", dice="Rifle")).text
    assert "is a roll already" in (await club.ann.slash("saved add", name="d20", dice="1d1")).text
    assert "Give a name" in (await club.ann.slash("saved add", name="!!", dice="1d1")).text


async def test_replacing_or_removing_a_saved_roll_shows_what_it_was(club):
    name = "x'); DROP TABLE games;--"
    await club.ann.slash("saved add", name=name, dice="1d6")

    assert "should come here" in (await club.ann.slash("saved add", name=name, dice="1d8+")).text
    assert "replaces 1d6" in (await club.ann.slash("saved add", name=name.upper(), dice="1d8")).text
    assert "no saved roll called" in (await club.bob.slash("saved remove", name=name)).text
    assert "which was 1d8" in (await club.ann.slash("saved remove", name=name)).text
    assert "no saved rolls" in (await club.ann.slash("saved list")).text


async def test_a_full_list_is_paged_and_takes_no_more(club):
    for number in range(MOST_SAVED):
        await club.server.bot.desk.roller.save(club.ann.id, f"roll {number:02}", f"1d6 {'long ' * 8}")

    assert "which is the most" in (await club.ann.slash("saved add", name="one more", dice="1d6")).text
    assert "replaces" in (await club.ann.slash("saved add", name="roll 00", dice="1d6")).text
    page = await club.ann.slash("saved list")
    for _ in range(2):
        page = await club.ann.press(page, "Next")
    assert "roll 99" in page.text


async def test_suggestions_offer_saved_rolls_and_weapons_but_never_replace_a_whole_roll(club):
    await club.ann.slash("saved add", name="Shock", dice="2d6+30")

    async def offered(typed, member=club.ann):
        return await member.suggestions("roll", "dice", typed)

    assert next(iter((await offered("")).items())) == ("Shock", "Shock · 2d6+30")
    assert list(await offered("sho"))[:2] == ["Shock", "Shotgun"]
    assert "Shock" not in await offered("sho", club.bob)
    assert "dual Katana" in await offered("dual kat")
    assert list(await offered("keep pistol, 2 mach")) == ["keep pistol, 2 Machete"]
    assert await offered("2d6+3") == await offered("shotgun all-out") == await offered("2d6+") == {}
    assert list(await club.ann.suggestions("saved remove", "name", "sh")) == ["Shock"]
    assert list(await club.ann.suggestions("dice keep", "cards", "pistol, chains")) == ["pistol, Chainsaw"]
    assert "H&K MP5" in await club.ann.suggestions("dice attack", "weapon", "mp")
