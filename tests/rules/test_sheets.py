"""Campaign Sheets in a mission. The tests named for an example follow the rulebook's, with its outcome."""

import pytest

from bot.engine import play
from bot.engine.budget import budget
from bot.rules.editions import assemble
from bot.rules.inventory import free_slots
from bot.rules.sheets import Sheet, Sheets
from tests.positions import HOUSE, STREET, Position, box

RULES = {"campaign-sheets": {}, "all-out": {}, "advanced-decks": {}}


def veteran(sheet, who="michelle", drawing=STREET, rules=RULES, **keys):
    return Position(drawing, [[who, "amy"]], sheets=Sheets({who: sheet}), rules=rules, **keys).place(amy="D1")


def sheet_of(position, who="michelle"):
    return position.game.get(Sheets).of(who)


def about_to_reach(position, adrenaline, level):
    position["michelle"].adrenaline, position["michelle"].level = adrenaline - 1, level - 1
    return position.give("michelle", "kukri").put("A1", walker=1).dice(6, 1)


def at_orange(sheet, spent=0):
    position = about_to_reach(veteran(sheet), 19, 2)
    for _ in range(spent):
        position.do("michelle", "noise")
    return position.do("michelle", "melee", "kukri").answer("double-all-out-dice")


def test_example_reaching_orange_earns_one_cxp():
    position = at_orange(Sheet())
    assert (sheet_of(position).cxp, position.questions) == (1, [])


def test_red_earns_another_and_yellow_none():
    yellow = about_to_reach(veteran(Sheet()), 7, 1).do("michelle", "melee", "kukri")
    red = about_to_reach(veteran(Sheet()), 43, 3).do("michelle", "melee", "kukri").answer("taunt")
    assert (sheet_of(yellow).cxp, sheet_of(red).cxp) == (0, 1)


def test_ultrared_laps_earn_nothing():
    position = about_to_reach(veteran(Sheet(), rules=RULES | {"ultrared": {}}), 62, 4)
    assert sheet_of(position.do("michelle", "melee", "kukri").answer("charge")).cxp == 0


def test_example_the_second_cxp_brings_a_choice_and_hoard_works_at_once():
    position = at_orange(Sheet(cxp=1))
    assert position.choices == ["bonus", "skill"]
    assert len(position.answer("skill").choices) == 15  # the ammunition Skill comes in two kinds

    position.reopen().answer("hoard")
    assert (sheet_of(position), free_slots(position.game, position["michelle"])) == (Sheet(2, ("hoard",)), 6)
    assert {"spare-parts", "hoard"} <= {grant.skill for grant in position.game.skills(position["michelle"])}


def test_a_campaign_skill_is_taken_only_once():
    position = at_orange(Sheet(4, ("starts-with-plenty-of-shells",))).answer("skill")
    assert len(position.choices) == 13
    assert not [skill for skill in position.choices if "plenty" in skill]


def test_a_starts_with_skill_pays_out_in_the_turn_that_earns_it():
    position = at_orange(Sheet(cxp=1)).answer("skill").answer("starts-with-a-repair-kit")
    assert position.cards("michelle")[1] == ["repair-kit"]


def test_a_bonus_action_earned_by_the_last_action_can_be_used_in_that_turn():
    position = at_orange(Sheet(cxp=1), spent=2).answer("bonus")
    assert (position.up, position.actions("michelle")) == (["michelle"], 0)
    assert position.do("michelle", "bonus").do("michelle", "move", "B1").up == ["amy"]


def test_example_three_bonus_actions_can_go_in_one_turn_and_come_back_next_mission():
    position = veteran(Sheet(8, bonus=3, spent=3), "karl")
    for _ in range(3):
        position.do("karl", "bonus")
    assert (position.actions("karl"), sheet_of(position, "karl").spent) == (6, 3)
    assert "no Bonus Action left" in position.end_round().refusal("karl", "bonus")


@pytest.mark.parametrize(("horde", "up"), [({}, ["amy"]), ({"walker": 1}, ["michelle"])])
def test_a_bonus_action_is_never_spent_unasked_and_is_waited_for_with_zombies_in_sight(horde, up):
    position = veteran(Sheet(2, bonus=1))
    if horde:
        position.put("F1", **horde)
    for _ in range(3):
        position.do("michelle", "noise")
    assert (position.up, sheet_of(position).spent) == (up, 0)


