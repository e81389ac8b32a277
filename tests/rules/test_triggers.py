import pytest

from bot.content.story import Condition, Cue, Effect
from bot.engine.verbs import Action
from bot.render.cautions import hazard
from bot.rules import conditions
from bot.rules.effects import Tip, Told
from bot.rules.flags import Flags
from bot.rules.reading import CardRead
from bot.rules.sheets import Sheets
from bot.rules.spawning import ZombieCardDrawn
from tests.positions import HOUSE, Position
from tests.rules.western import test_words as western

SAY = {"say": "Now."}


def walk(*zones):
    return [("move", zone) for zone in zones]


def story(*triggers, **keys):
    keys = {"start": "A2", "objectives": {"A2": "blue", "B2": "red"}, "doors": ["A1-A2", "B1-B2"]} | keys
    return (
        Position(HOUSE, triggers=list(triggers), **keys)
        .teach("ned", "1-action", "1-action")
        .give("ned", "fire-axe", "molotov")
    )


def told_after_each(position, actions):
    return [bool(position.dice(6).do("ned", *action).saw(Told)) for action in actions]


BOTH = [("take",), ("move", "B2"), ("take",)]
# The cue, and actions of which only the last should set it off.
CUES = [
    ({"taken": "red"}, BOTH),
    ({"taken": "B2"}, BOTH),
    ({"taken": "all"}, BOTH),
    ({"opened": "B1-B2"}, [("open", "A1", "fire-axe"), ("move", "B2"), ("open", "B1", "fire-axe")]),
    ({"entered": "C2"}, walk("B2", "D2")),
    ({"round": 3}, [("end",), ("end",)]),
    ({"danger": "yellow"}, BOTH),
    ({"searched": "A1"}, [("open", "A1", "fire-axe"), ("move", "A1"), ("search",)]),
    ({"rallied": "Lili"}, [("move", "B2"), ("rally", "lili")]),
    ({"gathered": "C2"}, walk("B2", "C2")),
    ({"burned": "C2"}, [("move", "B2"), ("throw", "C2", "molotov")]),
]


@pytest.mark.parametrize(("cue", "actions"), CUES, ids=str)
def test_a_cue_fires_at_its_moment_and_not_before(cue, actions):
    assert told_after_each(story({"when": cue, "do": SAY}, companions={"Lili": "B2"}), actions) == [False] * (
        len(actions) - 1
    ) + [True]


def test_a_kill_cue_names_a_kind_or_a_family():
    position = story({"when": {"killed": "Abomination"}, "do": SAY}).give("ned", "fire-axe", "molotov")
    position.put("A2", walker=1).put("B2", hobomination=1)
    assert told_after_each(position, [("melee", "fire-axe"), ("throw", "B2", "molotov")]) == [False, True]


def test_a_sprint_enters_the_zones_on_its_way():
    position = story({"when": {"entered": "B2"}, "do": SAY}).teach("ned", "sprint")
    assert told_after_each(position, walk("D2")) == [True]


def test_a_trigger_for_round_one_fires_as_the_game_starts():
    position = Position(seats=[["ned", "amy"]], triggers={"when": {"round": 1}, "do": SAY})
    assert position.saw(Told) == [Told("Now.")]


@pytest.mark.parametrize(("repeat", "told"), [(False, [True, False, False]), (True, [True, False, True])])
def test_a_trigger_fires_once_unless_it_repeats(repeat, told):
    position = story({"when": {"entered": "B2"}, "do": SAY, "repeat": repeat})
    assert told_after_each(position, walk("B2", "C2", "B2")) == told


def test_a_trigger_waits_for_all_of_its_conditions_without_being_used_up():
    position = story({"when": {"entered": "B2"}, "if": [{"round": 1}, {"taken": "red"}], "do": SAY})
    assert told_after_each(position, [("move", "B2"), ("take",), *walk("C2", "B2")]) == [False, False, False, True]


