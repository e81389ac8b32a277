"""Where zombies want to go, and how a horde splits when several ways are as good."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

from bot.content.names import listed
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Procedure, Value
from bot.engine.records import record
from bot.engine.seating import arbiter
from bot.engine.state import RuleState
from bot.engine.terrain import Terrain
from bot.rules.noise import noticed
from bot.rules.sharing import Share, Sharing

Score = TypeVar("Score", int, tuple[int, int])


@record
class Herders(RuleState):
    """The Survivors whose players want a say in every split, even one that leads zombies to nobody."""

    survivors: tuple[str, ...] = ()


class Lure(NamedTuple):
    """Why zombies go where they do: the Zones that draw them, how loud those are, and the first steps there."""

    cause: Literal["sight", "noise", "taunt"]
    goals: tuple[str, ...]
    noise: int
    ways: tuple[str, ...]


class Advance(NamedTuple):
    """A zombie that is about to move with its Action of this number."""

    zombie: Viewer
    action: int
    goals: list[str]


WAYS_ON: Value[Advance, tuple[str, ...]] = Value("the steps that a zombie can really take, of those it would like to")


def lure_of(game: Game, zombie: Viewer, noise: Mapping[str, int], prey: str | None = None, action: int = 1) -> Lure:
    goals = [game.state.figures[prey].zone] if prey else destinations(game, zombie, noise)
    seen = goals and goals[0] in game.sight(zombie) and game.survivors_in(goals[0])
    loudness = noise.get(goals[0], 0) if goals else 0
    ways = game.value(WAYS_ON, Advance(zombie, action, goals), tuple(next_steps(game, zombie, goals)))
    return Lure("taunt" if prey else "sight" if seen else "noise", tuple(goals), loudness, ways)


@Procedure
def destinations(game: Game, zombie: Viewer, noise: Mapping[str, int]) -> list[str]:
    """Return the noisiest Zones with Survivors in sight or, if there are none, the noisiest on the board."""
    sight = game.sight(zombie)
    return the_most({figure.zone: noise[figure.zone] for figure in noticed(game) if figure.zone in sight} or noise)


def the_most(scores: Mapping[str, Score]) -> list[str]:
    """Return the Zones that share the highest score."""
    if len(scores) < 2:
        return list(scores)
    best = max(scores.values())
    return sorted([zone for zone, score in scores.items() if score == best])


@Procedure
def next_steps(game: Game, zombie: Viewer, goals: list[str]) -> list[str]:
    """Return the first Zone of each shortest open path to any of the goals."""
    return first_steps(game.terrain, zombie, goals)


def first_steps(terrain: Terrain, zombie: Viewer, goals: list[str]) -> list[str]:
    if zombie.zone in goals:
        return []
    around, steps = terrain.neighbours(zombie.kind)[zombie.zone], set()
    for goal in goals:
        distance = terrain.distances(zombie.kind, goal)
        if far := distance.get(zombie.zone):
            steps |= {zone for zone in around if distance.get(zone) == far - 1}
    return sorted(steps)


@Procedure
def split(game: Game, zombie: Viewer, count: int, ways: list[str]) -> Share:
    """Divide zombies of one kind evenly. The odd ones go where the players send them."""
    if len(ways) == 1:
        return {ways[0]: count}
    each, odd = divmod(count, len(ways))
    extra = _direct(game, zombie, odd, ways) if odd else {}
    return {zone: each + extra.get(zone, 0) for zone in ways}


def _direct(game: Game, zombie: Viewer, odd: int, ways: list[str]) -> Share:
    """Send the odd zombies as far from the Survivors as can be, and ask if one way leads in among them."""
    far = len(game.board.zones)
    toward = [game.terrain.distances(zombie.kind, figure.zone) for figure in game.survivors]
    gap = {zone: min((distance.get(zone, far) for distance in toward), default=far) for zone in ways}
    safest = sorted(ways, key=lambda zone: (-gap[zone], -sum(figure.health for figure in game.survivors_in(zone))))
    threatened = [figure for zone in ways for figure in game.survivors_in(zone)]
    concerned = threatened or [figure for figure in game.team if figure.id in game.get(Herders).survivors]
    if not concerned:
        return dict.fromkeys(safest[:odd], 1)

    def label(share: Share) -> str:
        there = {zone: listed(game.name(figure.id) for figure in game.survivors_in(zone)) for zone in share}
        return listed(f"{zone} ({names})" if names else zone for zone, names in there.items())

    movers = game.components.zombie[zombie.kind].counted(odd)
    prompt = f"{movers} in {zombie.zone} could go {'either' if len(ways) == 2 else 'more than one'} way. Where to?"
    decider = arbiter(game, concerned, for_all=True).id
    asking = Sharing("split", decider, prompt, label, lambda share: sorted(map(safest.index, share)))
    return asking.decide(game, odd, dict.fromkeys(ways, 1))
