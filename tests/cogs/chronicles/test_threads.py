import pytest
from discord import ChannelType

from tests.club import Member, labels


class House:
    """A campaign in the hall, which has a thread. Bob plays Reno, and Cat plays Yuka."""

    def __init__(self, club, hall):
        self.club, self.hall, [self.roof] = club, hall, hall.threads
        self.gm, self.bob, self.cat = (Member(each.actor, hall) for each in club.members)
        self.gm_on_roof = Member(self.gm.actor, self.roof)

    def last(self, place):
        return self.club.server.posts(place)[-1]

    def text(self, place):
        return "\n".join(post.text for post in self.club.server.posts(place))


@pytest.fixture
async def house(club):
    hall = club.guild.create_text_channel("hall")
    await club.server.bot.get_channel(hall.id).create_thread(name="The roof", type=ChannelType.public_thread)
    house = House(club, hall)
    await house.gm.slash("chronicle new")
    for member, archetype in ((house.bob, "reno"), (house.cat, "yuka")):
        await member.slash("character pick", archetype=archetype)
        await member.press(house.last(hall), "Pistol")
    return house


async def test_someone_who_owes_in_two_places_is_pinged_once_where_the_new_prompt_is(house, club):
    await house.gm.slash("gm check", action="spot", survivor="Reno")
    sent = len(club.pings)
    await house.gm_on_roof.slash("gm check", action="sneak", survivor="Reno")

    assert club.pings[sent:] == [[house.bob.id]]
    assert labels(house.last(house.roof))[0].startswith("Roll Sneak")


async def test_reminders_and_defaults_are_posted_where_each_player_was_asked(house, club):
    await house.gm.slash("gm check", action="spot", survivor="Yuka")
    await house.gm_on_roof.slash("gm check", action="sneak", survivor="Reno")
    await club.wait(13)

    for place, asked, other in ((house.hall, house.cat, house.bob), (house.roof, house.bob, house.cat)):
        assert "is waiting" in (reminder := house.last(place).text)
        assert (asked.mention in reminder, other.mention in reminder) == (True, False)

    await house.cat.slash("character say", text="One moment")
    await club.wait(24)
    assert "defaults for Reno" in house.text(house.roof)
    assert "defaults for" not in house.text(house.hall)


async def test_a_fight_in_a_thread_that_is_gone_moves_to_the_channel(house, club):
    await house.gm_on_roof.slash("encounter zombies", kind="abomination")
    club.env.inject_error("*", f"/channels/{house.roof.id}/*", status=404, code=10003, times=None)
    await club.wait(13)
    await house.gm.slash("gm say", text="The roof gives way.")

    assert house.last(house.hall).buttons
    await house.gm.slash("gm cover")
    assert house.last(house.hall).buttons
