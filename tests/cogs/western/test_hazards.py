"""Steam, the Train, Corpse Piles and heights: what a player is told before they cost anything."""

from tests.club import labels, options
from tests.frontier import MACHINE, OPENINGS, TOWN, frontier
from tests.tables import sit

PAIR = [["hannah"], ["carl"]]
LINE = """
. . . . . . . . .
. . . . . . . . .
"""


def town(**keys):
    return frontier(TOWN, **{"seats": PAIR, "openings": OPENINGS, "start": "B2"} | keys)


def leaking(gauge):
    return town(machines={"D1": MACHINE["D1"] | {"broken": True}}, rules={"steam-gauge": {"start": gauge}})


def railway(engine, **keys):
    return frontier(LINE, seats=PAIR, train={"track": ["A2", "I2"], "engine": engine, "speed": "normal"}, **keys)


async def test_a_scalding_jet_is_marked_and_asks_before_it_wounds(club):
    await club.sit_down(leaking(14).place(hannah="C2").give("hannah", "pan").put("C2", walker=1))
    panel = await club.ann.slash("turn")

    assert "🌡️ Steam Gauge 14, +2 a round · the steam in C2 wounds · 20 loses, at the end of round 3" in club.last.text
    assert "The Steam Jet here deals a Wound as your turn begins" in panel.text
    assert "The steam will kill Hannah." in (await club.ann.press(panel, "Strike")).text
    assert (await club.figure("hannah")).health == 2


async def test_a_way_through_steam_says_what_it_costs(club):
    await club.sit_down(leaking(14))
    panel = await club.ann.slash("turn")
    assert options(panel, "Move to")["D2"] == "2 Actions · ♨️ 1 Wound from steam"

    asked = await club.ann.choose(panel, "Move to", "D2")
    assert asked.text.endswith("The Steam Jet will deal Hannah 1 Wound for that.")
    await club.ann.press(asked, "Do it anyway")

    assert "**Hannah** takes 1 Wound from steam" in club.last.text


async def test_a_jet_that_does_not_wound_yet_asks_nothing_and_its_switch_is_a_button(club):
    await club.sit_down(leaking(12).place(carl="E1"))

    assert "will wound from next round on" in (await club.ann.slash("move", zone="C2")).text
    await club.ann.slash("end-turn")
    panel = await club.bob.slash("turn")
    assert labels(panel)[:2] == ["Search (free, for an Invention)", "Switch Off the Nozzle in C2 (stops the Steam Jet)"]
    assert "That is not possible" in (await club.bob.slash("do", line="switch on")).text
    await club.bob.slash("do", line="switch off")
    assert "Nozzle (broken, Off)" in (await club.bob.slash("look", zone="C2")).text


async def test_nobody_ends_a_turn_before_the_train_unwarned(club):
    await club.sit_down(railway(1).place(hannah="D1").put("E2", walker=2))
    assert "🚂 The Train runs over D2, E2 and F2 when the turns are over" in club.last.text
    panel = await club.ann.slash("turn")
    assert "⚠️ Hannah would die there, under the Train" in options(panel, "Move to")["D2"]

    panel = await club.ann.choose(panel, "Move to", "D2")
    assert "**Hannah will die here, under the Train**, as things stand." in panel.text
    forecast = await club.ann.slash("forecast")
    assert "**Hannah** would die under the Train in D2." in forecast.text
    assert "It flattens **2 Walkers** in E2" in forecast.text
    assert "That ends the turn in D2, where the Train will kill Hannah." in (await club.ann.slash("end-turn")).text


async def test_being_carried_off_is_foreseen(club):
    await club.sit_down(railway(3).place(hannah="Cab"))
    loss = "The Train carried Hannah off, with the job undone."

    assert f"**The mission would be lost.** {loss}" in (await club.ann.slash("forecast")).text
    assert loss in (await club.ann.slash("end-turn")).text
    assert "### Cab · On the Train" in (await club.ann.slash("look", zone="H2")).text
    assert "Coach" in await club.ann.suggestions("look", "zone")
    assert (await club.table()).live


async def test_a_zombie_about_to_reach_the_sanctuary_is_foreseen(club):
    await club.sit_down(town(start="F2", bang="A1", rules={"sanctuary": {"zones": ["A1"]}}).put("B1", walker=1))

    assert "this round loses the mission. The zombies reached A1." in (await club.ann.slash("turn")).text


async def test_a_move_that_wakes_a_pile_says_so_and_can_be_undone(club):
    await club.sit_down(town(corpse_piles=["C1"]))
    panel = await club.ann.slash("turn")
    assert options(panel, "Move to")["A1"] == "2 Actions · 🪦 wakes the Corpse Pile in C1"

    await club.ann.choose(panel, "Move to", "A1")
    assert "**The Corpse Pile in C1 stirs**" in club.last.text
    assert "**C1**: active Corpse Pile" in (await club.ann.slash("look")).text
    await club.ann.slash("undo")

    assert "**C1**: dormant Corpse Pile" in (await club.ann.slash("look")).text


async def test_waking_the_seventh_token_asks_first(club):
    spawns = {"F2": "starting", "E2": "mobile", "D2": "mobile", "C2": "mobile"}
    await club.sit_down(town(spawns=spawns, corpse_piles=["A1", "B1", "C1"]))

    assert "That loses the mission. 7 Spawn tokens are active" in (await club.ann.slash("move", zone="A1")).text
    assert (await club.table()).live


async def test_a_leap_that_would_kill_asks_first(club):
    position = town(balconies={"C1": "C2"}).place(hannah="C1")
    position["hannah"].health = 1
    await club.sit_down(position)

    assert "The fall will kill Hannah." in (await club.ann.slash("do", line="leap")).text


async def test_riders_go_with_the_wagon_unasked_unless_it_heads_into_harm(club):
    await sit(club, town(wagon="B2").teach("hannah", *["1-action"] * 3))

    await club.ann.slash("do", line="haul c2")
    assert "hauls the Wagon: B2 → C2 · Carl rides" in club.last.text
    await club.ann.choose(await club.ann.slash("turn"), "Move to", "Haul the Wagon to B2")
    assert (await club.figure("carl")).zone == "B2"


async def test_a_rider_is_asked_before_being_hauled_among_zombies(club):
    await sit(club, town(wagon="B2").put("C2", walker=2))

    await club.ann.slash("do", line="haul c2")

    assert "Does Carl ride along?" in club.last.text


async def test_the_convoy_says_where_it_is_going_and_asks_for_no_leader(club):
    await club.sit_down(town(rules={"convoy": {"to": "F2", "fewest": 2}, "steam-gauge": {"bursts": False}}))
    panel = await club.ann.slash("turn")

    assert "🐎 The Convoy of 2 is in B2, and walks to C2 as the round ends" in panel.text
    assert "🌡️ Steam Gauge 0, +2 a round · 20 at the end of round 10" in panel.text
    assert "a Leader" not in panel.text + club.last.text
    assert (await club.ann.slash("look", zone="B2")).text.count("(Convoy)") == 2


async def test_a_barricade_and_what_it_guards_are_told(club):
    await club.sit_down(town(rules={"sanctuary": {"zones": "E1"}, "barricade": {"opening": "E1-E2"}}))

    assert "**E1**: one zombie here loses, barricade to E2" in (await club.ann.slash("look")).text
