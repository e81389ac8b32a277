from bot.simulator.chronicle_demo import CAST, WEEKS, Troupe
from bot.simulator.server import simulated
from tests.club import labels


async def test_a_slow_player_is_reminded_and_then_covered_but_downtime_does_not_count(circle, club):
    await circle.gm.slash("gm check", action="spot", survivor="Reno")
    await club.wait(13)

    assert (club.pings[-1], labels(club.last)) == ([circle.bob.id], ["My moves", "Snooze 6 hours"])
    assert "You are needed" in (await circle.bob.slash("games")).text
    assert "Waiting for" in (await circle.cat.slash("games")).text

    await club.wait(30, running=False)
    assert "Time is up" not in circle.channel_text
    await club.wait(24)
    assert "Time is up, so the bot takes the defaults for Reno." in circle.channel_text


async def test_a_fight_that_nobody_plays_goes_on_for_one_round_only(circle, club):
    await circle.gm.slash("amend sheet", figure="max_hp", value="30")
    await circle.gm.slash("amend give", item="Fire Axe", survivor="Reno")
    await circle.gm.slash("encounter zombies", kind="brute", count=12, distance=0)
    for _ in range(4):
        await club.wait(40)

    assert (await circle.table()).game.fight.round == 2


async def test_a_relaxed_table_takes_no_defaults(circle, club):
    await circle.gm.slash("chronicle settings", pace="relaxed")
    await circle.gm.slash("gm check", action="spot")
    await club.wait(24 * 9)

    assert len((await circle.table()).game.prompts) == 2


async def test_someone_away_is_covered_at_once_and_unpinged_but_keeps_their_level_choices(circle, club):
    await circle.cat.slash("away", until="5 days")
    await circle.gm.slash("gm check", action="spot")
    assert "The bot takes the defaults for Yuka." in club.last.text
    assert circle.cat.id not in club.pings[-1]

    await circle.gm.slash("amend sheet", figure="xp", value="20", survivor="Yuka")
    assert club.pings[-1] == []
    await club.wait(72)
    assert "learn a Skill" in (await circle.cat.slash("turn")).text


async def test_a_stand_in_plays_for_someone_who_is_away(circle, club):
    await circle.cat.slash("away", until="5 days", to=circle.bob.actor)
    await circle.gm.slash("gm check", action="spot", survivor="Yuka")

    assert club.pings[-1] == [circle.bob.id]
    await circle.dice("6 2 2 2")
    await circle.tap(circle.bob, "Roll Spot")
    assert (await circle.who("yuka")).adrenaline == 1


async def test_a_recap_has_what_came_since_the_player_last_acted(circle):
    await circle.gm.slash("gm say", text="Before")
    await circle.bob.slash("character say", text="Mine")
    await circle.gm.slash("gm say", text="After")

    recap = (await circle.bob.slash("recap")).text
    assert ("After" in recap, "Before" in recap, "Mine" in recap) == (True, False, False)


async def test_three_weeks_by_post_with_restarts(database_file):
    async with simulated(database_file, CAST, lambda: "1") as server:
        troupe, began = Troupe(server), server.env.now()
        await troupe.play()
        game, told = await troupe.game(), "\n".join(post.text for post in server.posts())

        assert not server.env.errors
        assert (server.env.now() - began).days >= 7 * WEEKS
        assert troupe.restarts >= 2 * WEEKS
        assert not troupe.refusals
        for sign in ("To Gas Station", "finds", "takes out", "is seriously injured", "Time is up", "Supply Check"):
            assert sign in told
        assert "has recovered from a serious injury" in told
        assert [(who.name, who.level > 0, len(who.known)) for who in game.party] == [
            (name, True, 5) for name in ("Reno", "Yuka", "Noor")
        ]
        assert (game.phase, game.prompts) == ("shelter", {})
