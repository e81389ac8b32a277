"""How an attack is resolved: the roll, its re-rolls, the hits and Friendly Fire."""

from dataclasses import field

from bot.engine.budget import use_up
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Procedure, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Horde
from bot.engine.step import Step
from bot.rules.attacks import Attack, Profile, profile
from bot.rules.hits import assign_hits, kill, quarry
from bot.rules.noise import AddNoise
from bot.rules.prospect import Prospect
from bot.rules.wounds import Cause, can_bear, share_blows

RISK_REROLL = "+1 Steam re-roll"
# What is tougher than this dies only to fire.
_MOST_DAMAGE = 9

BYSTANDERS: Value[Attack, list[Figure]] = Value("who a miss can hit")
PADDING: Value[Figure, int] = Value("the Wounds from other Survivors that what they wear would stop")
LOW_PROFILE: Value[Figure, bool] = Value("whether friends' misses pass a Survivor by")


@record
class Attacked(Event):
    """An attack was declared, and its dice are about to be rolled."""

    attack: Attack


@record
class Rolled(Event):
    """An attack's dice. `reroll` names what allowed them to be rolled again. `extra` ones add to those before.

    The `risky` ones are All-Out dice or the like, which only a re-roll of their own changes.
    """

    dice: tuple[int, ...]
    accuracy: int
    reroll: str | None = None
    extra: bool = False
    risky: tuple[int, ...] = ()

    @property
    def sixes(self) -> int:
        return (self.dice + self.risky).count(6)

    @property
    def hits(self) -> int:
        return self.at_least(self.accuracy)

    def at_least(self, face: int) -> int:
        return sum(die >= face for die in self.dice + self.risky)


@record
class Landed(Event):
    """An attack's hits have been dealt, and left these zombies `dead`. So many of its dice showed `ones`."""

    attack: Attack
    dead: Horde = field(default_factory=dict)
    ones: int = 0


@record
class Shrugged(Event):
    """Hits landed, but lacked the Damage to kill anything that they could reach."""

    zone: str
    damage: int


@Procedure
def backfire(game: Game, attack: Attack, mishaps: int) -> None:
    """What the 1s on an attack's risk dice do, which is for the rule that lends those dice to say."""


@record
class Backfire(Step):
    """Comes once an attack is resolved, if its risk dice showed any 1s."""

    attack: Attack
    mishaps: int
    before_victory = True

    @property
    def subject(self) -> str:
        return self.attack.survivor

    def run(self, game: Game) -> None:
        backfire(game, self.attack, self.mishaps)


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
        dice, risky = chance.roll(figures.dice), chance.roll(figures.risk)
        roll = Rolled(dice, figures.accuracy, risky=risky)
        game.emit(roll)
        for _ in range(figures.risk_rerolls):
            if not self._wants_risk_reroll(game, target, roll):
                break
            use_up(game, RISK_REROLL)
            risky = chance.roll(figures.risk)
            roll = Rolled(dice, figures.accuracy, RISK_REROLL, risky=risky)
            game.emit(roll)
        for source in figures.rerolls:
            if not self._wants_reroll(game, target, roll, source):
                break
            roll = Rolled(chance.roll(figures.dice), figures.accuracy, source, risky=risky)
            game.emit(roll)
        dice = roll.dice + risky
        while (more := roll.at_least(figures.six) * figures.six_dice) and self._wants_more(game, target, more):
            roll = Rolled(chance.roll(more), figures.accuracy, extra=True)
            game.emit(roll)
            dice += roll.dice
        whole = Rolled(dice, figures.accuracy)
        damage = figures.damage + whole.sixes * figures.six_damage
        game.then(
            LandAttack(attack, figures._replace(dice=len(dice), risk=0, damage=damage), whole.hits, dice.count(1))
        )
        if 1 in risky:
            game.then(Backfire(attack, risky.count(1)))

    def _wants_reroll(self, game: Game, target: Prospect, roll: Rolled, source: str) -> bool:
        own, risky = Rolled(roll.dice, roll.accuracy), Rolled(roll.risky, roll.accuracy)
        advice = target.reroll(own.hits, own.sixes, risky.hits, risky.sixes)
        if advice.obvious:
            return advice.again
        choices = [Choice("keep", f"Keep {roll.hits} hit{'s' * (roll.hits > 1)}"), Choice("reroll", "Roll again")]
        if advice.again:
            choices.reverse()
        rolled = f"{own.hits} of {len(own.dice)} {'standard ' * bool(roll.risky)}dice"
        prompt = f"{game.name(self.subject)} hit with {rolled}. Use {source} to roll again?"
        return game.ask(Question("reroll", self.subject, prompt, tuple(choices))) == "reroll"

    def _wants_risk_reroll(self, game: Game, target: Prospect, roll: Rolled) -> bool:
        """It is kept for a mishap by default, and not offered where nothing could come out better."""
        risky = Rolled(roll.risky, roll.accuracy)
        choices = [Choice("keep", "Keep them"), Choice("reroll", "Roll them again")]
        if 1 in roll.risky:
            choices.reverse()
        elif target.kills(roll.hits, 0) == target.kills(roll.hits - risky.hits + len(roll.risky), 0):
            return False
        shown = ", ".join("Depleted" if die == 1 else str(die) for die in roll.risky)
        prompt = f"{game.name(self.subject)}'s Steam dice show {shown}. Use {RISK_REROLL}?"
        return game.ask(Question("reroll", self.subject, prompt, tuple(choices))) == "reroll"

    def _wants_more(self, game: Game, target: Prospect, dice: int) -> bool:
        """More dice can only help, unless they could strike a friend."""
        if not (target.friends or target.screen):
            return True
        risk = "a miss would hit a friend" if target.friends else "a hit would strike a Survivor"
        prompt = f"{game.name(self.subject)} may roll {dice} more for the 6s, and {risk}. Roll?"
        return (
            game.ask(Question("sixes", self.subject, prompt, (Choice("stop", "Stop"), Choice("roll", "Roll"))))
            == "roll"
        )


