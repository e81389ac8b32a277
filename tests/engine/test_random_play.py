"""Whole games of every shipped mission, by a mix of random moves and the computer's, checked after every move."""

from collections import Counter
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.autoplay.player import choose
from bot.autoplay.simulation import random_policy
from bot.engine import play
from bot.engine.agenda import resolve
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.records import Stored
from bot.engine.seating import needed, up
from bot.engine.state import Grant, State
from bot.engine.verbs import Action, IllegalMoveError
from bot.render.cautions import hazard
from bot.render.narration import narrate
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import Manner
from bot.rules.cars.fleet import car_of
from bot.rules.decks import STARTING_COPY
from bot.rules.editions import assemble, shipped
from bot.rules.equipment import SPARE, TakeCard
from bot.rules.hits import Killed
from bot.rules.inventory import CAPACITY, Gain, bulky
from bot.rules.sheets import Sheet, Sheets
from bot.rules.spawning import ZOMBIE_DECK, ZombiesPlaced, ZombiesRemoved
from bot.rules.steam.bottles import Bottles
from bot.rules.wounds import full_health
from tests.positions import box
from tests.shelf import CAMPAIGN, ONE_OFFS

EVENTS = TypeAdapter(list[Stored[Event]])
NO_DECK = SPARE, STARTING_COPY
MOST_MOVES = 1500


def random_trade(game, random):
    figure = random.choice(up(game))
    partner = random.choice(game.survivors_in(figure.zone))
    cards = ("+".join(item.key for item in side.inventory if random.random() < 0.5) for side in (figure, partner))
    return Action(figure.id, "trade", (partner.id, *cards))


def typed_at_random(game, random):
    """Return any verb for any Survivor, with values that may or may not make sense."""
    figure = random.choice([*game.state.figures.values(), *up(game) * 6])
    verb = random.choice(list(game.hooks(figure).verbs.values()))
    cards = [
        item.key + suffix
        for item in figure.inventory
        for suffix in ("", "", "", "*2", "+", "~empty", "~depleted", *Manner)
    ]
    words = [*game.state.zombies, *game.terrain.sight(figure.zone), *cards, figure.id, "", "Z9", "molotov"]
    return Action(figure.id, verb.name, tuple(random.choices(words, k=random.choice([len(verb.slots)] * 4 + [0, 1]))))


def attempt(game, move):
    try:
        return play.apply(game, move)
    except IllegalMoveError as refusal:
        reason = str(refusal)
    assert reason.endswith((".", "?"))
    assert isinstance(move, Action)
    assert move not in legal_actions(game, move.survivor)
    return None


def check_cards(game):
    state = game.state
    arriving = (item for step in state.agenda if isinstance(step, Gain) for item in step.items)
    held = (item for figure in state.figures.values() for item in figure.inventory)
    placed = (bottle.item for bottle in game.get(Bottles).placed)
    cards = Counter((item.deck, item.card) for item in (*held, *arriving, *placed) if item.deck not in NO_DECK)
    cards.update((step.draw.deck, step.card) for step in state.agenda if isinstance(step, TakeCard) and step.card)
    cards.update((name, card) for name, deck in state.decks.items() if name not in NO_DECK for card in sum(deck, ()))
    standing = Counter()
    for horde in state.zombies.values():
        assert horde
        assert all(horde.values())
        standing.update(horde)
    box = game.components
    abominations = box.kinds("abomination")
    cards.update(("abomination", kind) for kind in abominations if standing[kind])
    assert cards == {
        **{(deck.id, card): copies for deck in box.decks for card, copies in deck.cards.items()},
        **{("zombies", card): 1 for card in game.value(ZOMBIE_DECK, None, list(box.zombie_card))},
        **{("abomination", kind): 1 for kind in abominations},
    }
    assert all(count <= box.zombie[kind].miniatures for kind, count in standing.items())
    assert sum(standing[kind] for kind in abominations) <= (4 if "abomination-fest" in game.scenario.box.rules else 1)


def check_miniatures(before, after, events):
    def standing(game):
        return sum(map(Counter, game.state.zombies.values()), Counter())

    expected = standing(before)
    for event in events:
        if isinstance(event, ZombiesPlaced):
            expected[event.zombie] += event.count
        elif isinstance(event, Killed | ZombiesRemoved):
            expected.subtract(event.horde)
    assert standing(after) == +expected


