"""Forms, which Discord calls modals. Like messages they are layout only, and are routed by their control."""

from collections.abc import Mapping
from typing import Any

from discord import ui

from bot.ui.controls import Control
from bot.ui.layout import Part

_TITLE_LIMIT = 45


def form(title: str, control: Control, *fields: Part) -> ui.Modal:
    modal = ui.Modal(title=title[:_TITLE_LIMIT], custom_id=control.id)
    for field in fields:
        modal.add_item(field)
    modal.stop()  # keeps it out of discord.py's view store
    return modal


def form_values(submitted: Mapping[str, Any]) -> dict[str, list[str]]:
    """Return what was chosen or typed in each field of a form."""
    fields = (label["component"] for label in submitted.get("components", ()) if "component" in label)
    return {
        field["custom_id"]: field.get("values") or [field.get("value")] * bool(field.get("value")) for field in fields
    }
