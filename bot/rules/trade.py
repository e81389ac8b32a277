"""Trading cards with a Survivor in the same Zone."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.budget import pay
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Args, Cost, Option, Verb
from bot.rules.inventory import (
    Gain,
    free_slots,
    grant_free_reorganize,
    lacks,
    names,
    not_carried,
    split_keys,
    take_out,
)

rule = Rule()


@record
class Traded(Event):
    """Two Survivors swapped cards."""

    survivor: str
    partner: str
    given: tuple[str, ...]
    received: tuple[str, ...]


@record
class TradeDeclined(Event):
    """The partner said no, which costs nothing."""

    survivor: str
    partner: str


def partners(game: Game, figure: Figure) -> list[Figure]:
    return [other for other in game.survivors_in(figure.zone) if other is not figure]


@rule.offers
class Trade(Verb):
    """Give and take any cards. There are too many trades to list, so each is validated instead."""

    name = "trade"
    slots = ("partner", "gift", "request")
    pays_as_it_goes = True

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        return iter(())

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        return None if self._fault(game, figure, args) else ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return (args and self._fault(game, figure, args)) or "Name a partner, and the cards to give and to take."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        partner, gift, request = args
        return f"Give {game.name(partner)} {names(game, split_keys(gift))} for {names(game, split_keys(request))}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        partner, gift, request = game.state.figures[args[0]], split_keys(args[1]), split_keys(args[2])
        if not _consents(game, figure, partner, gift, request):
            game.emit(TradeDeclined(figure.id, partner.id))
            return
        pay(game, figure, self, ONE_ACTION)
        given = tuple(take_out(figure, key) for key in gift)
        received = tuple(take_out(partner, key) for key in request)
        grant_free_reorganize(game, figure)
        grant_free_reorganize(game, partner)
        game.then(Gain(figure.id, received), Gain(partner.id, given))
        game.emit(Traded(figure.id, partner.id, tuple(i.card for i in given), tuple(i.card for i in received)))

    def _fault(self, game: Game, figure: Figure, args: Args) -> str | None:
        here = {other.id: other for other in partners(game, figure)}
        if args[0] not in here:
            if not here:
                return f"{game.name(figure.id)} is alone in {figure.zone}, and a trade needs both in one Zone."
            return f"In {figure.zone}, {game.name(figure.id)} can trade with {listed(map(game.name, here), 'or')}."
        gift, request = split_keys(args[1]), split_keys(args[2])
        for holder, keys in ((figure, gift), (here[args[0]], request)):
            if missing := lacks(holder, keys):
                return not_carried(game, holder, missing)
        return None if gift or request else "Choose at least one card to give or to take."


def _consents(game: Game, figure: Figure, partner: Figure, gift: list[str], request: list[str]) -> bool:
    """A gift that fits costs the partner nothing, so only other trades wait for their word."""
    if partner.seat == figure.seat or (not request and len(gift) <= free_slots(game, partner)):
        return True
    name, other = game.name(figure.id), game.name(partner.id)
    offer = f"{name} offers {other} {names(game, gift)}" if gift else f"{name} asks {other}"
    prompt = f"{offer} for {names(game, request)}." if request else f"{offer}, which would not fit without a discard."
    choices = (Choice("no", "Decline"), Choice("yes", "Accept"))
    return game.ask(Question("trade", partner.id, prompt, choices)) == "yes"
