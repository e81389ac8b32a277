"""Fanning, Full Steam, the Gatling, bottles and Holy Water, by buttons, commands and lines."""

import pytest

from bot.rules.attacks import Attack
from bot.rules.resolution import Attacked
from tests.club import labels, options
from tests.frontier import MACHINE, OPENINGS, TOWN, deplete, frontier

PAIR = [["hannah"], ["jeb"]]


def gunfight(**keys):
    """Ann has Hannah, a Gunslinger with a Colt, who faces three Walkers in B1."""
    return frontier(seats=PAIR, **keys).place(jeb="F1").give("hannah", "colt-saa").put("B1", walker=3)


async def attacks(club):
    events = await club.server.bot.desk.tables.games.log.whole(await club.table())
    return [event.attack for event in events if isinstance(event, Attacked)]


async def test_fanning_and_full_steam_each_have_a_button_with_their_price(club):
    await club.sit_down(gunfight().dice(5, 5, 2, 2, 2, 2, 1))
    panel = await club.ann.slash("turn")

    assert labels(panel)[:3] == ["Shoot B1", "Fan", "Full Steam"]
    assert "Colt SAA, Fanning**\n-# 1 Action · 91% to kill one, 65% for 2, 32% for 3 · then empty" in panel.text
    assert "Full Steam, Fanning**\n-# 1 Action · 💨 17% Deplete · 94% to kill one" in panel.text
    panel = await club.ann.press(panel, "Full Steam")
    assert "fans the Colt SAA at B1, **Full Steam** · 🎲 **5** **5** ~~2~~ ~~2~~ ~~2~~ ~~2~~ │ 💨" in club.last.text
    assert "**Hannah's Colt SAA is Depleted**" in club.last.text
    assert "✋ Colt SAA (depleted)" in panel.text


async def test_commands_take_fanning_and_full_steam_only_by_name(club):
    await club.sit_down(gunfight().put("B1", brute=1).dice(*[3] * 20))

    assert "Colt SAA, Full Steam, Fanning" in await club.ann.suggestions("shoot", "weapon", zone="B1")
    await club.ann.slash("shoot", zone="B1")
    await club.ann.slash("shoot", zone="B1", fan=True, full_steam=True)
    await club.ann.slash("shoot", zone="B1", weapon="Colt SAA, Fanning")

    assert [attack.weapon for attack in await attacks(club)] == ["colt-saa", "colt-saa:steam:fan", "colt-saa:fan"]


async def test_lines_know_the_western_ways_to_shoot(club):
    position = gunfight(gatling="A1").teach("hannah", "fanning", *["1-action"] * 3).put("B1", steam_monster=1)
    await club.sit_down(position.dice(*[2] * 40))

    await club.ann.slash("do", line="shoot the steam monster in b1, fire gatling at b1, gatling b1")
    await club.ann.slash("do", line="shoot b1 full steam, fan b1 with colt")

    weapons = ["colt-saa", "gatling", "gatling", "colt-saa:steam", "colt-saa:fan"]
    assert await attacks(club) == [Attack("hannah", "ranged", weapon, "B1") for weapon in weapons]


async def test_a_line_stops_when_a_weapon_is_depleted(club):
    await club.sit_down(gunfight().dice(2, 2, 1))

    assert "A weapon is Depleted. Not done: end" in (await club.ann.slash("do", line="shoot b1 steam, end")).text


async def test_the_gatling_shows_how_far_it_has_wound_up(club):
    await club.sit_down(gunfight(gatling="A1").give("hannah").put("B1", walker=9).dice(*[1] * 9))
    panel = await club.ann.slash("turn")
    assert "Boom, 3 dice, Damage 1 and rising" in panel.text

    panel = await club.ann.press(await club.ann.press(panel, "Gatling"), "Attack again")

    assert "Boom, 9 dice, Damage 3 · 9 Walkers" in panel.text
    assert "miss 💥 Boom" in club.last.text


async def test_a_bottle_is_put_down_and_burst_in_three_taps(club):
    await club.sit_down(gunfight().give("hannah", "colt-saa", backpack=["steam-bottle"]).put("B1", brute=4).dice(4, 1))
    panel = await club.ann.slash("turn")
    assert "🎒 empty · ⚙️ Steam Bottle" in panel.text

    panel = await club.ann.choose(panel, "More", "Put a Steam Bottle in B1")
    assert "75% to burst it · 4 Brutes" in panel.text
    await club.ann.press(panel, "Burst it")

    assert (
        "at the Steam Bottle in B1 · 🎲 **4** ~~1~~ (4+) · **it bursts** 💥 Boom · kills **4 Brutes**" in club.last.text
    )


async def test_a_blast_that_would_kill_a_survivor_has_no_button_and_asks_first(club):
    position = gunfight().place(jeb="B1").give("hannah", "colt-saa", "dynamite", backpack=["steam-bottle"])
    await club.sit_down(position.do("hannah", "plant", "B1"))
    panel = await club.ann.slash("turn")

    assert {"Burst it", "Throw"}.isdisjoint(labels(panel))
    assert options(panel, "More")["Throw the Dynamite at B1"] == "1 Action · ⚠️ would catch Jeb too"
    asked = await club.ann.choose(panel, "Other attacks", "Shoot the Steam Bottle in B1 with the Colt SAA, Fan")
    assert "If the bottle bursts, the blast will kill Jeb. One death loses the mission." in asked.text
    assert "The blast will kill Jeb." in (await club.ann.slash("shoot", zone="B1", weapon="dynamite")).text
    assert "If the bottle bursts" in (await club.ann.slash("do", line="shoot the steam bottle")).text
    assert await attacks(club) == []


@pytest.mark.parametrize("line", ["throw water at b1", "bless b1"])
async def test_the_faithful_halt_the_nearest_zombies_and_bless_with_water(club, line):
    position = frontier(seats=PAIR[::-1], spawns={"F1": "starting", "B1": "mobile"}).put("C1", runner=1)
    await club.sit_down(position.put("E1", walker=5).give("jeb", backpack=["water"]).stack("bounty", "revolium-pistol"))
    panel = await club.ann.slash("turn")

    assert labels(panel)[0] == "Sprinkle B1 with the Water (drives 1 Spawn token to F1)"
    await club.ann.press(panel, "Vade Retro: halt the zombies in C1")
    await club.ann.slash("do", line=line)

    assert "uses **Vade Retro** and halts 1 Runner in C1 for the round" in club.last.text
    assert "drives **the Spawn token** from B1 back to F1\n🤠 Jeb earns a Bounty" in club.last.text
    assert "**C1**: 1 Runner (halted)" in (await club.ann.slash("look")).text


async def test_a_refill_takes_the_nozzle_unless_told_otherwise(club):
    position = frontier(TOWN, seats=PAIR, openings=OPENINGS, start="C2", machines=MACHINE).teach("hannah", "1-action")
    await club.sit_down(deplete(position.give("hannah", backpack=["steam-bottle"]), "hannah", "saber", "machete"))
    panel = await club.ann.slash("turn")
    assert labels(panel)[:2] == ["Refill the Saber at the Nozzle", "Refill the Machete at the Nozzle"]

    await club.ann.slash("do", line="refill saber, refill machete from bottle")

    assert "Refills the Saber at the Nozzle\n♨️ Hannah Refills the Machete from a Steam Bottle" in club.last.text