def test_cxp_stops_at_the_end_of_the_bar():
    assert sheet_of(at_orange(Sheet(20, bonus=7))).cxp == 20


def test_a_reward_that_is_still_owed_is_chosen_at_the_set_up():
    game = play.start(assemble(box(rules=RULES)), [["karl", "amy"]], "x", Sheets({"karl": Sheet(5, bonus=1)})).game
    assert [question.prompt for question in game.state.pause.open.values()] == [
        "Karl reaches the milestone at 5 CXP. Which reward?"
    ]


def test_kept_cards_come_out_of_their_decks_on_top_of_the_starting_card():
    team = ["karl", "amy", "ned", "josh", "elle", "doug"]
    sheets = Sheets({"karl": Sheet(kept=("chainsaw", "siege-hammer", "shotgun")), "amy": Sheet(kept=("siege-hammer",))})
    game = play.start(assemble(box(rules=RULES)), [team], "x", sheets).game

    karl, amy = game.state.figures["karl"], game.state.figures["amy"]
    assert [item.deck for item in karl.inventory] == ["starting", "equipment", "pimpweapon", "spare"]
    assert (game.state.decks["equipment"].pile.count("chainsaw"), len(amy.inventory)) == (1, 1)


def test_the_agreed_leader_starts_with_the_companion():
    position = Position(seats=[["ned", "amy"]], companions="Penny", sheets=Sheets(leader="amy"), rules=RULES)
    assert position["penny"].leader == "amy"


@pytest.mark.parametrize(("times", "usable"), [(0, 5), (1, 4), (2, 3), (3, 2), (4, 1), (6, 1)])
def test_contamination_takes_skills_from_red_down_but_not_campaign_skills(times, usable):
    sheet = Sheet(2, ("hoard",), marks=("Contaminated",) * times)
    trigger = {"when": {"entered": "B1"}, "do": {"adrenaline": 43}}
    position = veteran(sheet, "karl", rules=RULES | {"contagion": {"mark": "contaminated"}}, triggers=trigger)
    position.do("karl", "move", "B1").answer("1-free-ranged-action").answer("1-free-combat-action")

    sources = [grant.source for grant in position.game.skills(position["karl"])]
    assert set(sources) == set(["sheet", "blue", "yellow", "orange", "red"][:usable])
    assert budget(position.game, position["karl"]) == (2 + (times < 3), ("ranged", "combat")[: max(0, 2 - times)])


def test_a_cure_gives_the_skills_back():
    cure = {"when": {"entered": "B1"}, "do": {"unmark": "Ill"}}
    position = veteran(Sheet(marks=("Ill",) * 4), "wayne", rules=RULES | {"contagion": {"mark": "Ill"}}, triggers=cure)
    assert "shove" not in position.game.hooks(position["wayne"]).verbs
    assert "shove" in position.do("wayne", "move", "B1").game.hooks(position["wayne"]).verbs


def test_advanced_decks_replace_the_three_core_decks():
    decks = Position(HOUSE, rules="advanced-decks").game.components.deck
    assert {name: sum(deck.cards.values()) for name, deck in decks.items()} == {
        "starting": 6,
        "equipment": 30,
        "pimpweapon": 11,
    }
    assert (decks["starting"].cards["rifle"], "siege-hammer" in decks["pimpweapon"].cards) == (2, True)


def test_a_cure_for_everyone_reaches_the_rescued_but_not_the_dead():
    cure = {"when": {"entered": "B1"}, "do": {"unmark": "Ill", "to": "everyone"}}
    sheets = Sheets(dict.fromkeys(["ned", "amy", "josh"], Sheet(marks=("Ill",))))
    position = Position(seats=[list(sheets.sheets)], rules=RULES, triggers=cure, sheets=sheets)
    position["amy"].fate, position["josh"].fate = "rescued", "dead"
    position.do("ned", "move", "B1")
    assert [sheet_of(position, name).marks for name in sheets.sheets] == [(), (), ("Ill",)]
