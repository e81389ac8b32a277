import pytest

from bot.autoplay.player import choose, suggest
from tests.autoplay.playing import APART, PAIR, first, turn
from tests.positions import HOUSE, Position

FULL = ["water", "flashlight", "molotov"]


def test_it_searches_and_holds_what_it_finds():
    position = Position(HOUSE).give("ned", "crowbar", "pistol").stack("equipment", "kukri")
    assert turn(position)[:2] == ["search", "reorganize kukri+pistol"]


def test_it_does_not_search_a_deck_with_nothing_but_ambushes():
    assert first(Position(HOUSE).stack("equipment", "aaahh")) == "end"


def test_it_takes_a_crate():
    assert turn(Position(crates="B1"))[:2] == ["move B1", "loot"]


def test_it_searches_a_police_car():
    assert first(Position(cars={"A1": "Police car"})) == "rummage"


def test_it_takes_its_tool_out_for_a_door():
    position = Position(HOUSE, start="A2", doors="A1-A2", win={"gathered": "A1"})
    reorganize, opening = turn(position.give("ned", "kukri", "shotgun", backpack=["crowbar"]))[:2]
    assert ("crowbar" in reorganize, opening) == (True, "open A1 crowbar")


def test_it_trades_to_make_a_pair():
    position = Position(seats=PAIR).give("ned", "sub-mg", "machete").give("amy", "sub-mg", "machete")
    turn(position)
    assert sorted(sorted(position.cards(name)[0]) for name in ("ned", "amy")) == [["machete"] * 2, ["sub-mg"] * 2]


def test_it_gives_another_player_a_spare_weapon():
    position = Position(seats=APART).give("ned", "golden-kukri", "shotgun", backpack=["nailbat"])
    assert first(position) in ("trade amy nailbat", "trade amy golden-kukri")


def test_it_never_asks_another_player_for_a_card():
    position = Position(seats=APART).give("amy", "golden-kukri", "shotgun", backpack=["nailbat"])
    assert turn(position) == ["end"]


def test_it_makes_no_gift_that_another_player_has_no_room_for():
    position = Position(seats=APART).give("ned", "golden-kukri", "shotgun", backpack=["nailbat"])
    assert turn(position.give("amy", "water", "water", backpack=FULL)) == ["end"]


def test_it_drops_the_card_that_adds_least():
    position = Position(HOUSE).give("ned", "kukri", "pistol", backpack=["molotov", "flashlight", "katana"])
    position.stack("equipment", "shotgun").do("ned", "search")
    assert choose(position.game).value in ("pistol", "katana")


def test_it_keeps_a_twin_that_has_just_turned_up():
    position = Position(HOUSE).give("ned", "katana", "pistol", backpack=["molotov", "molotov", "baseball-bat"])
    position.stack("equipment", "katana").do("ned", "search")
    assert choose(position.game).value == "baseball-bat"


def test_it_keeps_the_teams_only_tool():
    position = Position(HOUSE, doors="A1-A2").give("ned", "kukri", "shotgun", backpack=["molotov", "katana", "crowbar"])
    position.stack("equipment", "molotov").do("ned", "search")
    assert choose(position.game).value == "katana"


@pytest.mark.parametrize(("weapon", "skill"), [("kukri", "Melee"), ("shotgun", "Ranged")])
def test_it_picks_the_skill_that_suits_its_weapon(weapon, skill):
    position = Position(seats=[["amy"]]).give("amy", weapon, backpack=["water"])
    position["amy"].adrenaline, position["amy"].level = 18, 1
    assert suggest(position.do("amy", "eat", "water").game).reason.startswith(f"+1 free {skill} Action")
    position.play(choose(position.game))
    assert skill.lower() in position["amy"].learned[-1].skill


@pytest.mark.parametrize(
    ("gift", "asked", "answer"),
    [("shotgun", "pistol", "yes"), ("water", "kukri", "no"), ("", "kukri", "no"), ("", "water", "yes")],
)
def test_it_weighs_a_players_offer(gift, asked, answer):
    position = Position(seats=APART).give("ned", "golden-kukri", "automatic-shotgun", backpack=["shotgun", "water"])
    position.give("amy", "kukri", "pistol", backpack=["water"]).do("ned", "trade", "amy", gift, asked)
    assert suggest(position.game, ["amy"]).move.value == answer


@pytest.mark.parametrize(("faces", "answer"), [((6, 1, 1, 1), "reroll"), ((6, 6, 6, 1), "keep")])
def test_it_rolls_a_poor_roll_again(faces, answer):
    position = Position().teach("ned", "lucky").give("ned", "golden-kukri").put("A1", walker=4).dice(*faces)
    assert choose(position.do("ned", "melee", "golden-kukri").game).value == answer
