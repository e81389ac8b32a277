"""Turns in the classic edition: its verbs, its warnings and its questions."""

import pytest

from bot.engine import play
from bot.engine.legal import legal_actions
from bot.engine.verbs import Action
from bot.render.cautions import coming, hazard
from bot.render.offers import offers
from bot.rules.stakes import Stakes, stakes
from bot.services.lines.matching import action_for
from bot.services.lines.reading import read_line
from bot.store.party import Party, Player
from bot.store.table import Table
from bot.ui.actions import action_controls
from bot.ui.controls import Control
from bot.ui.layout import message
from bot.ui.spelling import in_full, is_abridged, unspell
from tests.classic import classic, quiet
from tests.club import labels, options
from tests.positions import box
from tests.tables import sit, state, told

TRIO = [["amy"], ["doug"], ["josh"]]
LONG_NAMES = [
    "neds-atomic-flashlight",
    "automatic-shotgun",
    "plenty-of-heavy-ammo",
    "plenty-of-light-ammo",
    "canned-food",
]


def car(*cards):
    return classic(cars={"A1": "police car"}).give("amy", *cards[:2], backpack=cards[2:])


def driving():
    return car().do("amy", "get-in", "police-car", "driver")


def aboard(*steps):
    position = classic(cars={"A1": "helicopter"}, landing=["A1"]).teach("amy", "helicopter-pilot", "1-action")
    position.do("amy", "get-in", "helicopter", "driver")
    for step in steps:
        position.do("amy", step)
    return position


def roping():
    position = classic(cars={"A1": "helicopter"}).teach("doug", "helicopter-pilot").teach("amy", "fast-roping")
    position.do("amy", "get-in", "helicopter", "passenger").do("amy", "end")
    return quiet(position).do("doug", "get-in", "helicopter", "driver").do("doug", "take-off").end_round()


def prison():
    gate = {"zone": "B1", "switch": "A1", "open": ["north", "east"]}
    return classic(". g . a", gate=gate, openings=["A1-B1", "B1-C1"], doors={"C1-D1": "blue"}, switches={"C1": "blue"})


def led(*companions, drawing=". . . a", **keys):
    return classic(drawing, team=["amy"], companions=list(companions), **keys)


def drilled(seats=TRIO, **keys):
    return quiet(classic(seats=seats, rules={"team-actions": {"cards": ["move", "shoot"]}}, **keys))


def built():
    return classic(barricades="A1-B1").give("amy", "crowbar").do("doug", "barricade", "B1")


def hurt(position, *survivors):
    for survivor in survivors:
        position[survivor].health = 1
    return position


WAYS = [
    (lambda: car("gasoline", "glass-bottles"), "make molotov", "combine molotov"),
    (lambda: car("pan", "water"), "put water in the car", "stash police-car water"),
    (lambda: car(*LONG_NAMES), "stash all", f"stash police-car {'+'.join(sorted(LONG_NAMES))}"),
    (lambda: car("pan").do("amy", "stash", "police-car", "pan"), "take pan from car", "retrieve police-car pan"),
    (driving, "drive c1", "drive C1 B1"),
    (car, "search the car", "rummage"),
    (aboard, "take off", "take-off"),
    (lambda: aboard("take-off"), "fly c1", "fly C1"),
    (lambda: aboard("take-off"), "land", "land"),
    (roping, "rope down", "rope"),
    (prison, "turn the gate left", "rotate left"),
    (lambda: prison().place(amy="C1"), "flip the switch", "pull"),
    (lambda: classic(barricades="A1-B1"), "build", "barricade B1"),
    (built, "break the barricade", "smash B1 crowbar"),
    (lambda: led("Gunman 1", "Gunman 2").put("B1", walker=2), "volley b1", "volley B1 gunman"),
    (lambda: led("Handyman 1", drawing=". a", doors="A1-B1"), "pry", "pry B1"),
    (lambda: led("Heeler 1", "Bulldog 1"), "send bulldog to c1", "send bulldog-1 C1"),
    (lambda: led("Heeler 1").put("A1", walker=1), "bite", "bite heeler-1"),
    (lambda: led("Heeler 1", drawing="a .", openings="A1-B1"), "sniff", "sniff heeler-1"),
    (lambda: led("Heeler 1"), "bark", "bark heeler-1"),
    (drilled, "team move b1", "team move B1 amy+doug+josh"),
    (lambda: hurt(classic().teach("amy", "medic"), "doug"), "heal doug", "heal doug"),
    (lambda: classic().teach("amy", "loud"), "loud", "loud"),
    (
        lambda: classic().give("amy", "double-barrel").put("B1", walker=1),
        "shoot double barrel",
        "shoot B1 double-barrel",
    ),
]


