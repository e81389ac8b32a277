"""Bounty weapons, for a red Objective and for being the first to do a Feat."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.rules import abominations
from bot.rules.equipment import DrawEquipment
from bot.rules.hits import Killed
from bot.rules.objectives import ObjectiveTaken
from bot.rules.western.corpse_piles import PileMadeSafe
from bot.rules.western.spawn_tokens import SpawnTokensMoved

DECK = SOURCE = "bounty"
MASSACRE = 6
FEATS = {
    "abomination": "killing an Abomination",
    "massacre": f"killing {MASSACRE} zombies with one Action",
    "pile": "making a Corpse Pile safe",
    "herding": "moving a Spawn token",
}

rule = Rule()


@record
class Feats(RuleState):
    """The Feats that have been rewarded."""

    done: tuple[str, ...] = ()


@record
class FeatDone(Event):
    """A Survivor was the first to do one of `FEATS`."""

    survivor: str
    feat: str


def _reward(game: Game, survivor: str, feat: str) -> None:
    done = game.get(Feats).done
    if feat not in done and game.state.decks[DECK].pile:
        game.put(Feats((*done, feat)))
        game.emit(FeatDone(survivor, feat))
        game.then(DrawEquipment(survivor, DECK, SOURCE))


@rule.reacts(Killed)
def _kills(game: Game, event: Killed) -> None:
    if any(abominations.is_one(game, kind) for kind in event.horde):
        _reward(game, event.survivor, "abomination")
    if sum(event.horde.values()) >= MASSACRE:
        _reward(game, event.survivor, "massacre")


@rule.reacts(ObjectiveTaken)
def _objective(game: Game, event: ObjectiveTaken) -> None:
    if event.colour == "red":
        game.then(DrawEquipment(event.survivor, DECK, SOURCE))


rule.reacts(PileMadeSafe)(lambda game, event: _reward(game, event.survivor, "pile"))
rule.reacts(SpawnTokensMoved)(lambda game, event: _reward(game, event.survivor, "herding"))
