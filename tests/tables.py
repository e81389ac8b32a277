"""Small games for three, at the pace and with the standing orders that a new table has."""

from bot.pacing.paces import HOUR, Pace
from tests.positions import STREET, Position

THREE = [["elle"], ["doug"], ["josh"]]
TOWN = """
a b - - - -
. . . . . .
"""


def trio(drawing=STREET, **keys):
    """Ann has Elle, Bob has Doug and Cat has Josh."""
    return Position(drawing, THREE, **keys)


def town(seats=THREE, **keys):
    """The team is in A2, below the open Diner. The Drug Store beside it is closed and dark."""
    zones = {"A1": {"name": "Diner"}, "B1": {"name": "Drug Store", "dark": True}}
    return Position(TOWN, seats, start="A2", openings="A1-A2", doors="B1-B2", zones=zones, **keys)


async def sit(club, position=None, pace=Pace.DAILY, **how):
    await club.sit_down(position or trio(), pace, **{"fussy": False} | how)


def in_hours(club, hours, style="R"):
    """Return the Discord timestamp of that long from now."""
    return f"<t:{int(club.env.now().timestamp() + hours * HOUR)}:{style}>"


async def state(club):
    return (await club.table()).game.state


def told(club):
    return "\n".join(post.text for post in club.posts)


def reminders(club):
    return [post for post in club.posts if "is waiting." in post.text]


async def end_round(club):
    for member in club.members:
        await member.slash("end-turn")
