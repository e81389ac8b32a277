from bot.rules.trade import TradeDeclined
from tests.positions import Position


def meeting(seats=(["ned"], ["amy"])):
    return Position(seats=seats).give("ned", "pistol", backpack=["water"]).give("amy", "katana")


def test_a_gift_that_fits_needs_no_consent_and_costs_only_the_giver_an_action():
    position = meeting().do("ned", "trade", "amy", "pistol+water", "")
    assert (position.cards("ned"), position.cards("amy")) == (([], []), (["katana", "pistol"], ["water"]))
    assert (position.actions("ned"), position.actions("amy")) == (2, 3)


def test_taking_a_card_waits_for_its_owner():
    position = meeting().do("ned", "trade", "amy", "pistol", "katana")
    assert [(asked.survivor, asked.default) for asked in position.questions] == [("amy", "no")]
    position.answer("yes")
    assert (position.cards("ned")[0], position.cards("amy")[0], position.actions("ned")) == (["katana"], ["pistol"], 2)


def test_a_declined_trade_costs_nothing():
    position = meeting().do("ned", "trade", "amy", "", "katana").answer("no")
    assert position.saw(TradeDeclined) == [TradeDeclined("ned", "amy")]
    assert (position.cards("amy")[0], position.actions("ned")) == (["katana"], 3)


def test_a_player_needs_no_consent_between_their_own_survivors():
    assert meeting([["ned", "amy"]]).do("ned", "trade", "amy", "", "katana").cards("amy") == ([], [])


def test_a_gift_that_does_not_fit_needs_consent_and_then_room():
    position = meeting().give("amy", "katana", "kukri", backpack=["machete"] * 3).do("ned", "trade", "amy", "water", "")
    assert position.questions[0].topic == "trade"
    assert position.answer("yes").answer("machete").cards("amy")[1] == ["machete", "machete", "water"]


def test_both_sides_may_then_reorganize_for_free():
    position = meeting().give("ned", "pistol", "kukri", backpack=["katana", "machete"])
    position.give("amy", "crowbar", "shotgun").do("ned", "noise").do("ned", "trade", "amy", "katana", "")
    assert [set(position.options(name, "reorganize").values()) for name in ("ned", "amy")] == [{0}, {0}]


def test_an_empty_weapon_stays_empty_when_traded():
    position = meeting().give("ned", "sawed-off").put("B1", fatty=1).do("ned", "shoot", "B1", "sawed-off")
    assert position.do("ned", "trade", "amy", "sawed-off~empty", "").cards("amy")[0] == ["katana", "sawed-off~empty"]


def test_a_trade_needs_a_partner_in_the_zone_and_cards_that_are_really_held():
    assert "alone in A1" in meeting().place(amy="B1").refusal("ned", "trade", "amy", "pistol", "")
    assert "can trade with Amy" in meeting().refusal("ned", "trade", "ned", "pistol", "")
    assert "does not have another Pistol" in meeting().refusal("ned", "trade", "amy", "pistol+pistol", "")
    assert "Amy does not have any Kukri" in meeting().refusal("ned", "trade", "amy", "", "kukri")


def test_a_trade_of_no_cards_is_refused():
    assert "at least one card" in meeting().refusal("ned", "trade", "amy", "", "")
    assert "at least one card" in meeting().refusal("ned", "trade", "amy", "+", "")
