"""Cars, Companions, Skills and table options, by their buttons."""

import pytest

from bot.content.rulesets import load_components
from bot.engine.agenda import resolve
from bot.engine.hooks import Hooks, Rank
from bot.engine.legal import legal_actions
from bot.rules import skills
from bot.rules.adrenaline import GainAdrenaline
from tests.club import labels, options
from tests.positions import Position

PAIR = [["ned"], ["amy"]]
ACTIVE = {
    skill.id: verb
    for skill in load_components("second").skills
    for verb in Hooks([(Rank.SKILL, skills.rule_for(skill))]).verbs
}


@pytest.mark.parametrize("skill", ACTIVE)
async def test_a_skill_that_is_an_action_is_on_the_panel_and_in_act(club, skill):
    position = Position(seats=[["ned", "amy"]]).teach("ned", skill).give("ned", "gunblade").place(amy="B1")
    position.put("A1", walker=2).put("B1", walker=1).put("C1", walker=1).dice(6, 1, 1, 1)
    position["amy"].health = position["ned"].health = 9
    await club.sit_down(position.do("ned", "melee", "gunblade"))

    panel = await club.ann.slash("turn")

    controls = [each["custom_id"] for each in panel.buttons] + [o["value"] for s in panel.selects for o in s["options"]]
    assert any(f"ned/{ACTIVE[skill]}" in control for control in controls)
    [action, *_] = legal_actions(position.game, "ned", ACTIVE[skill])
    label = (
        position.game.hooks(position["ned"]).verbs[action.verb].describe(position.game, position["ned"], action.args)
    )
    assert f"Ned: {label}" in await club.ann.suggestions("act", "action", label)
    assert "Ned uses **" in (await club.ann.slash("act", action=f"Ned: {label}")).text


async def test_a_car_is_boarded_and_driven_by_the_panel(club):
    await club.sit_down(
        Position(seats=PAIR, cars={"A1": "police car"}).put("B1", walker=2).dice(4, 4, 1).stack("equipment", "kukri")
    )

    assert "Kukri" in (await club.ann.slash("search")).text
    panel = await club.ann.press(await club.ann.slash("turn"), "Get in the Police car as Driver")
    assert "B1: 88% to kill one, 50% for 2" in options(panel, "Move")["Drive fast to C1 by B1"]
    await club.ann.choose(panel, "Move", "Drive fast to C1")

    assert (
        "🚗 Ned speeds: A1 → B1, into the zombies · 🎲 **4** **4** ~~1~~ (4+) · kills **2 Walkers**" in club.last.text
    )
    assert "Ned (driving the Police car)" in (await club.bob.slash("look")).text


async def test_a_companion_is_rallied_and_handed_over(club):
    await club.sit_down(Position(seats=PAIR, companions={"Lili": "A1"}))

    await club.ann.press(await club.ann.slash("turn"), "Rally Lili")
    assert "Lili" in await club.ann.suggestions("trade", "give")
    await club.ann.slash("trade", partner="amy", give="lili")

    assert "Ned gives Lili to Amy" in club.last.text
    assert "Companion of Amy" in (await club.cat.slash("game status")).text
    assert "Their Leader has **+1 max Range**" in (await club.cat.slash("survivor", name="lili")).text
    assert "takes no Actions" in (await club.ann.slash("move", zone="B1", survivor="lili")).text


async def test_combat_reflexes_call_their_player_in_the_zombie_phase(club):
    position = Position(seats=PAIR, spawns="B1").teach("ned", "combat-reflexes").give("ned", "pistol")
    await club.sit_down(position.stack("zombies", 1).dice(6))
    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")
    assert club.pings[-1] == [club.ann.id]

    panel = await club.ann.press(club.last, "Take turn")

    assert "Pass" in labels(panel)
    await club.ann.press(panel, "Shoot B1")
    assert ((await club.table()).game.state.zombies, (await club.table()).game.state.round) == ({}, 2)


async def test_an_ultrared_survivor_picks_from_every_skill(club):
    position = Position(rules="ultrared")
    position.game = resolve(position.game, GainAdrenaline("ned", 148)).game
    while position.questions[0].topic != "shelf":
        position.answer(position.choices[0])
    await club.sit_down(position)

    panel = await club.ann.slash("turn")
    panel = await club.ann.choose(panel, "Choose", list(options(panel, "Choose"))[-1])
    await club.ann.choose(panel, "Choose", "Zombie link")

    assert "**Zombie link**" in (await club.ann.slash("survivor")).text


async def test_the_host_chooses_the_zombie_deck_and_modes_which_outlive_a_restart(club):
    await club.ann.slash("game new", zombies="harder")
    assert "⚙️ Harder zombies" in club.last.text
    assert "Only the host" in (await club.bob.choose(club.last, "Table options", "Ultrared")).text

    for option in ("Easier", "Ultrared", "Dark Zones", "✓ Ultrared"):
        await club.ann.pick(club.last, "Table options", option)
    await club.restart()
    await club.ann.slash("game start")

    assert "⚙️ Easier zombies · Dark Zones" in club.posts[0].text
    assert max(card for card in map(int, (await club.table()).game.state.decks["zombies"].pile) if card < 37) == 18


async def test_a_seventh_pick_makes_a_larger_team(club):
    await club.ann.slash("game new")
    for name in ("amy", "doug", "elle", "josh", "ned", "lou"):
        await club.ann.slash("game join", survivor=name)
    await club.bob.slash("game join")

    await club.ann.slash("game start")

    assert (await club.table()).party.player(club.bob.id).survivors == ("wanda",)
