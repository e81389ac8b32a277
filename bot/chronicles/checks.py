"""Action rolls: calling for one, rolling, forcing and settling."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.chronicles import adrenaline
from bot.chronicles.character import Character
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, Narrated, best_first, dice_told, pool, working
from bot.chronicles.state import TEAM, Chronicle, Line, Option, OwnPrompt, Prompt
from bot.chronicles.world import Ruling
from bot.content.chronicles.book import book
from bot.dice.action_dice import Fall, quality, tally
from bot.engine.records import record


def roll(game: Chronicle, check: Check) -> None:
    """Roll now. It stays open for as long as its player has a choice."""
    fall = throw(game, check)
    if check.hidden or check.survivor in game.rulings:
        settle(game, check, fall, 0)
    else:
        game.ask(OpenRoll(check.survivor, check, fall))


def roll_through(game: Chronicle, check: Check) -> None:
    """Roll one of several. If it leaves no choice it is settled at once, so that each result follows its dice."""
    prompt = OpenRoll(check.survivor, check, throw(game, check))
    if check.survivor in game.rulings:
        settle(game, check, prompt.fall, 0)
    elif prompt.is_routine(game):
        prompt.answer(game, prompt.default(game))
    else:
        game.ask(prompt)


def throw(game: Chronicle, check: Check, verb: str = "rolls") -> Fall:
    who, fall = game[check.survivor], pool(game, check).throw(game.chance.roll)
    game.lines.append(Line("roll", f"{verb} {check.title}", who.name, fall, secret=check.hidden))
    details = [working(game, check)]
    if isinstance(check.purpose, Narrated):
        skills = (book().skills[each] for each in who.in_effect)
        details += [f"For the GM to judge, {each.name}: {each.text}" for each in skills if check.action in each.judged]
    game.tell("detail", ". ".join(details), secret=check.hidden)
    return fall


def may_force(game: Chronicle, who: Character, fall: Fall) -> int:
    return min(fall.forcible, who.spare_stress) if game.phase == "mission" and who.able else 0


def may_reroll(who: Character, fall: Fall) -> bool:
    return who.able and who.has("lucky") and fall.molotovs < len(fall.faces)


def forced_by_order(game: Chronicle, who: Character, fall: Fall, needs: int, *, gradual: bool = False) -> int:
    """Count the dice that a standing order forces: by default, those that pass the roll and avoid Trouble."""
    most = max(0, min(may_force(game, who, fall), who.spare_stress - who.orders.reserve))
    if who.orders.force in ("all", "never"):
        return most if who.orders.force == "all" else 0
    to_pass = min(most, needs - fall.molotovs) if gradual else needs - fall.molotovs
    to_avoid_trouble = fall.heads - fall.molotovs
    return max(dice for dice in (0, to_pass, to_avoid_trouble) if dice <= most)


def settle(game: Chronicle, check: Check, fall: Fall, forced: int) -> Ruling:
    who, on_a_mission = game[check.survivor], game.phase == "mission"
    ruling = game.rulings.pop(who.id, None)
    result = ruling or Ruling(fall.molotovs + forced, on_a_mission and fall.is_trouble(forced))
    earned = result.successes if on_a_mission and not (check.trivial or check.hidden) else 0
    who.stress += forced
    told = [
        f"forces {forced} (Stress {who.stress}/{who.max_stress}) and " if forced else "",
        f"has {tally(result.successes)}",
        f" on {check.action.title()}" if game.owed(OpenRoll, who.id) else "",  # or it is unclear which is meant
        ", by the word of the GM" if ruling else "",
        f": {quality(result.successes)}" if isinstance(check.purpose, Narrated) and result.successes != 1 else "",
        ", with Trouble" if result.trouble else "",
        f". Adrenaline {who.adrenaline + earned}." if earned else ".",
    ]
    passed = result.successes >= max(1, 0 if check.purpose.gradual else check.purpose.needs(game, who))
    game.tell("success" if passed else "failure", "".join(told), who, secret=check.hidden)
    if check.hidden:
        return result
    adrenaline.gain(game, who, earned)
    check.purpose.settle(game, who, result)
    if result.trouble:
        # First, since the Trouble may knock the weapon out of their hand.
        if "unreliable-gear" in who.shortages and check.tools and (item := who.item(check.tools[0])):
            item.ruined = True
            game.tell("trouble", f"has Unreliable Gear: {item.name} is useless until the Shelter Phase.", who)
        check.purpose.troubled(game, who)
    return result


def rule(game: Chronicle, who: Character, ruling: Ruling) -> None:
    """Decide a Survivor's open roll or, if they have none, their next."""
    game.rulings[who.id] = ruling
    if open_rolls := game.owed(OpenRoll, who.id):
        game.withdraw(open_rolls[0])
        settle(game, open_rolls[0].check, open_rolls[0].fall, 0)
    else:
        outcome = f"{tally(ruling.successes)}{' and Trouble' * ruling.trouble}"
        game.tell("gm", f"{who.name}'s next roll will have {outcome}.", secret=True)


