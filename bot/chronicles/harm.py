"""Losing and regaining Hit Points, Conditions, Major Injuries and death."""

from dataclasses import replace

from bot.chronicles.character import GRADES, HINDERING, IMPAIRING, MOST_CONDITIONS, Character, Condition, Injury, Item
from bot.chronicles.clock import WEEK, time_at
from bot.chronicles.combat.fight import FIGHT
from bot.chronicles.naming import RuleError, new_name, one_line
from bot.chronicles.state import GM, Chronicle, Option, OwnPrompt, Prompt
from bot.content.chronicles.pieces import ATTRIBUTES, Attribute
from bot.content.names import slug
from bot.dice.action_dice import HEAD, MOLOTOV
from bot.engine.records import record

DEATH = "death"
LONGEST_SOURCE = 100
_LONGEST_INJURY = 5


def hurt(game: Chronicle, who: Character, amount: int, cause: str, *, physical: bool = True, leaves: str = "") -> None:
    """Protection stops only `physical` harm. An accident `leaves` a Condition of this name."""
    if amount > 0 and who.able:
        game.ask(Soak(who.id, amount, cause, physical, leaves, FIGHT * bool(game.fighter(who))))


def heal(game: Chronicle, who: Character, amount: int, *, rationed: bool = True) -> int:
    """Return the Hit Points regained."""
    if is_dying(game, who):
        return 0
    if rationed and "medication-shortage" in who.shortages:
        amount = min(1, amount)
    regained = min(amount, who.max_hp - who.hp)
    who.hp += regained
    return regained


def strain(who: Character, stress: int) -> None:
    who.stress = min(who.max_stress, who.stress + stress)


def afflict(game: Chronicle, who: Character, condition: Condition) -> None:
    """Give a Condition by the GM's word."""
    if len(who.conditions) >= MOST_CONDITIONS:
        raise RuleError(f"{who.name} has {MOST_CONDITIONS} Conditions, which is the most. Lift one first.")
    source = one_line(condition.source, LONGEST_SOURCE, "source")
    suffer(game, who, condition._replace(name=new_name(condition.name), source=source))


def suffer(game: Chronicle, who: Character, condition: Condition) -> None:
    """The same Condition from the same source is tracked once, at the worse grade. A full list loses its oldest."""
    key = slug(condition.name), slug(condition.source)
    same = [each for each in who.conditions if (slug(each.name), slug(each.source)) == key]
    condition = condition._replace(grade=max(each.grade for each in (condition, *same)))
    who.conditions = [*(each for each in who.conditions if each not in same), condition][-MOST_CONDITIONS:]
    game.tell("hurt", f"has a Condition: {describe(condition)}.", who)


def relieve(game: Chronicle, who: Character, name: str, source: str = "") -> None:
    """Lift a shortage, or a Condition from one source or from all."""
    alike = [each for each in who.conditions if slug(each.name) == slug(name)]
    lifted = [each for each in alike if slug(source) in ("", slug(each.source))]
    if not lifted and slug(name) not in who.shortages:
        raise RuleError(f"{who.name} has no such Condition. /character sheet lists them.")
    who.conditions = [each for each in who.conditions if each not in lifted]
    who.shortages = [each for each in who.shortages if each != slug(name)]
    name = lifted[0].name if lifted else slug(name).replace("-", " ").title()
    game.tell("heal", f"is rid of a Condition: {name}{f' ({source})' if source else ''}.", who)


def describe(condition: Condition) -> str:
    ends = {"rest": "a rest", "shelter": "the Shelter Phase"}
    until = time_at(condition.until) if isinstance(condition.until, int) else ends[condition.until]
    scope = f" {', '.join(action.title() for action in condition.on)}" * bool(condition.on)
    source = f", from {condition.source}" * bool(condition.source)
    return f"{condition.name} ({GRADES[condition.grade]}{scope}{source}, until {until})"


def guards(who: Character) -> list[Item]:
    """Return the protection that is worn or held, the strongest first."""
    usable = (item for item in who.items if item.protection and (item.slot == "ready" or not item.gear.shield))
    return sorted(usable, key=lambda item: -item.protection)


def is_dying(game: Chronicle, who: Character) -> bool:
    return any(death.victim == who.id for death in game.owed(Death))


def doom(game: Chronicle, who: Character, cause: str) -> None:
    """Nobody dies until the GM has approved."""
    who.hp = 0
    if not is_dying(game, who):
        game.tell("death", f"is dying: {cause}.", who)
        game.ask(Death(who.id))