@Procedure
def hit_survivors(game: Game, attack: Attack, figures: Profile, hits: int) -> int:
    """Deal the hits that go to Survivors before any zombie, and return how many those are."""
    spent = min(hits, screen(game, attack, figures))
    if spent:
        cause: Cause = "a car" if attack.style == "car" else "friendly fire"
        game.then(*share_blows(game, bystanders(game, attack, figures), spent, figures.damage, cause))
    return spent


@record
class LandAttack(Step):
    """Turns hits into kills, then misses into Friendly Fire, then makes the weapon's Noise."""

    attack: Attack
    figures: Profile
    hits: int
    ones: int = 0

    def run(self, game: Game) -> None:
        attack, misses = self.attack, self.figures.dice - self.hits
        hits = self.hits and self.hits - hit_survivors(game, attack, self.figures, self.hits)
        dead = assign_hits(game, attack, self.figures, hits) if hits else {}
        if misses and not self.figures.friends_first and bystanders(game, attack, self.figures):
            game.then(FriendlyFire(attack, self.figures, misses))
        if attack.line(game).noisy:
            game.then(AddNoise(game.state.figures[attack.survivor].zone, boom=attack.card(game).boom))
        kill(game, attack.survivor, attack.zone, dead, run_over=attack.style == "car")
        game.emit(Landed(attack, dead, self.ones))
        if hits and not dead and attack.zone in game.state.zombies:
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


def screen(game: Game, attack: Attack, figures: Profile) -> int:
    """Return the hits that it takes to get past the Survivors in the Zone, where they are hit first."""
    struck = bystanders(game, attack, figures) if figures.friends_first else ()
    return sum(hits_to_fell(game, figure, figures.damage) for figure in struck)


def hits_to_fell(game: Game, figure: Figure, damage: int) -> int:
    return (can_bear(game, figure) + game.value(PADDING, figure, 0)) // damage + 1


def in_the_way(game: Game, attack: Attack) -> list[Figure]:
    """Return who a miss would hit, were the attack not aimed freely."""
    there = (figure for figure in game.survivors_in(attack.zone) if figure.id != attack.survivor)
    others = [figure for figure in there if not game.value_for(figure, LOW_PROFILE, False)]
    return attack.value(game, BYSTANDERS, others) if others else []


def prospect(game: Game, attack: Attack, figures: Profile) -> Prospect:
    # Damage beyond the toughest zombie changes nothing.
    toughest = max(zombie.toughness for zombie in game.components.zombies) if figures.six_damage else 0
    damages = range(figures.damage, max(figures.damage, min(toughest, _MOST_DAMAGE)) + 1)
    quarries = tuple(quarry(game, attack.zone, figures._replace(damage=damage)) for damage in damages)
    friends = not figures.friends_first and bool(bystanders(game, attack, figures))
    return Prospect(figures, quarries, friends, screen(game, attack, figures))


def launch(game: Game, attack: Attack) -> None:
    game.emit(Attacked(attack))
    game.then(RollAttack(attack))