def require_able(who: Character) -> None:
    if not who.able:
        state = "unconscious" if who.standing == "playing" else who.standing
        raise RuleError(f"{who.name} is {state}, and cannot do that. The GM can change it with /amend sheet.")


def call_a_volunteer(game: Chronicle, question: str, checks: Iterable[Check]) -> None:
    game.ask(Volunteer(question, tuple(best_first(game, checks))))


@record
class CalledRoll(OwnPrompt):
    """The GM has asked for a roll."""

    check: Check

    def text(self, game: Chronicle) -> str:
        hard = f", at DL{self.check.difficulty}" * bool(self.check.difficulty)
        return f"roll {self.check.title}{hard}{', blind' * self.check.hidden}"

    def options(self, game: Chronicle) -> list[Option]:
        dice = dice_told(game, self.check)
        return [Option("roll", f"Roll {self.check.action.title()} ({dice})")] * game[self.survivor].able

    def is_routine(self, game: Chronicle) -> bool:
        return False

    def answer(self, game: Chronicle, value: str) -> None:
        attempt(game, self.check)


def attempt(game: Chronicle, check: Check) -> None:
    """Make a player's roll. If it is blind, everyone learns that much."""
    if check.hidden:
        game.tell("roll", f"rolls {check.title} blind. Only the GM sees how it fell.", game[check.survivor])
    roll(game, check)


@record
class OpenRoll(OwnPrompt):
    """Dice that may yet be forced, or rolled again by the Lucky."""

    check: Check
    fall: Fall
    lucky_used: bool = False

    @property
    def matter(self) -> str:
        return self.check.purpose.matter

    def text(self, game: Chronicle) -> str:
        who = game[self.survivor]
        needs = self.check.purpose.needs(game, who)
        wanted = f" of the {needs} needed" if needs > 1 else ""
        so_far = f"{tally(self.fall.molotovs)}{wanted}{self._trouble(game, 0)}"
        return f"{self.check.title} has {so_far}. Stress is {who.stress}/{who.max_stress}"

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        options = [Option("0", f"Keep {self.fall.molotovs}{self._trouble(game, 0)}")]
        for dice in range(1, may_force(game, who, self.fall) + 1):
            outcome = f"{self.fall.molotovs + dice}{self._trouble(game, dice)}"
            options.append(Option(str(dice), f"Force to {outcome} (+{dice} Stress)"))
        return options + [Option("lucky", "Roll again (Lucky)")] * self._is_lucky(game)

    def default(self, game: Chronicle) -> str:
        who, purpose = game[self.survivor], self.check.purpose
        forced = forced_by_order(game, who, self.fall, purpose.needs(game, who), gradual=purpose.gradual)
        return "lucky" if self._is_lucky(game) and self.fall.molotovs + forced == 0 else str(forced)

    def is_routine(self, game: Chronicle) -> bool:
        is_unasked = self.check.purpose.is_unhurried and not self.fall.is_trouble()
        return game[self.survivor].orders.force != "ask" or len(self.options(game)) == 1 or is_unasked

    def answer(self, game: Chronicle, value: str) -> None:
        if value == "lucky":
            game.ask(replace(self, fall=throw(game, self.check, "is Lucky, and re-rolls"), lucky_used=True))
        else:
            settle(game, self.check, self.fall, int(value))

    def _is_lucky(self, game: Chronicle) -> bool:
        return not self.lucky_used and may_reroll(game[self.survivor], self.fall)

    def _trouble(self, game: Chronicle, forced: int) -> str:
        return " and Trouble" * (game.phase == "mission" and self.fall.is_trouble(forced))


@record
class Volunteer(Prompt):
    """One Survivor makes one of these rolls for the team."""

    question: str
    checks: tuple[Check, ...]

    owner = TEAM

    @property
    def matter(self) -> str:
        return self.checks[0].purpose.matter if self.checks else ""

    def text(self, game: Chronicle) -> str:
        return self.question

    def options(self, game: Chronicle) -> list[Option]:
        """Each Survivor's best roll comes before anyone's second best."""
        ranked, so_far = [], Counter[str]()
        for at, check in enumerate(self.checks):
            so_far[check.survivor] += 1
            if game[check.survivor].able:
                ranked.append((so_far[check.survivor], at))
        return [offer(game, self.checks[at], str(at)) for _, at in sorted(ranked)]

    def answer(self, game: Chronicle, value: str) -> None:
        roll(game, self.checks[int(value)])


def offer(game: Chronicle, check: Check, value: str) -> Option:
    dice = dice_told(game, check)
    return Option(value, f"{game[check.survivor].name}: {check.action.title()} ({dice})", survivor=check.survivor)
