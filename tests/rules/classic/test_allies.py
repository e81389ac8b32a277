import pytest

from bot.engine import play
from bot.rules.classic.allies.team_actions import TeamActed
from bot.rules.editions import assemble
from bot.rules.inventory import free_slots
from bot.rules.noise import NoiseMade
from bot.rules.resolution import Rolled
from tests.classic import activate, classic
from tests.frontier import kills, settle
from tests.positions import HOUSE, STREET, box


def leading(*companions, drawing=STREET, **keys):
    """Amy leads them all."""
    return classic(drawing, team=["amy"], companions=list(companions), **keys)


def dice_of(position):
    return [len(roll.dice) for roll in position.saw(Rolled)]


def test_taking_a_companion_earns_5_xp_and_fills_a_slot_unless_it_is_a_searcher():
    position = classic(companions={"Gunman 1": "A1", "Searcher 1": "A1"}).do("amy", "rally", "gunman-1")
    assert (position["amy"].adrenaline, position.actions("amy"), free_slots(position.game, position["amy"])) == (
        5,
        2,
        4,
    )
    assert free_slots(position.do("amy", "rally", "searcher-1").game, position["amy"]) == 4


def test_a_leader_has_two_companions_at_most_but_any_number_of_dogs():
    waiting = dict.fromkeys(["Sniper 1", "Heeler 1"], "A1")
    position = classic(team=["amy"], companions={"Gunman 1": None, "Gunman 2": None, "Heeler 2": None, **waiting})
    assert position.options("amy", "rally") == {"heeler-1": 1}


def test_a_companion_follows_dies_to_one_wound_and_takes_their_gift_along():
    position = leading("Gunman 1").do("amy", "move", "B1")
    assert position["gunman-1"].zone == "B1"
    activate(position.put("B1", walker=2))
    assert (position["gunman-1"].fate, position["amy"].health, position["amy"].learned) == ("dead", 1, ())
    assert position.state.ending is None


def test_a_companion_who_waits_can_be_eaten():
    assert activate(classic(companions={"Gunman 1": "F1"}).put("F1", walker=1))["gunman-1"].fate == "dead"


def test_a_companion_cannot_be_traded():
    position = classic(companions="Gunman 1")
    leader = position["gunman-1"].leader
    assert "Gunman 1" in position.refusal(leader, "trade", ({"amy", "doug"} - {leader}).pop(), "gunman-1", "")


def test_gunmen_add_a_die_and_all_fire_for_one_action_without_their_leaders_skills():
    position = leading("Gunman 1", "Gunman 2").give("amy", "pistol").put("B1", walker=9).dice(1, 1, 1, 6, 6)
    assert dice_of(position.do("amy", "shoot", "B1", "pistol")) == [3]
    position.do("amy", "volley", "B1", "gunman")
    assert (dice_of(position), position["amy"].adrenaline, position.actions("amy")) == ([1, 1], 2, 1)


def test_no_free_action_pays_for_an_instruction():
    position = leading("Gunman 1").teach("amy", "1-free-combat-action").put("B1", walker=1)
    assert position.options("amy", "volley") == {"B1 gunman": 1}


def test_a_sniper_adds_range_and_picks_their_target():
    position = leading("Sniper 1").give("amy", "pistol").put("C1", fatty=1, runner=1).dice(4)
    assert "C1 pistol" in position.options("amy", "shoot")
    assert position.do("amy", "volley", "C1", "sniper").zombies == {"C1": {"fatty": 1}}


def test_a_handyman_opens_doors_silently_and_builds_anywhere_for_less():
    position = leading("Handyman 1", drawing=HOUSE, doors="A1-A2").do("amy", "pry", "A2")
    assert (position.state.barriers, position.tokens) == ({}, {})
    assert position.options("amy", "barricade") == {"A2": 2}
    position.do("amy", "barricade", "A2").do("amy", "barricade", "A2")
    assert position.state.barriers
    assert not position.do("amy", "pry", "A2").state.barriers


def test_a_searcher_finds_one_more_card():
    position = leading("Searcher 1", drawing=HOUSE).stack("equipment", "pan", "water", "scope")
    assert len(position.do("amy", "search")["amy"].inventory) == 2


@pytest.mark.parametrize(("companion", "price", "seats"), [("Gunman 1", 2, 2), ("Heeler 1", 2, 3)])
def test_a_companion_takes_an_action_to_get_in_and_a_seat_unless_it_is_a_dog(companion, price, seats):
    team = ["amy", "doug", "josh", "ned"]
    position = classic(team=team, companions={companion: "A1"}, cars={"A1": "police car"})
    position.do("amy", "rally", companion.lower().replace(" ", "-"))
    assert position.options("amy", "get-in")["police-car driver"] == price
    position.do("amy", "get-in", "police-car", "driver")
    for name in team[1 : seats + 1]:
        position.do(name, "get-in", "police-car", "passenger").do(name, "end")
    assert seats == 3 or not position.options("ned", "get-in")


def test_dogs_in_their_handlers_zone_add_melee_dice():
    position = leading("Heeler 1", "Bulldog 1").give("amy", "pan").put("A1", walker=9)
    assert dice_of(position.do("amy", "melee", "pan")) == [4]
    assert dice_of(position.do("amy", "send", "bulldog-1", "B1").do("amy", "melee", "pan")) == [2]


def test_a_dog_is_sent_three_zones_out_of_a_horde_and_stays_there():
    position = leading("Heeler 1").put("A1", walker=3)
    assert list(position.options("amy", "send")) == ["heeler-1 B1", "heeler-1 C1", "heeler-1 D1"]
    position.do("amy", "send", "heeler-1", "D1").zombies.clear()
    assert position.do("amy", "move", "B1")["heeler-1"].zone == "D1"


