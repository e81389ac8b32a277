"""Compares what players were told with what the logs hold."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator

from benchmarks.loopback.records import Interaction
from bot.ui.controls import Kind, clicked
from bot.ui.spelling import is_abridged, unspell

_MISHAPS = ("(error id", "Nothing was lost")
_LOGGED = (
    "SELECT interaction_id, command FROM log",
    "SELECT interaction_id, NULL FROM campaign_log",
    "SELECT interaction_id, NULL FROM chronicle_log",
)


class Answers:
    """The interactions that ask for a change. One that was delivered twice has two records, with one id."""

    def __init__(self, interactions: Collection[Interaction], database: sqlite3.Connection) -> None:
        self._interactions = interactions
        self._deliveries: dict[int, list[Interaction]] = defaultdict(list)
        for each in filter(_asks_for_a_change, interactions):
            self._deliveries[each.id].append(each)
        # A change to both a game and its campaign is in the log of each.
        self._commands: dict[int, list[str | None]] = {}
        for sql in reversed(_LOGGED):
            one_log = defaultdict(list)
            for interaction, command in database.execute(sql):
                one_log[interaction].append(command)
            self._commands |= one_log
        self.shown = {number for number, each in self._deliveries.items() if any(map(_was_shown_done, each))}
        self.errors = [each for each in interactions if _is_an_error(each)]
        self.left_hanging = [
            each
            for each in interactions
            if each.acknowledged and not each.answer and not (each.is_silent and each.id in self._commands)
        ]

    def faults(self) -> Iterator[str]:
        for number, deliveries in self._deliveries.items():
            logged, what = self._commands.get(number, []), f"Interaction {number}, {deliveries[0].data},"
            if len(logged) > 1 or sum(map(_was_shown_done, deliveries)) > 1:
                yield f"{what} was done more than once."
            elif number in self.shown and not logged:
                told = next(each.answer.text for each in deliveries if each.answer and _was_shown_done(each))
                yield f"{what} is not in the log, though its player was told {told!r}."
            elif logged and all(map(_was_refused, deliveries)):
                yield f"{what} was refused, and is in the log."
            elif logged and (meant := _command(deliveries[0])) and json.loads(logged[0] or "null") != meant:
                yield f"{what} is in the log as {logged[0]}."

    def figures(self) -> dict[str, int]:
        logged = self._deliveries.keys() & self._commands.keys()
        cut_off = [each for each in logged - self.shown if not any(it.is_silent for it in self._deliveries[each])]
        return {
            "Interactions": len(self._interactions),
            "Changes that a player was shown": len(self.shown),
            "Changes that were stored, but whose answer never came": len(cut_off),
            "Changes that were stored, and delivered again": sum(len(self._deliveries[each]) > 1 for each in logged),
            "Interactions that were acknowledged, and never answered": len(self.left_hanging),
            "Interactions that were answered with an error": len(self.errors),
        }


def _asks_for_a_change(interaction: Interaction) -> bool:
    control = clicked(interaction.data)
    return control.kind not in (Kind.PANEL, Kind.SUGGEST) if control else interaction.data["name"] != "turn"


def _is_an_error(interaction: Interaction) -> bool:
    """It says nothing of whether the change was made."""
    return bool(interaction.answer and any(words in interaction.answer.text for words in _MISHAPS))


def _is_a_warning(interaction: Interaction) -> bool:
    return bool(interaction.answer and interaction.answer.text.lstrip("# ").startswith("⚠️"))


def _was_refused(interaction: Interaction) -> bool:
    return _is_a_warning(interaction) and not _is_an_error(interaction)


def _was_shown_done(interaction: Interaction) -> bool:
    return bool(interaction.answer) and not _is_a_warning(interaction)


def _command(interaction: Interaction) -> list[object] | None:
    """Return what the log should call an action that was clicked."""
    control = clicked(interaction.data)
    if control is None or control.kind not in (Kind.ACT, Kind.FOLLOW, Kind.SURE) or not control.value:
        return None
    action = unspell(control.value)
    return None if is_abridged(action) else ["act", action.survivor, action.verb, list(action.args)]