def test_effects_happen_in_order_and_stop_when_the_game_ends():
    effects = [{"say": "One."}, {"say": "Two."}, {"lose": "Too late."}, {"say": "Three."}]
    position = story({"when": {"taken": "blue"}, "do": effects}).do("ned", "take")
    assert [event.text for event in position.saw(Told)] == ["One.", "Two."]


def word_of(line):
    return next(iter(line[-1] if isinstance(line, list) else line))


def spawned(position):
    return sorted(position.stack("zombies", 1).end_round().zombies)


LOCKED = {"doors": {"A1-A2": "green"}}
SHEETS = {"rules": "campaign-sheets"}
HORDE = {"zombies": {"C2": {"Fatty": 1, "Abominawild": 1}}}
ASK = {"ask": "Well?", "options": [{"label": "Yes"}, {"label": "No"}]}
SPAWNS = {"spawns": {"C2": "red", "D2": "blue"}}
# The effect, the rest of the mission, a probe and what it should show.
EFFECTS = [
    (SAY, {}, lambda p: p.saw(Told), [Told("Now.")]),
    ({"unlock": "green"}, LOCKED, lambda p: p.options("ned", "open"), {"A1 fire-axe": 1}),
    ({"open": "A1-A2"}, LOCKED, lambda p: (p.options("ned", "move")["A1"], p.tokens), (1, {})),
    ({"activate": "blue"}, SPAWNS, lambda p: (p.zombies.copy(), spawned(p)), ({}, ["C2", "D2"])),
    ({"deactivate": "red"}, SPAWNS, spawned, []),
    ({"spawn": {"D2": {"Runners": 2}}}, {}, lambda p: p.zombies, {"D2": {"runner": 2}}),
    ({"noise": {"D2": 3}}, {}, lambda p: p.tokens, {"D2": 3}),
    ({"give": "Ma's Shotgun"}, {}, lambda p: p.cards("ned")[1], ["mas-shotgun"]),
    ({"tip": "Run."}, {}, lambda p: p.game.get(Tip).text, "Run."),
    ({"teach": "+1 Action"}, {}, lambda p: p.actions("ned"), 5),
    ({"adrenaline": 1}, {}, lambda p: p["ned"].adrenaline, 6),
    ({"flag": "Power On"}, {}, lambda p: p.game.get(Flags).raised, ("power-on",)),
    ({"lose": "Boom."}, {}, lambda p: (p.state.ending.won, p.state.ending.reason), (False, "Boom.")),
    ({"keyword": "Red KEY"}, {}, lambda p: p.game.get(Flags), Flags(("red-key",), ("Red KEY",))),
    ({"note": "Scrap"}, {"notes": {"Scrap": {"text": "Hm."}}}, lambda p: p.saw(CardRead), [CardRead("ned", "scrap")]),
    ({"vote": ASK}, {}, lambda p: p.questions[0].prompt, "Well?"),
    ({"draw": "Pimpweapon"}, {}, lambda p: len(p.state.decks["pimpweapon"].pile), 10),
    ({"wound": 2}, {}, lambda p: p["ned"].health, 1),
    ([{"wound": 1}, {"heal": 2}], {}, lambda p: p["ned"].health, 3),
    ({"zombie_card": "D2"}, {}, lambda p: [event.zone for event in p.saw(ZombieCardDrawn)], ["D2"]),
    ({"blaze": "C2"}, HORDE, lambda p: (p.zombies, p["ned"].adrenaline), ({}, 11)),
    (
        {"clear": "C2"},
        HORDE,
        lambda p: (p.zombies, p["ned"].adrenaline, len(p.state.decks["abomination"].pile)),
        ({}, 5, 4),
    ),
    ({"remove": "A2"}, {"crates": "A2"}, lambda p: p.options("ned", "loot"), {}),
    ({"achieve": "Brave"}, SHEETS, lambda p: p.game.get(Sheets).achievements, ("Brave",)),
    ([{"mark": "Ill"}, {"mark": "Ill"}], SHEETS, lambda p: p.game.get(Sheets).of("ned").marks, ("Ill", "Ill")),
    (
        [{"mark": "Ill"}, {"mark": "Ill"}, {"unmark": "ill"}],
        SHEETS,
        lambda p: p.game.get(Sheets).of("ned").marks,
        ("Ill",),
    ),
    ({"cxp": 1}, SHEETS, lambda p: p.game.get(Sheets).of("ned").cxp, 1),
]


