"""Dangerous Wonders' missions have the facts and the special rules that the box prints for them."""

import pytest

from bot.campaign.story import stories
from bot.content.grid import parse_cell, tile_of
from bot.engine.terrain import SURVIVOR
from bot.rules.companions import followers, leaderless, lent_skills
from bot.rules.posse.convoy import members
from bot.rules.posse.holdouts import CompanionFired
from bot.rules.posse.strangers import strangers
from bot.rules.reading import unread
from bot.rules.steam.machines import jets
from bot.rules.western.spawn_tokens import SpawnTokens, starting_zone, strays
from bot.rules.western.track import speed
from tests.frontier import noise
from tests.missions.western_walker import HERO, POSSE, WesternWalk

STORY = stories()["dangerous-wonders"]
EVERYWHERE = {"ko", "campaign-sheets", "steam-gauge"}
TRAVEL = "travel-companions"
# Title, tiles, steam tiles, the Train's tiles, and the other rules.
PRINTED = {
    "fightin-words": ("Fightin' Words?", 8, 5, 2, {TRAVEL}),
    "a-horse-with-no-name": ("A Horse With No Name", 8, 5, 0, {TRAVEL}),
    "four-rusted-horses": ("Four Rusted Horses", 6, 3, 0, {TRAVEL, "blowing-steam"}),
    "the-relay-station": ("The Relay Station", 6, 3, 0, {TRAVEL, "stuck-switches"}),
    "fort-bolton": ("Fort Bolton", 8, 4, 0, {TRAVEL, "racket", "barricade", "sanctuary"}),
    "steam-rush": ("Steam Rush", 10, 4, 2, {TRAVEL, "armed-companions", "saved-companions"}),
    "the-sleeping-machine": ("The Sleeping Machine", 9, 3, 1, {TRAVEL, "escorts", "locked-wagon", "steam-start"}),
    "rolling-up-our-sleeves": ("Rolling Up Our Sleeves", 8, 3, 1, {TRAVEL, "escorts", "locked-wagon"}),
    "the-convoy": ("The Convoy", 10, 3, 2, {"no-casualties", "escorts", "convoy", "last-call"}),
    "release-the-pressure": ("Release the Pressure", 8, 4, 2, {TRAVEL, "untouchable"}),
}
M1, M2, M3, M4, M5, M6, M7, M8, M9, M10 = PRINTED
WARMING_UP = ("water-tower", "coal-chute", "foundry-hearth", "managers-desk")


def steam_tiles(mission):
    return {tile_of(parse_cell(cell)) for cell in mission.machines}


def tiles_under(mission, zone):
    return set(map(tile_of, mission.grid.cells[zone]))


def taking(mission, *cards):
    walk = WesternWalk(mission)
    for card in cards:
        walk.take(card)
    return walk


def test_the_missions_come_in_the_printed_order():
    assert [[episode.id for episode in stage] for stage in STORY.outline.missions] == [[name] for name in PRINTED]


@pytest.mark.parametrize("name", PRINTED)
def test_a_mission_has_its_printed_facts(name):
    title, tiles, steam, carriages, others = PRINTED[name]
    mission = STORY.missions[name].box.mission
    assert (mission.title, mission.grid.tiles, len(steam_tiles(mission))) == (title, tiles, steam)
    assert (1 + mission.train.cars if mission.train else 0) == carriages
    assert set(mission.rules) == EVERYWHERE | others
    for cell, machine in mission.machines.items():
        assert tile_of(parse_cell(cell)) in tiles_under(mission, machine.switch) & tiles_under(mission, machine.nozzle)


@pytest.mark.parametrize("name", PRINTED)
def test_every_zone_can_be_walked_to(name):
    walk = WesternWalk(name)
    on_the_board = {zone.id for zone in walk.game.board.zones.values() if zone.cells}
    assert set(walk.game.terrain.distances(SURVIVOR, walk.mission.start[0])) == on_the_board


@pytest.mark.parametrize(
    ("name", "on_steam_tiles"),
    [
        (M2, {"livery-stalls": False, "exhibit-five": True}),
        (M4, {"mrs-pell": False, "station-log": False}),
        (M5, {"mess-hall": False, "guardhouse": False}),
        (M10, {"bunkhouse": False, "pay-office": False, "well-house": True}),
    ],
)
def test_the_printed_cards_are_the_goals_and_lie_on_their_kind_of_tile(name, on_steam_tiles):
    mission = STORY.missions[name].box.mission
    zones = {goal.read: mission.card[goal.read].zone for goal in mission.win if goal.read}
    assert {card: tiles_under(mission, zone) <= steam_tiles(mission) for card, zone in zones.items()} == on_steam_tiles


