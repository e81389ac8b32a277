from bot.autoplay.player import choose
from bot.engine.verbs import Action
from bot.rules.effects import Tip
from bot.simulator.screen import Screen
from bot.store.table import private_channel
from bot.ui.controls import Control, Kind
from bot.ui.spelling import spell
from tests.club import labels, reply
from tests.positions import Position


async def own(club, member):
    return await club.server.bot.desk.tables.find(private_channel(member.id))


async def test_the_tutorial_is_played_alone_beside_the_channels_game(club):
    await club.sit_down(Position(seats=[["ned"], ["amy"]]))
    before, posts = await club.table(), [post.text for post in club.posts]

    panel = await club.ann.slash("tutorial")
    assert "Start by pressing Search" in panel.text
    panel = await club.ann.press(panel, "Search")
    await club.restart()

    assert "Move to…" in panel.text
    assert "would" in (await club.ann.press(panel, "Forecast")).text
    assert "2 Actions" in (await club.ann.slash("tutorial")).text
    assert "Start by" in (await club.bob.slash("tutorial")).text
    assert "Start by" in (await club.ann.slash("tutorial", restart=True)).text
    assert ((await club.table()).revision, [post.text for post in club.posts]) == (before.revision, posts)


async def test_it_works_in_a_dm(club):
    user = club.ann.actor.user
    panel = Screen((await user.slash("tutorial")).response.message)

    assert "searches" in Screen((await user.click(panel.message, label="Search")).response.message).text


async def test_following_the_suggestions_meets_every_lesson_and_ends_with_a_summary(club):
    panel, tips, taps = await club.ann.slash("tutorial"), set(), 0
    panel = await club.ann.press(panel, "Search")

    while (table := await own(club, club.ann)).live:
        tips.add(table.game.get(Tip).text)
        move, taps = choose(table.game), taps + 1
        if isinstance(move, Action):
            panel = await club.ann.press(await club.ann.press(panel, "Suggest"), "Do it")
            sure = Control(Kind.SURE, table.id, table.revision, spell(move)).id
            if "Do it anyway" in labels(panel):
                panel = reply(await club.ann.actor.click(panel.message, custom_id=sure))
        else:
            panel = await club.ann.press(panel, labels(panel)[0])

    assert len(tips) == sum(bool(effect.tip) for each in table.game.mission.triggers for effect in each.do) - 1
    assert taps < 60
    assert "That is the tutorial" in panel.text
    assert club.posts == []
    assert "Start by" in (await club.ann.press(panel, "Play again")).text


async def test_typed_actions_reach_it_where_the_channel_has_no_game(club):
    await club.ann.slash("tutorial")

    assert "A2" in await club.ann.suggestions("move", "zone")
    assert "Amy searches" in (await club.ann.slash("search", survivor="amy")).text
    assert "Garage" in (await club.ann.slash("look")).text
    assert "You are hosting" in (await club.ann.slash("game new")).text
