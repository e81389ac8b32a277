"""What an attack is, and the figures that it comes to once every rule and Skill has had its say."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Literal, NamedTuple, Self, TypeVar

from bot.content.components import AttackLine, Card
from bot.engine.budget import FREE_ACTIONS
from bot.engine.game import Game
from bot.engine.hooks import Hooks, Rule, Stage, Value
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Cost
from bot.rules.inventory import card_of, item_name

T = TypeVar("T")

PAIR = "*2"
# The kind of free Action that only an attack with a Dual pair can use.
DUAL_ACTION = "dual"
# The kind of free Action that only an attack from the Backpack can use.
BACKPACK_ACTION = "backpack"

Style = Literal["melee", "ranged", "car"]


class Manner(StrEnum):
    """A way of using a weapon that a rule allows. Each is written after the weapon."""

    STOWED = ":bag"
    ALL_OUT = ":all-out"
    STEAM = ":steam"
    DOUBLED = ":x2"
    FANNED = ":fan"
    AT_BOTTLE = ":bottle"
    LIT = ":lit"


_MANNERS = {
    Manner.STOWED: " from the Backpack",
    Manner.ALL_OUT: ", All-Out",
    Manner.STEAM: ", Full Steam",
    Manner.DOUBLED: " ×2",
    Manner.FANNED: ", Fanning",
    Manner.LIT: ", Flashlight on",
}


def without_manner(weapon: str) -> str:
    return weapon.partition(":")[0]


@lru_cache(1024)
def key_of(weapon: str) -> str:
    return without_manner(weapon).removesuffix(PAIR)


@dataclass(frozen=True, slots=True)
class Attack:
    """A Survivor's attack on a Zone. `weapon` is an `Item.key`, then `PAIR` for a Dual pair, then each `Manner`."""

    survivor: str
    style: Style
    weapon: str
    zone: str

    @property
    def key(self) -> str:
        return key_of(self.weapon)

    @property
    def weapons(self) -> int:
        return 2 if PAIR in self.weapon else 1

    def made(self, manner: Manner) -> bool:
        return manner in self.weapon

    def card(self, game: Game) -> Card:
        return game.components.card[card_of(self.key)]

    def line(self, game: Game) -> AttackLine:
        card = self.card(game)
        line = card.ranged if self.style == "ranged" else card.melee
        assert line is not None
        return line

    def hooks(self, game: Game) -> Hooks:
        """Return the rules of this attack. A driver's Skills do nothing for a car."""
        if self.style == "car":
            return game.scenario.hooks
        return game.hooks(game.state.figures[self.survivor], self.card(game).skills)

    def value(self, game: Game, value: Value[Self, T], base: T) -> T:
        """Work out a value about this attack, with the Skills of its attacker and its weapon."""
        return self.hooks(game).value(game, value, self, base)

    def is_a(self, game: Game, scope: str) -> bool:
        """Whether a Skill for this scope applies.

        That is "combat" or a style, perhaps after "all-out-" or "steam-", or else a card or its ammunition.
        """
        if scope in ("combat", self.style):
            return True
        return scope in _risky_kinds(self.weapon, self.style) or scope in (self.card(game).ammo, self.card(game).id)


class Profile(NamedTuple):
    """An attack's figures. `rerolls` names the source of each re-roll.

    Each 6 rolled adds `six_dice` dice and `six_damage` Damage. A `reaper` kills a second zombie alike with one hit.
    `risk` dice are rolled beside the others, and again only by `risk_rerolls`. A 1 on any of them is a mishap.
    With `blast`, one hit kills everything in the Zone. No hit kills the `immune` kinds. With `friends_first`, it is
    hits and not misses that strike the Survivors there. Any die of `six` or more counts as a 6.
    """

    dice: int
    accuracy: int
    damage: int
    free_aim: bool
    rerolls: tuple[str, ...]
    six_dice: int = 0
    six_damage: int = 0
    reaper: bool = False
    risk: int = 0
    risk_rerolls: int = 0
    blast: bool = False
    immune: tuple[str, ...] = ()
    friends_first: bool = False
    six: int = 6

    @property
    def pool(self) -> int:
        return self.dice + self.risk


