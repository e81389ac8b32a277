"""What carries between western missions. The tests named for an example follow the rulebook's, with its outcome."""

from functools import partial

from bot.campaign import checklist
from bot.campaign.carry import can_go_on, carried_over
from bot.campaign.earnings import cards_held
from bot.engine.chance import Chance
from bot.engine.state import Item
from bot.rules import companions
from bot.rules.inventory import DEPLETED
from bot.rules.sheets import Sheet, Sheets
from tests.positions import Position
from tests.posses import TEAM, WEST, all_but


def mission(sheets=None, team=TEAM):
    return Position(seats=[team], sheets=sheets or Sheets(), **WEST)


def next_mission(position):
    team, sheets = carried_over(position.game, position.game.scenario.box, "seed")
    return mission(sheets, team)


def sheet_of(position, survivor):
    return position.game.get(Sheets).of(survivor)


def test_example_jean_keeps_the_knife_and_one_sawed_off(monkeypatch):
    chainsaw, knife, first, second = (2, 3, 1, 5, 6, 4), (2, 4, 6, 3), (2, 3, 4, 5, 6), (1, 6, 1, 3, 2)
    monkeypatch.setattr(checklist, "Chance", partial(Chance, script=chainsaw + knife + first + second))
    position = mission().give("jean", "chainsaw", "knife", backpack=("sawed-off", "sawed-off", "plenty-of-shells"))

    cards = position.game.components.card

    assert [cards[each.name].keep for each in cards_held(position.game)] == [6, 4, 5, 5]
    assert sheet_of(next_mission(position), "jean").kept == ("knife", "sawed-off")


def test_example_noras_second_cxp_brings_steady_hand_beside_sprint():
    def reach_orange(position):
        position["nora"].adrenaline, position["nora"].level = 18, 1
        position.give("nora", "pan").put("A1", walker=1).dice(6).do("nora", "melee", "pan")
        return position.answer(position.choices[0])

    first = reach_orange(mission())
    assert (sheet_of(first, "nora").cxp, first.questions) == (1, [])

    second = reach_orange(next_mission(first))
    assert (sheet_of(second, "nora").cxp, second.choices) == (2, ["bonus", "skill"])

    second.answer("skill").answer("steady-hand")
    for position in (second, next_mission(second)):
        assert {"sprint", "steady-hand"} <= {grant.skill for grant in position.game.skills(position["nora"])}


def test_example_nikolas_has_three_bonus_actions_in_every_mission():
    position = mission(Sheets({"nikolas": Sheet(cxp=8, bonus=3)}))
    for _ in range(2):
        for _ in range(3):
            position.do("nikolas", "bonus")
        assert (position.actions("nikolas"), position.options("nikolas", "bonus")) == (6, {})
        position = next_mission(position)


def test_a_depleted_card_has_no_keep_value_and_an_invention_has():
    position = mission()
    position["jean"].hands = (Item("knife", "equipment", DEPLETED), Item("saber", "equipment"))
    position["jean"].backpack = (Item("jump-boots", "inventions"), Item("steam-bottle", "inventions"))
    assert [each.name for each in cards_held(position.game)] == ["saber", "jump-boots"]


def test_the_computer_carries_posses_and_the_dead_and_lets_a_member_inherit():
    position = mission(Sheets({"nora": Sheet(cxp=1, posse=("lee", "meg", "carl"))}, dead=("jeb",)))
    for name in ("pablo", "lee", "carl"):
        companions.bring(position.game, position["jean"], name)
    position["nora"].fate = position["lee"].fate = "dead"

    sheets = next_mission(position).game.get(Sheets)

    assert sheets.sheets == {"nikolas": Sheet(), "meg": Sheet(cxp=1, posse=("carl",)), "jean": Sheet(posse=("pablo",))}
    assert (sheets.dead, sheets.leader) == (("jeb", "nora", "lee"), "")


def test_the_computer_cannot_go_on_from_a_win_that_leaves_a_sheet_with_nobody():
    position = mission(Sheets(dead=tuple(all_but())))
    assert can_go_on(position.game)
    position["nora"].fate = "dead"
    assert not can_go_on(position.game)
