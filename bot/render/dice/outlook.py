"""The odds of a roll, in words and a chart."""

from collections.abc import Iterator

from bot.content.names import counted
from bot.dice import limits
from bot.dice.action_dice import MOST_DICE, ActionRoll
from bot.dice.action_odds import action_odds
from bot.dice.chances import Effort
from bot.dice.limits import DiceError
from bot.dice.odds import odds
from bot.dice.pools import ArmorRoll, AttackRoll, KeepRoll, TableRoll
from bot.dice.syntax import Line, Request, dice_in
from bot.render.dice import action, table
from bot.render.dice.chart import chart, fine_percent
from bot.render.dice.results import counts_successes, is_yes_or_no, small_print
from bot.render.dice.working import working
from bot.render.markdown import clipped, plain

_TITLE = 100
_QUALITIES = {"Failure": (0, 0), "Ordinary": (1, 1), "Superior": (2, 2), "Outstanding": (3, MOST_DICE)}


def outlook(roll: Request | TableRoll | ActionRoll) -> str:
    """Work the odds out, which can take most of a second, or raise `DiceError`."""
    match roll:
        case Request():
            return _request(roll)
        case ActionRoll():
            return "\n".join(_action(roll))
        case AttackRoll():
            lines = _attack(roll)
        case KeepRoll():
            lines = _keep(roll)
        case ArmorRoll():
            lines = _armor(roll)
    return "\n".join([*lines, *(f"-# {note}" for note in roll.notes)])


def _request(request: Request) -> str:
    lines, effort = {working(line.tree): line for line in request.lines}, Effort()
    if len(lines) > limits.ODDS_ROLLS:
        raise DiceError(f"The odds compare up to {limits.ODDS_ROLLS} rolls at a time. Ask for fewer.")
    sections = (row for written, line in lines.items() for row in _line(written, line, effort))
    return "\n".join(filter(None, [*sections, small_print(request)]))


def _line(written: str, line: Line, effort: Effort) -> Iterator[str]:
    chances = odds(line.tree, effort)
    label = f" · {plain(clipped(line.label, _TITLE // 2))}" * bool(line.label)
    yield f"### 📊 {clipped(written, _TITLE)}{label}"
    each = ", for each roll" * (line.times > 1)
    if is_yes_or_no(line.tree):
        yield f"**{fine_percent(chances.between(1))}** to succeed{each}"
        return
    steps = (step for dice in dice_in(line.tree) if dice.extras for step in dice.extras.steps)
    endless = any(step.op == "explode" for step in steps) and chances[max(chances)] < 1e-9
    yield f"Average **{_figure(chances.mean)}**{each}"
    yield chart(chances, "Hits" if counts_successes(line.tree) else "Total", endless=endless)


def _attack(roll: AttackRoll) -> Iterator[str]:
    pool, hits = roll.pool, roll.pool.hits
    yield f"### 📊 {table.attack_name(roll)}\n{table.attack_figures(roll)}"
    yield f"🎯 **{fine_percent(hits.between(1))}** to hit, **{_figure(hits.mean)}** hits on average"
    if roll.boost:
        risk = f"{table.MARKS[roll.boost]} **{fine_percent(pool.mishaps.between(1))}** that "
        fate = table.FATES[roll.boost]
        both = f"one or both are {fate}, **{fine_percent(pool.mishaps.between(2))}** both"
        yield risk + (both if pool.weapons > 1 else f"it is {fate}")
    yield chart(hits, "Hits")


def _keep(roll: KeepRoll) -> Iterator[str]:
    chances = [pool.mishaps[0] if pool.risk else 0 for pool in roll.pools]
    yield "### 📊 Keep roll"
    for (name, keep), chance in zip(roll.cards, chances, strict=True):
        yield f"**{fine_percent(chance)}** to keep · {table.card_name(name, keep)}"
    yield chart(roll.kept, "Kept")


def _armor(roll: ArmorRoll) -> Iterator[str]:
    pool = roll.pool
    yield f"### 📊 Armor {pool.accuracy}+ against {counted(pool.dice, 'attack')}"
    yield f"🛡️ **{fine_percent(pool.hits.between(pool.dice))}** to stop {'it' if pool.dice == 1 else 'them all'}"
    yield chart(pool.hits, "Stops")


def _action(roll: ActionRoll) -> Iterator[str]:
    chances = action_odds(roll.pool)
    free, forced = chances.unforced, chances.all_forced
    label = f" · {plain(clipped(roll.label, _TITLE // 2))}" * bool(roll.label)
    yield f"### 📊 Chronicles roll{label}\n{action.pool_figures(roll)}"
    yield f"{action.MOLOTOV_MARK} **{fine_percent(free.between(1))}** to succeed"
    yield _by_forcing(forced.between(1), "to succeed if you force when you must", chances.stress_to_succeed)
    yield f"{action.HEAD_MARK} **{fine_percent(chances.trouble)}** of Trouble"
    yield _by_forcing(chances.lasting_trouble, "of Trouble if you force to avoid it", chances.stress_to_avoid_trouble)
    yield f"```\n{'':11}{'Unforced':>9}{'Force all':>11}"
    for name, band in _QUALITIES.items():
        yield f"{name:11}{fine_percent(free.between(*band)):>9}{fine_percent(forced.between(*band)):>11}"
    yield f"{'Mean total':11}{free.mean:9.2f}{forced.mean:11.2f}"
    yield f"{'Mean Stress':11}{0:9.2f}{chances.stress_to_force_all:11.2f}\n```"
    yield "-# Stress is averaged over all rolls, and taken never to reach its maximum."
    yield from (f"-# {note}" for note in action.pool_limits(roll))


def _by_forcing(chance: float, when: str, stress: float) -> str:
    if not stress:
        return f"{action.FORCED_MARK} Forcing cannot change that"
    cost = _figure(stress) if stress >= 0.01 else "under 0.01"
    return f"{action.FORCED_MARK} **{fine_percent(chance)}** {when}, for {cost} Stress on average"


def _figure(mean: float) -> str:
    return f"{round(mean, 2) + 0:,.2f}".rstrip("0").rstrip(".")
