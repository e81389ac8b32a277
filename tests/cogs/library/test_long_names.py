"""A pack's names may hold the very words and marks that part a typed line."""

import pytest

from bot.content.names import slug
from tests.positions import Position
from tests.tables import sit

NAMES = ["Mary and Jo", "Big Al", "Now and Then", "Dr. Shoot", "Tom & Move", "Zoë from the Bar", "Pa's One for All"]
TREE = {"blue": "Lucky", "yellow": "+1 Action", "orange": "Medic", "red": "Slippery"}


def held(figure):
    return sorted(item.card for item in figure.inventory)


@pytest.mark.parametrize("name", NAMES)
async def test_a_survivor_answers_to_their_whole_name(club, name):
    survivor = {"name": name, "health": 3, "skills": TREE}
    position = Position(seats=[["ned", slug(name)], ["amy"]], pieces={"survivors": [survivor]})
    await sit(club, position.give("ned", "pistol", "crowbar").give(slug(name), "katana"))

    await club.ann.slash("do", line=f"ned give {name} pistol and crowbar for {name}'s katana; {name}: move b1")

    partner = await club.figure(slug(name))
    assert (held(await club.figure("ned")), held(partner), partner.zone) == (["katana"], ["crowbar", "pistol"], "B1")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("typed", [True, False], ids=["/do", "/trade"])
async def test_a_card_answers_to_its_whole_name(club, name, typed):
    position = Position(seats=[["ned"], ["amy"]], pieces={"cards": [{"name": name}]})
    await sit(club, position.give("ned", "pistol", backpack=[slug(name), "water"]))

    if typed:
        await club.ann.slash("do", line=f"give amy {name} and water")
    else:
        await club.ann.slash("trade", partner="Amy", give=f"{name} and water")

    assert held(await club.figure("amy")) == sorted([slug(name), "water"])
