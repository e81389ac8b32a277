"""Abominations: one on the board at a time, drawn from a deck of their own, each with its trait."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.step import Step
from bot.engine.verbs import Action
from bot.rules import decks, horde
from bot.rules.activation import ActivateAll
from bot.rules.hits import Killed, kill
from bot.rules.molotov import Blaze
from bot.rules.spawning import PlaceZombies

FAMILY = DECK = "abomination"

rule = Rule()


@record
class FireSmothered(Event):
    """A zombie took the whole of a blaze upon itself."""

    zombie: str


def _with_trait(game: Game, zone: str, trait: str) -> str | None:
    kinds = game.components.zombie
    return next((kind for kind in game.state.zombies.get(zone, ()) if kinds[kind].trait == trait), None)


@rule.during("setup")
def _shuffle(game: Game) -> None:
    decks.shuffle(game, DECK, game.components.kinds(FAMILY))


@rule.intercepts(PlaceZombies)
def _one_at_a_time(game: Game, step: PlaceZombies) -> Step | None:
    if step.zombie != FAMILY and game.components.zombie[step.zombie].family != FAMILY:
        return step
    if horde.on_board(game, game.components.kinds(FAMILY)):
        return ActivateAll(FAMILY)
    kind = game.state.decks[DECK].pile[0] if step.zombie == FAMILY else step.zombie
    decks.pull(game, DECK, kind)
    return PlaceZombies(step.zone, kind, 1, step.rush)


@rule.reacts(Killed)
def _shuffle_back(game: Game, event: Killed) -> None:
    for kind in event.horde:
        if game.components.zombie[kind].family == FAMILY:
            decks.shuffle(game, DECK, (*game.state.decks[DECK].pile, kind))


@rule.forbids("combat")
def _stench(game: Game, action: Action) -> str | None:
    zone = game.state.figures[action.survivor].zone
    if kind := _with_trait(game, zone, "stench"):
        return f"Nobody can fight in the stench of the {game.components.zombie[kind].name}. Get out of {zone} first."
    return None


@rule.intercepts(Blaze)
def _smother(game: Game, step: Blaze) -> Step | None:
    if kind := _with_trait(game, step.zone, "smothers-fire"):
        game.emit(FireSmothered(kind))
        kill(game, step.survivor, step.zone, {kind: 1})
        return None
    return step
