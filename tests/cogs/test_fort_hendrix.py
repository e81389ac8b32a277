"""All-Out, night, KO and Bonus Actions, as players meet them."""

from bot.rules.sheets import Sheet, Sheets
from tests.club import labels, options
from tests.positions import HOUSE, Position

PAIR = [["marian"], ["karl"]]
NIGHT = {"all-out": {}, "clock": {"hour": "11pm"}}


def fighting(rules="all-out", **keys):
    return Position(seats=PAIR, rules=rules, **keys).place(karl="F1")


async def test_all_out_has_a_button_with_the_chance_of_a_break(club):
    position = fighting().give("marian", "katana", "katana").put("A1", walker=9).dice(4, 5, 2, 3, 4, 5, 6, 1)
    await club.sit_down(position)
    panel = await club.ann.slash("turn")

    assert labels(panel)[:2] == ["Strike", "All-Out"]
    assert "**Strike with the Katana pair, All-Out**\n-# 1 Action · 💥 52% Break" in panel.text
    assert list(options(panel, "Other attacks")) == ["Strike with the Katana, All-Out", "Strike with the Katana"]
    await club.ann.press(panel, "All-Out")
    assert "🎲 **4** **5** ~~2~~ ~~3~~ │ **4** **5** **6** 💥 (4+)" in club.last.text
    assert "**Marian's Katana Breaks**" in club.last.text


async def test_all_out_can_be_typed_and_is_never_assumed(club):
    await club.sit_down(fighting().give("marian", "pistol", "pistol").put("B1", patient_0=1).dice(*[3] * 10))

    assert "All-Out** ·" not in (await club.ann.slash("shoot", zone="B1")).text.partition("### Marian")[0]
    assert "Pistol pair at B1 **All-Out**" in (await club.ann.slash("shoot", zone="B1", all_out=True)).text
    assert "the Pistol at B1 **All-Out**" in (await club.ann.slash("shoot", zone="B1", weapon="pistol, all-out")).text


async def test_all_out_and_the_flashlight_are_refused_where_their_rules_are_off(club):
    await club.sit_down(Position(seats=[["ned"], ["amy"]]).give("ned", "pistol", "flashlight").put("B1", walker=1))

    for option in ("all_out", "flashlight"):
        assert "Try the plain Pistol" in (await club.ann.slash("shoot", zone="B1", **{option: True})).text
    assert (await club.table()).game.state.turns == []


async def test_a_shot_at_night_shows_what_the_light_would_gain_and_rouse(club):
    position = fighting(NIGHT).give("marian", "pistol", backpack=["flashlight"]).put("B1", walker=1).put("D1", fatty=2)
    await club.sit_down(position.dice(3))
    panel = await club.ann.slash("turn")

    assert "Round 1 · 11pm, night" in panel.text
    assert "Flashlight on**\n-# 1 Action · 67% to kill one · 👀 3 zombies will see light" in panel.text
    assert "🌙 in the dark · 17% to kill one" in panel.text
    panel = await club.ann.slash("shoot", zone="B1", flashlight=True)
    assert list(options(panel, "Flashlight")) == ["Turn the beam to the wall", "Switch the Flashlight off"]

    forecast = await club.ann.press(panel, "Forecast")
    assert "Drawn to the light\n👀 2 Fatties in D1" in forecast.text
    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")
    assert "see a Light Beam" in (await club.ann.press(club.posts[-2], "Why?")).text


async def test_a_search_at_night_is_by_flashlight_only_when_asked(club):
    position = Position(HOUSE, PAIR, rules=NIGHT, openings="A1-A2").give("marian", "flashlight")
    await club.sit_down(position.stack("equipment", "water", "katana"))

    assert {"Search", "Search by Flashlight (no zombie will see light)"} <= set(labels(await club.ann.slash("turn")))
    assert "**Water** and **Katana**" in (await club.ann.slash("search", flashlight=True)).text