@pytest.mark.parametrize("name", [M1, M3, M8])
def test_every_card_must_be_taken(name):
    assert "all" in [goal.read for goal in STORY.missions[name].box.mission.win]


@pytest.mark.parametrize("name", [M2, M10])
def test_the_exit_opens_only_after_the_cards(name):
    walk = WesternWalk(name)
    assert not walk.all_to(walk.mission.exit).options(HERO, "escape")
    assert next(WesternWalk(name).endings())[HERO].fate == "escaped"


@pytest.mark.parametrize("name", [M1, M2, M3, M5, M6, M8])
def test_the_gauge_starts_at_0_and_loses_after_ten_rounds(name):
    walk = WesternWalk(name)
    assert (walk.gauge, walk.rounds().gauge) == (0, 2)
    assert "Steam Gauge" in walk.set_gauge(18).rounds().lost_because


@pytest.mark.parametrize(("name", "count"), list(zip(PRINTED, (2, 0, 0, 3, 0, 0, 0, 0, 0, 4), strict=True)))
def test_the_printed_nozzles_start_broken(name, count):
    assert len(jets(WesternWalk(name).game)) == count


def test_a_companions_death_does_not_lose_a_mission():
    walk = WesternWalk(M1)
    [porter] = leaderless(walk.game)
    walk.sweep().put(porter.zone, walker=1).end_round()
    assert (walk[porter.id].fate, walk.state.ending) == ("dead", None)


def test_m3s_bottles_drive_each_token_to_the_starting_one():
    walk = WesternWalk(M3)
    home, tokens = starting_zone(walk.game), strays(walk.game)
    assert sorted(token.kind for token in tokens) == ["abomination", "mobile", "mobile"]
    for number, token in enumerate(tokens, 1):
        assert strays(walk.burst(token.zone).game) == tokens[number:]
    assert [token.zone for token in walk.game.get(SpawnTokens).tokens] == [home] * 4


@pytest.mark.parametrize("last", ["explore", "purge"])
def test_m3s_last_bottle_wins_only_after_both_other_goals(last):
    walk = WesternWalk(M3)
    home = starting_zone(walk.game)
    jobs = {
        "explore": lambda: [walk.take(card) for card in walk.mission.card],
        "purge": lambda: [walk.burst(token.zone) for token in strays(walk.game)],
    }
    finish = jobs.pop(last)
    jobs.popitem()[1]()
    assert not walk.burst(home).state.ending
    finish()
    assert not walk.state.ending
    assert walk.burst(home).state.ending.won


def test_m3_never_runs_out_of_bottles():
    walk = WesternWalk(M3)
    for _ in range(2):
        walk.rounds().at("G2").stack("inventions", "long-arm").do(HERO, "search")
        assert "steam-bottle" in walk.cards(HERO)[1]


def test_m4s_gauge_stays_at_18_so_its_jets_scald():
    walk = WesternWalk(M4).rounds(2)
    assert walk.gauge == 18
    assert walk.enter("C5")[HERO].health - walk.do(HERO, "move", "C4")[HERO].health == 1


@pytest.mark.parametrize("order", [("west", "east"), ("east", "west")])
def test_m4s_switches_stay_on_until_both_damaged_machines_are_taken(order):
    walk = WesternWalk(M4)
    switches = [machine.switch for machine in walk.mission.machines.values()]
    for side in order:
        assert all("too hot" in walk.at(zone).refusal(HERO, "switch") for zone in switches)
        walk.take(f"damaged-{side}-machine")
    for zone in switches:
        walk.at(zone).do(HERO, "switch")
    assert not jets(walk.game)


def test_m5_has_three_companions_in_each_room_who_are_rallied_as_usual():
    walk = WesternWalk(M5)
    assert sorted(figure.zone for figure in leaderless(walk.game)) == ["A1"] * 3 + ["G5"] * 3
    assert len(followers(walk.rally("A1").game, walk[HERO])) == 1


def test_m5s_corpse_piles_by_the_companions_never_wake():
    walk = WesternWalk(M5)
    before = walk.game.get(SpawnTokens)
    piles = [zone for zone, state in walk.mission.corpse_piles.items() if state == "inactive"]
    assert [tiles_under(walk.mission, pile) for pile in piles] == [tiles_under(walk.mission, at) for at in ("A1", "G5")]
    assert [walk.enter(pile).game.get(SpawnTokens) for pile in piles] == [before, before]


