"""Melee and Ranged Actions: the roll, its re-rolls, the hits and Friendly Fire."""

from collections.abc import Iterator

from bot.content.components import Card
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, Action, Args, Option, Verb
from bot.rules.aiming import Range, RangedVerb
from bot.rules.attacks import Attack, Profile, profile, weapon_name, why_not_wielded, wielded
from bot.rules.hits import assign_hits, kill, most_kills
from bot.rules.noise import AddNoise
from bot.rules.wounds import share_blows

BYSTANDERS: Value[Attack, list[Figure]] = Value("who a miss can hit")

rule = Rule()


@record
class Attacked(Event):
    """An attack was declared, and its dice are about to be rolled."""

    attack: Attack


@record
class Rolled(Event):
    """An attack's dice. `reroll` names what allowed them to be rolled again."""

    dice: tuple[int, ...]
    accuracy: int
    reroll: str | None = None

    @property
    def hits(self) -> int:
        return sum(die >= self.accuracy for die in self.dice)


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
        figures = profile(game, self.attack)
        roll = Rolled(game.state.chance.roll(figures.dice), figures.accuracy)
        game.emit(roll)
        for source in figures.rerolls:
            if not self._wants_reroll(game, figures, roll, source):
                break
            roll = Rolled(game.state.chance.roll(figures.dice), figures.accuracy, source)
            game.emit(roll)
        game.then(LandAttack(self.attack, figures, roll.hits))

    def _wants_reroll(self, game: Game, figures: Profile, roll: Rolled, source: str) -> bool:
        """Ask only if a new roll could turn out either better or worse."""
        endangered = bystanders(game, self.attack, figures)
        worth_having = figures.dice if endangered else min(figures.dice, most_kills(game, self.attack.zone, figures))
        if roll.hits >= worth_having:
            return False
        if not roll.hits:
            return True
        choices = [Choice("keep", f"Keep {roll.hits} hit{'s' * (roll.hits > 1)}"), Choice("reroll", "Roll again")]
        if roll.hits * 6 < figures.dice * (7 - figures.accuracy):
            choices.reverse()
        prompt = f"{game.name(self.subject)} hit with {roll.hits} of {figures.dice} dice. Use {source} to roll again?"
        return game.ask(Question("reroll", self.subject, prompt, tuple(choices))) == "reroll"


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
        kill(game, attack.survivor, attack.zone, dead)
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
    if figures.free_aim:
        return []
    others = [figure for figure in game.survivors_in(attack.zone) if figure.id != attack.survivor]
    return game.hooks(game.state.figures[attack.survivor]).value(game, BYSTANDERS, attack, others)


def attack_of(game: Game, action: Action) -> Attack | None:
    """Return the attack that an action would roll, if it is one."""
    match action:
        case (survivor, Melee.name, (weapon,)):
            return Attack(survivor, "melee", weapon, game.state.figures[survivor].zone)
        case (survivor, Shoot.name, (zone, weapon)):
            return Attack(survivor, "ranged", weapon, zone)
    return None


def _launch(game: Game, attack: Attack) -> None:
    game.emit(Attacked(attack))
    game.then(RollAttack(attack))


@rule.offers
class Melee(Verb):
    """Strike at the zombies in one's own Zone."""

    name = "melee"
    slots = ("weapon",)
    kinds = ("melee", "combat")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone in game.state.zombies:
            for weapon, card in wielded(game, figure):
                if card.melee:
                    yield (weapon,), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if figure.zone not in game.state.zombies:
            return f"There are no zombies in {figure.zone}, and Melee only reaches {game.name(figure.id)}'s own Zone."
        return why_not_wielded(game, figure, args[0] if args else "", "a Melee weapon")

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Strike with the {weapon_name(game, args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        _launch(game, Attack(figure.id, "melee", args[0], figure.zone))


@rule.offers
class Shoot(RangedVerb):
    """Fire a weapon."""

    name = "shoot"
    takes = "a Ranged weapon"

    def printed_range(self, card: Card) -> Range | None:
        return card.ranged.range if card.ranged else None

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Shoot {args[0]} with the {weapon_name(game, args[1])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        _launch(game, Attack(figure.id, "ranged", args[1], args[0]))
