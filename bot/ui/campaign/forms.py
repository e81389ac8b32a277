"""The forms in which a game with the real box is recorded. Each has the id of the control that opens it."""

from collections.abc import Mapping
from typing import Any

from discord import SelectOption, ui

from bot.campaign.reports import DIED, Report, report_of
from bot.campaign.state import Campaign
from bot.campaign.team import Page
from bot.ui.campaign.controls import control
from bot.ui.controls import Kind
from bot.ui.forms import form, form_values
from bot.ui.layout import Part

_LONGEST = 400
_REACHED = {"yellow": "Blue or Yellow", "orange": "Orange: 1 CXP", "red": "Red: 2 CXP", DIED: "Died for good"}
_FIELDS = {
    "cards": ("Cards held at the end", "With commas. Leave out Starting Equipment. The KO'd hold none."),
    "achievements": ("Achievements gained", "In your own words, with commas. Put a minus before one that was lost."),
    "extra_cxp": ("Extra CXP", "From Objective cards, not from Danger Levels."),
    "bonus_spent": ("Bonus Actions spent", "They come back when the mission ends."),
}
# A form has room for five fields, and a printed sheet with a Posse has no achievements.
_POSSE_FIELDS = {
    "cards": ("Cards held at the end", "With commas. Leave out Starting Equipment and Depleted cards."),
    "rallied": ("New Companions led at the end", "With commas. They join this Posse if the mission is won."),
    "extra_cxp": _FIELDS["extra_cxp"],
    "bonus_spent": _FIELDS["bonus_spent"],
}


def report_form(campaign: Campaign, page: Page) -> ui.Modal:
    report, fields = report_of(campaign, page), _POSSE_FIELDS if campaign.has_posses else _FIELDS
    levels = [SelectOption(label=label, value=key, default=key == report.reached) for key, label in _REACHED.items()]
    return form(
        f"{campaign.name(page.survivor)}'s mission",
        control(campaign, Kind.REPORT, page.survivor),
        ui.Label(text="Danger Level reached", component=ui.Select(custom_id="reached", options=levels)),
        *(_line(name, *words, getattr(report, name)) for name, words in fields.items()),
    )


def victory_form(campaign: Campaign) -> ui.Modal:
    achieved = _line("achievements", "Team achievements gained", "In your own words, with commas. It may be empty.")
    died = [_line("died", "Companions who died", "With commas, whether in a Posse or not. It may be empty.")]
    return form("Close the mission as won", control(campaign, Kind.VICTORY), *died * campaign.has_posses, achieved)


def filled_in(submitted: Mapping[str, Any]) -> Report:
    """Return either form's answers."""
    return Report(**{name: "".join(values) for name, values in form_values(submitted).items()})


def _line(name: str, label: str, hint: str, default: str = "") -> Part:
    field: Part = ui.TextInput(
        custom_id=name, default=default or None, required=False, max_length=max(_LONGEST, len(default))
    )
    return ui.Label(text=label, description=hint, component=field)
