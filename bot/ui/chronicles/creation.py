"""The panel on which a Survivor is made."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from discord import ButtonStyle

from bot.chronicles.creation import FAVORED, STRONG, Draft
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS, ATTRIBUTES, MATRIX, PROFICIENCIES
from bot.render.chronicles.reference import archetype
from bot.render.markdown import plain
from bot.ui.controls import Control, Kind
from bot.ui.layout import Message, Part, button, message, option, rows, select


def panel(chronicle: int, draft: Draft) -> Message:
    def menu(
        field: str, prompt: str, options: Iterable[tuple[str, str, str]], chosen: Sequence[str], many: int = 1
    ) -> Part | None:
        shown = (option(label, value, detail, chosen=value in chosen) for label, value, detail in options)
        return select(prompt, Control(Kind.DRAFT, chronicle, value=field), shown, many)

    model = draft.model
    rankings = (
        (", ".join(f"{name.title()} {3 - at}" for at, name in enumerate(order)), " ".join(order), _derived(order))
        for order in permutations(ATTRIBUTES)
    )
    proficiencies = [(name.title(), name, ", ".join(MATRIX[name]).title()) for name in PROFICIENCIES]
    actions = (
        (each.title(), each, f"{' + '.join(ACTIONS[each]).title()}: {book().actions[each].text}")
        for each in model.favorable
    )
    finishes = (("Finish, and roll a prologue", 1, ButtonStyle.success), ("Finish", 0, ButtonStyle.secondary))
    return message(
        f"### {plain(draft.bio.get('name', model.name))}, {plain(draft.bio.get('occupation', model.occupation))}\n"
        f"{plain(archetype(model))}\nA roll has a die for each point of an Attribute and a Proficiency.",
        menu("attributes", "1. Rank the Attributes", rankings, [" ".join(draft.attributes)]),
        menu("strong", "2. Two Proficiencies at 3", proficiencies, draft.strong, STRONG),
        menu("weak", "3. One Proficiency at 1; the rest are 2", proficiencies, draft.weak),
        menu("favored", "4. Four Favored Actions, for +1 die", actions, draft.favored, FAVORED),
        "\n".join(f"▫️ {fault}" for fault in draft.faults) or "✅ This Survivor is by the rules.",
        *rows(
            [
                button(label, Control(Kind.DRAFTED, chronicle, prologue), style, disabled=bool(draft.faults))
                for label, prologue, style in finishes
            ]
        ),
        "-# Each choice is saved. `/character create` brings this back, and its options change the name and looks.",
    )


def _derived(order: Sequence[str]) -> str:
    muscle, brains, grit = (3 - order.index(name) for name in ATTRIBUTES)
    return f"{muscle + grit} Hit Points, and normally {2 * (brains + grit)} Stress"
