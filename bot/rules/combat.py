"""Melee and Ranged Actions."""

from abc import abstractmethod
from collections.abc import Iterator

from bot.content.components import Card
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.state import Figure
from bot.engine.verbs import Action, Args, Option, Verb
from bot.rules.aiming import Range, RangedVerb
from bot.rules.attacks import Attack, cost_with, has_narrow_free_action, weapon_name
from bot.rules.resolution import launch
from bot.rules.wielding import usable, ways, why_not_wielded

rule = Rule()


class Attacking(Verb):
    """A verb that rolls one attack."""

    @abstractmethod
    def attack(self, figure: Figure, args: Args) -> Attack: ...

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        launch(game, self.attack(figure, args))

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return has_narrow_free_action(game, figure)


class RunsOver(Verb):
    """A verb that attacks on its way."""

    @abstractmethod
    def attacks(self, game: Game, figure: Figure, args: Args) -> list[Attack]: ...


def attack_of(game: Game, action: Action) -> Attack | None:
    """Return the attack that an action would roll, if it is one."""
    figure = game.state.figures[action.survivor]
    verb = game.hooks(figure).verbs.get(action.verb)
    return (
        verb.attack(figure, action.args)
        if isinstance(verb, Attacking) and len(action.args) == len(verb.slots)
        else None
    )


def attacks_of(game: Game, action: Action) -> list[Attack]:
    """Return every attack that an action would roll."""
    figure = game.state.figures[action.survivor]
    verb = game.hooks(figure).verbs[action.verb]
    if isinstance(verb, RunsOver):
        return verb.attacks(game, figure, action.args)
    return [attack] if (attack := attack_of(game, action)) else []


@rule.offers
class Melee(Attacking):
    """Strike at the zombies in one's own Zone."""

    name = "melee"
    slots = ("weapon",)
    kinds = ("melee", "combat")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if self.has_target(game, figure):
            for weapon, card in usable(game, figure):
                for way in ways(game, figure, "melee", weapon, figure.zone) if card.melee else ():
                    yield (way,), cost_with(way, "melee")

    def has_target(self, game: Game, figure: Figure) -> bool:
        return figure.zone in game.state.zombies

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not self.has_target(game, figure):
            return f"There are no zombies in {figure.zone}, and Melee only reaches {game.name(figure.id)}'s own Zone."
        return why_not_wielded(game, figure, args[0] if args else "", "a Melee weapon")

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Strike with the {weapon_name(game, args[0])}"

    def attack(self, figure: Figure, args: Args) -> Attack:
        return Attack(figure.id, "melee", args[0], figure.zone)


@rule.offers
class Shoot(Attacking, RangedVerb):
    """Fire a weapon."""

    name = "shoot"
    takes = "a Ranged weapon"

    def printed_range(self, card: Card) -> Range | None:
        return card.ranged.range if card.ranged else None

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Shoot {args[0]} with the {weapon_name(game, args[1])}"

    def attack(self, figure: Figure, args: Args) -> Attack:
        return Attack(figure.id, "ranged", args[1], args[0])
