"""Writes a channel out as Markdown, with its pictures beside it."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path

from bot.simulator.screen import Screen
from bot.simulator.server import Server


def write_transcript(
    server: Server, panel: tuple[Screen, bytes] | None, out: Path, asides: Mapping[int, list[str]] | None = None
) -> None:
    """Write every public message as it finally stood, and then one private panel with its close-up.

    `asides` are put in after so many messages.
    """
    out.mkdir(parents=True, exist_ok=True)
    for stale in out.glob("board-[0-9][0-9][0-9].png"):
        stale.unlink()
    asides = asides or {}
    sections, boards = ["\n\n".join(asides[0])] if 0 in asides else [], 0
    for number, post in enumerate(server.posts(), 1):
        section = as_markdown(server, post)
        for attachment in post.message.attachments:
            boards += 1
            name = f"board-{boards:03}.png" if attachment.filename.endswith(".png") else attachment.filename
            (out / name).write_bytes(server.download(attachment))
            section += f"\n\n![{_bracketless(attachment.description or '')}]({name})"
        sections += [section, *(["\n\n".join(asides[number])] if number in asides else [])]
    if panel:
        screen, close_up = panel
        (out / "close-up.png").write_bytes(close_up)
        sections.append(
            f"## A private panel from this game\n\n![A close-up](close-up.png)\n\n{as_markdown(server, screen)}"
        )
    (out / "transcript.md").write_text("\n\n---\n\n".join(sections) + "\n", encoding="utf-8")


def as_markdown(server: Server, screen: Screen) -> str:
    names = {str(player.id): player.name for player in server.players}
    text = re.sub(r"<@(\d+)>", lambda mention: f"@{names[mention[1]]}", screen.text)
    text = re.sub(r"<t:(\d+):.>", lambda at: f"on {datetime.fromtimestamp(int(at[1]), UTC):%d %b at %H:%M}", text)
    text = re.sub(r"^-# (.*)", r"<sub>\1</sub>", text, flags=re.MULTILINE)
    lines = [*text.splitlines(), " ".join(f"`[{button['label']}]`" for button in screen.buttons)]
    lines += [
        f"`[{select['placeholder']} ▾]` {' | '.join(option['label'] for option in select['options'])}"
        for select in screen.selects
    ]
    # Discord keeps every line break and ends a quote with its line; Markdown has to be told both.
    return re.sub(r"(?m)^(>.*\n)(?=[^>])", r"\1\n", "  \n".join(filter(None, lines)))


def _bracketless(text: str) -> str:
    return text.replace("[", "(").replace("]", ")")
