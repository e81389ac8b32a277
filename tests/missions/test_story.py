"""Star-Spangled Banner's story can all be read, can always be finished, and remembers what the team did."""

import re
from collections import defaultdict
from functools import cache

import pytest
import yaml

from bot.content.locator import MISSIONS
from bot.engine.terrain import SURVIVOR
from bot.render.preview import preview
from bot.render.wording import goal_list
from bot.rules.editions import shipped
from bot.rules.effects import Told
from bot.rules.reading import CardRead
from bot.rules.sheets import Achieved, Marked
from bot.rules.spawning import ZombiesRemoved
from bot.rules.votes import Decided
from tests.missions.walker import HERO, Walk

FOLDER = MISSIONS / "star-spangled-banner"
CAMPAIGN = yaml.safe_load((FOLDER / "campaign.yaml").read_text(encoding="utf-8"))
STAGES = [[each["id"] for each in (stage if isinstance(stage, list) else [stage])] for stage in CAMPAIGN["missions"]]
STAGE = {name: number for number, stage in enumerate(STAGES) for name in stage}
# How a Walk is told of each word of a condition that looks back at the campaign.
PAST = {"achieved": "achievements", "played": "played", "marked": "marks"}


@cache
def recalls(name):
    """Return what a mission asks about the campaign so far, as pairs such as ("achieved", "Lunchbox")."""
    mission = shipped()[name].box.mission
    options = [option for effect in mission.effects if effect.vote for option in effect.vote.options]
    parts = (*mission.triggers, *mission.cards.values(), *mission.effects, *options)
    conditions = (condition for part in parts for condition in (*part.conditions, *part.unless))
    return frozenset((each.word, getattr(each, each.word)) for each in conditions if each.word in PAST)


def pasts(name):
    """Return the histories to try: nothing, each thing alone, and everything."""
    return {frozenset(), *(frozenset([fact]) for fact in recalls(name)), recalls(name)}


def begin(name, past):
    return Walk(name, **{key: [what for word, what in sorted(past) if word == asked] for asked, key in PAST.items()})


@cache
def endings(name, past):
    return list(begin(name, past).endings())


@cache
def logs(name):
    """Return every event of every branch. The walker outruns the zombies, so a siege is staged for it."""
    walks = [end for past in pasts(name) for end in endings(name, past)]
    if "forced-doors" in shipped()[name].box.rules:
        siege = Walk(name).stack("zombies", 77)  # an extra Activation for the Walkers who start at the doors
        siege[HERO].level = 1
        walks.append(siege.end_round())
    return [event for walk in walks for event in walk.log]


def told(name, past):
    """Return all that can be read, decided or caught with this history, whether by cards or by waiting."""
    mission = shipped()[name].box.mission
    waited = begin(name, past).idle(max((trigger.when.round or 1 for trigger in mission.triggers), default=1))
    events = (event for walk in (waited, *endings(name, past)) for event in walk.log)
    return [event for event in events if isinstance(event, Told | CardRead | Decided | Marked | ZombiesRemoved)]


def earned():
    """Return the missions in which each achievement was really written."""
    found = defaultdict(set)
    for name in STAGE:
        for event in logs(name):
            if isinstance(event, Achieved):
                found[event.name].add(name)
            elif isinstance(event, Marked) and event.change > 0:
                found[event.mark].add(name)
    return found


def test_the_campaign_lists_its_folder_with_two_missions_in_either_order():
    assert set(STAGE) == {path.stem for path in FOLDER.glob("*.yaml")} - {"campaign"}
    assert [len(stage) for stage in STAGES] == [1, 1, 1, 1, 1, 2, 1, 1, 1]
    assert (CAMPAIGN["vital"], CAMPAIGN["fatal"]) == ("Penny", "Contaminated")


@pytest.mark.parametrize("name", STAGE)
def test_every_card_and_note_can_be_read(name):
    read = {event.card for event in logs(name) if isinstance(event, CardRead)}
    assert read == set(shipped()[name].box.mission.story)
    assert len(read) >= 7