def test_m5_begins_every_round_with_a_boom_in_the_mess_hall():
    walk = WesternWalk(M5)
    assert [noise(walk), noise(walk.rounds()), noise(walk.rounds())] == [("Boom", "A1")] * 3


def test_m5_is_lost_when_a_zombie_reaches_the_mess_hall():
    assert "Mess hall" in WesternWalk(M5).sweep().put("C1", walker=1).end_round().lost_because


def test_m5s_barricade_holds_until_a_survivor_climbs_in():
    walk = WesternWalk(M5).all_to("D1")
    assert "G5" not in walk.twin().put("G6", runner=1).end_round().zombies
    walk.enter("G5").all_to("D1")
    assert "Guardhouse" in walk.put("G6", walker=1).end_round().lost_because


def test_m6s_companion_kills_one_zombie_a_round_by_targeting_priority():
    walk = WesternWalk(M6).all_to("Coach").put("C3", brute=1, walker=1).end_round()
    [balcony] = walk.game.survivors_in("B5")
    assert [event.survivor for event in walk.log if isinstance(event, CompanionFired)] == [balcony.id]
    assert list(walk.zombies.values()) == [{"walker": 1}]


def test_m6s_companions_leave_when_rallied_and_earn_3_adrenaline():
    walk = WesternWalk(M6)
    [assayer] = walk.game.survivors_in("F6")
    walk.rally("F6")
    assert (walk[assayer.id].fate, walk[HERO].adrenaline) == ("escaped", 3)


@pytest.mark.parametrize(("card", "errand"), [("the-teacher", "fire-ladder"), ("the-doctor", "druggists-shelf")])
def test_m6s_companion_on_a_card_has_it_read_and_comes_only_on_its_terms(card, errand):
    walk = WesternWalk(M6)
    zone = walk.mission.card[card].zone
    [waiting] = walk.game.survivors_in(zone)
    assert walk.rally(zone).read == [walk.mission.titles[card]]
    assert "will not come yet" in walk.refusal(HERO, "rally", waiting.id)
    assert walk.take(errand).rally(zone)[waiting.id].fate == "escaped"


def test_m6s_card_is_discarded_when_its_companion_dies():
    walk = WesternWalk(M6).sweep().put("A1", walker=1).end_round()
    assert "the-teacher" not in unread(walk.game)
    assert (walk.read, walk.state.ending) == ([], None)


@pytest.mark.parametrize("saved", [0, 1])
def test_m6s_note_is_read_when_nobody_is_left_to_rally(saved):
    walk = WesternWalk(M6).rounds()
    if saved:
        walk.rally("F6").all_to("Coach").at("F9")
    for figure in leaderless(walk.game):
        walk.put(figure.zone, walker=1)
    assert walk.end_round().read == ["Roll call"]
    assert bool(walk.lost_because) == (not saved)


def test_m6_can_be_won_when_there_is_nobody_left_to_meet():
    everyone = strangers(WesternWalk(M4).game)
    assert next(WesternWalk(M6, dead=everyone).endings()).state.ending.won


def test_m7s_engineers_bring_a_companion_and_the_others_may():
    walk = WesternWalk(M7)
    assert [figure.id in POSSE for figure in followers(walk.game, walk[HERO])] == [True]
    assert [len(followers(walk.game, figure)) for figure in walk.game.team] == [1] * 6


@pytest.mark.parametrize(
    ("name", "cards", "moves"), [(M7, ["sheeted-wagon"], False), (M8, ["yardmasters-board", "yard-wagon"], True)]
)
def test_the_wagon_is_of_no_use_until_its_card_is_taken(name, cards, moves):
    def uses(walk):
        zone = walk.mission.wagon
        street = next(at for at in walk.game.terrain.neighbours(SURVIVOR)[zone] if at not in walk.mission.grid.rooms)
        fires = walk.at(zone).put(street, walker=1).options(HERO, "gatling")
        return bool(fires), bool(walk.options(HERO, "haul"))

    walk = taking(name, *cards)
    assert walk.mission.card[cards[-1]].zone == walk.mission.wagon
    assert (uses(WesternWalk(name)), uses(walk)) == ((False, False), (True, moves))


def test_m7s_gauge_moves_only_by_cards_and_20_does_not_lose():
    walk = WesternWalk(M7).rounds(2)
    assert [walk.gauge, *(walk.take(card).gauge for card in (*WARMING_UP, "the-whistle"))] == [0, 4, 8, 12, 16, 20]
    assert not walk.state.ending


