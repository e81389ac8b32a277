"""What an attack is, and the figures that it comes to once every rule and Skill has had its say."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.content.components import AttackLine, Card
from bot.engine.game import Game
from bot.engine.hooks import Hooks, Rule, Stage, Value
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Cost
from bot.rules.inventory import card_of, in_backpack, in_hand, item_name, names, not_carried

PAIR = "*2"
# The kind of free Action that only an attack with a Dual pair can use.
DUAL_ACTION = "dual"
_WITH_A_PAIR = Cost(kinds=(DUAL_ACTION,))

Style = Literal["melee", "ranged", "car"]


@dataclass(frozen=True, slots=True)
class Attack:
    """A Survivor's attack on a Zone. `weapon` is an `Item.key`, with `PAIR` after it for a Dual pair."""

    survivor: str
    style: Style
    weapon: str
    zone: str

    @property
    def key(self) -> str:
        return self.weapon.removesuffix(PAIR)

    @property
    def weapons(self) -> int:
        return 2 if self.weapon.endswith(PAIR) else 1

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

    def is_a(self, game: Game, scope: str) -> bool:
        """Whether a Skill for this scope applies: "combat", a style or a kind of ammunition."""
        return scope in ("combat", self.style) or scope == self.card(game).ammo


class Profile(NamedTuple):
    """An attack's figures. `rerolls` names the source of each re-roll.

    Each 6 rolled adds `six_dice` dice and `six_damage` Damage. A `reaper` kills a second zombie alike with one hit.
    """

    dice: int
    accuracy: int
    damage: int
    free_aim: bool
    rerolls: tuple[str, ...]
    six_dice: int = 0
    six_damage: int = 0
    reaper: bool = False


DICE: Value[Attack, int] = Value("dice for each weapon")
POOL: Value[Attack, int] = Value("dice in all")
ACCURACY: Value[Attack, int] = Value("the lowest roll that hits")
DAMAGE: Value[Attack, int] = Value("Damage")
FREE_AIM: Value[Attack, bool] = Value("whether the attacker picks the targets and spares their friends")
REROLLS: Value[Attack, tuple[str, ...]] = Value("re-rolls")
SIX_DICE: Value[Attack, int] = Value("more dice for each 6")
SIX_DAMAGE: Value[Attack, int] = Value("more Damage for each 6")
REAPER: Value[Attack, bool] = Value("whether one hit kills two zombies alike")
DUAL: Value[Card, bool] = Value("whether two of a weapon attack together")

rule = Rule()


@rule.changes(ACCURACY, Stage.CLAMP)
def _a_one_always_misses(game: Game, attack: Attack, accuracy: int) -> int:
    return max(2, accuracy)


def profile(game: Game, attack: Attack) -> Profile:
    line = attack.line(game)
    hooks = attack.hooks(game)
    return Profile(
        hooks.value(game, POOL, attack, hooks.value(game, DICE, attack, line.dice) * attack.weapons),
        hooks.value(game, ACCURACY, attack, line.accuracy),
        hooks.value(game, DAMAGE, attack, line.damage),
        hooks.value(game, FREE_AIM, attack, attack.style == "melee"),
        hooks.value(game, REROLLS, attack, ()),
        hooks.value(game, SIX_DICE, attack, 0),
        hooks.value(game, SIX_DAMAGE, attack, 0),
        hooks.value(game, REAPER, attack, False),
    )


def wielded(game: Game, figure: Figure) -> list[tuple[str, Card]]:
    """Return each way to use what is in Hand, a Dual pair first."""
    held = in_hand(game, figure)
    if len(held) < 2:
        return [(held[0].key, game.components.card[held[0].card])] if held else []
    ways: dict[str, Card] = {}
    for item in held:
        key, card = item.key, game.components.card[item.card]
        if key not in ways:
            ways[key] = card
        elif (card.melee or card.ranged) and game.hooks(figure).value(game, DUAL, card, card.dual):
            ways = {key + PAIR: card, **ways}
    return list(ways.items())


def cost_with(weapon: str) -> Cost:
    return _WITH_A_PAIR if weapon.endswith(PAIR) else ONE_ACTION


def weapon_name(game: Game, weapon: str) -> str:
    name = item_name(game, weapon.removesuffix(PAIR))
    return f"{name} pair" if weapon.endswith(PAIR) else name


def why_not_wielded(game: Game, figure: Figure, weapon: str, what: str) -> str:
    """Say why a weapon is not one to attack with. `what` is the kind of weapon that it would take."""
    name, key = game.name(figure.id), weapon.removesuffix(PAIR)
    held = [item.key for item in in_hand(game, figure)]
    if key and key not in held:
        if any(item.key == key for item in figure.backpack):
            return in_backpack(game, figure, key)
        return not_carried(game, figure, key)
    return f"That takes {'a Dual pair' if key != weapon else what} in Hand. {name} holds {names(game, held)}."
