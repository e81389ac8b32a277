"""Spawning by dice: each die sends a card to the Spawn Zone with its number."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.rules.large_teams import extra_cards, team_size
from bot.rules.spawning import DrawZombieCard, active_spawns, spawn_in

FEWEST_DICE = 4

rule = Rule()


@record
class SpawnDiceRolled(Event):
    """The dice of a Spawn Step."""

    dice: tuple[int, ...]


def spawn_dice(game: Game) -> int:
    return FEWEST_DICE + extra_cards(team_size(game)) + game.mission.extra_dice


@rule.replaces(spawn_in)
def _by_dice(game: Game, zones: list[str]) -> None:
    """A large team adds dice, so the cards that it would add to `zones` are left out."""
    locators, active = game.mission.locators, active_spawns(game)
    dice = game.state.chance.roll(spawn_dice(game))
    game.emit(SpawnDiceRolled(dice))
    numbered = (zone for die in sorted(dice) for zone, numbers in locators.items() if die in numbers)
    plain = (zone for zone in active if zone not in locators)
    game.then(*(DrawZombieCard(zone) for zone in (*numbered, *plain) if zone in active))
