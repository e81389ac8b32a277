from tests.club import labels, options, reply
from tests.positions import Position

SHOP = """
. . . . . .
a a - - - -
"""

TOOLS = ["Suggest", "Forecast", "Whole board"]


async def test_the_panel_shows_the_goal_the_survivor_and_only_legal_actions(club):
    position = Position(SHOP, [["elle"]], doors=["A1-A2"], objectives=["A2"], win={"taken": "all"})
    await club.sit_down(position.give("elle", "crowbar", "pistol").put("B1", walker=2))

    panel = await club.ann.press(club.last, "Take turn")

    assert "🎯 Take the Objective in A2" in panel.text
    assert "Elle: your move, 3 Actions" in panel.text
    assert "✋ Crowbar, Pistol" in panel.text
    assert "**Shoot B1 with the Pistol**\n-# 1 Action · 67% to kill one · 2 Walkers" in panel.text
    assert labels(panel) == ["Shoot B1", "Open A2 with the Crowbar (silent)", "End Elle's turn", *TOOLS]
    assert options(panel, "Move") == {"B1": "1 Action · ⚠️ 2 Wounds coming · 2 Walkers"}
    assert panel.message.attachments[0].description.startswith("The board around Elle")


async def test_the_panel_changes_in_place_and_a_far_move_is_one_choice(club):
    await club.sit_down(Position(seats=[["elle"]]))
    panel = await club.ann.slash("turn")

    after = await club.ann.choose(panel, "Move", "C1")

    assert after.message.id == panel.message.id
    assert "Elle moves: A1 → B1 → C1" in after.text
    assert "your move, 1 Action" in after.text


async def test_the_panel_goes_on_to_a_players_next_survivor(club):
    await club.sit_down(Position(seats=[["elle", "josh"], ["ned"]]))
    panel = await club.ann.press(await club.ann.slash("turn"), "Play Josh")

    panel = await club.ann.press(panel, "End Josh's turn")
    assert "Elle: your move" in panel.text

    panel = await club.ann.press(panel, "End Elle's turn")
    assert f"{club.bob.mention} is up, with **Ned**" in panel.text
    assert not any(label.startswith("End") for label in labels(panel))


async def test_the_panel_tells_what_happened_since_its_player_last_acted(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"], ["josh"]]))
    await club.ann.slash("move", zone="D1")
    await club.bob.slash("noise")

    panel = await club.ann.slash("turn")

    assert "Elle makes Noise" in panel.text
    assert "Ned moves" not in panel.text


async def test_a_level_gained_with_the_last_action_is_asked_about_on_the_same_panel(club):
    position = Position(seats=[["ned"], ["elle"]]).give("ned", "crowbar").put("C1", walker=1).dice(6)
    position["ned"].adrenaline, position["ned"].level = 18, 1
    await club.sit_down(position)
    panel = await club.ann.slash("move", zone="C1")

    panel = await club.ann.press(panel, "Strike")
    assert "Ned reaches Orange. Which Skill?" in panel.text
    assert "Each weapon rolls one more die" in panel.text

    panel = await club.ann.press(panel, "+1 die: Ranged")
    assert "**Ned reaches Orange**: +1 die: Ranged" in panel.text


async def test_friendly_fire_and_hopeless_shots_are_marked(club):
    position = Position(seats=[["ned"], ["josh"]]).give("ned", "pistol", "molotov").place(josh="B1")
    await club.sit_down(position.put("B1", walker=1).put("A1", fatty=1))

    panel = await club.ann.slash("turn")

    assert "⚠️ 33% Friendly Fire · 67% to kill one" in panel.text
    assert "too little Damage to kill" in options(panel, "More")["Shoot A1 with the Pistol"]
    assert "would burn Josh too" in options(panel, "More")["Throw the Molotov at B1"]


async def test_a_dual_pair_gets_the_button_and_one_of_it_is_under_more(club):
    await club.sit_down(Position().give("ned", "pistol", "pistol").put("B1", walker=2))

    panel = await club.ann.slash("turn")

    assert labels(panel).count("Shoot B1") == 1
    assert "Shoot B1 with the Pistol pair" in panel.text
    assert "Shoot B1 with the Pistol" in options(panel, "More")


async def test_an_outdated_click_changes_nothing_and_brings_a_fresh_panel(club):
    await club.sit_down(Position(seats=[["elle"]]))
    old = await club.ann.slash("turn")
    await club.ann.slash("move", zone="B1")

    fresh = await club.ann.choose(old, "Move", "C1")

    assert "nothing was done" in fresh.text
    assert (await club.figure("elle")).zone == "B1"
    await club.ann.choose(fresh, "Move", "C1")
    assert (await club.figure("elle")).zone == "C1"


async def test_an_outdated_end_turn_does_not_end_the_next_round(club):
    await club.sit_down(Position(seats=[["elle"]]))
    first, second = await club.ann.slash("turn"), await club.ann.slash("turn")

    await club.ann.press(first, "End")
    await club.ann.press(second, "End")

    assert (await club.table()).game.state.round == 2


async def test_someone_who_is_not_up_or_not_playing_gets_no_actions(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]))

    waiting = await club.bob.press(club.last, "Take turn")
    watching = await club.cat.press(club.last, "Take turn")

    assert labels(waiting) == ["Refresh", *TOOLS[1:]]
    assert f"{club.ann.mention} is up" in waiting.text
    assert "You are not playing" in watching.text
    assert watching.buttons == []


