import pytest

from bot.engine import play
from bot.engine.state import Grant
from bot.rules.inventory import free_slots
from bot.rules.resolution import Rolled
from tests.classic import activate, classic, told
from tests.frontier import kills, lost_because, settle


def killed(**keys):
    position = classic(rules="zombivors", **keys).place(doug="F1").give("amy", "pan")
    return activate(position.put("A1", walker=2))


def risen(position):
    position.zombies.clear()
    return position.end_round()


def test_a_killed_survivor_lies_down_and_rises_next_round_with_their_cards_and_five_health():
    position = killed()
    assert (position["amy"].fate, position.up) == ("ko", ["doug"])
    risen(position)
    assert (position["amy"].health, position.cards("amy")[0], position.up) == (5, ["pan"], ["amy", "doug"])


def test_the_fallen_are_no_target_and_may_wait_while_zombies_stand_over_them():
    position = killed(drawing=". - . . . .").end_round()
    assert position.choices == ["rise", "stay"]
    assert position.answer("stay").up == ["doug"]
    assert position.end_round().answer("rise")["amy"].health == 5


def test_a_zombivor_chooses_again_on_their_own_side_and_has_no_fourth_action():
    position = killed()
    position["amy"].learned, position["amy"].level = (
        (Grant("1-action", "yellow"), Grant("1-free-combat-action", "orange")),
        2,
    )
    assert risen(position).choices == ["1-free-move-action", "rotten"]
    position.answer("rotten")
    assert [grant.skill for grant in position["amy"].learned] == ["1-free-ranged-action", "rotten"]
    assert position.actions("amy") == 3


def test_a_team_that_is_all_down_has_not_lost_yet():
    position = classic(rules="zombivors").put("A1", walker=4).end_round()
    assert settle(position).up == ["amy", "doug"]


@pytest.mark.parametrize(("walkers", "fate"), [(4, ""), (5, "dead")])
def test_a_zombivor_from_the_start_dies_for_good_at_five_wounds(walkers, fate):
    position = classic(rules={"zombivors": {"from_the_start": True}}).place(doug="F1")
    assert activate(position.put("A1", walker=walkers))["amy"].fate == fate


def test_a_zombivors_wounds_fill_their_slots():
    position = classic(rules={"zombivors": {"from_the_start": True}}).place(doug="F1")
    assert free_slots(activate(position.put("A1", walker=4)).game, position["amy"]) == 1


def test_an_ultrared_weapon_works_only_at_red():
    position = classic(rules="ultrared").give("amy", "betty").put("A1", walker=1)
    assert "works only at Red" in position.refusal("amy", "melee", "betty")
    position["amy"].level = 3
    assert "betty" in position.options("amy", "melee")


def test_an_ultrared_card_is_worth_5_xp_if_thrown_away_but_not_if_lost_to_a_wound():
    position = (
        classic(rules="ultrared").place(doug="F1").give("amy", "betty", "the-reaper").do("amy", "discard", "betty")
    )
    assert activate(position.put("A1", walker=1))["amy"].adrenaline == 5
    assert position.cards("amy") == ([], [])


def test_ultrared_goes_round_the_track_again_for_the_skills_not_yet_chosen():
    position = classic(rules="ultrared").give("amy", "betty")
    amy = position["amy"]
    amy.level, amy.adrenaline, amy.learned = 3, 43 + 18, (Grant("1-free-combat-action", "orange"),)
    assert position.do("amy", "discard", "betty")["amy"].learned[-1].skill == "1-free-move-action"


def test_the_ultrared_cards_with_tricks_have_them():
    position = classic(rules=["ultrared", "berserkers"]).put("A1", walker=9).put("B1", berserker_fatty=1)
    position["amy"].level = 3
    position.give("amy", "the-reaper", "the-holy-pan").dice(5, *[2] * 8).do("amy", "melee", "the-reaper")
    assert [len(roll.dice) for roll in position.saw(Rolled)] == [8, 1]
    assert kills(position.give("amy", "nico-special").dice(2, 1, 1).do("amy", "shoot", "B1", "nico-special")) == 1


def rivals(**keys):
    return classic(**{"seats": [["amy", "doug"], ["josh", "ned"]], "rules": ["teams", "competitive"]} | keys)


