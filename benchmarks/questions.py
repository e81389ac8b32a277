"""How many Zombie Phases with an attack or a split go by with no word from anyone, by the default standing orders."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.ratio import Row
from benchmarks.shelves import shelves
from bot.autoplay.player import choose
from bot.autoplay.simulation import LAST_ROUND, begin
from bot.autoplay.veterans import veterans
from bot.engine import play
from bot.engine.events import Event, PhaseBegan
from bot.engine.scenario import Scenario
from bot.engine.seating import needed
from bot.rules.activation import ZombiesAttacked, ZombiesMoved
from bot.rules.shooters import ShootersFired
from bot.rules.stakes import Stakes, stakes
from bot.services.standing_orders import is_a_reaction, is_settled, reaction

_GAMES = 4
_TARGET = 0.8


def _is_an_attack_or_a_split(event: Event) -> bool:
    splits = isinstance(event, ZombiesMoved) and any(len(lure.ways) > 1 for lure in event.lures)
    return splits or isinstance(event, ZombiesAttacked | ShootersFired)


def _phases(scenario: Scenario, seed: int) -> Iterator[set[str]]:
    """Yield what each such phase needed a person for. Anything counts, a new Skill or a vote too."""
    teams = veterans(scenario.box.id)
    game = begin(scenario, f"questions {seed}", teams[seed] if teams else None)
    zombies, eventful, asked = False, set[int](), dict[int, set[str]]()
    while not game.state.ending and game.state.round <= LAST_ROUND:
        round_, move = game.state.round, choose(game)
        if zombies and (pause := game.state.pause) and isinstance(move, play.Answer):
            question = pause.open[move.number]
            eventful |= {round_} if question.topic == "split" else set()
            if not is_settled(game, move.number, question):
                asked.setdefault(round_, set()).add("falls" if stakes(game, move.number) is Stakes.GRAVE else "other")
        elif zombies and needed(game) and not (is_a_reaction(game) and reaction(game)):
            asked.setdefault(round_, set()).add("other")
        game, events, _ = play.apply(game, move)
        for event in events:
            zombies = event.phase != "players" if isinstance(event, PhaseBegan) else zombies
            eventful |= {round_} if zombies and _is_an_attack_or_a_split(event) else set()
    return (asked.get(round_, set()) for round_ in eventful)


def measure() -> Iterator[Row]:
    for shelf, missions in shelves().items():
        phases = (each for scenario in missions for seed in range(_GAMES) for each in _phases(scenario, seed))
        tally = Counter(min(needs, default="nothing") for needs in phases)
        share = tally["nothing"] / tally.total()
        detail = f"of {tally.total()}; {tally['falls']} asked who falls, {tally['other']} something else"
        yield Row(
            f"Zombie Phases that need no answer, {shelf}", f"{share:.0%}", f"≥ {_TARGET:.0%}", share >= _TARGET, detail
        )
