"""Everything about a game that never changes: its mission, its components and the rules in force."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.content.mission import Box
from bot.engine.board import Board
from bot.engine.hooks import Hooks, Rank, Rule, Value
from bot.engine.state import Figure, Grant, Item
from bot.engine.terrain import Terrain

SKILLS: Value[Figure, tuple[Grant, ...]] = Value("a Survivor's Skills")


class Scenario:
    """Shared by every game of one mission, together with what has been worked out about it."""

    def __init__(
        self, box: Box, board: Board, modules: Iterable[tuple[Rank, Rule]], skills: Mapping[str, Rule]
    ) -> None:
        self.box = box
        self.board = board
        self._modules = list(modules)
        self._skills = skills
        self.hooks = Hooks(self._modules)
        self.skill_changes = self.hooks.changes.get(SKILLS, ())
        # For any other event or step, nobody's Skills need to be looked up.
        every_skill = Hooks((Rank.SKILL, skill) for skill in skills.values())
        self.watched = frozenset(every_skill.watchers)
        self.watched_own = frozenset(every_skill.own_watchers)
        self.intercepted = frozenset((*every_skill.intercepts, *self.hooks.intercepts))
        self.grants = lru_cache(256)(self._grants)
        self.hooks_with = lru_cache(256)(self._hooks_with)
        self._merged = lru_cache(256)(self._merge)
        self.terrain = lru_cache(32)(self._terrain)

    def plus(self, rule: Rule) -> "Scenario":
        return Scenario(self.box, self.board, [*self._modules, (Rank.MISSION, rule)], self._skills)

    def _grants(self, learned: tuple[Grant, ...], inventory: tuple[Item, ...]) -> tuple[Grant, ...]:
        """Return the Skills learned and those that carried cards give. A second copy of a card adds nothing."""
        cards = [self.box.components.card[name] for name in sorted({item.card for item in inventory})]
        return (*learned, *(Grant(skill, card.id) for card in cards if not card.is_weapon for skill in card.skills))

    def _hooks_with(self, grants: tuple[Grant, ...], also: tuple[str, ...]) -> Hooks:
        return self._merged((*(grant.skill for grant in grants), *also))

    def _merge(self, skills: tuple[str, ...]) -> Hooks:
        return Hooks([*self._modules, *((Rank.SKILL, self._skills[skill]) for skill in skills)])

    def _terrain(self, board: Board, barriers: tuple[tuple[str, str], ...]) -> Terrain:
        return Terrain(board, {edge: self.hooks.barriers[name] for edge, name in barriers})
