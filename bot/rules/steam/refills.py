"""The three ways to Refill a Depleted weapon."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.budget import is_fresh, use_up
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.inventory import DEPLETED, card_of, expend, item_name, set_mark
from bot.rules.steam.machines import working_nozzles

NOZZLE = "nozzle"
_EMERGENCY = "emergency-refill"

ENGINEER: Value[Figure, bool] = Value("whether a Survivor has an Engineer's abilities")
MAY_SIPHON: Value[Figure, bool] = Value("whether a Survivor has Emergency Refill")

rule = Rule()


@record
class Refilled(Event):
    """A weapon works again. `source` is `NOZZLE`, the Steam Bottle or weapon that was drained, or none in a story."""

    survivor: str
    card: str
    source: str = ""


def is_engineer(game: Game, figure: Figure) -> bool:
    if figure.companion:
        return "engineer" in game.components.lent_by(figure.id)
    return game.value_for(figure, ENGINEER, False)


def depleted(figure: Figure) -> list[str]:
    """Return the key of each Depleted card."""
    return [item.key for item in figure.inventory if item.mark == DEPLETED]


def refill(game: Game, figure: Figure, key: str, source: str = "") -> None:
    set_mark(figure, key, "")
    game.emit(Refilled(figure.id, card_of(key), card_of(source)))


def _sources(game: Game, figure: Figure) -> Iterator[str]:
    cards = game.components.card
    yield from [NOZZLE] * (figure.zone in working_nozzles(game))
    yield from {item.key: None for item in figure.inventory if cards[item.card].bottle}
    if game.value_for(figure, MAY_SIPHON, False) and is_fresh(game, figure, _EMERGENCY):
        yield from {item.key: None for item in figure.inventory if cards[item.card].steam and item.mark != DEPLETED}


@rule.offers
class Refill(Verb):
    """Refill a weapon at a Nozzle, from a Steam Bottle or from another weapon."""

    name = "refill"
    slots = ("weapon", "source")
    kinds = ("refill",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for key in dict.fromkeys(depleted(figure)):
            yield from (((key, source), ONE_ACTION) for source in _sources(game, figure))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        name = game.name(figure.id)
        if not depleted(figure):
            return f"{name} has no Depleted weapon."
        if ways := [self.describe(game, figure, each) for each, _ in self.options(game, figure)]:
            return f"{name} cannot do that. Choose {listed(ways[:4], 'or')}."
        nozzles = listed(working_nozzles(game), "or")
        advice = f" Try {nozzles}." * bool(nozzles)
        return f"A Refill takes a Steam Bottle, an Emergency Refill or an active Nozzle.{advice}"

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        weapon, source = args
        how = "at the Nozzle" if source == NOZZLE else f"from the {item_name(game, card_of(source))}"
        return f"Refill the {item_name(game, card_of(weapon))} {how}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        weapon, source = args
        refill(game, figure, weapon, source)
        if source == NOZZLE:
            return
        if game.components.card[card_of(source)].bottle:
            expend(game, figure, source)
        else:
            use_up(game, _EMERGENCY)
            set_mark(figure, source, DEPLETED, stowed=True)