def test_a_rival_can_be_struck_for_wounds_and_cards_but_no_xp():
    position = rivals().place(ned="F1").give("amy", "pan").give("josh", "pistol").dice(6).do("amy", "melee", "pan")
    assert (position["josh"].health, position.cards("josh"), position["doug"].health) == (1, ([], []), 2)
    position.give("amy", "fire-axe").dice(6).do("amy", "melee", "fire-axe")
    assert (position["josh"].fate, position["amy"].adrenaline) == ("dead", 0)


def test_teammates_alone_are_no_target_and_nobody_is_without_the_competitive_rule():
    assert "no zombies or rivals" in rivals().place(doug="B1").give("amy", "pistol").refusal(
        "amy", "shoot", "B1", "pistol"
    )
    assert not rivals(rules="teams").give("amy", "pan").options("amy", "melee")


def test_in_melee_the_attacker_shares_hits_between_zombies_and_rivals():
    position = rivals().place(ned="F1").give("amy", "pan").put("A1", walker=1).dice(6).do("amy", "melee", "pan")
    assert [choice.label for choice in position.questions[0].choices] == ["1 on zombies", "1 on Josh"]
    assert position.answer(position.choices[1])["josh"].health == 1


def test_a_shooter_picks_among_the_survivors_who_are_hit_first():
    position = rivals().place(doug="B1", josh="B1").give("amy", "pistol").put("B1", walker=1).dice(6)
    position.do("amy", "shoot", "B1", "pistol")
    assert [choice.label for choice in position.questions[0].choices] == ["1 on Josh", "1 on Doug"]


def test_teams_get_as_many_vests_and_each_stops_two_wounds_from_survivors_only():
    dealt = rivals(dealt=True)
    assert all("bulletproof-vest" in dealt.cards(name)[1] for name in dealt.state.figures)
    position = rivals().place(josh="B1").give("amy", "pistol").give("josh", backpack=["bulletproof-vest"]).dice(6, 6, 6)
    after = [position.do("amy", "shoot", "B1", "pistol").twin() for _ in range(3)]
    assert [(each["josh"].health, each.cards("josh")[1]) for each in after] == [
        (2, ["bulletproof-vest~dented"]),
        (2, []),
        (1, []),
    ]
    mauled = rivals().place(josh="B1").give("josh", backpack=["bulletproof-vest"]).put("B1", walker=1)
    assert activate(mauled)["josh"].health == 1


def test_the_first_player_settles_what_rivals_would_dispute():
    position = rivals().place(amy="F1", ned="F1").put("A1", walker=1)
    position.state.first_seat = 1
    assert position[position.end_round().questions[0].survivor].seat == 1


@pytest.mark.parametrize(
    ("xp", "result"), [(6, "Josh's team wins, 6–5 XP."), (5, "Amy's team and Josh's team share the win")]
)
def test_the_team_with_most_xp_wins_counting_its_dead(xp, result):
    position = rivals(objectives="A1", win={"taken": "all"})
    position["ned"].adrenaline, position["ned"].fate = xp, "dead"
    assert position.do("amy", "take").state.ending.reason.startswith(result)


def test_a_game_in_which_everyone_dies_still_has_a_winner():
    position = rivals().put("A1", walker=8)
    position["doug"].adrenaline = 1
    assert not lost_because(position.end_round())
    assert position.state.ending.reason.startswith("Amy's team wins")
    assert "Final score" in told(position)


def test_lots_are_drawn_for_which_rival_goes_first():
    scenario = rivals().game.scenario
    assert {play.start(scenario, [["amy"], ["josh"]], str(seed)).game.state.first_seat for seed in range(9)} == {0, 1}


def test_someone_speaks_for_companions_while_the_whole_team_is_down():
    waiting = dict.fromkeys(["Gunman 1", "Gunman 2"], "F1")
    position = classic(team=["amy"], rules="zombivors", companions=waiting).put("A1", walker=2).put("E1", runner=1)
    assert position.end_round().questions[0].survivor == "amy"


def test_a_rival_is_asked_even_about_a_gift():
    position = rivals().give("amy", "pan").do("amy", "trade", "josh", "pan", "")
    assert position.questions[0].prompt == "Amy offers Josh Pan."
