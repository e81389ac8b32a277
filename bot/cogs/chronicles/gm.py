"""`/gm`: telling the story, calling for rolls, and keeping secrets."""

import discord
from discord import app_commands

from bot.chronicles import hazards, opposed, people, rolls, tables, tasks
from bot.chronicles.naming import named
from bot.chronicles.rolls import Circumstances
from bot.chronicles.state import Chronicle
from bot.chronicles.world import Goal
from bot.cogs.chronicles import suggestions as suggest
from bot.cogs.chronicles.base import TableCog, show_log, show_roll_call
from bot.cogs.chronicles.options import (
    ACTIONS,
    BONUS,
    DIFFICULTIES,
    GRADES,
    Bonus,
    Detail,
    Name,
    Prose,
    Sentence,
    Title,
    by_name,
    choices,
)
from bot.cogs.options import Text, someone
from bot.content.chronicles.book import book
from bot.content.chronicles.city import RATINGS
from bot.content.names import hint, slug
from bot.services.caller import RefusedError
from bot.services.chronicles import gm as table
from bot.services.chronicles.sitting import Sitting

_Rating = app_commands.Range[int, 1, 6]
_RATING = "From 1 to 6"
_EVERYONE = "Leave it out for everyone"
_SEEN = choices(
    {"open": "Everyone", "blind": "Only you, when they press Roll", "secret": "Only you, now, unknown to them"}
)