@pytest.mark.parametrize(("effect", "keys", "probe", "shown"), EFFECTS, ids=[word_of(row[0]) for row in EFFECTS])
def test_an_effect_does_what_it_says(effect, keys, probe, shown):
    assert probe(story({"when": {"taken": "blue"}, "do": effect}, **keys).do("ned", "take")) == shown


def test_a_given_card_is_an_extra_copy_that_never_joins_a_deck():
    position = story({"when": {"taken": "blue"}, "do": {"give": "Molotov"}})
    deck = position.state.decks["equipment"]
    assert position.do("ned", "take").do("ned", "discard", "molotov").state.decks["equipment"] == deck


def test_with_nobody_to_set_it_off_a_gift_goes_to_the_first_player():
    position = story({"when": {"round": 2}, "do": {"give": "Water"}}, seats=[["ned"], ["amy"]])
    assert position.end_round().cards("amy") == ([], ["water"])


def test_a_door_opened_by_the_mission_wakes_its_building():
    position = story({"when": {"taken": "blue"}, "do": {"open": "B1-B2"}}, zones={"B1": {"dark": True}})
    assert position.stack("zombies", 9).do("ned", "take").zombies == {"B1": {"fatty": 1}}


DRIVE = [("drive", "C2", "B2"), ("drive", "D2", "")]
SWING = ("melee", "fire-axe")
FLAG = {"when": {"entered": "C2"}, "do": {"flag": "there"}}
LOG = {"cards": {"Log": {"zone": "B2", "text": "Hm."}}}
# The goal, the rest of the mission, and actions of which only the last should meet it.
GOALS = [
    ({"taken": "all"}, {}, BOTH),
    ({"taken": "red"}, {}, BOTH),
    ({"escaped": "all"}, {"exit": "B2"}, [("move", "B2"), ("escape",)]),
    ({"gathered": "C2"}, {}, walk("B2", "C2")),
    ({"cleared": ["A2", "B2"]}, {"zombies": {"A2": {"Walker": 2}}}, [("melee", "fire-axe")] * 2),
    ({"flag": "there"}, {}, walk("B2", "C2")),
    ({"round": 3}, {}, [("end",), ("end",)]),
    ({"danger": "yellow"}, {}, BOTH),
    ({"rallied": "all"}, {"companions": {"Lili": "A2", "Lou": "A2"}}, [("rally", "lili"), ("rally", "lou")]),
    ({"parked": "D2"}, {"cars": {"A2": "pimpmobile"}}, [("get-in", "pimpmobile", "driver"), *DRIVE]),
    ({"killed": "Fatty"}, {"zombies": {"A2": {"Walker": 1}, "B2": {"Fatty": 1}}}, [SWING, ("move", "B2"), SWING]),
    ({"occupied": "C2"}, {}, walk("B2", "C2")),
    ({"read": "Log"}, LOG, [("move", "B2"), ("read", "log")]),
    ({"burned": "C2"}, {}, [("move", "B2"), ("throw", "C2", "molotov")]),
    ({"spawning": "blue"}, {"spawns": {"D2": "blue"}, "on_arrival": {"activate": "blue"}}, walk("B2", "C2")),
    ({"achieved": "brave"}, SHEETS | {"on_arrival": {"achieve": "Brave"}}, walk("B2", "C2")),
    ({"marked": "ill"}, SHEETS | {"on_arrival": {"mark": "Ill"}}, walk("B2", "C2")),
]