def check_survivors(game):
    for figure in game.survivors:
        assert len(figure.hands) <= 2
        assert len(bulky(game, figure.backpack)) <= game.value_for(figure, CAPACITY, 5) - 2
        assert game.state.ending or 1 <= figure.health <= full_health(game, figure)
        assert not figure.leader or figure.zone == game.state.figures[figure.leader].zone or game.state.ending
        assert (car := car_of(game, figure)) is None or car.zone == figure.zone
        assert figure.companion or len(figure.learned) > figure.level


def check_listed_actions(game):
    for figure in game.survivors:
        for action in legal_actions(game, figure.id):
            assert game.hooks(figure).verbs[action.verb].describe(game, figure, action.args)
            hazard(game, action)
            check_cards(play.apply(game, action).game)


def begin(scenario, seed, random, head_start):
    team = random.sample(scenario.box.playable, len(scenario.box.team))
    players = random.choice([1, 3, 6])
    game = play.start(scenario, [team[seat::players] for seat in range(players)], seed).game
    # Short missions end before anyone reaches Orange or Red, so some games begin there.
    return resolve(game, *(GainAdrenaline(name, head_start) for name in team)).game if head_start else game


@pytest.mark.parametrize("mission", ONE_OFFS)
@pytest.mark.parametrize(
    ("seed", "wildness", "head_start"),
    [("a", 1, 0), ("b", 1, 43), ("c", 0.5, 19), ("d", 0.2, 0), ("e", 0.1, 43), ("f", 0.03, 0), ("g", 0.03, 0)],
)
def test_a_game_of_any_moves_stays_sound_to_its_end(mission, seed, wildness, head_start):
    random = Random(seed)
    play_and_check(begin(shipped()[mission], seed, random, head_start), seed, wildness)


@pytest.mark.parametrize("mission", CAMPAIGN)
def test_a_campaign_mission_of_any_moves_stays_sound_to_its_end(mission):
    random, scenario = Random(mission), shipped()[mission]
    team, components = scenario.box.team, scenario.box.components
    skills = components.sheet.open_skills([])
    weapons = [card for card in components.deck["equipment"].cards if components.card[card].melee]
    others = [name for name in scenario.box.playable if name not in team] * bool(components.role)
    sheets = {
        name: Sheet(
            cxp=10,
            skills=tuple(random.sample(skills, 2)),
            bonus=1,
            kept=(random.choice(weapons),),
            marks=("Contaminated",) * number,
            posse=tuple(others[number::8][:2]),
        )
        for number, name in enumerate(team)
    }
    game = play.start(scenario, [team[seat::3] for seat in range(3)], mission, Sheets(sheets)).game
    play_and_check(game, mission, wildness=0.8)


EVERYTHING = {
    "start": "C3",
    "openings": ["A1-A2", "B2-C2", "D1-D2"],
    "doors": ["D2-D3"],
    "zones": {"A1": {"dark": True}, "D1": {"dark": True}},
    "cars": {"C3": "police car", "B3": {"kind": "pimpmobile", "crate": True}},
    "companions": {"Lili": "A2", "Odin": None},
    "spawns": ["C1", "F3"],
    "rules": ["ultrared", "dark-zones", "abomination-fest"],
    "win": {"round": 6},
}


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_skills_cars_companions_and_modes_stays_sound(seed):
    random, scenario = Random(seed), assemble(box("a a . b b -\nd d . e e -\n. . . . . .", **EVERYTHING))
    team = random.sample(scenario.box.playable, random.choice([3, 7, 10]))
    game = play.start(scenario, [team[::2], team[1::2]], str(seed)).game
    for figure in game.team:
        figure.learned += tuple(Grant(skill, "test") for skill in random.sample(list(game.components.skill), 20))
    play_and_check(game, str(seed), wildness=0.8)


PENNY = {"companion": "Penny"}
VOTE = {
    "ask": "Well?",
    "options": [{"label": "Burn", "do": {"blaze": "A2"}}, {"label": "Bleed", "do": {"wound": 2, "to": "everyone"}}],
}
FORT_HENDRIX = EVERYTHING | {
    "companions": "Penny",
    "cards": {
        "Log": {"zone": "C3", "text": "Hm.", "do": [{"cxp": 3, "to": "zone"}, {"vote": VOTE}, {"mark": "Ill"}]},
        "Sign": {"door": "D2-D3", "text": "Hm.", "do": [{"draw": "Military"}, {"zombie_card": "E3"}]},
    },
    "rules": {
        **dict.fromkeys(
            ["all-out", "advanced-decks", "military", "shooters", "ko", "campaign-sheets", "relentless"], ""
        ),
        "clock": {"hour": 4},
        "contagion": {"mark": "Ill"},
        "burning-zone": {"zone": "A3"},
        "forced-doors": {"building": "D2"},
        "companion-cover": PENNY,
        "backpack-attack": PENNY,
    },
}


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_fort_hendrix_with_any_skills_stays_sound(seed):
    random, scenario = Random(seed), assemble(box("a a . b b -\nd d . e e -\n. . . . . .", **FORT_HENDRIX))
    team = random.sample(scenario.box.playable, 5)
    kept = {name: Sheet(kept=("flashlight", "sawed-off")) for name in team[:2]}
    game = play.start(scenario, [team[::2], team[1::2]], str(seed), Sheets(kept)).game
    for figure in game.team:
        figure.learned += tuple(Grant(skill, "test") for skill in random.sample(list(game.components.skill), 15))
    play_and_check(game, str(seed), wildness=0.9)


