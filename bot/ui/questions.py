"""The controls that answer a question, in the channel or on a panel."""

from discord import ButtonStyle

from bot.engine.questions import Question
from bot.ui.controls import Control, Kind
from bot.ui.layout import ROW_LIMIT, Part, button, option, rows, select


def question_text(question: Question) -> str:
    details = (f"-# **{choice.label}**: {choice.detail}" for choice in question.choices if choice.detail)
    return "\n".join([f"❓ **{question.prompt}**", *details])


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
            ButtonStyle.primary if choice.value == question.default else ButtonStyle.secondary,
        )
        for choice in question.choices
    ]
    return rows(buttons)[0]
