"""Melee and Ranged Actions: the roll, the hits and Friendly Fire."""

from abc import abstractmethod
from collections.abc import Iterator

from bot.content.components import Card
from bot.engine.budget import FREE_ACTIONS
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.verbs import Action, Args, Option, Verb
from bot.rules.aiming import Range, RangedVerb
from bot.rules.attacks import DUAL_ACTION, Attack, Profile, cost_with, profile, weapon_name, why_not_wielded, wielded
from bot.rules.hits import assign_hits, kill, quarry
from bot.rules.noise import AddNoise
from bot.rules.prospect import Prospect
from bot.rules.wounds import share_blows

BYSTANDERS: Value[Attack, list[Figure]] = Value("who a miss can hit")
LOW_PROFILE: Value[Figure, bool] = Value("whether friends' misses pass a Survivor by")

rule = Rule()


@record
class Attacked(Event):
    """An attack was declared, and its dice are about to be rolled."""

    attack: Attack


@record
class Rolled(Event):
    """An attack's dice. `reroll` names what allowed them to be rolled again. `extra` ones add to those before."""

    dice: tuple[int, ...]
    accuracy: int
    reroll: str | None = None
    extra: bool = False

    @property
    def sixes(self) -> int:
        return self.dice.count(6)

    @property
    def hits(self) -> int:
        return sum(die >= self.accuracy for die in self.dice)


@record
class Landed(Event):
    """An attack's hits have been dealt."""

    attack: Attack


@record
class Shrugged(Event):
    """Hits landed, but lacked the Damage to kill anything that they could reach."""

    zone: str
    damage: int


@record
class RollAttack(Step):
    """Rolls an attack's dice, and again for each re-roll that is taken."""

    attack: Attack

    @property
    def subject(self) -> str:
        return self.attack.survivor

    def run(self, game: Game) -> None:
        attack, chance = self.attack, game.state.chance
        figures = profile(game, attack)
        target = prospect(game, attack, figures)
        roll = Rolled(chance.roll(figures.dice), figures.accuracy)
        game.emit(roll)
        for source in figures.rerolls:
            if not self._wants_reroll(game, target, roll, source):
                break
            roll = Rolled(chance.roll(figures.dice), figures.accuracy, source)
            game.emit(roll)
        dice = roll.dice
        while (more := roll.sixes * figures.six_dice) and self._wants_more(game, target, more):
            roll = Rolled(chance.roll(more), figures.accuracy, extra=True)
            game.emit(roll)
            dice += roll.dice
        whole = Rolled(dice, figures.accuracy)
        damage = figures.damage + whole.sixes * figures.six_damage
        game.then(LandAttack(attack, figures._replace(dice=len(dice), damage=damage), whole.hits))

    def _wants_reroll(self, game: Game, target: Prospect, roll: Rolled, source: str) -> bool:
        advice = target.reroll(roll.hits, roll.sixes)
        if advice.obvious:
            return advice.again
        choices = [Choice("keep", f"Keep {roll.hits} hit{'s' * (roll.hits > 1)}"), Choice("reroll", "Roll again")]
        if advice.again:
            choices.reverse()
        prompt = f"{game.name(self.subject)} hit with {roll.hits} of {len(roll.dice)} dice. Use {source} to roll again?"
        return game.ask(Question("reroll", self.subject, prompt, tuple(choices))) == "reroll"

    def _wants_more(self, game: Game, target: Prospect, dice: int) -> bool:
        """More dice can only help, unless their misses would hit a friend."""
        if not target.friends:
            return True
        prompt = f"{game.name(self.subject)} may roll {dice} more for the 6s, and a miss would hit a friend. Roll?"
        return (
            game.ask(Question("sixes", self.subject, prompt, (Choice("stop", "Stop"), Choice("roll", "Roll"))))
            == "roll"
        )


@record
class LandAttack(Step):
    """Turns hits into kills, then misses into Friendly Fire, then makes the weapon's Noise."""

    attack: Attack
    figures: Profile
    hits: int

    def run(self, game: Game) -> None:
        attack, misses = self.attack, self.figures.dice - self.hits
        dead = assign_hits(game, attack, self.figures, self.hits) if self.hits else {}
        if misses and bystanders(game, attack, self.figures):
            game.then(FriendlyFire(attack, self.figures, misses))
        if attack.line(game).noisy:
            game.then(AddNoise(game.state.figures[attack.survivor].zone))
        kill(game, attack.survivor, attack.zone, dead, run_over=attack.style == "car")
        game.emit(Landed(attack))
        if self.hits and not dead:
            game.emit(Shrugged(attack.zone, self.figures.damage))


@record
class FriendlyFire(Step):
    """Each miss hits a Survivor in the target Zone."""

    attack: Attack
    figures: Profile
    misses: int

    def run(self, game: Game) -> None:
        victims = bystanders(game, self.attack, self.figures)
        game.then(*share_blows(game, victims, self.misses, self.figures.damage, "friendly fire"))


def bystanders(game: Game, attack: Attack, figures: Profile) -> list[Figure]:
    return [] if figures.free_aim else in_the_way(game, attack)


def in_the_way(game: Game, attack: Attack) -> list[Figure]:
    """Return who a miss would hit, were the attack not aimed freely."""
    there = (figure for figure in game.survivors_in(attack.zone) if figure.id != attack.survivor)
    others = [figure for figure in there if not game.value_for(figure, LOW_PROFILE, False)]
    return attack.hooks(game).value(game, BYSTANDERS, attack, others) if others else []


def prospect(game: Game, attack: Attack, figures: Profile) -> Prospect:
    # Damage beyond the toughest zombie changes nothing.
    toughest = max(zombie.toughness for zombie in game.components.zombies) if figures.six_damage else 0
    damages = range(figures.damage, max(figures.damage, toughest) + 1)
    quarries = tuple(quarry(game, attack.zone, figures._replace(damage=damage)) for damage in damages)
    return Prospect(figures, quarries, bool(bystanders(game, attack, figures)))


class Attacking(Verb):
    """A verb that rolls one attack."""

    @abstractmethod
    def attack(self, figure: Figure, args: Args) -> Attack: ...

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        launch(game, self.attack(figure, args))

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return len(figure.inventory) > 1 and DUAL_ACTION in game.value_for(figure, FREE_ACTIONS, ())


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


def launch(game: Game, attack: Attack) -> None:
    game.emit(Attacked(attack))
    game.then(RollAttack(attack))


@rule.offers
class Melee(Attacking):
    """Strike at the zombies in one's own Zone."""

    name = "melee"
    slots = ("weapon",)
    kinds = ("melee", "combat")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone in game.state.zombies:
            for weapon, card in wielded(game, figure):
                if card.melee:
                    yield (weapon,), cost_with(weapon)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if figure.zone not in game.state.zombies:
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
