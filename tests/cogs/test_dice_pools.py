from tests.club import announcement
from tests.cogs.test_dice import HOSTILE, again, script


async def test_a_pool_needs_no_campaign_and_its_buttons_work(club):
    dice = (5, 6, 3, 4, 2, 1, 1, 3)
    script(club, *dice, *dice)

    shown = await club.ann.aloud("roll", dice="pool 9 3+ hard impaired # Shoot")

    assert shown.text.splitlines() == [
        "## 🔥 1 success · 💀 Trouble · Shoot",
        "**A success**, with Trouble: 3 Heads against 1 success",
        "🎲 ~~5~~→💀 🔥 **3** ~~4~~→💀 ~~2~~ 💀 · Mastery ~~1~~→**3**",
        "💪 Force 1 for 1 Stress: a superior success",
        "💪 Force 2 for 2 Stress: an outstanding success, **no Trouble**",
        "-# Pool 9 at DL2: 7 dice, impaired, forcing on 3+",
        "-# The Condition turned 2 dice into Heads.",
        "-# Mastery re-rolled 1 Head.",
        "-# **Ann** rolled pool 9 3+ hard impaired # Shoot",
    ]
    assert announcement(await again(club.bob, shown)).text == shown.text.replace("Ann", "Bob")
    assert "**73.02%** to succeed" in (await club.bob.press(shown, "Odds")).text


async def test_a_pool_can_be_saved_and_a_saved_name_still_comes_first(club):
    await club.ann.slash("saved add", name="Sneak", dice="2 pool")
    await club.ann.slash("saved add", name="pool 7", dice="1d1+9")
    script(club, 6, 6, 1)

    assert (await club.ann.aloud("roll", dice="sneak")).text.startswith("**Sneak**\n## 🔥 2 successes")
    assert "**25.00%** of Trouble" in (await club.ann.aloud("odds", dice="sneak")).text
    assert "## 🎲 10" in (await club.ann.aloud("roll", dice="pool 7")).text


async def test_a_mistyped_pool_is_refused_in_private_and_a_pool_is_no_weapon(club):
    assert "Did you mean hindered?" in (await club.ann.slash("roll", dice="pool 7 hinderd")).text
    assert "Pick a name" in (await club.ann.slash("dice attack", weapon="pool", dice=3, accuracy=4)).text
    assert club.posts == []


async def test_a_pools_longest_label_fits_and_stays_text(club):
    for command in ("roll", "odds"):
        shown = await club.ann.aloud(command, dice=f"pool 99 impaired # {HOSTILE}".ljust(500, "_"))

        assert "capped at 12" in shown.text
        assert not any(markup in shown.text for markup in ("@everyone", "<@&", "[a](b)", "||"))


async def test_pools_are_suggested_but_a_whole_one_is_left_alone(club):
    async def offered(typed):
        return list(await club.ann.suggestions("roll", "dice", typed))

    assert "pool 7" in await offered("")
    assert (await offered("poo"))[0] == (await offered("chron"))[0] == "pool 7"
    assert await offered("pool 8, h") == ["pool 8, hindered", "pool 8, hard"]
    assert await offered("pool 8 dl1 h") == ["pool 8 dl1 hindered"]
    assert await offered("pool 8") == await offered("pool 8 # Shotgun") == await offered("pool 8 sho") == []
