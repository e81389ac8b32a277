import re
from collections import Counter

import pytest

from bot.content.chronicles.book import book
from bot.content.chronicles.city import RATINGS
from bot.content.chronicles.pieces import ACTIONS, ATTRIBUTES, PROFICIENCIES, RANKS
from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.model import LEVELS
from bot.content.names import slug

BOOK = book()
LOCATIONS = [location for district in BOOK.districts.values() for location in district.locations]
D6 = range(1, 7)
D66 = [10 * tens + units for tens in D6 for units in D6]
ITEM_TABLES = ["health", "sports", "outdoors", "safety", "general"]
PROLOGUE = ["first-news", "first-sighting", "first-kill", "loved-ones", "what-you-took", "what-you-left", "how-you-met"]


def faces(table):
    table = BOOK.tables[table]
    return [table.row(face) for face in (D6 if table.die == "d6" else D66)]


def strings(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from strings(part)


def too_long(texts, limit):
    return [text for text in texts if len(text) > limit]


def test_no_piece_is_lost_to_another_of_the_same_name():
    written = Counter()
    for file in (ASSETS / "chronicles").glob("*.yaml"):
        written.update({key: len(pieces) for key, pieces in Document(file).data.items()})
    assert written == {key: len(pieces) for key, pieces in BOOK}


def test_the_counts_are_the_rulebooks():
    assert len(BOOK.archetypes) == 12
    assert Counter(skill.rank for skill in BOOK.skills.values()) == dict(zip(RANKS, (18, 14, 8, 6), strict=True))
    assert list(BOOK.actions) == list(ACTIONS)
    assert list(BOOK.mutations) == ["berserker", "toxic", "seeker", "skinner"]
    assert (len(BOOK.abilities), len(BOOK.missions), len(BOOK.groups)) == (7, 10, 15)
    levels = Counter(stranger.level for stranger in BOOK.strangers.values())
    assert levels == {"harmless": 5, "tough": 7, "dangerous": 4, "formidable": 2}


@pytest.mark.parametrize("archetype", BOOK.archetypes.values(), ids=list(BOOK.archetypes))
def test_a_build_is_legal(archetype):
    assert set(archetype.scores) == {*ATTRIBUTES, *PROFICIENCIES}
    assert sorted(archetype.scores[name] for name in ATTRIBUTES) == [1, 2, 3]
    assert sorted(archetype.scores[name] for name in PROFICIENCIES) == [1, 2, 2, 2, 3, 3]
    assert len(set(archetype.favored) & set(archetype.favorable)) == 4
    assert archetype.weapon in {"baseball-bat", "crowbar", "fire-axe", "pistol"} & set(BOOK.gear)
    assert tuple(archetype.skills) == LEVELS
    assert len(set(archetype.skills.values())) == 4
    for highest, skill in enumerate(archetype.skills.values()):
        assert RANKS.index(BOOK.skills[skill].rank) <= highest


def test_the_skills_that_give_an_extra_action_or_need_the_gm():
    assert {key: skill.extra for key, skill in BOOK.skills.items() if skill.extra} == {
        "blitz": ("ranged",),
        "bloodlust": ("melee",),
        "break-in": ("security",),
        "fast": ("disengage", "evade"),
        "field-medic": ("first-aid",),
        "improvised-weapon": ("improvised",),
        "scavenger": ("search",),
        "sniper": ("aim",),
        "steady-hand": ("draw", "trade", "pick-up", "reload"),
        "taunt": ("noise",),
    }
    judged = {key: skill.judged for key, skill in BOOK.skills.items() if skill.judged}
    assert judged == {"break-in": ("security",), "scavenger": ("scavenge",)}


@pytest.mark.parametrize(
    ("weapon", "figures", "traits", "found_on"),
    [
        ("baseball-bat", (None, 2, 3, 1), set(), (21, 26)),
        ("crowbar", (None, 1, 4, 1), {"opens doors"}, (31, 33)),
        ("fire-axe", (None, 1, 4, 2), {"opens doors noisily"}, (34, 35)),
        ("chainsaw", (None, 5, 5, 2), {"noisy", "opens doors noisily"}, (36, 36)),
        ("machete", (None, 1, 3, 2), {"dual"}, (41, 43)),
        ("katana", (None, 2, 4, 1), {"dual"}, (44, 45)),
        ("kukri", (None, 2, 4, 2), set(), (46, 46)),
        ("pistol", ((0, 1), 1, 3, 1), {"noisy", "dual"}, (51, 53)),
        ("sub-mg", ((0, 1), 3, 5, 1), {"noisy", "dual"}, (54, 55)),
        ("sniper-rifle", ((1, 3), 1, 3, 2), {"noisy", "sniper"}, (56, 56)),
        ("sawed-off", ((0, 1), 2, 3, 1), {"noisy", "dual", "reload"}, (61, 63)),
        ("shotgun", ((0, 1), 2, 4, 2), {"noisy"}, (64, 65)),
        ("molotov", ((0, 1), 0, 4, 0), set(), (66, 66)),
        ("improvised-weapon", ((0, 1), 1, 5, 1), set(), None),
    ],
)
def test_a_weapon_is_as_printed(weapon, figures, traits, found_on):
    gear = BOOK.gear[weapon]
    assert gear.is_weapon
    assert (gear.reach, gear.dice, gear.accuracy, gear.damage) == figures
    assert set(gear.traits) == traits
    assert {row.id: row.roll for row in BOOK.tables["weapons"].rows}.get(weapon) == found_on


def test_a_search_finds_gear_or_something_broken():
    assert [row.id for row in faces("search-category")] == ["weapons", *ITEM_TABLES]
    assert BOOK.tables["weapons"].row(16).id == "broken"
    found = set()
    for table in ITEM_TABLES:
        broken, *items = faces(table)
        assert broken.id == "broken"
        assert [BOOK.gear[item.id].component for item in items] == [False, False, False, False, True]
        found |= {item.id for item in items}
    assert len(found) == 25


def test_our_own_figures_are_marked_as_stand_ins():
    assert all(archetype.stand_in for archetype in BOOK.archetypes.values())
    ours = {key for key, gear in BOOK.gear.items() if gear.stand_in}
    assert ours == {"bare-hands", "protective-gear", "flak-jacket", "grenade", "pipe-bomb", "satchel-charge"}


def test_the_foes_are_as_printed():
    assert {key: (foe.speed, foe.strength) for key, foe in BOOK.foes.items() if not foe.living} == {
        "walker": (2, 1),
        "runner": (3, 1),
        "brute": (1, 2),
        "abomination": (1, 3),
        "crawler": (None, 1),
        "dogz": (4, 1),
        "crowz": (4, 1),
        "ratz": (4, 1),
    }
    assert {key: (foe.resolve, foe.speed, foe.strength) for key, foe in BOOK.foes.items() if foe.living} == {
        "harmless": (0, 2, 1),
        "tough": (1, 2, 2),
        "dangerous": (1, 3, 3),
        "formidable": (2, 3, 4),
    }
    assert [key for key, foe in BOOK.foes.items() if foe.rushes] == ["runner", "dogz"]
    assert [key for key, foe in BOOK.foes.items() if foe.animal] == ["dogz", "crowz", "ratz"]


def test_the_threat_levels_are_as_printed():
    assert {key: (each.threat, [place.threat for place in each.locations]) for key, each in BOOK.districts.items()} == {
        "downtown": (3, [0, 0, 0]),
        "old-town": (2, [0, 1, -1, 0]),
        "fun-zone": (3, [0, 0, 0, -1, 0]),
        "university": (1, [2, 1]),
        "heart-of-the-city": (2, [0, 0, 1, 0, 0]),
        "slums": (2, [-2, 0, -1]),
        "undercity": (3, [0, 0]),
        "suburbia": (2, [1, 0, 0]),
        "uptown": (1, [0, 1, 0]),
        "industrial-park": (1, [0, 0, 0, 1]),
    }
    assert {place.id: place.by_day for place in LOCATIONS if place.by_day} == {"pub-crawl": -1}


def test_every_district_can_be_reached_without_going_underground():
    links = [{key, other} for key, district in BOOK.districts.items() for other in district.borders]
    assert all(len(link) == 2 for link in links)
    assert set().union(*links) == set(BOOK.districts)
    reached = {"heart-of-the-city"}
    for _ in BOOK.districts:
        reached = reached.union(*(link for link in links if link & reached and "undercity" not in link))
    assert reached == set(BOOK.districts) - {"undercity"}


def test_the_citys_references_resolve():
    names = {place.name for place in LOCATIONS}
    assert len({slug(name) for name in names}) == len(LOCATIONS)
    assert {each.home for each in (*BOOK.strangers.values(), *BOOK.groups.values())} <= {"", *names}
    assert {category for place in LOCATIONS for category in place.searches} <= {"any", "weapons", *ITEM_TABLES}
    assert all(len(set(district.missions) & set(BOOK.missions)) == 3 for district in BOOK.districts.values())
    assert all(tuple(group.ratings) == RATINGS for group in BOOK.groups.values())


def test_the_street_rats_read_as_in_the_rulebooks_example():
    labels = [BOOK.tables[rating].row(score).name for rating, score in BOOK.groups["street-rats"].ratings.items()]
    assert labels == ["Large", "Unfriendly", "Optimistic", "Weak", "Prosperous"]


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("openings", ["Door"] * 3 + ["Window"] * 3),
        ("supply-shortage", ["Food and water"] * 2 + ["Parts and ammo"] * 2 + ["Medicine"] * 2),
        ("travel-events", ["Fight", "Delay", "Accident", "Encounter", "Risk", "Opportunity"]),
        ("major-injury", ["Fatality", *["Serious injury"] * 4, "Close call"]),
        ("trouble", ["Catastrophic", "Traumatic", "Distressing", "Worrisome", "Annoying", "Annoying"]),
    ],
)
def test_the_faces_that_the_rules_know_by_name(table, names):
    assert [row.name for row in faces(table)] == names