def _fall(game: Chronicle, who: Character) -> None:
    if game.fight and (fighter := game.fighter(who)):
        fighter.fell_in = game.fight.round
    face = game.d6()
    game.tell("hurt", f"falls unconscious, and rolls {face} for a Major Injury.", who)
    if face == HEAD:
        doom(game, who, "the wound is fatal")
    elif face == MOLOTOV:
        _scar(game, who)
    else:
        game.ask(SeriousInjury(who.id, face))


def _scar(game: Chronicle, who: Character) -> None:
    who.scars += 1
    game.tell("heal", "has had a close call, and will keep the scar.", who)


@record
class Soak(OwnPrompt):
    """Harm on its way, of which one piece of protection and the Skill Is That All You've Got? may take some."""

    amount: int
    cause: str
    physical: bool
    leaves: str
    during: str

    @property
    def matter(self) -> str:
        return self.during

    def text(self, game: Chronicle) -> str:
        return f"about to lose {self.amount} of {game[self.survivor].hp} HP to {self.cause}"

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        guarded = (
            Option(f"{item.id}/{some}", f"{item.name} takes {some}")
            for item in guards(who) * self.physical
            for some in range(min(self.amount, item.protection), 0, -1)
        )
        most = min(self.amount, who.spare_stress) * who.has("is-that-all-youve-got")
        gritted = (Option(f"stress/{some}", f"Shrug off {some} (+{some} Stress)") for some in range(most, 0, -1))
        return [*guarded, Option("take/0", f"Lose {self.amount} HP"), *gritted] * who.able

    def default(self, game: Chronicle) -> str:
        """Protection takes all that it can, and Stress only what it takes to stay standing."""
        values = [each.value for each in self.options(game)]
        to_stand = f"stress/{self.amount - game[self.survivor].hp + 1}"
        return to_stand if values[0] == "take/0" and to_stand in values else values[0]

    def is_routine(self, game: Chronicle) -> bool:
        return game[self.survivor].orders.soak == "auto" or len(self.options(game)) == 1

    def answer(self, game: Chronicle, value: str) -> None:
        who, (what, _, number) = game[self.survivor], value.partition("/")
        some = int(number)
        if what == "stress":
            strain(who, some)
            game.tell("skill", f"shrugs off {some} damage (Stress {who.stress}/{who.max_stress}).", who)
        elif what != "take" and (item := who.item(int(what))):
            item.wear += some
            game.tell("gear", f"lets {item.name} take {some} damage{', which breaks it' * (not item.protection)}.", who)
            if self.amount > some:
                game.ask(replace(self, amount=self.amount - some, physical=False))
            return
        if lost := min(who.hp, self.amount - some):
            who.hp -= lost
            game.tell("hurt", f"loses {lost} HP to {self.cause} ({who.hp}/{who.max_hp}).", who)
            if self.leaves:
                suffer(game, who, Condition(self.leaves, HINDERING if lost == 1 else IMPAIRING, self.cause))
            if not who.hp:
                _fall(game, who)


@record
class SeriousInjury(OwnPrompt):
    """The player says where it tells."""

    weeks: int

    keeps = True

    def text(self, game: Chronicle) -> str:
        return f"which Attribute does the serious injury lower, for {self.weeks} weeks?"

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        highest_first = sorted(ATTRIBUTES, key=who.score, reverse=True)
        return [Option(name, f"{name.title()} to {who.score(name) - 1}") for name in highest_first if who.score(name)]

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.survivor]
        attribute: Attribute = next(name for name in ATTRIBUTES if name == value)
        who.injuries.append(injury := Injury(attribute, game.minute + self.weeks * WEEK))
        who.scars += 1
        game.tell("hurt", f"is seriously injured: {value.title()} is 1 lower until {time_at(injury.until)}.", who)


@record
class Death(Prompt):
    """One who is spared in a fight is out of it."""

    victim: str

    owner = GM
    matter = DEATH

    def text(self, game: Chronicle) -> str:
        return f"does {game[self.victim].name} die?"

    def options(self, game: Chronicle) -> list[Option]:
        options = [
            Option("injure", "Spare, badly injured", f"A serious injury for {_LONGEST_INJURY} weeks"),
            Option("spare", "Spare, with a scar"),
            Option("die", "Approve the death"),
        ]
        return options * (not game[self.victim].hp)

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.victim]
        if fighter := game.fighter(who):
            fighter.distance = "fled"
        if value == "die":
            who.standing = "dead"
            game.pile.extend(who.items)
            game.tell("death", f"is dead.{' Their gear is in the pile.' * bool(who.items)}", who)
            who.items = []
            return
        game.tell("gm", f"The GM spares {who.name}, who lies unconscious out of harm's way.")
        if value == "spare":
            _scar(game, who)
        else:
            game.ask(SeriousInjury(who.id, _LONGEST_INJURY))
