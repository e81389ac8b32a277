"""What `/rules` explains where Chronicles is played."""

from collections.abc import Iterator
from functools import cache, partial

from bot.chronicles import inventory
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS, Archetype, Foe
from bot.content.model import Named
from bot.render.markdown import plain
from bot.render.rulebook import Entry


@cache
def entries() -> list[Entry]:
    """A name that two pieces share is the first one's, and the other is told apart by its kind."""
    found: dict[str, Entry] = {}
    for piece, kind, figures, text in _pieces():
        name = f"{piece.name} ({kind})" if piece.name in found else piece.name
        found[name] = Entry(name, kind, (), partial(_sheet, piece, figures or kind, text))
    return list(found.values())


def _pieces() -> Iterator[tuple[Named, str, str, str]]:
    every = book()
    yield from ((each, "rule", "", each.text) for each in every.topics.values())
    yield from ((each, "Action", " + ".join(ACTIONS[each.id]).title(), each.text) for each in every.actions.values())
    yield from ((each, "Skill", f"{each.rank.title()} Skill", each.text) for each in every.skills.values())
    yield from ((each, "gear", inventory.figures(each), each.text) for each in every.gear.values())
    yield from ((each, "enemy", _foe(each), each.text) for each in every.foes.values())
    yield from ((each, "mutation", "", each.text) for each in every.mutations.values())
    yield from ((each, "ability", "", each.text) for each in every.abilities.values())
    yield from ((each, "mission", "", f"{each.text} {each.reward}") for each in every.missions.values())
    yield from ((each, "archetype", each.occupation, archetype(each)) for each in every.archetypes.values())


def archetype(model: Archetype) -> str:
    skills = ", ".join(book().skills[each].name for each in model.skills.values())
    return f"Favors {model.attribute.title()} and {model.proficiency.title()}. Skills, from Blue to Red: {skills}."


def _foe(foe: Foe) -> str:
    return f"Speed {foe.speed or 'none'}, Strength and HP {foe.strength}{f', Resolve DL{foe.resolve}' * foe.living}"


def _sheet(piece: Named, figures: str, text: str) -> str:
    stand_in = "\n-# Some of these figures are not in the rulebook, and are the bot's own." * piece.stand_in
    return f"### {plain(piece.name)}\n-# Chronicles · {plain(figures)}\n{plain(text)}{stand_in}"
