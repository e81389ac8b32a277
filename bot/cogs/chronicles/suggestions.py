"""Autocomplete for Chronicles. Whatever is the GM's secret is suggested to GMs alone."""

from collections.abc import Callable, Iterable

import discord

from bot.chronicles import city, inventory, people
from bot.chronicles.character import Character
from bot.chronicles.hazards import HAZARDS
from bot.cogs.autocomplete import Callback, Labelled, suggesting
from bot.cogs.desk import Desk
from bot.cogs.visit import caller_of
from bot.content.chronicles.book import book
from bot.content.model import Named
from bot.services.chronicles.history import gist
from bot.services.chronicles.sitting import Sitting

# It is given the table and the Survivor option, if that is filled in.
Source = Callable[[Sitting, str | None], Labelled]


def from_table(source: Source, *, gm_only: bool = False) -> Callback:
    async def find(desk: Desk, interaction: discord.Interaction) -> Labelled:
        sitting = await desk.chronicles.read(caller_of(interaction))
        if gm_only:
            sitting.require_gm()
        return source(sitting, interaction.namespace.survivor)

    return suggesting(find)


def from_log(*, secrets: bool) -> Callback:
    """Suggest the steps that can be undone, or those with secrets, the latest first."""

    async def find(desk: Desk, interaction: discord.Interaction) -> Labelled:
        sitting, history = await desk.chronicles.read(caller_of(interaction)), desk.history
        sitting.require_gm()
        steps = (await history.visible(sitting, secret=True))[::-1] if secrets else await history.undoable(sitting)
        return ((str(step.number), f"{step.number} · {gist(step)}") for step in steps)

    return suggesting(find)


def _names(pieces: Iterable[Named | Character]) -> Labelled:
    return ((each.name, each.name) for each in pieces)


def _own(sitting: Sitting, _: str | None) -> Labelled:
    return _names(who for who in sitting.game.characters.values() if sitting.is_gm or who.id in sitting.hand)


def _carried(sitting: Sitting, survivor: str | None) -> Labelled:
    return ((item.label, f"{item.label} · {item.slot}") for item in sitting.survivor(survivor).items)


def _pile(sitting: Sitting, _: str | None) -> Labelled:
    return ((item.label, f"{item.label} · in the pile") for item in sitting.game.pile)


def _conditions(sitting: Sitting, survivor: str | None) -> Labelled:
    who = sitting.survivor(survivor)
    own = [(each.name, f"{each.name} · has it") for each in who.conditions] + [(each, each) for each in who.shortages]
    rows = (row for grade in ("hindering", "impairing") for row in book().tables[f"{grade}-conditions"].rows)
    return [*own, *((row.name, row.name) for row in rows)]


def _opponents(sitting: Sitting, _: str | None) -> Labelled:
    levels = ((foe.name, foe.plural) for foe in book().foes.values() if foe.living)
    return [
        *levels,
        *((each.name, f"{each.name} · {each.level.title()}") for each in people.strangers(sitting.game).values()),
    ]


def _packs(sitting: Sitting, _: str | None) -> Labelled:
    packs = sitting.game.fight.packs if sitting.game.fight else []
    return ((f"#{pack.id}", f"{pack.tally()}{', the Seeker' * (pack.mutation == 'seeker')}") for pack in packs)


def _objectives(sitting: Sitting, _: str | None) -> Labelled:
    objectives = sitting.game.mission.objectives if sitting.game.mission else []
    return ((each.name, each.name) for each in objectives if not each.done)


survivors = from_table(lambda it, _: _names(it.game.characters.values()))
own = from_table(_own)
carried = from_table(_carried)
within_reach = from_table(lambda it, who: [*_carried(it, who), *_pile(it, who)])
held_or_piled = from_table(lambda it, who: (_carried if who else _pile)(it, who), gm_only=True)
moves = from_table(lambda it, who: it.moves(who).items())
places = from_table(lambda *_: _names(city.places()))
gear = from_table(lambda *_: ((each.name, f"{each.name} {inventory.figures(each)}") for each in book().gear.values()))
skills = from_table(lambda *_: _names(book().skills.values()))
tables = from_table(lambda *_: _names(book().tables.values()))
hazards = from_table(
    lambda *_: ((name, f"{each.name.capitalize()} · in {each.unit}") for name, each in HAZARDS.items())
)
openings = from_table(
    lambda it, _: ((each.name, each.name) for each in (it.game.shelter.openings if it.game.shelter else ()))
)
objectives = from_table(_objectives)
conditions = from_table(_conditions, gm_only=True)
strangers = from_table(lambda it, _: _names(people.strangers(it.game).values()), gm_only=True)
groups = from_table(lambda it, _: _names(people.groups(it.game).values()), gm_only=True)
opponents = from_table(_opponents, gm_only=True)
packs = from_table(_packs, gm_only=True)
