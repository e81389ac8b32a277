import pytest

from bot.content.document import ContentError
from bot.engine.play import Answer
from bot.engine.verbs import Action
from bot.rules.effects import Told
from bot.rules.forecast import rehearse
from bot.rules.objective_cards import reminders
from bot.rules.reading import CardRead, face_up
from bot.rules.votes import Decided
from tests.positions import HOUSE, Position, box

LOG = {"zone": "A2", "text": "A secret."}


def told(cards, seats=(("riley", "javier"),), **keys):
    keys = {"start": "A2", "doors": ["A1-A2", "B1-B2"], "rules": "all-out"} | keys
    return Position(HOUSE, seats, cards=cards, **keys).give("riley", "crowbar")


def read(position):
    return [event.card for event in position.saw(CardRead)]


def test_a_card_is_taken_like_an_objective_once_and_for_no_adrenaline():
    position = told({"Log": LOG}).do("riley", "read", "log")
    assert (read(position), position.actions("riley"), position["riley"].adrenaline) == (["log"], 2, 0)
    assert "None is left" in position.refusal("riley", "read", "log")


def test_a_card_on_a_door_is_read_by_opening_it_and_no_sooner():
    position = told({"Sign": {"door": "A1-A2", "text": "Keep out."}})
    assert position.options("riley", "read") == {}
    assert position.do("riley", "open", "A1", "crowbar").saw(CardRead) == [CardRead("riley", "sign")]


def test_the_rulebooks_locked_door_stays_revealed_until_a_key_opens_it_and_its_note_is_read():
    cards = {
        "Steel door": {"door": "A1-A2", "text": "It needs a KEY.", "keep": "It needs a KEY.", "until": "key"},
        "Desk": {"zone": "B2", "text": "A KEY.", "do": [{"keyword": "KEY"}, {"unlock": "blue"}]},
    }
    trigger = {"when": {"opened": "A1-A2"}, "do": {"note": "1"}}
    position = told(cards, doors={"A1-A2": "blue"}, notes={"1": {"text": "Inside."}}, triggers=trigger)

    position.do("riley", "read", "steel-door")
    assert (list(face_up(position.game)), reminders(position.game)) == (["steel-door"], ["It needs a KEY."])
    assert "blue lock" in position.refusal("riley", "open", "A1", "crowbar")
    position.do("riley", "end").do("javier", "move", "B2").do("javier", "read", "desk").end_round()
    assert read(position.do("riley", "open", "A1", "crowbar")) == ["1"]
    assert (face_up(position.game), reminders(position.game)) == ({}, [])


def test_a_card_that_must_wait_says_why_and_keeps_its_door_shut():
    waits = {"if": {"round": 2}, "wait": "Catch your breath."}
    position = told({"Log": LOG | waits, "Sign": {"door": "A1-A2", "text": "Hm.", **waits}})
    assert position.refusal("riley", "read", "log") == "Log cannot be taken yet. Catch your breath."
    assert position.refusal("riley", "open", "A1", "crowbar") == "Sign cannot be taken yet. Catch your breath."
    assert (list(position.end_round().options("riley", "read")), len(position.options("riley", "open"))) == (["log"], 1)


def test_a_card_may_guard_the_crate_in_its_zone():
    position = told({"Log": LOG | {"guards_crate": True}}, crates="A2")
    assert "before the card Log" in position.refusal("riley", "loot")
    assert position.do("riley", "read", "log").options("riley", "loot") == {"": 1}


def test_a_removed_card_can_never_be_read():
    position = told({"Log": LOG}, triggers={"when": {"round": 1}, "do": {"remove": "A2"}})
    assert position.options("riley", "read") == {}


def test_a_rehearsal_reads_no_card():
    position = told({"Log": LOG | {"do": {"wound": 3}}})
    rehearsal = rehearse(position.game, Action("riley", "read", ("log",)))
    assert (rehearsal.falls, [event for event in rehearsal.events if isinstance(event, CardRead)]) == ([], [])