async def test_a_knock_out_shows_its_deadline_everywhere_until_the_rescue(club):
    await club.sit_down(fighting(["ko", "all-out"]).place(karl="B1").put("A1", walker=3))
    warning = await club.ann.slash("end-turn")
    assert "will knock out Marian" in warning.text
    assert "loses the mission" not in warning.text
    await club.ann.press(warning, "Do it anyway")
    await club.bob.press(await club.bob.slash("end-turn"), "Do it anyway")

    assert "**Marian is knocked out** in A1, and dies at the end of round 2" in club.posts[-2].text
    assert "**Rescue Marian in A1** this round" in club.last.text
    assert "Marian (knocked out)" in (await club.bob.slash("look", zone="A1")).text
    assert "to be rescued by the end of round 2" in (await club.ann.slash("game status")).text
    assert "Rescue Marian" in labels(await club.bob.slash("move", zone="A1"))
    await club.bob.slash("take")
    assert "Karl rescues Marian" in club.last.text
    assert "**Rescue" not in club.last.text


async def test_a_bonus_action_has_a_button_and_the_panel_counts_them(club):
    await club.sit_down(fighting(["campaign-sheets", "all-out"], sheets=Sheets({"marian": Sheet(5, bonus=2)})))
    panel = await club.ann.press(await club.ann.slash("turn"), "Use a Bonus Action")
    assert "your move, 4 Actions" in panel.text
    assert "🎖️ 5 CXP · 1 of 2 Bonus Actions left" in panel.text


async def test_a_rule_is_explained_once_to_each_player_across_restarts(club):
    await club.sit_down(fighting(NIGHT))

    assert "🎓 **Night.**" in (await club.ann.slash("turn")).text
    await club.restart()
    assert "🎓" not in (await club.ann.slash("turn")).text
    assert "🎓 **Night.**" in (await club.bob.slash("turn")).text
    assert "🎓" not in (await club.cat.slash("turn")).text


async def test_the_busiest_panel_stays_within_discords_limits(club):
    team = ["javier", "karl", "marian", "michelle", "riley", "wayne"]
    rules = NIGHT | {"backpack-attack": {"companion": "Penny"}, "campaign-sheets": {}}
    sheets = Sheets({"javier": Sheet(2, bonus=1)})
    position = Position(
        "a b .\n. . .",
        [team],
        rules=rules,
        companions="Penny",
        sheets=sheets,
        start="B2",
        crates="B2",
        objectives="B2",
        doors=["B1-B2"],
    )
    position.teach("javier", "double-all-out-dice")
    position.give(
        "javier", "gunblade", "fire-axe", backpack=["flashlight", "prototype-assault-shotgun", "pattons-45-long-colt"]
    )
    await club.sit_down(position.put("A2", walker=2).put("B2", walker=1).put("C2", runner=1))

    panel = await club.ann.press(await club.ann.slash("turn"), "Suggest")
    assert {"Other attacks", "Flashlight", "Another Survivor"} <= {
        each["placeholder"].partition("…")[0] for each in panel.selects
    }


async def test_cards_skills_and_rules_of_fort_hendrix_can_be_looked_up_with_no_game(club):
    assert "see and shoot as by day" in (await club.ann.slash("card", name="Colt M16A4 Rifle")).text
    assert "Shooter card" in (await club.ann.slash("card", name="shooter walker")).text
    assert "Spare parts" in (await club.ann.slash("survivor", name="Michelle")).text
    assert (await club.ann.slash("rules", topic="ko")).text.startswith("### Knocked out")


async def test_a_typed_shot_finds_the_leaders_stowed_gun_and_a_light_that_is_on_already(club):
    position = fighting(NIGHT | {"backpack-attack": {"companion": "Penny"}}, companions="Penny")
    position.give("marian", "pistol", backpack=["rifle", "flashlight"]).put("B1", patient_0=1)
    await club.sit_down(position.do("marian", "light", "B1"))

    assert "fires the Rifle from the Backpack" in (await club.ann.slash("shoot", zone="B1", weapon="rifle")).text
    assert "fires the Pistol" in (await club.ann.slash("shoot", zone="B1", flashlight=True)).text


async def test_the_host_picks_the_hour_of_a_one_off_game(club):
    assert "not a whole hour" in (await club.ann.slash("game new", hour="teatime")).text
    await club.ann.slash("game new", hour="11 PM")
    assert "⚙️ Starts at 11pm" in club.last.text
    assert "Round 1 · 11pm, night" in (await club.ann.slash("game start")).text