DICE: Value[Attack, int] = Value("dice for each weapon")
POOL: Value[Attack, int] = Value("dice in all")
ACCURACY: Value[Attack, int] = Value("the lowest roll that hits")
DAMAGE: Value[Attack, int] = Value("Damage")
FREE_AIM: Value[Attack, bool] = Value("whether the attacker picks the targets and spares their friends")
REROLLS: Value[Attack, tuple[str, ...]] = Value("re-rolls")
SIX_DICE: Value[Attack, int] = Value("more dice for each 6")
SIX_DAMAGE: Value[Attack, int] = Value("more Damage for each 6")
REAPER: Value[Attack, bool] = Value("whether one hit kills two zombies alike")
RISK: Value[Attack, int] = Value("risk dice for each weapon")
RISK_REROLLS: Value[Attack, int] = Value("how often the risk dice may be rolled again")
IMMUNE: Value[Attack, tuple[str, ...]] = Value("the kinds of zombie that no hit kills")
FRIENDS_FIRST: Value[Attack, bool] = Value("whether hits go to Survivors before zombies")

rule = Rule()


@rule.changes(ACCURACY, Stage.CLAMP)
def _a_one_always_misses(game: Game, attack: Attack, accuracy: int) -> int:
    return max(2, accuracy)


def profile(game: Game, attack: Attack) -> Profile:
    line = attack.line(game)
    hooks = attack.hooks(game)
    risk, explodes = hooks.value(game, RISK, attack, 0) * attack.weapons, attack.card(game).explodes
    return Profile(
        hooks.value(game, POOL, attack, hooks.value(game, DICE, attack, line.dice) * attack.weapons),
        hooks.value(game, ACCURACY, attack, line.accuracy),
        hooks.value(game, DAMAGE, attack, line.damage),
        hooks.value(game, FREE_AIM, attack, attack.style == "melee"),
        hooks.value(game, REROLLS, attack, ()),
        hooks.value(game, SIX_DICE, attack, 0) or int(explodes > 0),
        hooks.value(game, SIX_DAMAGE, attack, 0),
        hooks.value(game, REAPER, attack, False),
        risk,
        risk and hooks.value(game, RISK_REROLLS, attack, 0),
        attack.made(Manner.AT_BOTTLE),
        hooks.value(game, IMMUNE, attack, ()),
        hooks.value(game, FRIENDS_FIRST, attack, False),
        explodes or 6,
    )


def _risky_kinds(weapon: str, style: Style) -> tuple[str, ...]:
    risked = (manner[1:] for manner in (Manner.ALL_OUT, Manner.STEAM) if manner in weapon)
    return tuple(f"{manner}-{kind}" for manner in risked for kind in (style, "combat"))


@cache
def cost_with(weapon: str, style: Style) -> Cost:
    narrow = (BACKPACK_ACTION,) * (Manner.STOWED in weapon) + (DUAL_ACTION,) * (PAIR in weapon)
    kinds = narrow + _risky_kinds(weapon, style)
    return Cost(kinds=kinds) if kinds else ONE_ACTION


def has_narrow_free_action(game: Game, figure: Figure) -> bool:
    """Whether the Survivor has a free Action that fits only some ways of attacking, which no verb's kinds name."""
    free = game.value_for(figure, FREE_ACTIONS, ())
    return bool(free) and any(kind in (DUAL_ACTION, BACKPACK_ACTION) or kind.startswith("all-out") for kind in free)


def weapon_name(game: Game, weapon: str) -> str:
    manners = "".join(words for manner, words in _MANNERS.items() if manner in weapon)
    return f"{item_name(game, key_of(weapon))}{' pair' * (PAIR in weapon)}{manners}"