def typed(game, line):
    [order] = read_line(game, line, lambda: "amy")
    return action_for(game, order)


def on_the_panel(game):
    table = Table(1, 1, 1, game.scenario, Party(1, (Player(1, "Ann", ("amy",)),)))
    for part in message(*action_controls(table, game, game.state.figures["amy"], None)).view.walk_children():
        control = Control.parse(getattr(part, "custom_id", None) or "")
        for value in [option.value for option in getattr(part, "options", ())] or [control and control.value]:
            if value:
                assert len(value) <= 100
                yield in_full(game, action) if is_abridged(action := unspell(value)) else action


@pytest.mark.parametrize(("position", "line", "meant"), WAYS, ids=[line for _, line, _ in WAYS])
def test_every_verb_is_on_the_panel_and_can_be_typed(position, line, meant):
    game, (verb, *args) = position().game, meant.split()
    action = Action("amy", verb, tuple(args))

    assert action in legal_actions(game, "amy")
    assert typed(game, line) == action
    assert action in on_the_panel(game)


def test_a_line_names_any_crew_and_any_cards():
    crewed, laden = drilled().game, car("pan", "water", "nails").game

    assert play.apply(crewed, typed(crewed, "team move with josh")).events[-1].crew == ("amy", "josh")
    assert typed(laden, "stash pan and nails").args == ("police-car", "nails+pan")


def among_toxics(weapon, zone, **horde):
    return classic(rules="toxic").give("amy", weapon).put(zone, **horde)


def in_the_line_of_fire(weapon):
    return classic().give("amy", weapon).place(doug="B1").put("B1", walker=1)


@pytest.mark.parametrize(
    ("position", "action", "warning"),
    [
        (lambda: among_toxics("pan", "A1", toxic_walker=1), "melee pan", "sprays Amy for a Wound"),
        (lambda: among_toxics("pan", "A1", toxic_fatty=1, walker=1), "melee pan", ""),
        (lambda: among_toxics("pistol", "B1", toxic_walker=1), "shoot B1 pistol", ""),
        (lambda: driving().place(doug="B1"), "drive C1 B1", "50% chance of a hit on Doug."),
        (lambda: in_the_line_of_fire("shotgun"), "shoot B1 shotgun", "Doug, and it could kill"),
        (lambda: in_the_line_of_fire("sniper-rifle"), "shoot B1 sniper-rifle", ""),
        (lambda: classic(holes="B1"), "move B1", "B1 is a hole"),
        (lambda: classic(". . . s", security="D1", openings="C1-D1"), "move D1", "Amy is pushed back to C1"),
        (lambda: classic(". s .", security="B1", openings=["A1-B1", "B1-C1"]), "move B1", ""),
    ],
)
def test_a_move_that_would_hurt_is_warned_of(position, action, warning):
    verb, *args = action.split()

    said = hazard(position().game, Action("amy", verb, tuple(args)))

    assert warning in said if warning else not said


def test_odds_and_forecasts_go_by_the_classic_rules():
    position = classic(rules=["berserkers", "zombivors"]).give("amy", "pistol").place(doug="F1")
    position.put("B1", berserker_walker=1).put("A1", runner=1)

    assert offers(position.game, "amy", "shoot")[-1].outlook.startswith("Berserkers shrug off shots")
    assert coming(position.game, position["amy"]) == "Amy will die here"


def test_what_a_wound_or_a_resurrection_puts_at_stake():
    def judged(position):
        [number] = position.end_round().state.pause.open
        return position.questions[0].topic, stakes(position.game, number)

    def bitten(*cards, **keys):
        return classic(**keys).place(doug="F1").give("amy", cards[0], backpack=cards[1:]).put("A1", walker=1)

    def buried(walkers):
        return quiet(classic(rules="zombivors")).place(doug="F1").put("A1", walker=walkers)

    assert judged(bitten("pistol", "water")) == ("lose", Stakes.ROUTINE)
    assert judged(bitten("water", "canned-food", win={"carried": ["water", "canned food", "bag of rice"]})) == (
        "lose",
        Stakes.MATTERS,
    )
    assert judged(bitten("pistol", "goalie-mask")) == ("guard", Stakes.ROUTINE)
    assert [judged(buried(walkers)) for walkers in (4, 5)] == [("rise", Stakes.ROUTINE), ("rise", Stakes.MATTERS)]