def test_a_dog_bites_and_barks_where_it_is_for_its_handlers_xp():
    position = leading("Bulldog 1").put("B1", fatty=1).do("amy", "send", "bulldog-1", "B1").dice(3)
    position.do("amy", "bite", "bulldog-1")
    assert (position.zombies, position["amy"].adrenaline, position.tokens) == ({}, 1, {"B1": 1})
    assert position.do("amy", "bark", "bulldog-1").saw(NoiseMade)[0].zone == "B1"


def test_shots_pass_a_dog_by():
    position = leading("Heeler 1").give("amy", "pistol").put("A1", walker=1).dice(6).do("amy", "shoot", "A1", "pistol")
    assert (kills(position), position["heeler-1"].fate) == (1, "")


def test_a_dog_searches_once_holds_one_card_and_brings_it_to_its_handler():
    position = leading("Shepherd 1", drawing=HOUSE, openings="A1-B1").stack("equipment", "katana", "pan")
    position.do("amy", "send", "shepherd-1", "B1").do("amy", "sniff", "shepherd-1")
    assert (position.cards("amy"), position.options("amy", "sniff")) == (([], []), {})
    assert position.do("amy", "send", "shepherd-1", "A1").cards("amy") == (["katana"], [])


def test_a_bulldog_does_not_search():
    assert "A Bulldog never does" in leading("Bulldog 1", drawing=HOUSE).refusal("amy", "sniff", "bulldog-1")


def drilled(*cards, **keys):
    return classic(team=["amy", "doug", "ned"], rules={"team-actions": {"cards": list(cards)}}, **keys).place(ned="F1")


def test_each_team_chooses_two_team_actions():
    scenario = assemble(box(edition="classic", rules=["teams", "team-actions"]))
    asked = play.start(scenario, [["amy"], ["doug"]], "test").game.state.pause.open.values()
    assert [(question.survivor, len(question.choices)) for question in asked] == [("amy", 3), ("doug", 3)]


def test_move_gives_each_a_free_move_to_one_zone_and_then_the_turn_goes_on():
    position = drilled("move").do("amy", "team", "move", "B1", "amy+doug").do("amy", "move", "B1")
    assert position.options("doug", "move") == {"B1": 0}
    position.do("doug", "move", "B1")
    assert (position.up, position.actions("amy"), position["doug"].acted) == (["amy"], 3, False)


def test_a_team_has_one_team_action_a_round_and_only_those_on_its_cards():
    position = drilled("move").give("amy", "pistol").give("doug", "pistol").put("B1", walker=1)
    assert "Move! takes" in position.refusal("amy", "team", "shoot", "B1", "amy+doug")
    position.zombies.clear()
    position.do("amy", "team", "move", "here", "amy+doug").do("amy", "end").do("doug", "end")
    assert "has had its Team Action" in position.refusal("amy", "team", "move", "here", "amy+doug")
    assert position.end_round().options("amy", "team")


def test_a_team_action_takes_a_teammate_who_can_do_it():
    assert not drilled("move").place(doug="E1").options("amy", "team")
    assert not drilled("move").put("A1", walker=1).options("amy", "team")
    assert not drilled("shoot").give("amy", "pistol").put("B1", walker=1).options("amy", "team")


def test_shoot_gives_each_a_free_shot_at_the_zone():
    position = (
        drilled("shoot")
        .place(doug="C1")
        .give("amy", "pistol")
        .give("doug", "pistol")
        .put("B1", walker=2)
        .put("D1", walker=1)
    )
    position.dice(6, 6).do("amy", "team", "shoot", "B1", "amy+doug").do("amy", "shoot", "B1", "pistol")
    assert "aimed at B1" in position.refusal("doug", "shoot", "D1", "pistol")
    assert list(position.do("doug", "shoot", "B1", "pistol").zombies) == ["D1"]


def test_from_one_zone_each_picks_their_own_target():
    position = drilled("shoot").give("amy", "pistol").give("doug", "rifle").put("B1", walker=1).put("C1", walker=1)
    position.dice(6, 6).do("amy", "team", "shoot", "here", "amy+doug")
    assert position.do("amy", "shoot", "B1", "pistol").do("doug", "shoot", "C1", "rifle").zombies == {}


def test_charge_is_a_move_and_a_strike_and_goes_on_when_nothing_is_left_to_hit():
    position = drilled("charge").give("amy", "pan").give("doug", "pan").put("B1", walker=1).dice(6)
    position.do("amy", "team", "charge", "B1", "amy+doug").do("amy", "move", "B1").do("amy", "melee", "pan")
    settle(position.do("doug", "move", "B1"))
    assert (position.zombies, position["doug"].zone, position.up, position.actions("amy")) == ({}, "B1", ["amy"], 3)


def test_a_team_action_is_no_turn_so_it_brings_no_free_actions():
    position = drilled("move").teach("doug", "1-free-move-action").do("amy", "team", "move", "here", "amy+doug")
    assert position.do("amy", "end").options("doug", "move") == {"B1": 0}


def test_the_callers_own_survivors_go_first_so_that_each_player_is_needed_once():
    position = drilled("move", seats=[["amy"], ["doug", "ned"]]).place(ned="A1").do("amy", "end")
    assert position.do("ned", "team", "move", "here", "amy+doug+ned").saw(TeamActed)[0].crew == ("ned", "doug", "amy")
