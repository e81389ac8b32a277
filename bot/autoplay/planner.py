"""Searches the ways to spend the rest of a turn, weighing each roll of the dice by its chance."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import starmap
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.outlook import Outlook
from bot.autoplay.scenes import Prospect, Scene, Setting, stage
from bot.autoplay.verbs import chores, classic, fighting, travel, western
from bot.engine.budget import ANY, Budget, budget, turn_of
from bot.engine.game import Game
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action, Args, Cost, Verb
from bot.rules.attacks import BACKPACK_ACTION, Manner
from bot.rules.combat import Attacking
from bot.rules.skills.dashing import Dash
from bot.rules.skills.feats import Feat
from bot.rules.western.gatling import GATLING

Imagine = Callable[[Outlook, Setting, Action], Prospect | None]
# Whether a legal action may be part of a plan.
Dares = Callable[[Game, Action], bool]
_Offer = tuple[Action, Verb, Cost, str | None]

# What each known verb leads to. Of plans that are as good, the one that starts with the earlier verb is played.
_KNOWN: dict[str, Imagine] = {**chores.VERBS, **fighting.VERBS, **western.VERBS, **classic.VERBS, **travel.VERBS}

# A plan is work, a walk, more work and a last walk. Longer ones are rarely better, and there are very many.
_WALKS = 2
_HAVENS = 2
# Past this many scenes a search looks no deeper, which bounds its time without a clock. A further search
# of the same position may always add a few more.
_MOST_SCENES = 120
_MORE_SCENES = 30
_TIE = 1e-9


class Plan(NamedTuple):
    """The best way on: its worth, its actions if the dice fall as they most likely will, and where they lead."""

    worth: float
    actions: tuple[Action, ...]
    end: Scene


@dataclass(slots=True)
class _Option:
    """An action in a scene. `walk_to` is set if it is a walk. What it leads to is worked out when first needed."""

    action: Action
    verb: Verb
    cost: Cost
    walk_to: str | None
    gain: float = 0
    outcomes: "list[tuple[float, _Node]] | None" = None


@dataclass(slots=True)
class _Node:
    """A scene, with what has been worked out about it."""

    scene: Scene
    stop: Plan
    setting: Setting | None = None
    options: list[_Option] = field(default_factory=list)
    plans: dict[tuple[Budget, int], Plan] = field(default_factory=dict)


class Planner:
    """Plans for one Survivor in one position. It leaves alone every verb that it does not know."""

    def __init__(self, outlook: Outlook, dares: Dares | None = None) -> None:
        self.outlook, self._dares = outlook, dares
        game, figure = outlook.game, outlook.figure
        lent, offered = turn_of(game, figure).lent, game.hooks(figure).verbs
        known = [offered[name] for name in _KNOWN if name in offered]
        known += [verb for verb in offered.values() if isinstance(verb, Dash)]
        self._verbs = [verb for verb in known if lent is None or {ANY, *verb.kinds}.intersection(lent)]
        self._has_feats = any(isinstance(verb, Feat) for verb in self._verbs)
        self._free = frozenset(budget(game, figure).free)
        self._nodes: dict[Scene, _Node] = {}
        self._offered: dict[Hashable, list[_Offer]] = {}
        self._limit = 0

    def plan(self, scene: Scene, left: Budget) -> Plan:
        self._limit = max(_MOST_SCENES, len(self._nodes) + _MORE_SCENES)
        return self._best(self._node(scene), left, _WALKS)

    def _best(self, node: _Node, left: Budget, walks: int) -> Plan:
        if self._is_over(node.scene, left, walks) or (len(self._nodes) > self._limit and not node.options):
            return node.stop
        if plan := node.plans.get((left, walks)):
            return plan
        plan = node.stop
        for option in self._options(node):
            if not self._fits(option, walks) or not (rest := _after(left, option.verb, option.cost)):
                continue
            worth, likeliest, sequel = -weights.EFFORT, 0.0, None
            for chance, outcome in self._outcomes(node, option):
                then = self._best(outcome, rest, walks - bool(option.walk_to))
                worth += chance * then.worth
                if chance > likeliest:
                    likeliest, sequel = chance, then
            if sequel and worth + option.gain > plan.worth + _TIE:
                plan = Plan(worth + option.gain, (option.action, *sequel.actions), sequel.end)
        node.plans[left, walks] = plan
        return plan

    def _is_over(self, scene: Scene, left: Budget, walks: int) -> bool:
        if scene.zone == self.outlook.game.mission.exit:
            return scene.escaped
        return not (walks and (left.ordinary or left.free or self._has_feats))

    def _fits(self, option: _Option, walks: int) -> bool:
        if not walks:
            return option.verb.name == "escape"
        return walks > 1 or not option.walk_to or option.walk_to in self._havens

    @cached_property
    def _havens(self) -> set[str]:
        """The Zones that a last walk is tried to: back, onward, and the best few to end the turn in."""
        start = self.outlook.start
        near = [zone for zone, steps in self.outlook.game.terrain.distances(SURVIVOR, start.zone).items() if steps <= 2]
        near.sort(key=lambda zone: -self.outlook.worth(start._replace(zone=zone)))
        return {*near[:_HAVENS], *self.outlook.errand.route.way_from(start.zone)}

    def _node(self, scene: Scene) -> _Node:
        node = self._nodes.get(scene)
        if node is None:
            node = self._nodes[scene] = _Node(scene, Plan(self.outlook.worth(scene), (), scene))
        return node

    def _options(self, node: _Node) -> list[_Option]:
        if node.setting is None:
            node.setting = stage(self.outlook.game, self.outlook.figure, node.scene)
            rivals: dict[Hashable, list[_Option]] = {}
            for option in starmap(_Option, self._offers(node.setting)):
                rivals.setdefault(self._purpose(option), []).append(option)
            node.options = [
                max(same, key=lambda option: self._at_once(node, option)) if same[1:] else same[0]
                for same in rivals.values()
            ]
        return node.options

    def _purpose(self, option: _Option) -> Hashable:
        """Of the attacks on one target that cost, light and empty alike, only the best at once is followed up."""
        if not isinstance(option.verb, Attacking) or option.verb.name == GATLING:
            return option.action
        *target, weapon = option.action.args
        manners = Manner.LIT in weapon, Manner.FANNED in weapon
        return option.verb.name, tuple(target), self._free.intersection(option.cost.kinds), manners

    def _offers(self, at: Setting) -> list[_Offer]:
        """What is possible depends on where zombies are, but on how many only in the Survivor's own Zone."""
        zombies = at.game.state.zombies
        key = at.scene._replace(zombies=frozenset(), adrenaline=0), *zombies, *zombies.get(at.scene.zone, {}).items()
        if key not in self._offered:
            self._offered[key] = list(self._allowed(at))
        return self._offered[key]

    def _allowed(self, at: Setting) -> Iterator[_Offer]:
        scene, game, figure = at
        bans = game.hooks(figure).bans
        for verb in self._verbs:
            for args, cost in verb.options(game, figure) if (verb.name, scene.zone) not in scene.done else ():
                action = Action(figure.id, verb.name, args)
                banned = bans[verb.name] and any(ban(game, action) for ban in bans[verb.name])
                if not banned and (self._dares is None or self._dares(game, action)):
                    yield action, verb, cost, self._walk_to(at, verb, args)

    def _walk_to(self, at: Setting, verb: Verb, args: Args) -> str | None:
        """A Move of any length is one action and a long drive is several, so driving onward is no walk."""
        zone, steps_left = verb.destination(at.game, at.figure, args), self.outlook.steps_left
        return None if zone and verb.name == "drive" and steps_left(zone) < steps_left(at.scene.zone) else zone

    def _outcomes(self, node: _Node, option: _Option) -> list[tuple[float, _Node]]:
        if option.outcomes is None:
            assert node.setting is not None
            imagine = _KNOWN.get(option.verb.name, travel.walk)
            option.gain, scenes = imagine(self.outlook, node.setting, option.action) or Prospect(0, [])
            option.gain -= self.outlook.scorching * (node.scene.zone == self.outlook.fire and not option.walk_to)
            option.outcomes = [(chance, self._node(self._spent(node, option, scene))) for chance, scene in scenes]
        return option.outcomes

    def _spent(self, node: _Node, option: _Option, scene: Scene) -> Scene:
        """Add what follows from any Action: it scalds in a Steam Jet, and lets the Gatling wind down."""
        if node.scene.zone in self.outlook.jets and (option.cost.actions or option.cost.extra):
            scene = scene._replace(wounds=scene.wounds + 1)
        return scene._replace(cranked=()) if scene.cranked and option.verb.name != GATLING else scene

    def _at_once(self, node: _Node, option: _Option) -> float:
        outcomes = self._outcomes(node, option)
        return option.gain + sum(chance * then.stop.worth for chance, then in outcomes) if outcomes else -float("inf")


@lru_cache(1024)
def _after(left: Budget, verb: Verb, cost: Cost) -> Budget | None:
    """Return what would be left after paying, or None if it is too dear."""
    if BACKPACK_ACTION in cost.kinds and BACKPACK_ACTION not in left.free:
        return None
    ordinary, free = left.ordinary - left.price(verb, cost), list(left.free)
    for kind in left.free_for(verb, cost):
        free.remove(kind)
    return Budget(ordinary, tuple(free)) if ordinary >= 0 else None
