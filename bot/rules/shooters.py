"""Shooter Walkers, which fire and multiply when a card with their symbol is drawn. Neither needs light."""

from functools import partial

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.activation import ActivateAll, wounds_from
from bot.rules.sharing import Sharing
from bot.rules.spawning import OutOfMiniatures, PlaceZombies, ResolveZombieCard

SHOOTER = "shooter-walker"

rule = Rule()


@record
class ShootersFired(Event):
    """So many Shooter Walkers, in the Zones `origins`, each fired into a Zone."""

    zone: str
    shots: int
    origins: tuple[str, ...]


def targets_from(game: Game, zone: str) -> list[str]:
    sight = game.terrain.sight(zone)
    return sorted({figure.zone for figure in game.survivors if figure.zone in sight})


def lines_of_fire(game: Game) -> dict[str, dict[str, int]]:
    """Return, for each Zone with Survivors that would be shot at, the Shooters that see it by their Zone."""
    lines: dict[str, dict[str, int]] = {}
    for origin, there in horde.on_board(game, [SHOOTER]).items():
        for zone in targets_from(game, origin):
            lines.setdefault(zone, {})[origin] = there[SHOOTER]
    return lines


@record
class OpenFire(Step):
    """Has the Shooters fire, before the card is played."""

    card: ResolveZombieCard

    def run(self, game: Game) -> None:
        lines, decisions = lines_of_fire(game), []
        for zone, origins in lines.items():
            shots = sum(origins.values())
            game.emit(ShootersFired(zone, shots, tuple(origins)))
            decisions.append(partial(wounds_from, game, {SHOOTER: shots}, game.survivors_in(zone), "gunfire"))
        for wounds in game.together(decisions):
            game.then(*wounds)
        game.then(PlayShooterCard(self.card))


@record
class PlayShooterCard(Step):
    """Places the card's own zombies."""

    card: ResolveZombieCard

    def run(self, game: Game) -> None:
        self.card.run(game)
        game.then(JoinZombies(game.components.zombie_card[self.card.card].zombie))


@record
class JoinZombies(Step):
    """Adds a Shooter to each Zone that has none, where a zombie of this kind sees a Survivor."""

    zombie: str

    def run(self, game: Game) -> None:
        unarmed = (zone for zone in horde.on_board(game, [self.zombie]) if SHOOTER not in game.state.zombies[zone])
        zones = sorted(zone for zone in unarmed if targets_from(game, zone))
        spare = horde.spare_miniatures(game, SHOOTER)
        chosen = zones if spare >= len(zones) else _choose(game, zones, spare)
        game.then(*(PlaceZombies(zone, SHOOTER, 1) for zone in chosen))
        if spare < len(zones):
            game.then(RunOutOfShooters())


@record
class RunOutOfShooters(Step):
    """Comes once the last ones have been placed."""

    def run(self, game: Game) -> None:
        game.emit(OutOfMiniatures(SHOOTER))
        game.then(ActivateAll(SHOOTER))


def _choose(game: Game, zones: list[str], spare: int) -> list[str]:
    """The last Shooters go where the players like, by default as far off as can be."""

    def gap(zone: str) -> int:
        return min(game.terrain.sight(zone)[target] for target in targets_from(game, zone))

    prompt = f"The box has {game.components.zombie[SHOOTER].counted(spare)} left, for {listed(zones)}. Where?"
    asking = Sharing(
        "shooters", first_in_order(game, game.team).id, prompt, listed, lambda share: sorted(-gap(z) for z in share)
    )
    return list(asking.decide(game, spare, dict.fromkeys(zones, 1)))


@rule.intercepts(ResolveZombieCard)
def _shoot_first(game: Game, step: ResolveZombieCard) -> Step:
    return OpenFire(step) if game.components.zombie_card[step.card].shooter else step