def test_m7s_train_needs_the_steam_and_an_engineer_aboard():
    walk = taking(M7, *WARMING_UP).enter("Cab")
    assert speed(walk.game) == "stopped"
    walk.all_to("C6").place(bonnie="Cab")["bonnie"].learned = ()
    walk.do(HERO, "end").do("bonnie", "read", "the-whistle").answer(walk.choices[0])
    assert (walk.gauge, speed(walk.game)) == (20, "stopped")
    assert speed(walk.rounds().enter("Cab").game) == "normal"


def test_m7_is_won_only_with_everyone_and_no_zombie_aboard():
    walk = taking(M7, *WARMING_UP, "the-whistle").all_to("Cab").rounds(2)
    assert "left without Nora" in walk.twin().place(nora="A1").rounds().lost_because
    assert "zombie aboard" in walk.twin().put("Tender", walker=1).end_round().lost_because
    assert walk.rounds().state.ending.won


def test_m8s_whole_posse_may_come_but_only_one_lends_abilities():
    walk = WesternWalk(M8)
    assert sorted(figure.id for figure in followers(walk.game, walk[HERO])) == sorted(POSSE)
    assert sum(bool(lent_skills(walk.game, name)) for name in POSSE) == 1


def test_m8s_companions_carry_supplies_off():
    walk = taking(M8, "yardmasters-board").all_to("A1").take("tinned-peaches")
    [lender] = [name for name in POSSE if lent_skills(walk.game, name)]
    assert len(followers(walk.game, walk[HERO])) == 2
    assert not walk[lender].fate


def test_m9s_convoy_is_the_rest_of_the_posse_and_cannot_be_rallied():
    posse = (*POSSE, "may", "lee")
    walk = WesternWalk(M9, posse=posse)
    [escort], convoy = followers(walk.game, walk[HERO]), members(walk.game)
    assert sorted(figure.id for figure in (escort, *convoy)) == sorted(posse)
    assert {figure.zone for figure in convoy} == {walk[HERO].zone}
    assert "own way" in walk.refusal(HERO, "rally", convoy[0].id)


def test_m9s_convoy_walks_a_zone_a_round_and_reads_what_it_sees():
    walk = WesternWalk(M9)
    away = walk.game.terrain.distances(SURVIVOR, "Coach")
    far = away[walk.mission.start[0]]
    assert [away[members(walk.rounds().game)[0].zone] for _ in range(far)] == list(reversed(range(far)))
    assert set(walk.read) == {"Butcher's window", "Opera house", "Post office", "Signal box"}


def test_m9s_survivors_read_nothing_by_sight_but_may_take_a_card_to_spare_the_convoy():
    walk = WesternWalk(M9).enter("F4")
    assert walk.read == []
    assert set(walk.twin().rounds(2).zombies) == {"D4", "I4"}
    assert not walk.take("opera-house").take("butchers-window").rounds(2).zombies


def test_m9_is_decided_in_the_end_phase_after_the_gauge_reaches_20():
    walk = WesternWalk(M9).all_to("Coach").rounds(10)
    assert (walk.gauge, walk.state.ending) == (20, None)
    assert "not everyone was aboard" in walk.twin().place(nora="A1").rounds().lost_because
    assert walk.rounds().state.ending.won


@pytest.mark.parametrize("who", ["survivor", "escort", "convoy"])
def test_m9_is_lost_when_anyone_falls(who):
    walk = WesternWalk(M9).sweep()
    name = {"survivor": "nora", "escort": followers(walk.game, walk[HERO])[0].id, "convoy": members(walk.game)[0].id}
    assert walk.place(**{name[who]: "A8"}).put("A8", walker=2).end_round().lost_because


def test_m10s_gauge_starts_at_18_and_bursts_in_round_3_unless_a_card_vents_it():
    walk = WesternWalk(M10)
    assert (walk.gauge, walk.read, walk.rounds(2).gauge) == (18, ["Two rounds"], 18)
    assert "Steam Gauge" in walk.twin().rounds().lost_because
    assert walk.take("valve-1").rounds().gauge < 18


def test_m10s_green_objective_cannot_be_taken_but_marks_a_note():
    walk = WesternWalk(M10)
    [(zone, colour)] = walk.mission.objectives.items()
    assert (colour, walk.enter(zone).read[-1]) == ("green", "The last ring")
    assert not walk.options(HERO, "take")
