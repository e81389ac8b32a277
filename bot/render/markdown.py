"""Discord's Markdown: keeping other people's text as text, and fitting it into messages."""

import re
from collections.abc import Iterable

# A link ends before a closing mark, and before anything that could ping or end the markup around it.
_IN_A_LINK = r"(?:(?!@everyone|@here)[^\s<>()\[\]*`|\\])"
_LINK = rf"(?i:https?)://(?:{_IN_A_LINK}|\({_IN_A_LINK}*\))+(?<![.,:;!?~'\"’”…])"
_SPECIAL = re.compile(rf"(?P<link>{_LINK})|[\\*_~`|<>\[\]@]|^[#-]")


def plain(text: str) -> str:
    """Return someone else's text with nothing in it that Discord would take for markup or a mention. Links work."""
    return _SPECIAL.sub(_disarmed, " ".join(text.split()))


def _disarmed(found: re.Match[str]) -> str:
    """Discord would take a backslash for part of a link. It hides angle brackets, and reads no markup in them."""
    if found["link"]:
        return f"<{found[0]}>"
    return "@\u200b" if found[0] == "@" else f"\\{found[0]}"


def unmarked(text: str) -> str:
    """Undo `plain`, and take out bold and headings. Struck and underlined text keeps its marks."""
    return re.sub(rf"\\(.)|(@)\u200b|<({_LINK})>|\*\*|^-?#+ ", r"\1\2\3", text, flags=re.MULTILINE)


def quoted(text: str) -> str:
    return "\n> \n".join(f"> {plain(paragraph)}" for paragraph in re.split(r"\n\s*\n", text))


def timestamp(at: float, style: str = "R") -> str:
    """Have Discord show a Unix time on each reader's own clock: "in 3 hours", or with "f" the date and time."""
    return f"<t:{int(at)}:{style}>"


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