async def test_a_trade_is_put_together_in_a_form_and_accepted_by_the_partner(club):
    position = Position(seats=[["ned"], ["elle"]]).give("ned", "pistol", "pistol").give("elle", "katana")
    await club.sit_down(position)
    form = await club.ann.pick(await club.ann.slash("turn"), "More", "Trade with Elle")

    filled = {"gift": ["0/pistol", "1/pistol"], "request": ["0/katana"]}
    panel = reply(await club.ann.actor.submit_modal(form, filled))
    assert f"Waiting for {club.bob.mention}" in panel.text
    assert club.pings[-1] == [club.bob.id]
    assert "That is for Bob to decide" in (await club.ann.press(club.last, "Accept")).text

    await club.bob.press(club.last, "Accept")
    assert [item.card for item in (await club.figure("elle")).hands] == ["pistol", "pistol"]
    assert club.pings[-1] == [club.ann.id]


async def test_a_trade_form_left_open_while_the_game_moves_on_does_nothing(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]).give("ned", "pistol"))
    form = await club.ann.pick(await club.ann.slash("turn"), "More", "Trade with Elle")
    await club.ann.slash("noise")

    panel = reply(await club.ann.actor.submit_modal(form, {"gift": ["0/pistol"]}))

    assert "nothing was done" in panel.text
    assert (await club.figure("elle")).inventory == ()


async def test_an_outdated_trade_option_opens_no_form(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]).give("ned", "pistol"))
    old = await club.ann.slash("turn")
    await club.ann.slash("noise")

    assert "nothing was done" in (await club.ann.choose(old, "More", "Trade with Elle")).text


async def test_the_whole_board_opens_in_the_panel_and_leads_back(club):
    await club.sit_down(Position())
    panel = await club.ann.slash("turn")

    board = await club.ann.press(panel, "Whole board")

    assert board.message.id == panel.message.id
    assert board.message.attachments[0].filename == "board.png"
    assert "Ned: your move" in (await club.ann.press(board, "Back to my panel")).text


async def test_better_weapons_are_one_tap_away_and_a_good_trade_two(club):
    position = Position(seats=[["ned"], ["amy"]]).give("ned", "crowbar", "pistol", backpack=["katana", "katana"])
    await club.sit_down(position)

    panel = await club.ann.press(await club.ann.slash("turn"), "Hold Katana and Katana")
    await club.ann.choose(panel, "More", "Give Amy")

    assert [item.card for item in (await club.figure("ned")).hands] == ["katana", "katana"]
    assert len((await club.figure("amy")).inventory) == 1
