"""Companions who are drawn at random and wait on the map."""

import pytest

from bot.rules.effects import Lost
from bot.rules.posse.holdouts import CompanionFired
from bot.rules.reading import CardRead, unread
from bot.rules.sheets import Sheet, Sheets
from tests.frontier import lost_because, next_round, plain, settle

ENGINEERS = {"jean", "leonard", "marilyn", "nikolas"}
PLEA = {"Plea": {"zone": "A1", "text": "Find my dog."}}


def waiting(position):
    return [figure.id for figure in position.game.survivors if figure.companion]


def on_a_card(**keys):
    dog = {"when": {"entered": "B1"}, "do": {"flag": "dog"}}
    return plain(cards=PLEA, triggers=dog, **{"recruits": {"zone": "A1", "card": "Plea", "until": "dog"}} | keys)


def test_they_are_of_the_class_asked_for_while_the_box_has_one():
    drawn = waiting(plain(recruits=[{"zone": "E1", "count": 3}, {"zone": "F1", "class": "Engineer", "count": 5}]))
    assert (set(drawn[:4]), len(set(drawn) - {"henry", "jeb"})) == (ENGINEERS, 8)


def test_nobody_is_found_who_is_in_a_posse_or_dead():
    sheets = Sheets({"henry": Sheet(posse=("jean", "leonard"))}, dead=("marilyn",))
    assert waiting(plain(recruits={"zone": "F1", "class": "Engineer"}, sheets=sheets)) == ["nikolas"]


def test_with_nobody_left_none_is_placed():
    others = tuple(set(plain().game.components.survivor) - {"henry", "jeb", "nora"})
    assert waiting(plain(recruits={"zone": "F1", "count": 3}, sheets=Sheets(dead=others))) == ["nora"]


@pytest.mark.parametrize(("rules", "lost"), [([], True), ("travel-companions", False)])
def test_a_companions_death_loses_the_mission_unless_they_are_travel_companions(rules, lost):
    assert bool(lost_because(next_round(plain(recruits={"zone": "F1"}, rules=rules).put("F1", walker=1)))) is lost


def test_with_no_casualties_a_knock_out_loses():
    def falls(*rules):
        return lost_because(next_round(plain(rules=["ko", *rules]).place(jeb="F1").put("F1", walker=2)))

    assert (falls(), "Jeb" in falls("no-casualties")) == ("", True)


def test_rallying_one_who_stands_on_a_card_reads_it_instead_and_they_wait_for_its_flag():
    position = on_a_card()
    [name] = waiting(position)
    assert "is read by rallying" in position.refusal("henry", "read", "plea")
    assert position.do("henry", "rally", name).saw(CardRead) == [CardRead("henry", "plea")]
    assert "will not come yet" in position.refusal("henry", "rally", name)
    position.do("henry", "move", "B1").do("henry", "end").do("jeb", "rally", name)
    assert position[name].leader == "jeb"


def test_their_card_is_discarded_if_they_die_first():
    position = on_a_card(rules="travel-companions", start="F1").put("A1", walker=1).end_round()
    assert (position.saw(Lost), unread(position.game)) == ([Lost("A1", 0, ("plea",))], {})


def test_a_saved_companion_leaves_at_once_for_adrenaline_and_lends_nothing():
    position = plain(companions={"Jean": "A1"}, rules="saved-companions").do("henry", "rally", "jean")
    assert (waiting(position), position["henry"].adrenaline, position["henry"].learned) == ([], 3, ())


def under_siege(zone, **horde):
    """Return the End Phase of a round in which these zombies stood still, near an armed Companion in D1."""
    position = plain(companions={"Nora": "D1"}, rules="armed-companions").teach("jeb", "vade-retro")
    return position.put(zone, **horde).do("jeb", "vade-retro", zone).end_round()


@pytest.mark.parametrize(
    ("zone", "horde", "left"),
    [
        ("F1", {"brute": 1, "walker": 1}, {"walker": 1}),
        ("D1", {"walker": 2, "runner": 1}, {"walker": 1, "runner": 1}),
        ("A1", {"walker": 1}, {"walker": 1}),
    ],
)
def test_an_armed_companion_lands_one_hit_of_damage_two_within_range_two_by_priority(zone, horde, left):
    position = settle(under_siege(zone, **horde))
    assert (position.zombies[zone], position["henry"].adrenaline) == (left, 0)


def test_an_abomination_shields_the_rest_from_them():
    position = plain(companions={"Nora": "D1"}, rules="armed-companions").put("F1", walker=1, bowler_hat=1)
    assert next_round(position).zombies == {"E1": {"walker": 1, "bowler-hat": 1}}


def test_the_players_pick_the_target_and_the_nearest_is_the_default():
    position = plain(companions={"Nora": "C1", "May": "C1", "Meg": "C1"}, rules="armed-companions")
    position.put("F1", walker=3).put("E1", walker=3).end_round()
    assert position.choices == ["D1:walker", "E1:walker"]
    assert position.answer("E1:walker").zombies["E1"] == {"walker": 2}


def test_one_who_has_a_leader_does_not_shoot():
    position = plain(companions={"Nora": None}, rules="armed-companions").put("C1", walker=1)
    assert position.end_round().saw(CompanionFired) == []
