"""Looking things up: the board in words, sheets, cards and the guide."""

import discord
from discord import app_commands

from bot.cogs import suggestions
from bot.cogs.autocomplete import Suggestions, best_matches
from bot.cogs.base import DeskCog
from bot.cogs.options import Text, anywhere
from bot.cogs.routes import on
from bot.cogs.visit import Visit, caller_of
from bot.content.mission import Box
from bot.content.names import hint, slug, unknown
from bot.render import look, rulebook
from bot.render.chronicles import reference
from bot.render.guide import FIRST_PAGE, GUIDE
from bot.render.preview import preview
from bot.rules.reading import Reading
from bot.services.caller import RefusedError
from bot.services.orders import zone_named
from bot.services.reference import box_in, survivor_told
from bot.services.tables import started
from bot.ui import reports
from bot.ui.controls import Control, Kind
from bot.ui.story import story


class ReferenceCog(DeskCog):
    """None of these needs a seat at the table."""

    @app_commands.command(description="Tell the board in words, or one Zone and what can be seen from it")
    @app_commands.describe(zone="A cell such as C4, or a name. Leave it out for the whole board")
    @app_commands.autocomplete(zone=suggestions.any_zone)
    async def look(self, interaction: discord.Interaction, zone: Text | None = None) -> None:
        async with self.visit(interaction, game=None) as visit:
            table = await visit.table()
            game = table.game.public() if table.game else preview(table.scenario)
            await visit.say(look.close_look(game, zone_named(game, zone)) if zone else look.overview(game))

    @app_commands.command(description="Show a Survivor's Health, cards and Skills")
    @app_commands.describe(name="Leave it out for your own")
    async def survivor(self, interaction: discord.Interaction, name: Text | None = None) -> None:
        async with self.visit(interaction, game=None) as visit:
            table = await self.desk.tables.find(visit.caller.channel)
            await visit.say(survivor_told(await self._box(interaction), table, visit.caller.user, name))

    @survivor.autocomplete("name")
    async def _survivors(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        survivors = rulebook.survivors(await self._box(interaction)).values()
        return best_matches(typed, ((survivor.name, survivor.name) for survivor in survivors))

    @app_commands.command(description="Read an Objective card or a Note again, or see which lie on the board")
    @app_commands.describe(card="One that has been read. Leave it out for the list")
    @app_commands.autocomplete(card=suggestions.cards_read)
    async def story(self, interaction: discord.Interaction, card: Text | None = None) -> None:
        async with self.visit(interaction, game=None) as visit:
            table = await visit.table()
            game = started(table).public()
            if not game.mission.story:
                raise RefusedError("This mission has no Objective cards. /game log tells all that has happened.")
            read = game.get(Reading).read
            if card and slug(card) not in read:
                advice = hint(card, (game.mission.titles[name] for name in read))
                raise RefusedError(f"No card called '{card}' has been read. {advice}")
            await visit.show(story(table.id, game, slug(card or "")))

    @app_commands.command(description="Show an Equipment card, a kind of zombie or a Skill")
    @app_commands.describe(name="Start typing, then pick one")
    async def card(self, interaction: discord.Interaction, name: Text) -> None:
        async with self.visit(interaction) as visit:
            cards = rulebook.cards(await self._box(interaction))
            found = cards.get(slug(name))
            if found is None:
                raise RefusedError(unknown("card", name, (card.name for card in cards.values())))
            await visit.say(found.explain())

    @card.autocomplete("name")
    async def _card_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        cards = rulebook.cards(await self._box(interaction)).values()
        return best_matches(typed, ((card.name, card.name) for card in cards))

    @anywhere
    @app_commands.command(description="Explain any rule, Skill or card")
    @app_commands.describe(topic="A name or a few words, such as friendly fire")
    async def rules(self, interaction: discord.Interaction, topic: Text) -> None:
        async with self.visit(interaction) as visit:
            entries = await self._entries(interaction)
            found = rulebook.look_up(entries, topic.partition(" · ")[0])
            if found is None:
                raise RefusedError(f"Nothing is called '{topic}'. {hint('', (each.name for each in entries))}")
            await visit.say(found)

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        entries = await self._entries(interaction)
        labelled = ((each.name, f"{each.name} · {', '.join(each.also) or each.kind}") for each in entries)
        return best_matches(typed, labelled)

    @anywhere
    @app_commands.command(description="How to play, and how to roll dice")
    @app_commands.describe(topic="Leave it out to start at the beginning")
    @app_commands.choices(topic=[app_commands.Choice(name=page.title, value=name) for name, page in GUIDE.items()])
    async def help(self, interaction: discord.Interaction, topic: str = FIRST_PAGE) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(reports.guide(topic))

    async def _entries(self, interaction: discord.Interaction) -> list[rulebook.Entry]:
        if await self.desk.chronicles.is_meant(caller_of(interaction)):
            return reference.entries()
        return rulebook.entries(await self._box(interaction))

    async def _box(self, interaction: discord.Interaction) -> Box:
        return await box_in(self.desk.tables, interaction.channel_id or 0)


@on(Kind.STORY)
async def _story(visit: Visit, control: Control) -> None:
    table = await visit.table(control.game)
    await visit.show(story(table.id, started(table).public(), control.value))


@on(Kind.HELP)
async def _help(visit: Visit, control: Control) -> None:
    await visit.show(reports.guide(control.value if control.value in GUIDE else FIRST_PAGE))
