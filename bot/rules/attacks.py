"""What an attack is, and the figures that it comes to once every rule and Skill has had its say."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.content.components import AttackLine, Card
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.state import Figure
from bot.rules.inventory import card_of, in_backpack, item_name, names, not_carried

PAIR = "*2"

Style = Literal["melee", "ranged"]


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
        line = card.melee if self.style == "melee" else card.ranged
        assert line is not None
        return line

    def is_a(self, game: Game, scope: str) -> bool:
        """Whether a Skill for this scope applies: "combat", a style or a kind of ammunition."""
        return scope in ("combat", self.style) or scope == self.card(game).ammo


class Profile(NamedTuple):
    """An attack's figures. `rerolls` names the source of each re-roll."""

    dice: int
    accuracy: int
    damage: int
    free_aim: bool
    rerolls: tuple[str, ...]


DICE: Value[Attack, int] = Value("dice for each weapon")
ACCURACY: Value[Attack, int] = Value("the lowest roll that hits")
DAMAGE: Value[Attack, int] = Value("Damage")
FREE_AIM: Value[Attack, bool] = Value("whether the attacker picks the targets and spares their friends")
REROLLS: Value[Attack, tuple[str, ...]] = Value("re-rolls")
DUAL: Value[Card, bool] = Value("whether two of a weapon attack together")

rule = Rule()


@rule.changes(ACCURACY, Stage.CLAMP)
def _a_one_always_misses(game: Game, attack: Attack, accuracy: int) -> int:
    return max(2, accuracy)


def profile(game: Game, attack: Attack) -> Profile:
    line = attack.line(game)
    hooks = game.hooks(game.state.figures[attack.survivor], attack.card(game).skills)
    return Profile(
        hooks.value(game, DICE, attack, line.dice) * attack.weapons,
        hooks.value(game, ACCURACY, attack, line.accuracy),
        hooks.value(game, DAMAGE, attack, line.damage),
        hooks.value(game, FREE_AIM, attack, attack.style == "melee"),
        hooks.value(game, REROLLS, attack, ()),
    )


def wielded(game: Game, figure: Figure) -> list[tuple[str, Card]]:
    """Return each way to use what is in Hand, a Dual pair first."""
    singles = [(item.key, game.components.card[item.card]) for item in figure.hands]
    if len(singles) == 2 and singles[0][0] == singles[1][0]:
        key, card = singles[0]
        paired = not card.blaze and game.hooks(figure).value(game, DUAL, card, card.dual)
        return [(key + PAIR, card), (key, card)] if paired else [(key, card)]
    return singles


def weapon_name(game: Game, weapon: str) -> str:
    name = item_name(game, weapon.removesuffix(PAIR))
    return f"{name} pair" if weapon.endswith(PAIR) else name


def why_not_wielded(game: Game, figure: Figure, weapon: str, what: str) -> str:
    """Say why a weapon is not one to attack with. `what` is the kind of weapon that it would take."""
    name, key = game.name(figure.id), weapon.removesuffix(PAIR)
    held = [item.key for item in figure.hands]
    if key and key not in held:
        if any(item.key == key for item in figure.backpack):
            return in_backpack(game, figure, key)
        return not_carried(game, figure, key)
    return f"That takes {'a Dual pair' if key != weapon else what} in Hand. {name} holds {names(game, held)}."
