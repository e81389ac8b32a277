"""Small phrases that messages and pictures share."""

import re
from collections.abc import Iterable

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.conditions import Progress


def plain(text: str) -> str:
    """Return someone else's text with nothing in it that Discord would take for markup or a mention."""
    escaped = re.sub(r"[\\*_~`|<>\[\]]|^[#-]", r"\\\g<0>", text, flags=re.MULTILINE)
    return escaped.replace("@", "@\u200b")


def quoted(text: str) -> str:
    paragraphs = (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))
    return "\n> \n".join(f"> {plain(paragraph)}" for paragraph in paragraphs)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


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


def goal_text(goal: Progress) -> str:
    return f"{goal.text}: {goal.done}/{goal.needed}" if goal.needed > 1 and goal.done and not goal.met else goal.text


def hearts(game: Game, figure: Figure, health: int | None = None) -> str:
    left = figure.health if health is None else health
    return "❤️" * left + "🖤" * (game.components.survivor[figure.id].health - left)


def moment(game: Game) -> str:
    state = game.state
    if state.ending:
        return f"{'Won' if state.ending.won else 'Lost'} in round {state.round}"
    if state.phase == "players":
        return f"Round {state.round}"
    return f"Round {state.round} · Zombie Phase" if state.round else "Set-up"
