"""Barricades: built in two goes, and torn down by zombies on an extra Activation or by a Survivor with a tool."""

from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from typing import NamedTuple

from bot.content.names import listed
from bot.engine.board import Edge
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.terrain import Barrier
from bot.engine.verbs import ONE_ACTION, Args, Cost, Option, Verb
from bot.rules import horde
from bot.rules.activation import Activate, still_standing
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.classic.places.fences import edge_at
from bot.rules.doors import tools
from bot.rules.horde import has_trait
from bot.rules.inventory import item_name
from bot.rules.noise import AddNoise, noticed

EFFORT, REWARD = 3, 5
# Starting a barricade is one stage, and completing it another.
_STAGES = 2

HANDY: Value[Figure, bool] = Value("whether a Survivor builds anywhere, and faster")

rule = Rule()

BARRICADE = rule.defines(
    Barrier(
        "barricade",
        lambda game, edge, goal: (
            f"A barricade stands between {listed(edge.sides)}. Break it with a tool that opens doors."
        ),
        see_through=True,
    )
)


class Works(NamedTuple):
    """The stages done on one edge, and who started the barricade that is not complete yet."""

    stages: int = 0
    starter: str = ""

    @property
    def complete(self) -> int:
        return self.stages // _STAGES


@record
class Barricades(RuleState):
    """What has been built, by edge."""

    works: Mapping[str, Works] = field(default_factory=dict)


@record
class BarricadeRaised(Event):
    """A Survivor started a barricade or made it `complete`. It `blocks` once the edge has all that it needs."""

    survivor: str
    edge: str
    complete: bool
    blocks: bool


@record
class BarricadeBroken(Event):
    """All that stood on an edge is gone: broken by a Survivor, or else by zombies."""

    edge: str
    survivor: str | None = None


def sites(game: Game) -> dict[str, int]:
    """Return the barricades that it takes to block each edge that the mission marks."""
    return {edge_at(game, border).id: count for border, count in game.mission.barricades.items()}


def needed(game: Game, edge: Edge) -> int:
    return 2 if edge.id in game.mission.double_doors else sites(game).get(edge.id, 1 + (edge.kind == "street"))


def is_blocked(game: Game, edge: str) -> bool:
    return game.state.barriers.get(edge) == BARRICADE.name


def barricaded(game: Game, zone: str) -> dict[str, str]:
    """Return the edges of a Zone that have anything built on them, by the Zone beyond."""
    return {other: edge.id for edge, other in game.board.exits[zone] if edge.id in game.get(Barricades).works}


def tear_down(game: Game, edge: str, survivor: str | None = None) -> None:
    game.put(Barricades({other: works for other, works in game.get(Barricades).works.items() if other != edge}))
    if is_blocked(game, edge):
        game.set_barrier(edge, None)
    game.emit(BarricadeBroken(edge, survivor))


def _is_free(game: Game, edge: Edge) -> bool:
    """Whether nothing stands on an edge, and nothing could come to."""
    switched = game.mission.doors.get(edge.id) in {switch.colour for switch in game.mission.switches.values()}
    return not (edge.id in game.state.barriers or edge.kind == "gate" or switched)


@rule.offers
class Build(Verb):
    """Start or complete a barricade towards a neighbouring Zone. No free Action can pay for it."""

    name = "barricade"
    slots = ("zone",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        handy = game.value_for(figure, HANDY, False)
        if (handy or game.mission.barricades) and figure.zone not in game.state.zombies:
            marked = sites(game)
            for edge, other in game.board.exits[figure.zone]:
                if (handy or edge.id in marked) and _is_free(game, edge):
                    yield (other,), Cost(0, EFFORT - handy)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if figure.zone in game.state.zombies:
            return f"There are zombies in {figure.zone}. Clear them out before building."
        left = (game.board.edges[edge] for edge in sites(game) if not is_blocked(game, edge))
        places = listed((f"between {listed(edge.sides)}" for edge in left), "or")
        return f"A barricade goes on an open way {places or 'that the mission marks, and none is left'}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        edge = game.board.between(figure.zone, args[0])
        begun = edge and game.get(Barricades).works.get(edge.id, Works()).starter
        return f"{'Complete the' if begun else 'Start a'} barricade towards {args[0]}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        edge, built = game.board.between(figure.zone, args[0]), game.get(Barricades).works
        assert edge is not None
        stages, starter = built.get(edge.id, Works())
        works = Works(stages + 1, "" if starter else figure.id)
        game.put(Barricades({**built, edge.id: works}))
        if blocks := works.complete == needed(game, edge):
            game.set_barrier(edge.id, BARRICADE.name)
        builders = dict.fromkeys((starter, figure.id)) if starter else ()
        game.then(*(GainAdrenaline(name, REWARD) for name in builders if not game.state.figures[name].fate))
        game.emit(BarricadeRaised(figure.id, edge.id, bool(starter), blocks))


@rule.offers
class Smash(Verb):
    """Break a barricade with a tool that opens doors."""

    name = "smash"
    slots = ("zone", "tool")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for zone in barricaded(game, figure.zone) if game.get(Barricades).works else ():
            yield from (((zone, tool), ONE_ACTION) for tool in tools(game, figure))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if zones := barricaded(game, figure.zone):
            return f"It takes a tool in Hand that opens doors, and the barricade towards {listed(zones, 'or')}."
        return f"There is no barricade around {figure.zone}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Break the barricade towards {args[0]} with the {item_name(game, args[1])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        if game.components.card[args[1]].door == "noisy":
            game.then(AddNoise(figure.zone))
        tear_down(game, barricaded(game, figure.zone)[args[0]], figure.id)


@rule.intercepts(Activate)
def _batter(game: Game, step: Activate) -> Activate:
    """Those with someone to attack do that instead, and Crowz only fly over."""
    works = game.get(Barricades).works
    if not (works and step.extra and step.action == 1):
        return step
    group, prey, broken = still_standing(game, step.group), {figure.zone for figure in noticed(game)}, set[str]()
    for zone in set(group) - prey:
        edges = [edge for edge in barricaded(game, zone).values() if works[edge].complete]
        wreckers = {kind: count for kind, count in group[zone].items() if not has_trait(game, kind, "flies")}
        if edges and wreckers:
            horde.remove(group, zone, wreckers)
            broken.update(edges)
    for edge in sorted(broken):
        tear_down(game, edge)
    return replace(step, group=group)
