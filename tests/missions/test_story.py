"""Each campaign's story can all be read, can always be finished, and remembers what the team did."""

import re
from collections import defaultdict
from functools import cache

import pytest

from bot.campaign.story import stories
from bot.content.locator import MISSIONS
from bot.content.names import slug
from bot.rules.editions import shipped
from bot.rules.effects import Told
from bot.rules.reading import CardRead
from bot.rules.sheets import Achieved, Marked
from bot.rules.spawning import ZombiesRemoved
from bot.rules.steam.gauge import GaugeMoved
from bot.rules.votes import Decided
from tests.missions.walker import HERO, Walk
from tests.missions.western_walker import WesternWalk

STORIES = {name: stories()[name] for name in ("star-spangled-banner", "dangerous-wonders")}
STORY_OF = {name: story for story in STORIES.values() for name in story.missions}
STAGE = {
    episode.id: number
    for story in STORIES.values()
    for number, stage in enumerate(story.outline.missions)
    for episode in stage
}
WALKERS = {"second": Walk, "undead-or-alive": WesternWalk}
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
    walker = WALKERS[shipped()[name].box.mission.edition]
    return walker(name, **{key: [what for word, what in sorted(past) if word == asked] for asked, key in PAST.items()})


@cache
def endings(name, past):
    return list(begin(name, past).endings())


@cache
def waited(name, past):
    """Return a walk on which nothing was done until the last round that the story mentions."""
    triggers = shipped()[name].box.mission.triggers
    return begin(name, past).idle(max((trigger.when.round or 1 for trigger in triggers), default=1))


@cache
def logs(name):
    """Return every event of every branch. The walker outruns the zombies, so a siege is staged for it."""
    walks = [end for past in pasts(name) for end in (waited(name, past), *endings(name, past))]
    if "forced-doors" in shipped()[name].box.rules:
        siege = Walk(name).stack("zombies", 77)  # an extra Activation for the Walkers who start at the doors
        siege[HERO].level = 1
        walks.append(siege.end_round())
    return [event for walk in walks for event in walk.log]


def told(name, past):
    """Return all that can be read, decided or caught with this history, whether by cards or by waiting."""
    events = (event for walk in (waited(name, past), *endings(name, past)) for event in walk.log)
    noticed = Told | CardRead | Decided | Marked | ZombiesRemoved | GaugeMoved
    return [event for event in events if isinstance(event, noticed)]


def earned(story):
    """Return the missions in which each achievement was really written."""
    found = defaultdict(set)
    for name in story.missions:
        for event in logs(name):
            if isinstance(event, Achieved):
                found[slug(event.name)].add(name)
            elif isinstance(event, Marked) and event.change > 0:
                found[slug(event.mark)].add(name)
    return found


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_a_campaign_lists_its_whole_folder(story):
    assert set(story.missions) == {path.stem for path in (MISSIONS / story.id).glob("*.yaml")} - {"campaign"}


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


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_every_achievement_is_earned_and_then_matters(story):
    missions = earned(story)
    assert set(missions) == set(story.outline.achievements)
    in_the_end = {name for passage in story.outline.epilogue for name in (*passage.needs, *passage.unless)}
    assert in_the_end <= set(missions)
    for achievement, sources in missions.items():
        later = (name for name in story.missions if STAGE[name] > min(map(STAGE.get, sources)))
        assert achievement in in_the_end | {slug(what) for name in later for _, what in recalls(name)}


@pytest.mark.parametrize("name", [name for name in STAGE if recalls(name) and name != "secret-lab"])
def test_whatever_a_mission_recalls_can_have_happened_and_changes_it(name):
    missions, everything = earned(STORY_OF[name]), recalls(name)
    for fact in everything:
        word, what = fact
        assert any(STAGE[source] <= STAGE[name] for source in ([what] if word == "played" else missions[slug(what)]))
        alone = told(name, frozenset([fact])) != told(name, frozenset())
        assert alone or told(name, everything) != told(name, everything - {fact}), f"{what} changes nothing"


@pytest.mark.parametrize("name", STAGE)
def test_no_text_names_a_survivor_since_any_may_be_dead(name):
    box = shipped()[name].box
    mission, names = box.mission, [box.components.survivor[each].name for each in box.playable]
    said = [effect.say or "" for effect in mission.effects]
    text = " ".join([mission.briefing, mission.victory, *said, *(note.text for note in mission.story.values())])
    assert not set(names) & set(re.findall(r"\w+", text))
