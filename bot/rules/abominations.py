"""Abominations: one on the board at a time, drawn from a deck of their own, each with its trait."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.step import Step
from bot.engine.verbs import Action
from bot.rules import decks, horde
from bot.rules.activation import ActivateAll
from bot.rules.hits import Killed, kill
from bot.rules.molotov import Blaze
from bot.rules.spawning import PlaceZombies, ZombiesRemoved

FAMILY = DECK = "abomination"

MOST_AT_ONCE: Value[None, int] = Value("the Abominations that can be on the board")

rule = Rule()


@record
class FireSmothered(Event):
    """A zombie took the whole of a blaze upon itself."""

    zombie: str


@record
class AddAbomination(Step):
    """Places the one named, or else the top one of the deck, if the board has room for another."""

    zone: str
    zombie: str
    rush: bool
    drawn: bool

    def run(self, game: Game) -> None:
        pile = game.state.decks[DECK].pile
        if pile and sum(map(len, on_board(game).values())) < game.value(MOST_AT_ONCE, None, 1):
            kind = self.zombie if self.zombie in pile else pile[0]
            decks.pull(game, DECK, kind)
            PlaceZombies(self.zone, kind, 1, self.rush, self.drawn).run(game)


def is_one(game: Game, kind: str) -> bool:
    return game.components.zombie[kind].family == FAMILY


def on_board(game: Game) -> horde.Group:
    kinds = game.components.zombie
    found: horde.Group = {}
    for zone, there in game.state.zombies.items():
        for kind, count in there.items():
            if kinds[kind].family == FAMILY:
                found.setdefault(zone, {})[kind] = count
    return found


def smothers_fire(game: Game, zone: str) -> str | None:
    return _with_trait(game, zone, "smothers-fire")


def _with_trait(game: Game, zone: str, trait: str) -> str | None:
    return next((kind for kind in game.state.zombies.get(zone, ()) if horde.has_trait(game, kind, trait)), None)


@rule.during("setup")
def _shuffle(game: Game) -> None:
    decks.shuffle(game, DECK, game.components.kinds(FAMILY))


@rule.intercepts(PlaceZombies)
def _wake_or_add(game: Game, step: PlaceZombies) -> Step | None:
    if step.zombie != FAMILY and not is_one(game, step.zombie):
        return step
    if on_board(game):
        game.then(ActivateAll(FAMILY))
    game.then(AddAbomination(step.zone, step.zombie, step.rush, step.drawn))
    return None


def _shuffle_back(game: Game, event: Killed | ZombiesRemoved) -> None:
    for kind in event.horde:
        if is_one(game, kind):
            decks.shuffle(game, DECK, (*game.state.decks[DECK].pile, kind))


rule.reacts(Killed)(_shuffle_back)
rule.reacts(ZombiesRemoved)(_shuffle_back)


@rule.forbids("combat")
def _stench(game: Game, action: Action) -> str | None:
    zone = game.state.figures[action.survivor].zone
    if kind := _with_trait(game, zone, "stench"):
        return f"Nobody can fight in the stench of the {game.components.zombie[kind].name}. Get out of {zone} first."
    return None


@rule.intercepts(Blaze)
def _smother(game: Game, step: Blaze) -> Step | None:
    if step.thrown and (kind := smothers_fire(game, step.zone)):
        game.emit(FireSmothered(kind))
        kill(game, step.survivor, step.zone, {kind: 1})
        return None
    return step