OPTIONS = [{"label": name, "do": {"say": name}} for name in ("Stay", "Go", "Hide")]


def voting(*seats, options=OPTIONS):
    card = LOG | {"do": [{"vote": {"ask": "Now what?", "options": options}}, {"say": "So be it."}]}
    return told({"Log": card}, seats).do("riley", "read", "log")


def cast(position, **votes):
    for survivor, value in votes.items():
        [number] = (number for number, ballot in position.state.pause.open.items() if ballot.survivor == survivor)
        position.reopen().play(Answer(number, value))
    return [event.text for event in position.saw(Told)]


def test_each_player_has_one_vote_however_many_survivors_they_play():
    position = voting(["javier", "riley", "ned"], ["karl"], ["wayne"])
    assert [ballot.survivor for ballot in position.questions] == ["riley", "karl", "wayne"]
    assert cast(position, riley="0", karl="1", wayne="1") == ["Go", "So be it."]
    assert position.saw(Decided) == [Decided("Now what?", "Go", {"Go": 2, "Stay": 1})]


def test_a_vote_closes_as_soon_as_the_silent_cannot_turn_it():
    position = voting(["riley"], ["karl"], ["wayne"])
    assert cast(position, karl="2") == []
    assert (cast(position, wayne="2"), position.up) == (["Hide", "So be it."], ["riley"])


def test_whoever_took_the_card_breaks_a_tie():
    assert cast(voting(["riley"], ["karl"]), karl="0", riley="1")[0] == "Go"


def test_a_tie_that_leaves_out_the_takers_choice_is_put_to_them():
    position = voting(["riley"], ["karl"], ["wayne"])
    assert cast(position, riley="abstain", karl="1", wayne="2") == []
    assert (position.choices, cast(position, riley="2")[0]) == (["1", "2"], "Hide")


def test_a_lone_player_just_decides_among_the_options_that_are_open():
    position = voting(["riley", "karl"], options=[OPTIONS[0] | {"if": {"round": 5}}, *OPTIONS[1:]])
    assert position.choices == ["1", "2"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"cards": {"Log": {"text": "Hm."}}}, "either a 'zone' or a 'door'"),
        ({"cards": {"Log": LOG, "Map": LOG}}, "Log lies here already"),
        ({"cards": {"Log": {"door": "A1-A2", "text": "Hm."}}}, "There is no door at A1-A2"),
        ({"cards": {"Log": LOG | {"zone": "A1"}}}, "No way leads from the start to this card"),
        ({"cards": {"Log": LOG | {"zone": "A1"}}, "doors": {"A1-A2": "sealed"}}, "No way leads"),
        ({"cards": {"Log": LOG | {"do": {"note": "Scrap"}}}}, "There is no Note called 'scrap'"),
        ({"notes": {"Scrap": {"text": "Hm."}}}, "Nothing reads this Note"),
        ({"cards": {"Log": LOG | {"do": {"note": "log!"}}}, "notes": {"LOG!": {"text": "Hm."}}}, "has this name"),
        ({"cards": {"Log": LOG}, "win": {"read": "Lgo"}}, "There is no card or Note called 'lgo'"),
        ({"cards": {"Log": LOG | {"do": {"cxp": 1}}}}, "'cxp' needs the rule 'campaign-sheets'"),
        ({"cards": {"Log": LOG | {"until": "never"}}}, "No trigger sets the flag 'never'"),
        ({"cards": {"Log": LOG | {"do": {"flag": "x"}}}, "win": {"round": 2, "after": "x"}}, "Every goal waits"),
        ({"rules": "ko", "survivors": "Penny"}, "Penny can only be one of the 'companions'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_story_that_could_not_be_played_is_refused(keys, cause):
    with pytest.raises(ContentError, match=cause):
        box(HOUSE, start="A2", **keys)
