"""What Chronicles tells, in Markdown. Its rules write plain text, so this is the one place that escapes it."""

import re

from bot.chronicles.state import Line, Topic
from bot.render.dice.action import fall_row
from bot.render.markdown import plain

_MARKS: dict[Topic, str] = {
    "roll": "🎲", "success": "✅", "failure": "❌", "trouble": "⚠️", "hurt": "🩸", "death": "☠️", "heal": "💚",
    "skill": "⚡", "gear": "🎒", "move": "👣", "kill": "💥", "enemy": "🧟", "world": "🗺️", "time": "🕗",
    "mission": "🎯", "shelter": "🏠", "xp": "⭐", "gm": "🎬", "note": "📝", "whisper": "🤫", "table": "📜", "undo": "↩️",
}  # fmt: skip
_COMMAND = re.compile(r"(?<!\S)/(?:(?:character|chronicle|encounter|shelter|world|gm|amend) [a-z]+|check\b)")


def words(text: str) -> str:
    """Escape text, and set the bot's commands in it apart."""
    return _COMMAND.sub(r"`\g<0>`", plain(text))


def markdown(line: Line) -> str:
    lead, text = f"**{plain(line.lead)}** " * bool(line.lead), words(line.text)
    lock = "🔒 " * line.secret
    match line.topic:
        case "scene" | "round":
            return f"### {lock}{text}"
        case "speech":
            return f"{lead}\n> “{plain(line.text)}”"
        case "prose":
            return f"> {lock}{lead}{'· ' * bool(lead)}{plain(line.text)}"
        case "detail":
            return f"-# {lock}{text}"
    dice = f"\n{fall_row(line.fall)}" if line.fall else ""
    return f"{lock}{_MARKS.get(line.topic, '▫️')} {lead}{text}{dice}"
