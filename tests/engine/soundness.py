"""Plays a game by a mix of random moves and the computer's, and checks it after every move."""

from collections import Counter
from random import Random

from pydantic import TypeAdapter

from bot.autoplay.player import choose
from bot.autoplay.simulation import random_policy
from bot.engine import play
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.records import Stored
from bot.engine.seating import needed, up
from bot.engine.state import State
from bot.engine.verbs import Action, IllegalMoveError
from bot.render.cautions import hazard
from bot.render.narration import narrate
from bot.rules.attacks import Manner
from bot.rules.cars.fleet import car_of
from bot.rules.classic.allies.dogs import is_dog
from bot.rules.classic.breeds.toxic import Tainted
from bot.rules.classic.places import tents
from bot.rules.classic.places.tents import Camp
from bot.rules.classic.splitting import SplitEvened
from bot.rules.classic.vehicles.stash import Trunks
from bot.rules.decks import STARTING_COPY
from bot.rules.equipment import SPARE, TakeCard
from bot.rules.hits import Killed
from bot.rules.horde import spare_miniatures
from bot.rules.inventory import CAPACITY, Gain, bulky, free_slots
from bot.rules.spawning import ZOMBIE_DECK, ZombiesPlaced, ZombiesRemoved
from bot.rules.steam.bottles import Bottles
from bot.rules.wounds import full_health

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
    stashed = (item for trunk in game.get(Trunks).cards.values() for item in trunk)
    cards = Counter(
        (item.deck, item.card) for item in (*held, *arriving, *placed, *stashed) if item.deck not in NO_DECK
    )
    cards.update((step.draw.deck, step.card) for step in state.agenda if isinstance(step, TakeCard) and step.card)
    cards.update((name, card) for name, deck in state.decks.items() if name not in NO_DECK for card in sum(deck, ()))
    standing = Counter()
    for horde in state.zombies.values():
        assert horde
        assert min(horde.values()) > 0
        standing.update(horde)
    box = game.components
    abominations = box.kinds("abomination") * ("abomination" in state.decks)
    cards.update(("tents", card) for card in game.get(Camp).tents.values())
    cards.update(("abomination", kind) for kind in abominations if standing[kind])
    assert cards == {
        **{(deck.id, card): copies for deck in box.decks for card, copies in deck.cards.items()},
        **{("zombies", card): 1 for card in game.value(ZOMBIE_DECK, None, list(box.zombie_card))},
        **{("abomination", kind): 1 for kind in abominations},
        **Counter(("tents", card) for card in tents.CARDS * bool(game.mission.tents)),
    }
    assert all(spare_miniatures(game, kind) >= 0 for kind in box.zombie)
    assert sum(standing[kind] for kind in abominations) <= (4 if "abomination-fest" in game.scenario.box.rules else 1)


def check_miniatures(before, after, events):
    def standing(game):
        return sum(map(Counter, game.state.zombies.values()), Counter())

    expected = standing(before)
    for event in events:
        if isinstance(event, ZombiesPlaced | SplitEvened):
            expected[event.zombie] += event.count
        elif isinstance(event, Killed | ZombiesRemoved):
            expected.subtract(event.horde)
        elif isinstance(event, Tainted):
            expected.subtract(event.before)
            expected.update(event.after)
    assert standing(after) == +expected


def check_survivors(game):
    for figure in game.survivors:
        assert len(figure.hands) <= 2
        assert free_slots(game, figure) >= 0 or game.state.pause or game.state.ending
        assert len(bulky(game, figure.backpack)) <= max(3, game.value_for(figure, CAPACITY, 5) - 2) or game.state.pause
        assert game.state.ending or 1 <= figure.health <= full_health(game, figure)
        at_heel = not figure.leader or figure.zone == game.state.figures[figure.leader].zone
        assert at_heel or game.state.ending or is_dog(game, figure)
        assert (car := car_of(game, figure)) is None or car.zone == figure.zone
        assert figure.companion or len(figure.learned) > figure.level
    assert game.state.zombies.keys().isdisjoint(game.mission.security) or game.state.pause or game.state.ending


def check_listed_actions(game):
    for figure in game.survivors:
        for action in legal_actions(game, figure.id):
            assert game.hooks(figure).verbs[action.verb].describe(game, figure, action.args)
            hazard(game, action)
            check_cards(play.apply(game, action).game)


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
