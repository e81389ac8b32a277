"""VIPs are Walkers whose killer keeps the figure. One of each of the five buys a Pimpweapon."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field, replace

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.rules import horde
from bot.rules.activation import ActivateAll
from bot.rules.equipment import DrawEquipment
from bot.rules.hits import Killed
from bot.rules.wounds import Eliminated

VIP = "vip"
FIGURES = ("cook", "nurse", "officer", "rocker", "tourist")
_PIMPWEAPON = "pimpweapon"

rule = Rule()


@record
class Collections(RuleState):
    """The figures that each Survivor has kept, with repeats."""

    kept: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@record
class Collected(Event):
    """A Survivor kept these figures, and now has so many `different` ones."""

    survivor: str
    figures: tuple[str, ...]
    different: int


@rule.reacts(Killed)
def _keep_the_figure(game: Game, event: Killed) -> None:
    """It is no step of its own, since a card drawn before that would find the figure still in the box."""
    if VIP in event.horde:
        killer = game.state.figures[event.survivor]
        _collect(game, killer.leader or killer.id, event.horde[VIP])


def _collect(game: Game, survivor: str, count: int) -> None:
    """Which figures they were is drawn as they fall, from those that nobody has kept."""
    kept = game.get(Collections).kept
    pool = Counter(FIGURES * (game.components.zombie[VIP].miniatures // len(FIGURES)))
    pool.subtract(each for own in kept.values() for each in own)
    new = game.state.chance.shuffled(pool.elements())[:count]
    own = [*kept.get(survivor, ()), *new]
    game.emit(Collected(survivor, new, len(set(own))))
    for _ in game.state.decks[_PIMPWEAPON].pile:
        if len(set(own)) == len(FIGURES):
            own = list((Counter(own) - Counter(FIGURES)).elements())
            game.then(DrawEquipment(survivor, _PIMPWEAPON, VIP))
    game.put(Collections({**kept, survivor: tuple(sorted(own))}))


@rule.reacts(Eliminated)
def _back_in_the_box(game: Game, event: Eliminated) -> None:
    game.put(Collections({name: own for name, own in game.get(Collections).kept.items() if name != event.survivor}))


@rule.changes(horde.STOCK, Stage.ADD)
def _out_of_the_box(game: Game, kind: str, stock: int) -> int:
    return stock - sum(map(len, game.get(Collections).kept.values())) if kind == VIP else stock


@rule.intercepts(ActivateAll)
def _with_the_walkers(game: Game, step: ActivateAll) -> ActivateAll:
    return replace(step, also=(VIP,)) if step.zombie == "walker" else step
