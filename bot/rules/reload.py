"""Weapons that are empty after each shot."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure, Item
from bot.engine.verbs import FREE, ONE_ACTION, Action, Args, Option, Verb
from bot.rules.attacks import PAIR, Attack, Manner, key_of, weapon_name
from bot.rules.combat import attack_of
from bot.rules.inventory import card_of, item_name, set_mark
from bot.rules.resolution import Attacked
from bot.rules.wielding import at_hand, wielded

EMPTY = "empty"
_MARK = f"~{EMPTY}"

FREE_RELOAD: Value[Figure, bool] = Value("whether reloading costs nothing, and so happens by itself")
EMPTIES: Value[Attack, bool] = Value("whether an attack leaves its weapon empty")
WITH_RELOAD: Value[Attack, bool] = Value("whether an attack brings one Reload: before it if needed, or else after")

rule = Rule()


@record
class Reloaded(Event):
    """A Survivor spent an Action loading a weapon or a Dual pair."""

    survivor: str
    weapon: str


def _mark(figure: Figure, weapon: str, mark: str) -> None:
    """Mark one weapon, or both of a pair."""
    set_mark(figure, key_of(weapon), mark, 2 if PAIR in weapon else 1, stowed=Manner.STOWED in weapon)


def _has_an_empty_one(figure: Figure) -> bool:
    return EMPTY in [item.mark for item in figure.inventory]


def _loaded(items: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(item._replace(mark="") if item.mark == EMPTY else item for item in items)


@rule.reacts(Attacked)
def _empty(game: Game, event: Attacked) -> None:
    attack, figure = event.attack, game.state.figures[event.attack.survivor]
    empties = attack.value(game, EMPTIES, attack.line(game).reload)
    empties = empties and not game.value_for(figure, FREE_RELOAD, False)
    if _MARK in attack.weapon:
        _mark(figure, attack.weapon, EMPTY * empties)
    elif empties and not game.value(WITH_RELOAD, attack, False):
        _mark(figure, attack.weapon, EMPTY)


@rule.forbids("ranged")
def _not_while_empty(game: Game, action: Action) -> str | None:
    if not _has_an_empty_one(game.state.figures[action.survivor]):
        return None
    attack = attack_of(game, action)
    hands = at_hand(game, attack) if attack and not game.value(WITH_RELOAD, attack, False) else ()
    if attack and any(item.mark == EMPTY and item.card == card_of(attack.key) for item in hands):
        # A player may well call an empty weapon by its plain name.
        loaded = sum(item.key == attack.key and item.mark != EMPTY for item in hands)
        if loaded < attack.weapons:
            return f"The {item_name(game, card_of(attack.key))} is empty. Reload it for 1 Action."
    return None


@rule.offers
class Reload(Verb):
    """Load an empty weapon in Hand, or both of a Dual pair."""

    name = "reload"
    slots = ("weapon",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if _has_an_empty_one(figure):
            empty = [weapon for weapon, _ in wielded(game, figure) if _MARK in weapon]
            for weapon in empty:
                if weapon + PAIR not in empty:
                    yield (weapon,), FREE if game.value_for(figure, FREE_RELOAD, False) else ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return f"{game.name(figure.id)} has no {'such ' if args else ''}empty weapon in Hand."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Reload the {weapon_name(game, args[0].replace(_MARK, ''))}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        _mark(figure, args[0], "")
        game.emit(Reloaded(figure.id, args[0].replace(_MARK, "")))


@rule.during("end")
def _reload_everything(game: Game) -> None:
    for figure in game.survivors:
        if _has_an_empty_one(figure):
            figure.hands, figure.backpack = _loaded(figure.hands), _loaded(figure.backpack)