FRONTIER = {
    "edition": "undead-or-alive",
    "start": "C3",
    "openings": ["A1-A2", "A2-A3", "A1-B1", "A2-B2", "D1-D2", "D2-D3", "F2-F3"],
    "spawns": {"F3": "starting", "C1": "mobile", "A3": "abomination"},
    "corpse_piles": ["A1", "F1"],
    "balconies": {"B2": "B3"},
    "machines": {"E1": {"switch": "D1", "nozzle": "D3"}},
    "objectives": ["B3", "D3"],
    "wagon": "C3",
    "gatling": "C3",
    "recruits": [{"zone": "C2", "count": 2}, {"zone": "D2", "class": "Engineer"}],
    "triggers": [{"when": {"round": 3}, "do": {"train": "normal"}}],
    "win": {"round": 6},
}
RAILS = [{"track": ["A4", "F4"], "engine": engine, "cars": cars} for engine, cars in ((0, 2), (1, 0), (2, 1))]
FRONTIER_RULES = [
    {"blowing-steam": "", "armed-companions": "", "barricade": {"opening": "D2-D3"}, "zombie-deck": {"cards": "easy"}},
    {"escorts": {"crew": True, "extras": True}, "steam-start": {"gauge": 14}, "racket": {"zone": "D3"}},
    {"convoy": {"to": "F1", "fewest": 2}, "saved-companions": ""},
    {"escorts": "", "ultrared": ""},
]


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_the_western_rules_with_any_skills_and_cards_stays_sound(seed):
    scenario = frontier_town(seed)
    random, components = Random(seed), scenario.box.components
    people = random.sample(scenario.box.playable, 10)
    team, dealt = people[:5], [card for deck in components.decks if deck.id != "starting" for card in deck.cards]
    sheets = {
        name: Sheet(kept=(*random.sample(dealt, 2), "steam-bottle"), posse=(friend,))
        for name, friend in zip(team, people[5:], strict=True)
    }
    game = play.start(scenario, [team[::2], team[1::2]], str(seed), Sheets(sheets)).game
    for figure in game.team:
        figure.learned += tuple(Grant(skill, "test") for skill in random.sample(list(components.skill), 12))
    play_and_check(game, str(seed), wildness=0.9)


def frontier_town(seed):
    always = dict.fromkeys(["ko", "campaign-sheets", "travel-companions"], "") | {"steam-gauge": {"start": 8}}
    keys = FRONTIER | {"train": RAILS[seed % 3], "rules": always | FRONTIER_RULES[seed % 4]}
    return assemble(box("a b . c - d\ne f . g g d\n. . . . . .\n. . . . . .", **keys))


def play_and_check(game, seed, wildness):
    random, at_random = Random(seed), random_policy(seed)
    for _ in range(MOST_MOVES):
        if game.state.ending:
            break
        assert needed(game)
        saved = game.state.to_json()
        attempt(game, typed_at_random(game, random))
        if random.random() < 0.2:
            check_listed_actions(game)
        move = random_trade(game, random) if up(game) and random.random() < 0.3 * wildness else None
        if not (move and attempt(game, move)):
            move = at_random(game) if random.random() < wildness else choose(game)
        outcome = play.apply(game, move)
        assert game.state.to_json() == saved

        loaded = Game(game.scenario, State.from_json(saved))
        assert loaded.state == game.state
        again = play.apply(loaded, move)
        assert (again.game.state.to_json(), *again[1:]) == (outcome.game.state.to_json(), *outcome[1:])
        narrate(outcome.game, outcome.events)
        assert EVENTS.validate_json(EVENTS.dump_json(outcome.events)) == outcome.events

        check_miniatures(game, outcome.game, outcome.events)
        game = outcome.game
        check_cards(game)
        check_survivors(game)
    assert game.state.ending
    assert needed(game) == []