@pytest.mark.parametrize(("goal", "keys", "actions"), GOALS, ids=[str(row[0]) for row in GOALS])
def test_the_mission_is_won_the_moment_its_goal_is_met(goal, keys, actions):
    keys = dict(keys)
    position = story(FLAG | {"do": keys.pop("on_arrival", FLAG["do"])}, win=goal, **keys)
    endings = [position.dice(6).do("ned", *action).state.ending for action in actions]
    assert [ending and ending.won for ending in endings] == [None] * (len(actions) - 1) + [True]


def test_every_word_of_the_vocabulary_is_tried_here():
    def words(table):
        return {word_of(row[0]) for row in table}

    # The others take a position of their own, here or beside the rule that they need.
    assert words(CUES) | {"killed", "forced", "died", "gauge"} == set(Cue.vocabulary())
    assert words(EFFECTS + western.EFFECTS) == set(Effect.vocabulary())
    goals = words(GOALS + western.GOALS) | {"played", "carried", "barricaded", "landed"}
    assert goals == set(Condition.vocabulary())


def test_a_tip_is_not_replaced_by_an_earlier_one():
    position = story(
        {"when": {"taken": "red"}, "do": {"tip": "One."}}, {"when": {"entered": "B2"}, "do": {"tip": "Two."}}
    )
    assert position.do("ned", "move", "B2").do("ned", "take").game.get(Tip).text == "Two."


@pytest.mark.parametrize(("played", "told"), [((), ["First."]), (("other",), ["Again."])])
def test_an_effect_can_depend_on_what_the_campaign_has_played(played, told):
    effects = [{"say": "Again.", "if": {"played": "other"}}, {"say": "First.", "unless": {"played": "other"}}]
    position = story({"when": {"taken": "blue"}, "do": effects}, sheets=Sheets(played=played), **SHEETS)
    assert [event.text for event in position.do("ned", "take").saw(Told)] == told


@pytest.mark.parametrize(("to", "hurt"), [("survivor", 1), ("zone", 2), ("everyone", 3)])
def test_an_effect_goes_to_whom_it_names_but_never_to_a_companion(to, hurt):
    trigger = {"when": {"taken": "blue"}, "do": {"wound": 1, "to": to}}
    position = story(trigger, seats=[["ned", "amy", "josh"]], companions="Lili").place(josh="D2").do("ned", "take")
    assert [figure.health for figure in position.game.survivors] == [*[2] * hurt, *[3] * (3 - hurt), 1]


def test_a_goal_counts_only_after_its_flag_and_stays_met_from_another():
    goals = [{"gathered": "B2", "until": "met"}, {"taken": "blue", "after": "met"}]
    position = story({"when": {"gathered": "B2"}, "do": {"flag": "met"}}, win=goals)
    assert len(conditions.goals(position.game)) == 1
    assert [goal.met for goal in conditions.goals(position.do("ned", "move", "B2").game)] == [True, False]
    assert position.do("ned", "move", "A2").do("ned", "take").state.ending.won


def test_a_story_is_told_to_its_end_before_the_win_that_it_brings():
    effects = [{"flag": "done"}, {"say": "One more thing."}]
    position = story({"when": {"taken": "blue"}, "do": effects}, win={"flag": "done"}).do("ned", "take")
    assert (position.saw(Told), position.state.ending.won) == ([Told("One more thing.")], True)


def test_a_search_is_one_cue_however_many_cards_it_finds():
    position = story({"when": {"searched": "A1"}, "do": SAY, "repeat": True}).place(ned="A1").give("ned", "flashlight")
    assert len(position.stack("equipment", "water", "water").do("ned", "search").saw(Told)) == 1


def test_a_win_that_the_story_may_put_off_does_not_silence_a_warning():
    goals = [{"gathered": "B2", "until": "met"}, {"taken": "blue", "after": "met"}]
    position = story({"when": {"gathered": "B2"}, "do": {"flag": "met"}}, win=goals).teach("ned").put("B2", walker=9)
    position.do("ned", "noise").do("ned", "noise")
    assert "will kill Ned" in hazard(position.game, Action("ned", "move", ("B2",)))
