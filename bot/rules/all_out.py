"""Going All-Out: more dice, of which each 1 Breaks a weapon."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Item
from bot.rules import decks
from bot.rules.attacks import Attack, Manner
from bot.rules.inventory import item_name, put_down
from bot.rules.resolution import backfire
from bot.rules.risk import at_stake, risk_dice

SPARE_PARTS: Value[Figure, bool] = Value("whether another weapon can be given up in place of one that Breaks")
_LET_IT = "break"

rule = risk_dice(Manner.ALL_OUT, lambda card: card.all_out)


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


@rule.replaces(backfire)
def _break(game: Game, attack: Attack, mishaps: int) -> None:
    figure, card = game.state.figures[attack.survivor], attack.card(game)
    broken = at_stake(game, attack, mishaps)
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