def test_the_shelter_tables_are_as_printed():
    assert [row.size for row in faces("shelter-site")[::3]] == [1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6]
    assert [row.name for row in faces("shelter-assets")[::3]] == [
        *("Easy Access (Scavenge)", "Reinforced Opening", "Shooting Point", "Security Alarm"),
        *("Easy Access (Tinker)", "Workshop", "Garage", "Library"),
        *("Easy Access (Heal)", "Source of Rumors", "Generator", "Secret Exit"),
    ]


def test_the_tables_of_ideas_repeat_no_row():
    sizes = dict.fromkeys([*PROLOGUE, "motivations", "group-names"], 12)
    sizes |= {"rumors": 18, "names": 18, "hindering-conditions": 6, "impairing-conditions": 6}
    assert {table: len({row.words for row in faces(table)}) for table in sizes} == sizes


def test_a_mission_type_has_enough_to_draw_from():
    assert all(min(len(each.main), len(each.side), len(each.twists)) >= 5 for each in BOOK.missions.values())


def test_only_objectives_and_rumors_have_a_place_to_fill_in():
    objectives = {text for mission in BOOK.missions.values() for text in mission.main + mission.side}
    rumors = {row.text for row in faces("rumors")}
    assert all("{place}" in rumor for rumor in rumors)
    for text in strings(BOOK.model_dump()):
        plain = text.replace("{place}", "") if text in objectives | rumors else text
        assert not re.search(r"[{}*_`~|\n]", plain)


def test_texts_fit_where_they_are_shown():
    archetypes, missions = BOOK.archetypes.values(), BOOK.missions.values()
    assert not too_long((text for each in archetypes for text in (each.occupation, each.habit, each.looks)), 80)
    assert not too_long((each.iconic for each in archetypes), 40)
    assert not too_long((skill.text for skill in BOOK.skills.values()), 150)
    assert not too_long((skill.text.split(". ")[0] for skill in BOOK.skills.values()), 90)
    assert not too_long((action.text for action in BOOK.actions.values()), 90)
    assert not too_long((each.text for each in (*BOOK.districts.values(), *LOCATIONS)), 200)
    assert all(1 <= len(place.notes) <= 4 for place in LOCATIONS)
    assert not too_long((note for place in LOCATIONS for note in place.notes), 220)
    assert not too_long((text.format(place="x" * 20) for each in missions for text in each.main + each.side), 90)
    assert not too_long((row.text for table in PROLOGUE for row in faces(table)), 140)
    assert not too_long((topic.text for topic in BOOK.topics.values()), 600)
