"""Prolonged Actions, of which Searches are one kind."""

from bot.chronicles import checks, city, finds, inventory
from bot.chronicles.character import Character
from bot.chronicles.clock import pass_time
from bot.chronicles.combat.fight import FIGHT
from bot.chronicles.naming import RuleError, named
from bot.chronicles.pools import Check, Purpose, best_first
from bot.chronicles.state import TEAM, Chronicle, Option, Prompt
from bot.chronicles.world import Goal, Ruling, Task
from bot.content.names import counted
from bot.dice.action_dice import quality, tally
from bot.engine.records import record

USUAL_TARGET = 3
MOST_TASKS = 10
MOST_SEARCHES = 20
_MINUTES_TO_SEARCH = 10
_STEADY = "Rolls until it is done, and asks about forcing only to avoid Trouble"


def begin(game: Chronicle, action: str, goals: list[Goal], difficulty: int = 0, minutes: int = 0) -> None:
    game.require_party()
    _add(game, Task(game.number(), action, goals, difficulty, minutes))
    hard = f" at DL{difficulty}" if difficulty else ""
    pace = f", and {counted(minutes, 'minute')} a round of rolls" if minutes else ""
    for goal in goals:
        game.tell("world", f"takes {tally(goal.target)} on {action.title()}{hard}{pace}.", goal.name)


def search(game: Chronicle, category: str | None, searches: int | None, target: int = USUAL_TARGET) -> None:
    """Open an area to Searches. With neither a category nor a number, a location has its own, once."""
    city.set_out(game)
    inventory.require_pile_room(game)
    if searches and searches > MOST_SEARCHES:
        raise RuleError(f"An area allows up to {MOST_SEARCHES} Searches. Open another when those are made.")
    place, stock = city.here(game), {category or finds.ANY: searches or 1}
    if place and place.searches and not (category or searches):
        if place.id in game.searched:
            game.tell("note", "has had its own Searches, so this one is extra.", place.name, secret=True)
        else:
            stock = place.searches
            game.searched.append(place.id)
    goals = [Goal(f"Search ({kind.title()})", target, kind) for kind, many in stock.items() for _ in range(many)]
    scavengers = [who for who in game.able if who.has("scavenger")]
    more = "".join(f", and one more for {who.name}, a Scavenger" for who in scavengers)
    game.tell("world", f"This area allows {counted(len(goals), 'Search', 'Searches')}{more}.")
    goals += [goals[-1]._replace(only=who.id) for who in scavengers]
    _add(game, Task(game.number(), "scavenge", goals, minutes=_MINUTES_TO_SEARCH))


def _add(game: Chronicle, task: Task) -> None:
    if len(game.tasks) >= MOST_TASKS:
        raise RuleError(f"{MOST_TASKS} Prolonged Actions and Searches are under way. Finish or leave one first.")
    game.tasks.append(task)


def offer(game: Chronicle) -> None:
    for task in game.tasks:
        game.ask_once(LendAHand(task.id))


def progress(task: Task) -> str:
    goal, later = task.goals[0], len(task.goals) - 1
    return f"{goal.name}: {task.done} of {tally(goal.target)}{f', with {later} more to follow' if later else ''}"


def effort(game: Chronicle, task: Task, who: Character, *, keeps_at_it: bool = False) -> Check | None:
    """Return the roll that a Survivor could add, if they may."""
    goal = task.goals[0]
    if goal.only not in ("", who.id):
        return None
    purpose = Effort(task.id, bool(game.fighter(who)), keeps_at_it)
    return Check(who.id, task.action, purpose, "" if goal.finds else f"for {goal.name}", task.difficulty)


def set_progress(game: Chronicle, name: str | None, done: int, target: int | None) -> None:
    """Overrule how far a Prolonged Action has come, or else the oldest. One more roll completes it."""
    if not game.tasks:
        raise RuleError("No Prolonged Action or Search is under way. /gm task sets one.")
    goal = named(name, [task.goals[0] for task in game.tasks], "Prolonged Action") if name else game.tasks[0].goals[0]
    task = next(task for task in game.tasks if task.goals[0] is goal)
    task.goals[0] = goal._replace(target=target or goal.target)
    task.done = min(done, task.goals[0].target)
    game.tell("gm", f"By the GM's word, {progress(task)}.")


def _work(game: Chronicle, task: Task, who: Character, *, keeps_at_it: bool) -> None:
    if check := effort(game, task, who, keeps_at_it=keeps_at_it):
        checks.roll(game, check)


def _task(game: Chronicle, number: int) -> Task | None:
    return next((task for task in game.tasks if task.id == number), None)


@record
class Effort(Purpose):
    """One roll towards a Prolonged Action. One who `keeps_at_it` rolls again until it is done or there is Trouble."""

    task: int
    in_fight: bool
    keeps_at_it: bool = False

    @property
    def is_unhurried(self) -> bool:
        return self.keeps_at_it

    def needs(self, game: Chronicle, who: Character) -> int:
        return 0 if self.keeps_at_it else 1

    @property
    def matter(self) -> str:
        return FIGHT if self.in_fight else f"task {self.task}"

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        task = _task(game, self.task)
        if task is None or task.goals[0].only not in ("", who.id):
            game.tell("detail", "That work was over before this roll could add to it.")
            return
        if not self.in_fight and (who.id in task.rolled or not task.rolled):
            task.rolled = []
            pass_time(game, task.minutes)
        task.rolled.append(who.id)
        task.done += result.successes
        if task.done < task.goals[0].target:
            if self.in_fight:  # otherwise its prompt shows this
                game.tell("detail", f"{progress(task)}.")
            elif self.keeps_at_it and who.able and not (result.trouble or game.fight):
                _work(game, task, who, keeps_at_it=True)
            return
        goal = task.goals.pop(0)
        if goal.finds:
            finds.find(game, who, goal.finds)
        else:
            game.tell("success", f"is done: {quality(task.done - goal.target + 1)}.", goal.name)
        task.done = 0
        if not task.goals:
            game.tasks.remove(task)


@record
class LendAHand(Prompt):
    """During a fight, a Prolonged Action is among the moves of a turn instead."""

    task: int

    owner = TEAM

    @property
    def matter(self) -> str:
        return f"task {self.task}"

    def text(self, game: Chronicle) -> str:
        return progress(task) if (task := _task(game, self.task)) else ""

    def options(self, game: Chronicle) -> list[Option]:
        if game.fight or (task := _task(game, self.task)) is None:
            return []
        rolls = (effort(game, task, who) for who in game.able if not game.is_open(self.matter, who.id))
        offers = [checks.offer(game, check, check.survivor) for check in best_first(game, filter(None, rolls))]
        steady = [
            Option(f"{each.value}/on", f"{game[each.survivor].name}: keep at it", _STEADY, each.survivor)
            for each in offers
        ]
        return [*steady, *offers, Option(TEAM, "Leave it")] if offers else []

    def answer(self, game: Chronicle, value: str) -> None:
        task = _task(game, self.task)
        assert task is not None
        if value == TEAM:
            game.tasks.remove(task)
            game.tell("move", "is left undone.", task.goals[0].name)
        else:
            name, _, on = value.partition("/")
            _work(game, task, game[name], keeps_at_it=bool(on))
