from bot.engine.agenda import resolve
from bot.engine.rounds import BeginPhase
from bot.rules.ko import KnockedOut
from bot.rules.shooters import ShootersFired
from bot.rules.spawning import OutOfMiniatures
from tests.positions import STREET, Position

SHOOTER = "shooter-walker"
# Cards by what they bring at Blue. All of these have the symbol, but for the last two.
FATTY, WALKERS, RUNNER, NOTHING, WALKER_RUSH, PLAIN_FATTIES, WALKERS_ACT = 49, 42, 54, 53, 45, 50, 77


def armed(drawing=STREET, seats=(("ned",),), rules=(), **keys):
    return Position(drawing, seats, rules={"shooters": {}, "all-out": {}, "ko": {}, **dict(rules)}, **keys)


def spawn(position, *cards):
    """Play a Spawn Step by itself."""
    position.stack("zombies", *cards)
    position.game, position.events, _ = resolve(position.game, BeginPhase("spawn"))
    return position


def shooters(position):
    return sorted(zone for zone, horde in position.zombies.items() if SHOOTER in horde)


def health(position):
    return {name: figure.health for name, figure in position.state.figures.items()}


# Four streets that cannot see each other: Riley's, Javier and Wayne's, Marian and Michelle's, and an empty one.
TOWN = """
. . . . .
- - - - -
. . . . .
- - - - -
. . . . .
- - - - -
. . . . .
"""


def test_the_rulebooks_spawn_step_with_three_shooter_cards():
    team = ["riley", "javier", "wayne", "marian", "michelle"]
    position = armed(TOWN, [team], {"clock": {"hour": "11pm"}}, spawns=["E1", "E3", "E7"])
    position.place(javier="A3", wayne="A3", marian="A5", michelle="B5")
    position.put("D3", fatty=1).put("A7", fatty=1).put("D1", walker=1).put("E5", walker=1, runner=1)

    spawn(position, FATTY, WALKERS, RUNNER)
    assert shooters(position) == ["D3", "E1"]  # with the two Fatties that see someone, night or not
    assert [(event.zone, event.shots) for event in position.saw(ShootersFired)] == [("A3", 1), ("A1", 1)]

    position.answer("javier=1")
    assert shooters(position) == ["D1", "D3", "E1", "E3", "E5"]
    assert position.questions[0].prompt == "Who takes the 2 Wounds from gunfire in A3?"

    position.answer("javier=1,wayne=1")
    assert health(position) == {"riley": 0, "javier": 1, "wayne": 2, "marian": 2, "michelle": 2}
    assert [event.survivor for event in position.saw(KnockedOut)] == ["riley"]
    assert (position.zombies["E5"][SHOOTER], position.zombies["E7"]) == (1, {"runner": 1})


def test_the_deck_is_replaced_and_fourteen_cards_have_the_symbol():
    cards = armed().game.components.zombie_card
    assert sorted(map(int, armed().state.decks["zombies"].pile)) == list(range(41, 81))
    assert sum(card.shooter for card in cards.values()) == 14


def test_a_card_without_the_symbol_neither_fires_nor_brings_one():
    position = spawn(armed(spawns="F1").put("E1", shooter_walker=1), PLAIN_FATTIES)
    assert (position["ned"].health, shooters(position)) == (3, ["E1"])


def test_a_card_that_places_nothing_still_fires():
    assert spawn(armed(spawns="F1").put("E1", shooter_walker=1), NOTHING)["ned"].health == 2


def test_a_shooter_joins_a_rush_where_it_ends_up():
    assert spawn(armed(spawns="F1"), WALKER_RUSH).zombies == {"E1": {"walker": 1, SHOOTER: 1}}


def test_on_its_activation_a_shooter_only_walks():
    position = armed().put("D1", shooter_walker=1).end_round()
    assert (position["ned"].health, shooters(position)) == (3, ["C1"])


def test_an_extra_activation_for_walkers_passes_shooters_by():
    position = armed(spawns="F1").put("D1", shooter_walker=1, walker=1)
    position["ned"].level = 1
    assert spawn(position, WALKERS_ACT).zombies == {"D1": {SHOOTER: 1}, "C1": {"walker": 1}}


def test_shooters_share_the_walkers_priority():
    position = armed().give("ned", "pistol").put("B1", walker=1, shooter_walker=1, runner=1).dice(6)
    assert sorted(position.do("ned", "shoot", "B1", "pistol").choices) == ["shooter-walker=1", "walker=1"]


def test_the_players_place_the_last_miniatures_and_then_all_shooters_move_without_firing():
    position = armed(TOWN, spawns="E1").put("C1", walker=1).put("E7", shooter_walker=5)
    assert spawn(position, WALKERS).choices == ["E1=1", "C1=1"]

    position.answer("C1=1")
    assert (position.saw(OutOfMiniatures), position.saw(ShootersFired)) == ([OutOfMiniatures(SHOOTER)], [])
    assert (shooters(position), position["ned"].health) == (["B1", "E7"], 3)
