import pytest

from bot.chronicles.combat import defence
from bot.chronicles.combat.glance import glance
from bot.chronicles.naming import RuleError
from bot.chronicles.state import TEAM
from tests.chronicles.combat.fights import Brawl, alone, foes, rolled, together


def test_attacks_are_the_total_strength():
    fight, ann = alone(foes("walker", 2) + foes("brute", 1) + foes("abomination", 1), grit=8)
    fight.end("ann")
    assert ann.hp == 10 - 7


@pytest.mark.parametrize(("kind", "first"), [("runner", 2), ("dogz", 2), ("crowz", 0), ("ratz", 0)])
def test_runners_and_dogz_also_attack_before_the_survivors_every_round(kind, first):
    fight, ann = alone(foes(kind, 2) + foes("walker", 1), grit=8)
    assert ann.hp == 10 - first
    fight.end("ann")
    assert ann.hp == 10 - first - 3 - first


def test_surprise_reverses_only_the_first_round():
    fight = Brawl()
    ann = fight.add("Ann")
    assert "The Survivors are surprised by 1 Walker." in fight.meet(foes("walker", 1), surprised=True)
    assert (fight.round, ann.hp) == (1, 3)
    fight.end("ann")
    assert (fight.round, ann.hp) == (2, 3)


def test_each_saved_action_is_one_evade_roll():
    fight, ann = alone(foes("walker", 4), evade="spare")
    assert "Ann Evades 3 Attacks." in fight.end("ann", dice=rolled(4, 1) + rolled(4, 2))
    assert ann.hp == 3


def test_with_no_action_saved_there_is_no_evading():
    fight, ann = alone(foes("walker", 2), evade="always")
    fight.choose("ann", "Do something else")
    fight.roll("ann", "Attack")
    assert ann.hp == 2


def test_spare_successes_last_for_the_round_and_no_longer():
    fight, ann = alone(foes("runner", 1), evade="spare")
    assert fight.labels("ann") == ["Evade with your Support Action (4 dice)", "Take 1 damage"]
    fight.roll("ann", "Evade", 3)
    fight.roll("ann", "Attack")
    assert (fight.round, ann.hp, fight.asked("ann")) == (2, 4, ["1 damage is coming, and you have 4 HP"])


@pytest.mark.parametrize(("runners", "rolls", "hp"), [(3, 1, 1), (4, 2, 0)])
def test_an_order_to_evade_spends_the_main_action_early_only_to_stay_standing(runners, rolls, hp):
    fight = Brawl()
    ann = fight.add("Ann", evade="always")
    told = fight.meet(foes("runner", runners), dice=rolled(4) * rolls + (6,) * (not hp))
    assert (told.count("rolls Cool to Evade"), ann.hp) == (rolls, hp)


def test_one_piece_of_protection_takes_what_it_can():
    fight, ann = alone(foes("walker", 3), "riot-shield", "protective-gear")
    fight.end("ann")
    assert (ann.hp, [item.protection for item in ann.items]) == (3, [0, 1])


def test_the_default_split_keeps_everyone_standing():
    fight, ann, bob = together(foes("walker", 8), grit=4)
    assert "8 Walkers make 8 Attacks: 5 on Ann, 3 on Bob." in fight.end("ann", "bob")
    assert (ann.hp, bob.hp) == (1, 1)


def test_when_someone_must_fall_only_one_does():
    fight, ann, bob = together(foes("walker", 9))
    fight.end("ann", "bob", dice=[6])
    assert sorted([ann.hp, bob.hp]) == [0, 1]


@pytest.mark.parametrize(
    ("setting", "walkers", "asked"), [("danger", 6, False), ("danger", 7, True), ("always", 1, True)]
)
def test_the_team_is_asked_about_the_split_by_the_setting(setting, walkers, asked):
    fight, _, _ = together(foes("walker", walkers))
    fight.game.settings.ask_split = setting
    fight.end("ann", "bob")
    assert bool(fight.asked(TEAM)) == asked


@pytest.fixture
def splitting():
    fight, _, _ = together(foes("walker", 3))
    fight.game.settings.ask_split = "always"
    fight.end("ann", "bob")
    assert fight.asked(TEAM) == ["accept or change the split: 2 on Ann, 1 on Bob"]
    return fight


def left(fight):
    return [who.hp for who in fight.game.party]


def test_a_survivor_may_take_one_more(splitting):
    splitting.choose(TEAM, "Bob takes one from Ann")
    assert [each.attacks for each in glance(splitting.game).survivors] == [1, 2]
    splitting.choose(TEAM, "Accept")
    assert left(splitting) == [3, 2]


def test_a_survivor_may_take_them_all(splitting):
    splitting.choose(TEAM, "Bob takes them all")
    assert left(splitting) == [4, 1]


def test_any_split_can_be_typed(splitting):
    splitting.do(defence.resplit, {"ann": 3})
    assert left(splitting) == [1, 4]


@pytest.mark.parametrize(
    ("split", "why"), [({"ann": 2}, "That makes 2, and there are 3"), ({"ann": 4, "bob": -1}, "fewer than 0")]
)
def test_a_split_must_add_up(splitting, split, why):
    with pytest.raises(RuleError, match=why):
        splitting.do(defence.resplit, split)


def test_a_split_needs_attacks_and_cannot_name_the_disengaged():
    fight, _, _ = together(foes("walker", 2), evade="ask")
    with pytest.raises(RuleError, match="No Attacks are waiting"):
        fight.do(defence.resplit, {"ann": 2})
    fight.roll("bob", "Disengage", 2)
    fight.end("ann", "bob")
    with pytest.raises(RuleError, match="Bob is not standing in contact"):
        fight.do(defence.resplit, {"bob": 2})
