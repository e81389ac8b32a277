"""Which zombies an attack's hits kill."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Procedure
from bot.engine.records import record
from bot.engine.state import Horde
from bot.rules import horde
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import Attack, Profile
from bot.rules.sharing import Share, Sharing


@record
class Killed(Event):
    """A Survivor killed these zombies."""

    survivor: str
    zone: str
    horde: Horde


@Procedure
def killable(game: Game, zone: str, figures: Profile) -> list[Horde]:
    """Return the zombies that hits could kill, in ranks that must each be emptied before the next is touched."""
    kinds = game.components.zombie
    by_priority: dict[int, Horde] = {}
    for kind, count in game.state.zombies.get(zone, {}).items():
        by_priority.setdefault(0 if figures.free_aim else kinds[kind].priority, {})[kind] = count
    ranks = []
    for _, rank in sorted(by_priority.items()):
        mortal = {kind: count for kind, count in rank.items() if kinds[kind].toughness <= figures.damage}
        if mortal:
            ranks.append(mortal)
        if len(mortal) < len(rank):
            break  # a zombie that shrugs off the hits shields every rank behind it
    return ranks


def most_kills(game: Game, zone: str, figures: Profile) -> int:
    return sum(sum(rank.values()) for rank in killable(game, zone, figures))


@Procedure
def assign_hits(game: Game, attack: Attack, figures: Profile, hits: int) -> Horde:
    dead: Horde = {}
    for rank in killable(game, attack.zone, figures):
        spent = min(hits, sum(rank.values()))
        dead |= _asking(game, attack, spent, rank).decide(game, spent, rank)
        hits -= spent
    return dead


def _asking(game: Game, attack: Attack, hits: int, rank: Horde) -> Sharing:
    def menace(kind: str) -> tuple[int, int, int]:
        zombie = game.components.zombie[kind]
        return zombie.adrenaline, zombie.actions, zombie.toughness

    def worst_first(share: Share) -> list[int]:
        return [-share.get(kind, 0) for kind in sorted(rank, key=menace, reverse=True)]

    prompt = f"{game.name(attack.survivor)} has {hits} hit{'s' * (hits != 1)} to spend in {attack.zone}. What falls?"
    return Sharing("hits", attack.survivor, prompt, lambda share: horde.describe(game.components, share), worst_first)


def kill(game: Game, survivor: str, zone: str, dead: Horde) -> None:
    if dead:
        horde.remove(game.state.zombies, zone, dead)
        points = sum(game.components.zombie[kind].adrenaline * count for kind, count in dead.items())
        game.then(GainAdrenaline(survivor, points))
        game.emit(Killed(survivor, zone, dead))
