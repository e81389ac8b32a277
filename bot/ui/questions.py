"""The controls that answer a question, in the channel or on a panel."""

from discord import ButtonStyle

from bot.engine.questions import Choice, Question
from bot.render.markdown import plain, timestamp
from bot.rules import votes
from bot.ui.controls import Control, Kind
from bot.ui.layout import ROW_LIMIT, Part, button, option, rows, select


def question_text(question: Question, due: float | None) -> str:
    """`due` is when the default is taken."""
    details = (f"-# **{plain(choice.label)}**: {plain(choice.detail)}" for choice in question.choices if choice.detail)
    return "\n".join(
        [
            f"{'🗳️' if question.topic == votes.TOPIC else '❓'} **{plain(question.prompt)}**",
            *details,
            _default(question, due),
        ]
    )


def _default(question: Question, due: float | None) -> str:
    if question.topic == votes.DECISION:
        return f"-# No default: {f'any player may choose {timestamp(due)}' if due else 'the story waits for a person'}."
    return f"-# Default: {plain(votes.default_of(question).label)}{f', taken {timestamp(due)}' if due else ''}."


def answers(game: int, number: int, question: Question) -> Part | None:
    """Return a row of buttons with the default standing out, or a select if they would not fit."""
    control = Control(Kind.ANSWER, game, number)
    if len(question.choices) > ROW_LIMIT:
        options = (
            option(choice.label, choice.value, "Suggested" * (choice.value == question.default))
            for choice in question.choices
        )
        return select("Choose…", control, options)
    buttons = [
        button(
            choice.label,
            control._replace(value=choice.value),
            ButtonStyle.primary if _stands_out(question, choice) else ButtonStyle.secondary,
        )
        for choice in question.choices
    ]
    return rows(buttons)[0]


def _stands_out(question: Question, choice: Choice) -> bool:
    """The story's decisions have no safe answer to point at."""
    if question.topic in (votes.TOPIC, votes.DECISION):
        return choice != votes.ABSTAIN
    return choice.value == question.default
