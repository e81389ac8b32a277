"""Small phrases that messages and pictures share."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bot.content.components import Components
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.state import Figure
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


def plain(text: str) -> str:
    """Return someone else's text with nothing in it that Discord would take for markup or a mention."""
    escaped = re.sub(r"[\\*_~`|<>\[\]]|^[#-]", r"\\\g<0>", " ".join(text.split()))
    return escaped.replace("@", "@\u200b")


def unmarked(text: str) -> str:
    """Undo `plain`, and take out bold and headings. Struck and underlined text keeps its marks."""
    return re.sub(r"\\(.)|(@)\u200b|\*\*|^-?#+ ", r"\1\2", text, flags=re.MULTILINE)


def quoted(text: str) -> str:
    return "\n> \n".join(f"> {plain(paragraph)}" for paragraph in re.split(r"\n\s*\n", text))


def timestamp(at: float, style: str = "R") -> str:
    """Have Discord show a Unix time on each reader's own clock: "in 3 hours", or with "f" the date and time."""
    return f"<t:{int(at)}:{style}>"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"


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


def hour_label(hour: int) -> str:
    return f"{'🌙' if is_dark_at(hour) else '☀️'} {hour_name(hour)}"


def percent(chance: float) -> str:
    """Round a chance without making it look certain or impossible."""
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)}%"


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def latest(lines: Iterable[str], limit: int, more: str = "-# …earlier events are in `/game log`") -> str:
    """Join as many of the last lines as fit in `limit` characters."""
    kept = list(lines)
    if len("\n".join(kept)) <= limit:
        return "\n".join(kept)
    while len(kept) > 1 and len("\n".join([more, *kept])) > limit:
        kept.pop(0)
    return clipped("\n".join([more, *kept]), limit)


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Join lines into as few texts of at most `limit` characters as they fit in."""
    filled: list[str] = []
    for line in lines:
        if filled and len(filled[-1]) + len(line) < limit:
            filled[-1] += f"\n{line}"
        else:
            filled.append(clipped(line, limit))
    return filled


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
