"""The city, and crossing it."""

import pytest

from bot.chronicles import city, clock, overrides, tables, travel
from bot.chronicles.character import HINDERING
from bot.chronicles.clock import HOUR
from bot.chronicles.combat import hordes
from bot.chronicles.state import TEAM
from tests.chronicles.deeds import conditions, hits, public, questions, refusal
from tests.chronicles.scenes import Scene


def uptown(survivors=2):
    scene = Scene()
    for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")[:survivors]:
        scene.add(name, "crowbar")
    scene.do(travel.arrive, "uptown")
    return scene


def test_a_location_shifts_its_districts_threat_level_within_0_to_4():
    scene = uptown()
    game, hospital, pub = scene.game, city.place_named("hospital"), city.place_named("pub crawl")
    assert (city.threat_at(game, *hospital), city.threat_at(game, *pub)) == (3, 1)
    scene.do(city.set_threat, "university", "", 4)
    scene.do(clock.pass_time, 12 * HOUR)
    assert (city.threat_at(game, *hospital), city.threat_at(game, *pub)) == (4, 2)


def test_what_a_location_holds_is_the_gms_secret():
    scene = uptown()
    scene.do(travel.arrive, *city.place_named("central bank"))
    bank = city.here(scene.game)
    assert public(scene) == f"Central Bank, Downtown · Threat Level 3\n{bank.text}"
    assert tuple(line.text for line in scene.game.lines if line.secret) == bank.notes != ()


def test_a_journey_takes_the_total_threat_in_hours_and_scouting_spares_events():
    scene = uptown()
    told = scene.do(travel.set_off, "downtown", "central-bank")
    assert "Uptown (1) → University (1) → Downtown (3): a total Threat Level of 5, and 5 hours on foot." in told
    assert "still on their way" in refusal(scene, travel.set_off, "slums")
    assert "2 events" in scene.choose(TEAM, "Ann", [*hits(3), 2, 2])
    scene.choose(TEAM, "Bob: Spot", hits(1))
    assert scene.game.district == "uptown"
    scene.choose(TEAM, "Bob: Scout", hits(1))
    assert (scene.game.location, scene.game.minute) == ("central-bank", 13 * HOUR)


def test_there_is_always_one_event_unless_the_way_is_safe():
    scene = uptown()
    scene.do(travel.set_off, "university")
    assert "holds 1 event." in scene.choose(TEAM, "Ann", [*hits(4), 1])
    scene = uptown()
    scene.do(city.set_threat, "uptown", "", 0)
    scene.do(travel.set_off, "uptown", "theater-mile")
    assert (scene.game.location, scene.game.prompts) == ("theater-mile", {})


def test_the_gm_may_name_the_route():
    assert "Threat Level of 6" in uptown().do(travel.set_off, "downtown", via=["heart-of-the-city"])


@pytest.mark.parametrize(("survivors", "dice"), [(3, 4), (4, 3), (5, 3), (6, 2)])
def test_events_are_harder_for_a_crowd(survivors, dice):
    scene = uptown(survivors)
    scene.do(travel.set_off, "uptown", dice=[1])
    assert (scene.labels(TEAM)[0], len(scene.labels(TEAM))) == (f"Ann: Fight ({dice} dice)", 3 * survivors)
    assert questions(scene, TEAM)[0].endswith("Who rolls Combat? A failure costs them 1 HP")


@pytest.mark.parametrize(
    ("face", "action", "successes", "after"),
    [
        (1, "Cool", 0, (3, 0, [], 1, 0)),
        (1, "Cool", 1, (4, 0, [], 1, 0)),
        (2, "Evaluate", 0, (4, 1, [], 1, 0)),
        (3, "Endure", 0, (4, 0, [("Tired", HINDERING)], 1, 0)),
        (4, "Convince", 0, (4, 0, [("Demoralized", HINDERING)], 1, 0)),
        (5, "Heal", 0, (4, 0, [], 0, 0)),
        (6, "Contacts", 0, (4, 0, [], 1, 0)),
        (6, "Contacts", 2, (4, 0, [], 1, 1)),
    ],
)
def test_whoever_rolls_bears_an_event_alone(face, action, successes, after):
    scene = uptown()
    scene.do(travel.set_off, "uptown", dice=[face])
    scene.choose(TEAM, f"Ann: {action}", hits(successes))
    ann, bob = ((who.hp, who.stress, conditions(who), len(who.items), who.xp) for who in scene.game.party)
    assert (ann, bob) == (after, (4, 0, [], 1, after[-1]))


def test_stress_that_is_imposed_stops_at_the_maximum():
    scene = uptown()
    scene.game["ann"].stress = 8
    scene.do(travel.set_off, "uptown", dice=[2])
    assert "(Stress 8/8)" in scene.choose(TEAM, "Ann", hits(0))


def test_nobody_arrives_in_the_middle_of_a_fight():
    scene = uptown()
    scene.do(travel.set_off, "uptown", "theater-mile", dice=[2])
    scene.do(hordes.meet, hordes.pack_of("walker", 1))
    scene.choose(TEAM, "Ann: Spot", hits(1))
    assert scene.game.location == ""
    scene.do(overrides.set_pack, "walker", "0", None)
    for owner in ("ann", "bob"):
        if scene.labels(owner):
            scene.choose(owner, "End")
    assert scene.game.location == "theater-mile"


def test_placing_the_group_in_session_z_keeps_its_pile():
    scene = Scene("session-z")
    scene.do(overrides.grant, None, "Compass", {}, broken=False)
    scene.do(travel.arrive, "slums")
    assert len(scene.game.pile) == 1


@pytest.mark.parametrize(("table", "face", "advice"), [("weapons", 17, "two digits"), ("health", 11, "1 to 6")])
def test_a_face_must_be_on_the_tables_die(table, face, advice):
    scene = Scene()
    assert advice in refusal(scene, tables.consult, table, face)
    assert (scene.do(tables.consult, "weapons", dice=[3, 6]), public(scene)) == ("Weapons (36): Chainsaw", "")
