"""Which zombies an attack's hits kill."""

from collections import Counter
from typing import NamedTuple

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Procedure
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Horde
from bot.rules import horde
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import Attack, Profile
from bot.rules.sharing import Share, Sharing

_NO_PAIR = "none"


@record
class Killed(Event):
    """A Survivor killed these zombies, with a Combat Action unless they ran them over."""

    survivor: str
    zone: str
    horde: Horde
    run_over: bool = False


class Quarry(NamedTuple):
    """What hits can do in a Zone: kill `most` zombies, and one for free from the hit numbered `reaps_at` on.

    A `blast` kills them all with one hit.
    """

    most: int
    reaps_at: int | None
    blast: bool = False

    def kills(self, hits: int) -> int:
        if self.blast:
            return self.most * (hits > 0)
        return min(self.most, hits + (self.reaps_at is not None and hits >= self.reaps_at))


@Procedure
def killable(game: Game, zone: str, figures: Profile) -> list[Horde]:
    """Return the zombies that hits could kill, in ranks that must each be emptied before the next is touched."""
    kinds = game.components.zombie
    by_priority: dict[int, Horde] = {}
    for kind, count in game.state.zombies.get(zone, {}).items():
        by_priority.setdefault(0 if figures.free_aim else kinds[kind].priority, {})[kind] = count
    ranks = []
    for _, rank in sorted(by_priority.items()):
        weak = (kind for kind in rank if kinds[kind].toughness <= figures.damage)
        mortal = {kind: rank[kind] for kind in weak if kind not in figures.immune}
        if mortal:
            ranks.append(mortal)
        if len(mortal) < len(rank):
            break  # a zombie that shrugs off the hits shields every rank behind it
    return ranks


def quarry(game: Game, zone: str, figures: Profile) -> Quarry:
    if figures.blast:
        return Quarry(horde.count_in(game, zone), None, blast=True)
    most, reaps_at = 0, None
    for rank in killable(game, zone, figures):
        if figures.reaper and reaps_at is None and max(rank.values()) > 1:
            reaps_at = most + 1
        most += sum(rank.values())
    return Quarry(most, reaps_at)


@Procedure
def assign_hits(game: Game, attack: Attack, figures: Profile, hits: int) -> Horde:
    dead, reaper = Counter[str](), figures.reaper
    for rank in killable(game, attack.zone, figures):
        if reaper and hits and (twins := _reaped(game, attack, hits, rank)):
            dead[twins], hits, reaper = 2, hits - 1, False
            rank = {**rank, twins: rank[twins] - 2}
        spent = min(hits, sum(rank.values()))
        dead.update(_asking(game, attack, spent, rank).decide(game, spent, rank))
        hits -= spent
    return dict(dead)


def _reaped(game: Game, attack: Attack, hits: int, rank: Horde) -> str | None:
    """Return the kind of which one hit kills two. A player may pass that up, to spend every hit on lone zombies."""
    kinds = [kind for kind in worst_first(game, rank) if rank[kind] > 1]
    if not kinds or hits + 1 >= sum(rank.values()):
        return next(iter(kinds), None)
    choices = [Choice(kind, game.components.zombie[kind].counted(2)) for kind in kinds]
    choices += [Choice(_NO_PAIR, "None: spend the hits on the others")] * (len(rank) - len(kinds) >= hits)
    prompt = f"One of {game.name(attack.survivor)}'s hits in {attack.zone} kills two alike. Which?"
    chosen = game.ask(Question("reap", attack.survivor, prompt, tuple(choices)))
    return None if chosen == _NO_PAIR else chosen


def worst_first(game: Game, rank: Horde) -> list[str]:
    def menace(kind: str) -> tuple[int, ...]:
        zombie = game.components.zombie[kind]
        # Of two with the same figures, the rarer has a trick of its own, as a Shooter does.
        return zombie.adrenaline, zombie.actions, zombie.toughness, -zombie.miniatures

    return sorted(rank, key=menace, reverse=True)


def _asking(game: Game, attack: Attack, hits: int, rank: Horde) -> Sharing:
    def preference(share: Share) -> list[int]:
        return [-share.get(kind, 0) for kind in worst_first(game, rank)]

    prompt = f"{game.name(attack.survivor)} has {hits} hit{'s' * (hits != 1)} to spend in {attack.zone}. What falls?"
    return Sharing("hits", attack.survivor, prompt, lambda share: horde.describe(game.components, share), preference)


def kill(game: Game, survivor: str, zone: str, dead: Horde, *, run_over: bool = False) -> None:
    if dead:
        horde.remove(game.state.zombies, zone, dead)
        points = sum(game.components.zombie[kind].adrenaline * count for kind, count in dead.items())
        game.then(GainAdrenaline(survivor, points))
        game.emit(Killed(survivor, zone, dead, run_over))
