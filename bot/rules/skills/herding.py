"""Skills that move others about: zombies pushed or lured, and friends pulled clear."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations

from bot.content.components import Skill
from bot.content.names import listed
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import FREE, Args, Option
from bot.rules.activation import Activate, move_zombies
from bot.rules.inventory import join_keys, split_keys
from bot.rules.movement import relocate
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import Feat

_EARSHOT = 2
# With more than this in a Zone, Lifesaver lists only each alone and all together.
_EVERY_SUBSET = 3


class Shove(Feat):
    """Push every zombie in one's Zone into a neighbouring one."""

    name, title = "shove", "Shove"
    slots = ("zone",)
    needs = "on zombies in one's own Zone that have somewhere to go"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        if kinds := game.state.zombies.get(figure.zone):
            for zone in sorted(set.intersection(*(set(game.terrain.neighbours(kind)[figure.zone]) for kind in kinds))):
                yield (zone,), FREE

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Shove the zombies to {args[0]}"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        move_zombies(game, figure.zone, args[0], dict(game.state.zombies[figure.zone]))


class Taunt(Feat):
    """Activate one Zone's zombies, with eyes for nobody else."""

    name, title = "taunt", "Taunt"
    slots = ("zone",)
    needs = "on zombies within two Zones by an open path"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        return (((zone,), FREE) for zone in self.reach(game, figure) if zone in game.state.zombies)

    def reach(self, game: Game, figure: Figure) -> Iterable[str]:
        return (zone for zone, steps in game.terrain.distances(SURVIVOR, figure.zone).items() if steps <= _EARSHOT)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Taunt the zombies in {args[0]}"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(Activate({args[0]: dict(game.state.zombies[args[0]])}, prey=figure.id, extra=True))


class Lifesaver(Feat):
    """Pull willing Survivors out from among zombies. Companions come with their Leader."""

    name, title = "lifesaver", "Lifesaver"
    slots = ("zone", "survivors")
    needs = "on Survivors among zombies at Range 1, with an open way between"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        sight, paths = game.sight(Viewer(SURVIVOR, figure.zone), figure), game.terrain.neighbours(SURVIVOR)
        for zone in game.state.zombies:
            if sight.get(zone) == 1 and figure.zone in paths[zone]:
                caught = [other.id for other in game.survivors_in(zone) if not other.leader]
                sizes = range(len(caught), 0, -1) if len(caught) <= _EVERY_SUBSET else (len(caught), 1)
                yield from (((zone, join_keys(some)), FREE) for size in sizes for some in combinations(caught, size))

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Pull {listed(map(game.name, split_keys(args[1])))} out of {args[0]}"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        caught = [game.state.figures[name] for name in split_keys(args[1])]
        answers = game.together(partial(_is_willing, game, figure, other) for other in caught)
        for other, willing in zip(caught, answers, strict=True):
            if willing:
                relocate(game, other, (figure.zone,), self.name)


def _is_willing(game: Game, figure: Figure, other: Figure) -> bool:
    if other.companion or other.seat == figure.seat:
        return True
    prompt = f"{game.name(figure.id)} would pull {game.name(other.id)} from {other.zone} into {figure.zone}."
    return game.ask(Question("lifesaver", other.id, prompt, (Choice("go", "Go"), Choice("stay", "Stay")))) == "go"


@effect
def shove(rule: Rule, skill: Skill) -> None:
    rule.offers(Shove)


@effect
def taunt(rule: Rule, skill: Skill) -> None:
    rule.offers(Taunt)


@effect
def lifesaver(rule: Rule, skill: Skill) -> None:
    rule.offers(Lifesaver)