class GmCog(TableCog):
    """`/amend` has the overrides."""

    gm = app_commands.Group(name="gm", description="Run a Chronicles campaign")

    @gm.command(name="status", description="See in private who owes what, and answer for any of them")
    async def owed(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            (await self.desk.chronicles.read(visit.caller)).require_gm()
            await show_roll_call(visit)

    @gm.command(description="Call for a roll from one Survivor or all, or roll for them in secret")
    @app_commands.describe(
        action="Which of the 18",
        survivor=_EVERYONE,
        why="What it is for",
        difficulty="Against a person: DL1 if it partly crosses them, DL2 if it does outright",
        seen_by="Who sees the result",
        bonus=BONUS,
        condition="In place of whatever Conditions they have",
        trivial="It earns no Adrenaline",
        group="A success raises this group's Disposition",
    )
    @app_commands.choices(action=ACTIONS, difficulty=DIFFICULTIES, seen_by=_SEEN, condition=GRADES)
    @app_commands.autocomplete(survivor=suggest.survivors, group=suggest.groups)
    async def check(
        self,
        interaction: discord.Interaction,
        action: str,
        survivor: Text | None = None,
        why: Detail = "",
        difficulty: int = 0,
        seen_by: str = "open",
        bonus: Bonus = 0,
        condition: int | None = None,
        trivial: bool = False,
        group: Text = "",
    ) -> None:
        def call(game: Chronicle) -> None:
            party = [game.survivor(survivor)] if survivor else game.able
            given = Circumstances(
                difficulty, bonus, why=why, trivial=trivial, hidden=seen_by != "open", grade=condition
            )
            if group and (given.hidden or not survivor):
                raise RefusedError("An effort to win a group over is one Survivor's open roll. Name them.")
            if seen_by == "secret":
                rolls.in_secret(game, party, action, given)
            else:
                rolls.call_for(game, party, action, given, group)

        await self.as_gm(interaction, call)

    @gm.command(description="Set a Prolonged Action, to which Survivors add their successes")
    @app_commands.describe(
        name="What is to be done",
        action="The Action to roll",
        successes="3 is standard, 6 complicated, 9 long",
        minutes="How long a round of rolls takes",
        difficulty="For each roll",
        survivor="Only they may roll. Leave it out for everyone",
    )
    @app_commands.choices(action=ACTIONS, difficulty=DIFFICULTIES)
    @app_commands.autocomplete(survivor=suggest.survivors)
    async def task(
        self,
        interaction: discord.Interaction,
        name: Title,
        action: str,
        successes: app_commands.Range[int, 1, 30] = tasks.USUAL_TARGET,
        minutes: app_commands.Range[int, 0, 1440] = 0,
        difficulty: int = 0,
        survivor: Text | None = None,
    ) -> None:
        def begin(game: Chronicle) -> None:
            goal = Goal(name, successes, only=game.survivor(survivor).id if survivor else "")
            tasks.begin(game, action, [goal], difficulty, minutes)

        await self.as_gm(interaction, begin)

    @gm.command(name="opposed", description="Have two Survivors roll against each other")
    @app_commands.describe(action="Both roll it", one="A Survivor", other="Another")
    @app_commands.choices(action=ACTIONS)
    @app_commands.autocomplete(one=suggest.survivors, other=suggest.survivors)
    async def contest(self, interaction: discord.Interaction, action: str, one: Text, other: Text) -> None:
        await self.as_gm(
            interaction, lambda game: opposed.oppose(game, game.survivor(one), game.survivor(other), action)
        )

    @gm.command(description="Hurt a Survivor: a blow, a fall, drowning, a blast, fire, radiation or poison")
    @app_commands.describe(
        source="Pick one from the list",
        survivor=_EVERYONE,
        amount="In the unit that the list gives",
        save="Whether a roll can lessen it. Leave it out for the usual",
    )
    @app_commands.autocomplete(source=suggest.hazards, survivor=suggest.survivors)
    async def harm(
        self,
        interaction: discord.Interaction,
        source: Text,
        survivor: Text | None = None,
        amount: app_commands.Range[int, 0, 100] | None = None,
        save: bool | None = None,
    ) -> None:
        def expose(game: Chronicle) -> None:
            if slug(source) not in hazards.HAZARDS:
                raise RefusedError(f"No source of harm is called '{source}'. {hint(source, hazards.HAZARDS)}")
            game.require_party()
            for who in [game.survivor(survivor)] if survivor else game.able:
                hazards.expose(game, who, slug(source), amount, save)

        await self.as_gm(interaction, expose)

    @gm.command(description="Take the default for whatever a player owes, rolls included")
    @app_commands.describe(survivor=_EVERYONE)
    @app_commands.autocomplete(survivor=suggest.survivors)
    async def cover(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        await self.as_gm(interaction, lambda game: table.cover(game, survivor))

    @gm.command(description="Narrate, or speak as a named character")
    @app_commands.describe(text="The words", name="Who speaks. Leave it out to narrate")
    @app_commands.autocomplete(name=suggest.strangers)
    async def say(self, interaction: discord.Interaction, text: Prose, name: Name = "") -> None:
        await self.as_gm(interaction, lambda game: game.tell("speech" if name else "prose", text, name))

    @gm.command(description="Begin a new scene")
    @app_commands.describe(title="Its heading", text="How it opens")
    async def scene(self, interaction: discord.Interaction, title: Title, text: Prose | None = None) -> None:
        await self.as_gm(interaction, lambda game: table.scene(game, title, text))

    @gm.command(description="Keep a secret note, or read all your secrets")
    @app_commands.describe(text="Leave it out to read the notes, whispers and secret rolls")
    async def note(self, interaction: discord.Interaction, text: Prose | None = None) -> None:
        if text:
            await self.as_gm(interaction, lambda game: game.tell("note", text, secret=True))
            return
        async with self.visit(interaction) as visit:
            await show_log(visit, "secrets")

    @gm.command(description="Tell one player something that the others cannot read")
    @app_commands.describe(to="The player", text="The others see only that they have something to read")
    async def whisper(self, interaction: discord.Interaction, to: discord.Member, text: Prose) -> None:
        def whisper(sitting: Sitting) -> None:
            sitting.require_gm()
            table.whisper(sitting, text, someone(to))

        await self.play(interaction, whisper)

    @gm.command(description="Show everyone a secret")
    @app_commands.describe(step="Leave it out for the latest secret or blind roll")
    @app_commands.autocomplete(step=suggest.from_log(secrets=True))
    async def reveal(self, interaction: discord.Interaction, step: Text | None = None) -> None:
        await self.play(interaction, lambda sitting: self.desk.history.reveal(sitting, _number(step)))

    @gm.command(name="table", description="Roll on any table, in private")
    @app_commands.describe(name="Start typing, then pick one", public="Show everyone")
    @app_commands.autocomplete(name=suggest.tables)
    async def consult(self, interaction: discord.Interaction, name: Text, public: bool = False) -> None:
        await self.as_gm(
            interaction, lambda game: tables.consult(game, named(name, book().tables, "table").id, secret=not public)
        )

    @gm.command(description="Make up a non-player Survivor, change one or look one up, in private")
    @app_commands.describe(
        name="Leave it out to roll one",
        level="Their Enemy Level",
        description="Looks and manner",
        motivation="What they want",
        gear="What they carry",
        rules="Anything special",
    )
    @app_commands.choices(level=by_name(foe for foe in book().foes.values() if foe.living))
    @app_commands.autocomplete(name=suggest.strangers)
    async def npc(
        self,
        interaction: discord.Interaction,
        name: Name | None = None,
        level: str | None = None,
        description: Sentence | None = None,
        motivation: Sentence | None = None,
        gear: Sentence | None = None,
        rules: Sentence | None = None,
    ) -> None:
        details = {"level": level, "description": description, "motivation": motivation, "gear": gear, "rules": rules}
        await self.as_gm(interaction, lambda game: people.introduce(game, name, details))

    @gm.command(description="Make up a group of the living, change one or look one up, in private")
    @app_commands.describe(
        name="Leave it out to roll one",
        size=_RATING,
        disposition=_RATING,
        morale=_RATING,
        leadership=_RATING,
        resources=_RATING,
    )
    @app_commands.autocomplete(name=suggest.groups)
    async def group(
        self,
        interaction: discord.Interaction,
        name: Name | None = None,
        size: _Rating | None = None,
        disposition: _Rating | None = None,
        morale: _Rating | None = None,
        leadership: _Rating | None = None,
        resources: _Rating | None = None,
    ) -> None:
        ratings = dict(zip(RATINGS, (size, disposition, morale, leadership, resources), strict=True))
        await self.as_gm(interaction, lambda game: people.found_group(game, name, ratings))

    @gm.command(description="Take back a step, with all that has changed since")
    @app_commands.describe(step="Leave it out for the latest")
    @app_commands.autocomplete(step=suggest.from_log(secrets=False))
    async def undo(self, interaction: discord.Interaction, step: Text | None = None) -> None:
        await self.play(interaction, lambda sitting: self.desk.history.undo(sitting, _number(step)))


def _number(step: str | None) -> int | None:
    """Read a step as it is suggested. No step has the number 0."""
    number = step and step.partition("·")[0].strip()
    return None if number is None else int(number) if number.isdecimal() else 0
