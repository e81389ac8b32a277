import asyncio

from tests.tables import sit


async def test_a_stop_finishes_what_is_in_flight_and_turns_the_rest_away(club):
    await sit(club)
    desk, order = club.server.bot.desk, club.server.bot.desk.turns.order
    seen, revision = [], (await club.table()).revision

    async def stop():
        await desk.door.close(30)
        seen.append((await desk.tables.find(club.channel.id)).revision - revision)

    async def order_after_the_signal(*given, **named):
        seen.append(asyncio.create_task(stop()))
        await asyncio.sleep(0)
        return await order(*given, **named)

    desk.turns.order = order_after_the_signal

    assert "Elle makes Noise" in (await club.ann.slash("noise")).text
    assert seen[1:] == [1]
    assert "restarting, so nothing was done" in (await club.ann.slash("noise")).text
