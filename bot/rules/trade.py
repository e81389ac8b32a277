"""Trading cards with a Survivor in the same Zone."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.budget import pay
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Args, Cost, Option, Verb
from bot.rules.inventory import (
    Gain,
    card_of,
    free_slots,
    grant_free_reorganize,
    lacks,
    names,
    not_carried,
    split_keys,
    take_out,
)

FOLLOWERS: Value[Figure, tuple[str, ...]] = Value("who can be traded like a card, taking no slot")
WARY: Value[tuple[Figure, Figure], bool] = Value("whether even a gift between two Survivors has to be accepted")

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
    return [other for other in game.survivors_in(figure.zone) if other is not figure and not other.companion]


def tradable(game: Game, figure: Figure) -> list[str]:
    return [*(item.key for item in figure.inventory), *game.value(FOLLOWERS, figure, ())]


def _cards(game: Game, holder: Figure, keys: list[str]) -> list[str]:
    followers = game.value(FOLLOWERS, holder, ())
    return [key for key in keys if key not in followers]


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
        given, taken = names(game, split_keys(gift)), names(game, split_keys(request))
        if not gift:
            return f"Take {taken} from {game.name(partner)}"
        return f"Give {game.name(partner)} {given}" + f" for {taken}" * bool(request)

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        partner, gift, request = game.state.figures[args[0]], split_keys(args[1]), split_keys(args[2])
        if not _consents(game, figure, partner, gift, request):
            game.emit(TradeDeclined(figure.id, partner.id))
            return
        pay(game, figure, self, ONE_ACTION)
        given = tuple(take_out(figure, key) for key in _cards(game, figure, gift))
        received = tuple(take_out(partner, key) for key in _cards(game, partner, request))
        grant_free_reorganize(game, figure)
        grant_free_reorganize(game, partner)
        game.then(Gain(figure.id, received), Gain(partner.id, given))
        game.emit(Traded(figure.id, partner.id, tuple(map(card_of, gift)), tuple(map(card_of, request))))

    def _fault(self, game: Game, figure: Figure, args: Args) -> str | None:
        here = {other.id: other for other in partners(game, figure)}
        if args[0] not in here:
            if not here:
                return f"{game.name(figure.id)} is alone in {figure.zone}, and a trade needs both in one Zone."
            return f"In {figure.zone}, {game.name(figure.id)} can trade with {listed(map(game.name, here), 'or')}."
        gift, request = split_keys(args[1]), split_keys(args[2])
        for holder, keys in ((figure, gift), (here[args[0]], request)):
            if missing := lacks(holder, _cards(game, holder, keys)):
                return not_carried(game, holder, missing)
        return None if gift or request else "Choose at least one card to give or to take."


def _consents(game: Game, figure: Figure, partner: Figure, gift: list[str], request: list[str]) -> bool:
    """A gift that fits costs the partner nothing, so only other trades wait for their word."""
    slots = sum(not game.components.card[card_of(key)].invention for key in _cards(game, figure, gift))
    fits = slots <= free_slots(game, partner)
    if partner.seat == figure.seat or (fits and not request and not game.value(WARY, (figure, partner), False)):
        return True
    name, other = game.name(figure.id), game.name(partner.id)
    offer = f"{name} offers {other} {names(game, gift)}" if gift else f"{name} asks {other}"
    prompt = (
        f"{offer} for {names(game, request)}."
        if request
        else f"{offer}{', which would not fit without a discard' * (not fits)}."
    )
    choices = (Choice("no", "Decline"), Choice("yes", "Accept"))
    gains, losses = (tuple(map(card_of, _cards(game, *side))) for side in ((figure, gift), (partner, request)))
    return game.ask(Question("trade", partner.id, prompt, choices, gains, losses)) == "yes"
