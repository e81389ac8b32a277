"""Writes a channel out as Markdown, with its pictures beside it."""

import re
from pathlib import Path

from bot.simulator.screen import Screen
from bot.simulator.server import Server


def write_transcript(server: Server, panel: tuple[Screen, bytes] | None, out: Path) -> None:
    """Write every public message as it finally stood, and then one private panel with its close-up."""
    out.mkdir(parents=True, exist_ok=True)
    for stale in out.glob("board-[0-9][0-9][0-9].png"):
        stale.unlink()
    sections, boards = [], 0
    for post in server.posts():
        section = _markdown(server, post)
        for attachment in post.message.attachments:
            boards += 1
            name = f"board-{boards:03}.png" if attachment.filename.endswith(".png") else attachment.filename
            (out / name).write_bytes(server.download(attachment))
            section += f"\n\n![{_bracketless(attachment.description or '')}]({name})"
        sections.append(section)
    if panel:
        screen, close_up = panel
        (out / "close-up.png").write_bytes(close_up)
        sections.append(
            f"## A private panel from this game\n\n![A close-up](close-up.png)\n\n{_markdown(server, screen)}"
        )
    (out / "transcript.md").write_text("\n\n---\n\n".join(sections) + "\n", encoding="utf-8")


def _markdown(server: Server, screen: Screen) -> str:
    names = {str(player.id): player.name for player in server.players}
    text = re.sub(r"<@(\d+)>", lambda mention: f"@{names[mention[1]]}", screen.text)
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