async def test_play_goes_on_after_a_death_and_its_player_is_left_in_peace(club):
    position = quiet(classic(seats=TRIO)).place(doug="F1", josh="F1").put("A1", walker=2).put("F1", walker=1)
    await sit(club, position.give("doug", "pan", backpack=["water"]).give("josh", "pan", backpack=["water"]))
    unsure = await club.ann.slash("end-turn")
    assert unsure.text.endswith("the zombies will kill Amy unless someone helps.")
    await club.ann.press(unsure, "Do it anyway")
    await club.bob.slash("end-turn")
    before = len(club.pings)

    await club.cat.press(await club.cat.slash("end-turn"), "Do it anyway")
    await club.wait(12)

    assert ((await state(club)).round, "loses the Water" in told(club)) == (2, True)
    assert {user for users in club.pings[before:] for user in users} == {club.bob.id, club.cat.id}
    assert "Your Survivors are dead" in (await club.ann.slash("turn")).text
    assert "🩸 1 Wounded card, 3 slots free" in (await club.ann.slash("game status")).text


async def test_a_team_action_calls_each_player_in_turn_and_goes_on_without_a_late_one(club):
    await sit(club, drilled())
    panel = await club.ann.choose(await club.ann.slash("turn"), "Team Action", "Move! to B1")
    await club.ann.press(panel, "Move to B1")
    assert (club.pings[-1], "is needed for Amy's Team Action" in club.last.text) == ([club.bob.id], True)

    await club.wait(8)
    assert club.pings[-1] == [club.cat.id]
    panel = await club.cat.slash("turn")
    assert labels(panel)[:2] == ["Move to B1 (free)", "Pass"]
    await club.cat.press(panel, "Move to B1")

    assert [figure.zone for figure in (await state(club)).figures.values()] == ["B1", "A1", "B1"]
    assert club.ann.id in club.pings[-1]
    assert "Amy: your move, 3 Actions" in (await club.ann.slash("turn")).text


async def test_a_teammates_safe_shot_in_a_team_action_waits_for_nobody(club):
    position = drilled().put("B1", walker=3).give("amy", "pistol").give("doug", "pistol").give("josh", "pistol")
    await sit(club, position.dice(6, 6, 6))
    await club.cat.slash("away", until="1 day")

    panel = await club.ann.slash("do", line="team shoot b1, shoot")

    assert ((await state(club)).zombies, "Amy: your move, 3 Actions" in panel.text) == ({}, True)


async def test_any_player_chooses_the_team_actions(club):
    await club.ann.slash("game new", mission="milk-run")
    await club.bob.press(club.last, "Join")
    await club.ann.pick(club.last, "Table options", "Team Actions")
    await club.ann.slash("game start")

    panel = await club.bob.press(club.last, "Move! and Charge!")

    assert "🤝 Charge! or Move!, once a round" in panel.text


async def test_the_fullest_panel_fits_and_its_longest_action_can_be_chosen(club):
    team = ["amy", *box(edition="classic").playable[7:18]]
    keys = {"cars": {"A1": "police car"}, "companions": {"Heeler 1": "A1"}, "objectives": "A1"}
    position = (
        drilled([team], **keys)
        .give("joshua", "pistol")
        .give("amy", "sweet-sisters", "gunblade", backpack=LONG_NAMES[2:])
    )
    await sit(
        club, position.teach("amy", "slippery").put("B1", walker=1).do("amy", "rally", "heeler-1").put("A1", walker=1)
    )

    panel = await club.ann.press(await club.ann.slash("noise"), "Suggest")
    assert {"Team Action…", "Instruct a Companion…", "Stash or retrieve…"} < {
        each["placeholder"] for each in panel.selects
    }
    await club.ann.slash("fix remove", figure="walker", **{"from": "a1"})
    panel = await club.ann.slash("turn")
    [longest] = (label for label in options(panel, "Team Action") if label.startswith("Move! to B1"))

    assert "part of Amy's Team Action" in (await club.ann.choose(panel, "Team Action", longest)).text
