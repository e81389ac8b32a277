"""Small phrases that messages and pictures share."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.content.components import Components
from bot.content.names import counted
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.state import Figure
from bot.render.markdown import plain
from bot.rules.classic.competitive import is_competitive
from bot.rules.clock import Clock, hour_name, is_dark_at
from bot.rules.conditions import goals
from bot.rules.editions import EDITIONS
from bot.rules.progress import Progress
from bot.rules.wounds import full_health

LEVEL_DOTS = {"blue": "🔵", "yellow": "🟡", "orange": "🟠", "red": "🔴"}


class RiskWords(NamedTuple):
    """What one kind of risk dice is called, and what a 1 on them does to a weapon."""

    name: str
    sign: str
    verb: str


ALL_OUT, FULL_STEAM = RiskWords("All-Out", "💥", "Break"), RiskWords("Full Steam", "💨", "Deplete")


def several(count: int, noun: str) -> str:
    """Return "", "manhole" or "2 manholes"."""
    return counted(count, noun) if count > 1 else noun * count


def dice_row(dice: Iterable[int], accuracy: int) -> str:
    return " ".join(f"**{die}**" if die >= accuracy else f"~~{die}~~" for die in dice)


def mishap_of(components: Components) -> RiskWords:
    """Return the words for the risk dice of a box, which has one kind or none."""
    return FULL_STEAM if any(card.steam for card in components.cards) else ALL_OUT


def risk_row(dice: Iterable[int], accuracy: int, mishap: str = ALL_OUT.sign) -> str:
    return " ".join(mishap if die == 1 else dice_row([die], accuracy) for die in dice)


def keep_row(dice: Iterable[int], mishap: str = ALL_OUT.sign) -> str:
    return " ".join(mishap if die == 1 else str(die) for die in dice)


def hour_label(hour: int) -> str:
    return f"{'🌙' if is_dark_at(hour) else '☀️'} {hour_name(hour)}"


def percent(chance: float) -> str:
    """Round a chance without making it look certain or impossible."""
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)}%"


def plays_by(game: Game, rule: Rule) -> bool:
    """Whether a rule is one that the game's edition always has."""
    return rule in EDITIONS[game.mission.edition].rules


def zone_name(game: Game, zone: str) -> str:
    return plain(game.board.zones[zone].label)


def goal_list(game: Game) -> str:
    return "\n".join(f"{'✅' if goal.met else '🎯'} {plain(goal_text(goal))}" for goal in goals(game))


def goal_text(goal: Progress) -> str:
    return f"{goal.text}: {goal.done}/{goal.needed}" if goal.needed > 1 and goal.done and not goal.met else goal.text


def hearts(game: Game, figure: Figure, health: int | None = None) -> str:
    left = figure.health if health is None else health
    return "❤️" * left + "🖤" * (full_health(game, figure) - left)


def hour_of(game: Game) -> str:
    hour = game.get(Clock).hour
    return "" if hour is None else f"{hour_name(hour)}{', night' * is_dark_at(hour)}"


def moment(game: Game) -> str:
    state = game.state
    if state.ending:
        return f"{'Decided' if is_competitive(game) else 'Won' if state.ending.won else 'Lost'} in round {state.round}"
    round_ = " · ".join(filter(None, (f"Round {state.round}", hour_of(game))))
    if state.phase == "players":
        return round_
    return f"{round_} · Zombie Phase" if state.round else "Set-up"
