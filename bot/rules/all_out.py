"""Going All-Out: more dice, of which each 1 Breaks a weapon."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Item
from bot.rules import decks
from bot.rules.attacks import RISK, WAYS, Attack, Manner, at_hand
from bot.rules.inventory import item_name, put_down
from bot.rules.resolution import backfire

MAY_DOUBLE: Value[Figure, bool] = Value("whether a Survivor may double their risk dice")
SPARE_PARTS: Value[Figure, bool] = Value("whether another weapon can be given up in place of one that Breaks")
_LET_IT = "break"

rule = Rule()


@record
class Broke(Event):
    """A Survivor's weapon was lost to a Break."""

    survivor: str
    card: str


@record
class Mended(Event):
    """An attack's Breaks were cancelled, by giving up a card or else by a Skill alone."""

    survivor: str
    card: str | None = None


@rule.changes(WAYS, Stage.ADD)
def _or_all_out(game: Game, attack: Attack, ways: list[str]) -> list[str]:
    if not attack.card(game).all_out:
        return ways
    manners: list[str] = [Manner.ALL_OUT]
    if game.value_for(game.state.figures[attack.survivor], MAY_DOUBLE, False):
        manners.append(Manner.ALL_OUT + Manner.DOUBLED)
    return [*ways, *(way + manner for manner in manners for way in ways)]


@rule.changes(RISK, Stage.SET)
def _all_out_dice(game: Game, attack: Attack, dice: int) -> int:
    return attack.card(game).all_out * (1 + attack.made(Manner.DOUBLED)) if attack.made(Manner.ALL_OUT) else dice


@rule.replaces(backfire)
def _break(game: Game, attack: Attack, mishaps: int) -> None:
    figure, card = game.state.figures[attack.survivor], attack.card(game)
    # A shot has just emptied them, so they no longer answer to the attack's key.
    used = sorted((item for item in at_hand(game, attack) if item.card == card.id), key=lambda item: not item.mark)
    broken = used[: min(mishaps, attack.weapons)]
    if not broken:
        return
    spares = {item.key: item for item in _spares(game, figure, attack, broken)}
    choices = [Choice(key, f"Use up the {item_name(game, key)}") for key in spares]
    kit = sum(game.components.card[item.card].repairs for item in spares.values())
    choices.insert(kit, Choice(_LET_IT, "Let it Break"))
    what = f"Both of {game.name(figure.id)}'s {card.name}s" if broken[1:] else f"{game.name(figure.id)}'s {card.name}"
    losses = tuple(item.card for item in broken)
    chosen = game.ask(Question("break", figure.id, f"{what} will Break. Prevent it?", tuple(choices), losses=losses))
    for item in broken if chosen == _LET_IT else [spares[chosen]]:
        put_down(figure, item, from_hand=chosen == _LET_IT and not attack.made(Manner.STOWED))
        decks.discard(game, item.deck, item.card)
        game.emit(Broke(figure.id, item.card) if chosen == _LET_IT else Mended(figure.id, item.card))


def _spares(game: Game, figure: Figure, attack: Attack, broken: list[Item]) -> Iterator[Item]:
    """Yield the cards that could be given up instead, a Repair Kit first."""
    cards, others = game.components.card, list(figure.inventory)
    others.remove(broken[0])
    yield from (item for item in others if cards[item.card].repairs)
    if game.value_for(figure, SPARE_PARTS, False):
        for item in others:
            card = cards[item.card]
            if card.melee if attack.style == "melee" else card.ranged or card.blaze:
                yield item
