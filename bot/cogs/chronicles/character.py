"""`/character` and `/check`: a player's own Survivor."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import app_commands

from bot.chronicles import creation, file, inventory, recovery, rolls
from bot.chronicles.character import Character
from bot.chronicles.export import written
from bot.chronicles.pools import Check
from bot.chronicles.rolls import Circumstances
from bot.chronicles.state import Chronicle
from bot.cogs.chronicles import suggestions as suggest
from bot.cogs.chronicles.base import TableCog, commit
from bot.cogs.chronicles.options import (
    ACTIONS,
    BONUS,
    DIFFICULTIES,
    PROSE,
    WHOSE,
    Bonus,
    Detail,
    Name,
    Prose,
    Sentence,
    Small,
    choices,
)
from bot.cogs.options import Text, someone
from bot.content.chronicles.book import book
from bot.content.document import ContentError
from bot.render.chronicles import sheet as in_words
from bot.render.markdown import plain
from bot.services.caller import RefusedError
from bot.services.chronicles import seats
from bot.services.chronicles.sitting import Sitting
from bot.ui.chronicles import status
from bot.ui.chronicles.creation import panel
from bot.ui.export import file_name
from bot.ui.faults import faults
from bot.ui.layout import Download, message

_ARCHETYPES = choices({each.id: f"{each.name}, {each.occupation}"[:100] for each in book().archetypes.values()})
_PARTS = choices({part: book().tables[part].name for part in creation.PROLOGUE})
_BIO = {
    "name": "Their name",
    "occupation": "What they did before",
    "habit": "How they unwind",
    "looks": "How they look",
}
_TOOL = "An item of yours that helps, for +1 die"


class CharacterCog(TableCog):
    """A GM may use any of these for any Survivor."""

    character = app_commands.Group(name="character", description="Your Survivor in a Chronicles campaign")

    @app_commands.command(description="Chronicles: roll an Action from your sheet")
    @app_commands.describe(
        action="Which of the 18",
        prose=PROSE,
        difficulty="As the GM has said",
        tool=_TOOL,
        helper="A Survivor who helps, for +1 die",
        bonus=BONUS,
        blind="Only the GM sees the result",
        survivor=WHOSE,
    )
    @app_commands.choices(action=ACTIONS, difficulty=DIFFICULTIES)
    @app_commands.autocomplete(tool=suggest.carried, helper=suggest.survivors, survivor=suggest.own)
    async def check(
        self,
        interaction: discord.Interaction,
        action: str,
        prose: Prose | None = None,
        difficulty: int = 0,
        tool: Text = "",
        helper: Text = "",
        bonus: Bonus = 0,
        blind: bool = False,
        survivor: Text | None = None,
    ) -> None:
        given = Circumstances(difficulty, bonus, tool, helper, hidden=blind)
        await self.as_player(interaction, survivor, lambda game, who: rolls.make(game, who, action, given), prose)

    @character.command(description="Join with a Survivor who is ready to play")
    @app_commands.describe(archetype="/rules tells of each", name="Leave it out to keep theirs")
    @app_commands.choices(archetype=_ARCHETYPES)
    async def pick(self, interaction: discord.Interaction, archetype: str, name: Name = "") -> None:
        await self.play(interaction, lambda it: seats.join(it, creation.ready_made(archetype, {"name": name})))

    @character.command(description="Make a Survivor step by step, or go on with the one that you began")
    @app_commands.describe(archetype="It gives the Skills. Leave it out to go on where you stopped", **_BIO)
    @app_commands.choices(archetype=_ARCHETYPES)
    async def create(
        self,
        interaction: discord.Interaction,
        archetype: str | None = None,
        name: Name = "",
        occupation: Detail = "",
        habit: Detail = "",
        looks: Detail = "",
    ) -> None:
        async with self.visit(interaction) as visit:
            sitting = await commit(
                visit, lambda it: seats.start_draft(it, archetype, _bio(name, occupation, habit, looks))
            )
            await visit.show(panel(sitting.table.id, seats.draft(sitting)))

    @character.command(description="Show a Survivor's Identity Sheet")
    @app_commands.describe(survivor=WHOSE, text="In words, with the Skills explained and the prologue")
    @app_commands.autocomplete(survivor=suggest.survivors)
    async def sheet(self, interaction: discord.Interaction, survivor: Text | None = None, text: bool = False) -> None:
        async with self.visit(interaction) as visit:
            sitting = await self.desk.chronicles.read(visit.caller)
            who = sitting.game.survivor(survivor) if survivor else sitting.survivor()
            await visit.show(
                status.text_sheet(sitting.table, who) if text else await status.drawn_sheet(sitting.table, who)
            )

    @character.command(description="Make any move or choice that is open to you, with prose if you like")
    @app_commands.describe(move="Pick one from the list", prose=PROSE, survivor="Narrows the list to theirs")
    @app_commands.autocomplete(move=suggest.moves, survivor=suggest.own)
    async def act(
        self, interaction: discord.Interaction, move: Text, prose: Prose | None = None, survivor: Text | None = None
    ) -> None:
        await self.play(interaction, lambda it: it.answer(*it.move_named(move, survivor), prose))

    @character.command(description="Speak as your Survivor")
    @app_commands.describe(text="Their words", survivor=WHOSE)
    @app_commands.autocomplete(survivor=suggest.own)
    async def say(self, interaction: discord.Interaction, text: Prose, survivor: Text | None = None) -> None:
        await self.as_player(interaction, survivor, lambda game, who: game.tell("speech", text, who))

    @character.command(description="Say in advance when you force and Evade, so that nobody waits for you")
    @app_commands.describe(
        force="Which dice to force",
        reserve="Stress that forcing by order leaves unspent",
        evade="When to Evade",
        hits="Where your hits go",
        damage="What takes damage for you",
        survivor=WHOSE,
    )
    @app_commands.choices(
        force=choices(in_words.FORCING),
        evade=choices(in_words.EVADING),
        hits=choices(in_words.TARGETING),
        damage=choices(in_words.SOAKING),
    )
    @app_commands.autocomplete(survivor=suggest.own)
    async def orders(
        self,
        interaction: discord.Interaction,
        force: str | None = None,
        reserve: Small | None = None,
        evade: str | None = None,
        hits: str | None = None,
        damage: str | None = None,
        survivor: Text | None = None,
    ) -> None:
        given = {"force": force, "reserve": reserve, "evade": evade, "targets": hits, "soak": damage}
        async with self.visit(interaction) as visit:
            who = (await commit(visit, lambda it: seats.order(it, survivor, given))).survivor(survivor)
            await visit.say(f"### {plain(who.name)}'s standing orders\n{in_words.orders(who.orders)}")

    @character.command(description="Pick an item up from the pile, or move one of yours to another slot")
    @app_commands.describe(item="Yours, or from the pile", to="Leave it out to take it from the pile", survivor=WHOSE)
    @app_commands.autocomplete(item=suggest.within_reach, survivor=suggest.own)
    async def gear(
        self,
        interaction: discord.Interaction,
        item: Text,
        to: Literal["ready", "holster", "backpack"] | None = None,
        survivor: Text | None = None,
    ) -> None:
        def move(it: Sitting) -> None:
            if to:
                inventory.stow(it.game, it.survivor(survivor), item, to, forced=it.is_gm)
            else:
                inventory.take(it.game, it.survivor(survivor), item, forced=it.is_gm)

        await self.play(interaction, move)

    @character.command(description="Give an item to another Survivor, or drop it")
    @app_commands.describe(item="One of yours", to="Leave it out to put it in the pile", survivor=WHOSE)
    @app_commands.autocomplete(item=suggest.carried, to=suggest.survivors, survivor=suggest.own)
    async def give(
        self, interaction: discord.Interaction, item: Text, to: Text | None = None, survivor: Text | None = None
    ) -> None:
        def give(it: Sitting) -> None:
            inventory.give(it.game, it.survivor(survivor), item, it.game.survivor(to) if to else None, forced=it.is_gm)

        await self.play(interaction, give)

    @character.command(description="Make the day's Heal roll for a Survivor")
    @app_commands.describe(patient="Leave it out for yourself", tool=_TOOL, prose=PROSE, survivor=WHOSE)
    @app_commands.autocomplete(patient=suggest.survivors, tool=suggest.carried, survivor=suggest.own)
    async def heal(
        self,
        interaction: discord.Interaction,
        patient: Text | None = None,
        tool: Text = "",
        prose: Prose | None = None,
        survivor: Text | None = None,
    ) -> None:
        def treat(game: Chronicle, check: Check) -> None:
            recovery.treat(game, check, game.survivor(patient or check.survivor))

        await self.as_player(interaction, survivor, _at_leisure("heal", tool, treat), prose)

    @character.command(description="Give the day's pep talk, for everyone's Adrenaline")
    @app_commands.describe(prose=PROSE, survivor=WHOSE)
    @app_commands.autocomplete(survivor=suggest.own)
    async def hearten(
        self, interaction: discord.Interaction, prose: Prose | None = None, survivor: Text | None = None
    ) -> None:
        await self.as_player(interaction, survivor, _at_leisure("hearten", "", recovery.hearten), prose)

    @character.command(name="break", description="Catch the day's break: spend Adrenaline to lose as much Stress")
    @app_commands.describe(points="Leave it out for all that you can", prose=PROSE, survivor=WHOSE)
    @app_commands.autocomplete(survivor=suggest.own)
    async def unwind(
        self,
        interaction: discord.Interaction,
        points: app_commands.Range[int, 1, 60] | None = None,
        prose: Prose | None = None,
        survivor: Text | None = None,
    ) -> None:
        await self.as_player(interaction, survivor, lambda game, who: recovery.catch_a_break(game, who, points), prose)

    @character.command(description="Spend an hour patching up your shield or armor")
    @app_commands.describe(item="The one that is worn down", tool=_TOOL, survivor=WHOSE)
    @app_commands.autocomplete(item=suggest.carried, tool=suggest.carried, survivor=suggest.own)
    async def repair(
        self, interaction: discord.Interaction, item: Text, tool: Text = "", survivor: Text | None = None
    ) -> None:
        def patch(game: Chronicle, check: Check) -> None:
            recovery.repair(game, check, inventory.carried(game[check.survivor], item))

        await self.as_player(interaction, survivor, _at_leisure("tinker", tool, patch))

    @character.command(description="Roll your Survivor's prologue, or write a part of it")
    @app_commands.describe(part="Leave it out to roll all that are blank", text="Your own words for it", survivor=WHOSE)
    @app_commands.choices(part=_PARTS)
    @app_commands.autocomplete(survivor=suggest.own)
    async def prologue(
        self,
        interaction: discord.Interaction,
        part: str | None = None,
        text: Sentence | None = None,
        survivor: Text | None = None,
    ) -> None:
        await self.as_player(interaction, survivor, lambda game, who: creation.prologue(game, who, part, text))

    @character.command(description="Change your Survivor's name, occupation, habit or looks")
    @app_commands.describe(survivor=WHOSE, **_BIO)
    @app_commands.autocomplete(survivor=suggest.own)
    async def edit(
        self,
        interaction: discord.Interaction,
        name: Name = "",
        occupation: Detail = "",
        habit: Detail = "",
        looks: Detail = "",
        survivor: Text | None = None,
    ) -> None:
        bio = _bio(name, occupation, habit, looks)
        await self.as_player(interaction, survivor, lambda game, who: creation.edit(game, who, bio))

    @character.command(description="Have a Survivor sit out, or bring them back")
    @app_commands.describe(survivor=WHOSE)
    @app_commands.autocomplete(survivor=suggest.own)
    async def bench(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        await self.play(interaction, lambda it: seats.bench(it, survivor))

    @character.command(description="Hand a Survivor to another player for good")
    @app_commands.describe(to="Their new player", survivor=WHOSE)
    @app_commands.autocomplete(survivor=suggest.own)
    async def hand(self, interaction: discord.Interaction, to: discord.Member, survivor: Text | None = None) -> None:
        await self.play(interaction, lambda it: seats.hand(it, survivor, someone(to)))

    @character.command(description="Download a Survivor as a file")
    @app_commands.describe(survivor=WHOSE)
    @app_commands.autocomplete(survivor=suggest.own)
    async def export(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        async with self.visit(interaction) as visit:
            sitting = await self.desk.chronicles.read(visit.caller)
            who = sitting.survivor(survivor)
            download = Download(file_name(who.name, "yaml"), written(sitting.game, who).encode())
            await visit.show(message("`/character import` brings this into any campaign.", download))

    @character.command(name="import", description="Join with a Survivor from a file")
    @app_commands.describe(sheet="A file from /character export, edited or not")
    async def bring_in(self, interaction: discord.Interaction, sheet: discord.Attachment) -> None:
        async with self.visit(interaction) as visit:
            if sheet.size > file.LARGEST_FILE:
                raise RefusedError(
                    f"That file is over {file.LARGEST_FILE // 1024} KB. Send one from /character export."
                )
            raw = await sheet.read()
            try:
                await visit.show(
                    status.outcome(await commit(visit, lambda it: seats.bring_in(it, sheet.filename, raw)))
                )
            except ContentError as error:
                await visit.show(faults(error))


def _bio(*details: str) -> dict[str, str]:
    return {key: " ".join(text.split()) for key, text in zip(creation.BIO, details, strict=True) if text.strip()}


def _at_leisure(
    action: str, tool: str, deed: Callable[[Chronicle, Check], None]
) -> Callable[[Chronicle, Character], None]:
    def make(game: Chronicle, who: Character) -> None:
        game.require_calm(f"stop for a {action.title()} roll")
        deed(game, rolls.check_for(game, who, action, Circumstances(tool=tool)))

    return make
