import pytest

from bot.autoplay.player import choose
from bot.engine import play
from bot.engine.events import Event
from bot.engine.records import RECORDS
from bot.render.narration import flavour, narrate
from bot.render.narration.telling import tell
from bot.rules.editions import shipped
from bot.rules.hits import Killed
from tests.positions import Position
from tests.shelf import ONE_OFFS

SHED = """
. . . . . .
a - - - - -
"""


def told(position):
    return narrate(position.game, position.events)


def zombie_phase(position):
    lines = told(position.end_round())
    return lines[lines.index("### Zombie Phase") + 1 : -1]


def test_every_event_has_wording():
    events = [kind for kind in RECORDS.values() if issubclass(kind, Event) and kind.__module__.startswith("bot.")]

    assert len(events) > 30
    assert [kind for kind in events if tell.dispatch(kind) is tell.dispatch(Event)] == []


def test_a_reroll_shows_both_rolls():
    position = Position().give("ned", "pistol", backpack=["plenty-of-bullets"]).put("B1", walker=1).dice(1, 4)

    assert told(position.do("ned", "shoot", "B1", "pistol")) == [
        "🔫 Ned fires the Pistol at B1 · 🎲 ~~1~~ (3+) miss · Plenty of Bullets: 🎲 **4** · kills **1 Walker** 🔊 ⚡+1"
    ]


def test_friendly_fire_goes_under_the_shot():
    position = Position(seats=[["ned"], ["josh"]]).place(josh="B1").give("ned", "sawed-off").put("B1", walker=1)

    assert told(position.dice(2, 6).do("ned", "shoot", "B1", "sawed-off")) == [
        "🔫 Ned fires the Sawed-Off at B1 · 🎲 ~~2~~ **6** (3+) · kills **1 Walker** 🔊 ⚡+1",
        "🩸 **Josh** takes 1 Wound from friendly fire ❤️❤️🖤",
    ]


def test_hits_that_cannot_kill_say_why():
    position = Position().give("ned", "crowbar").put("A1", fatty=1).dice(6)

    assert told(position.do("ned", "melee", "crowbar"))[0].endswith("Damage 1 is not enough")


def test_a_noisy_door_is_one_line_and_its_spawn_the_next():
    position = Position(SHED, doors=["A1-A2"], zones={"A2": {"dark": True}}).give("ned", "fire-axe").stack("zombies", 2)

    assert told(position.do("ned", "open", "A2", "fire-axe")) == [
        "🚪 Ned's Fire Axe opens the door between A1 and A2 🔊",
        "☣️ A2: **2 Walkers**",
    ]


def test_a_runners_second_action_is_told_apart():
    assert zombie_phase(Position().put("F1", runner=1, walker=2)) == [
        "🧟 2 Walkers and 1 Runner F1 → E1",
        "💨 Again: 1 Runner E1 → D1",
    ]


@pytest.mark.parametrize(
    ("card", "lines"),
    [
        (5, ["☣️ F1: **1 Walker**, in a Rush → E1"]),
        (13, ["☣️ F1: nothing comes"]),
        (37, ["☣️ F1: nothing comes"]),
    ],
)
def test_a_zombie_card_is_one_line(card, lines):
    assert zombie_phase(Position(spawns=["F1"]).stack("zombies", card)) == lines


def test_an_extra_activation_is_named_once():
    position = Position(spawns=["F1"]).put("F1", fatty=1).stack("zombies", 39)
    position["ned"].level = 1

    assert zombie_phase(position)[1:] == ["☣️ F1: Extra Activation for all Fatties", "🧟 1 Fatty E1 → D1"]


def test_running_out_of_miniatures_is_explained():
    lines = zombie_phase(Position(spawns=["F1"]).put("F1", fatty=15).stack("zombies", 10))

    assert lines[1] == "☣️ F1: **1 Fatty** · the box is out of Fatties. Extra Activation for all Fatties"


def test_big_moments_get_a_line_that_varies_but_never_changes():
    game = Position().game
    asides = [narrate(game, [Killed("ned", "A1", {"walker": count})])[0].partition("\n")[2] for count in range(1, 12)]

    assert asides[:2] == ["", ""]
    assert all(asides[2:])
    assert len(set(asides[2:])) >= len(flavour.MULTI_KILL) // 2
    assert narrate(game, [Killed("ned", "A1", {"walker": 3})])[0].endswith(asides[2])


@pytest.mark.parametrize("mission", ONE_OFFS)
def test_what_has_been_told_reads_the_same_however_the_game_goes_on(mission):
    scenario = shipped()[mission]
    first, events, _ = play.start(scenario, [scenario.box.team], "told")
    game = first
    while not game.state.ending:
        game, more, _ = play.apply(game, choose(game))
        events += more

    assert narrate(game, events) == narrate(first, events)