@pytest.mark.parametrize("name", STAGE)
def test_every_option_can_be_chosen_and_every_branch_won(name):
    votes = [effect.vote for effect in shipped()[name].box.mission.effects if effect.vote]
    chosen = {(event.prompt, event.label) for event in logs(name) if isinstance(event, Decided)}
    assert chosen == {(vote.ask, option.label) for vote in votes for option in vote.options} != set()
    for past in pasts(name):
        for end in endings(name, past):
            assert end.state.ending, f"Stuck after {end.read}, with {sorted(past)}"
            assert end.state.ending.won


def test_every_achievement_is_earned_and_then_matters():
    missions = earned()
    assert set(missions) == set(CAMPAIGN["achievements"])
    in_the_end = {name for part in CAMPAIGN["epilogue"] for name in (*part.get("if", ()), *part.get("unless", ()))}
    assert in_the_end <= set(missions)
    for achievement, sources in missions.items():
        later = (name for name in STAGE if STAGE[name] > min(map(STAGE.get, sources)))
        assert achievement in in_the_end | {what for name in later for _, what in recalls(name)}


@pytest.mark.parametrize("name", [name for name in STAGE if recalls(name) and name != "secret-lab"])
def test_whatever_a_mission_recalls_can_have_happened_and_changes_it(name):
    missions, everything = earned(), recalls(name)
    for fact in everything:
        word, what = fact
        assert any(STAGE[source] <= STAGE[name] for source in ([what] if word == "played" else missions[what]))
        alone = told(name, frozenset([fact])) != told(name, frozenset())
        assert alone or told(name, everything) != told(name, everything - {fact}), f"{what} changes nothing"


@pytest.mark.parametrize(("first", "marks"), [("lindas-cot", ("Contaminated",)), ("cages", ("Respirator",))])
def test_the_secret_labs_respirator_protects_in_the_same_mission(first, marks):
    walk = Walk("secret-lab").take(first).take("office-desk").at("D3").do(HERO, "read", "air-handler")
    assert walk.answer(walk.choices[1]).sheets.of(HERO).marks == marks


@pytest.mark.parametrize(
    ("name", "label", "left"), [("the-headquarters", "Run the showers", 2), ("pandoras-box", "The team", 0)]
)
def test_the_whole_team_can_be_cured(name, label, left):
    ends = Walk(name, marks=["Contaminated"] * 3).endings()
    cured = next(end for end in ends if any(isinstance(event, Decided) and event.label == label for event in end.log))
    assert {sheet.times("Contaminated") for sheet in cured.sheets.sheets.values()} == {left}


@pytest.mark.parametrize("name", STAGE)
def test_no_text_names_a_survivor_since_any_may_be_dead(name):
    box = shipped()[name].box
    mission, names = box.mission, [box.components.survivor[each].name for each in box.playable]
    said = [effect.say or "" for effect in mission.effects]
    text = " ".join([mission.briefing, mission.victory, *said, *(note.text for note in mission.story.values())])
    assert not set(names) & set(re.findall(r"\w+", text))


@pytest.mark.parametrize("name", STAGE)
def test_a_team_that_has_lost_every_tool_can_still_search_for_one(name):
    walk = Walk(name)
    walk.idle(5)
    police = [zone for zone, car in walk.mission.cars.items() if car.kind == "police-car"]
    reach = walk.game.terrain.distances(SURVIVOR, walk.mission.start[0])
    assert [zone for zone in reach if walk.game.board.zones[zone].indoors or zone in police]


def test_the_briefing_of_the_headquarters_knows_whether_area_romero_came_first():
    before, after = (goal_list(preview(shipped()["the-headquarters"], (), won)) for won in ((), ("area-romero",)))
    assert ("Molotov" in before, "Molotov" in after) == (True, False)
